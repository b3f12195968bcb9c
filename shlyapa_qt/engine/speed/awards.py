"""The awards of the speed game, and what each total is made of."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from shlyapa_qt.engine import order
from shlyapa_qt.engine.awards import Award, Feat, Honours, best
from shlyapa_qt.engine.speed import scoring, views
from shlyapa_qt.engine.speed.state import SpeedSlip, SpeedState, SpeedTurn
from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import Word

# Anything quicker was a slip of the finger.
QUICKEST_SECONDS = 0.8


def honours(state: SpeedState) -> Honours:
    awards = (*_performers(state), *_best_pair(state), *_best_turn(state), *_words(state))
    return Honours(awards, {side: tuple(_parts(state, side)) for side in order.sides(state)})


def _parts(state: SpeedState, side: str) -> Iterator[tuple[Mode | Feat, int]]:
    if len(state.legs) > 1:
        for leg, mode in enumerate(state.legs[: state.leg], 1):
            turns = (turn for turn in state.history if turn.leg == leg)
            yield mode, sum(scoring.turn_points(state, turn).get(side, 0) for turn in turns)
    if not state.teams:
        yield Feat.PERFORMER, sum(turn.guessed for turn in state.history if turn.performer == side)
        yield Feat.GUESSER, sum(turn.guessed for turn in state.history if side in turn.guessers and not turn.contenders)


def _performers(state: SpeedState) -> Iterator[Award]:
    """Without teams, the standings already say who explained most."""
    for mode in dict.fromkeys(state.legs if state.teams else ()):
        count = Counter[str]()
        for turn in state.history:
            count[turn.performer] += turn.guessed * (turn.mode == mode)
        yield from best(state, mode, count)


def _best_pair(state: SpeedState) -> Iterator[Award]:
    """In a larger team nobody says who guessed. Of pairs that tie, the one that needed fewer turns is better."""
    words, turns = Counter[frozenset[str]](), Counter[frozenset[str]]()
    for turn in state.history:
        if len(turn.guessers) == 1:
            pair = frozenset((turn.performer, *turn.guessers))
            words[pair] += turn.guessed
            turns[pair] += 1
    if len(words) > 1 and words.total():
        pair = max(words, key=lambda pair: (words[pair], -turns[pair]))
        yield Award(Feat.PAIR, tuple(player.label for player in state.players if player.name in pair), words[pair])


def _best_turn(state: SpeedState) -> Iterator[Award]:
    most: dict[str, int] = {}
    for turn in state.history:
        most[turn.performer] = max(most.get(turn.performer, 0), turn.guessed)
    if any(most.values()):
        first = next(turn.performer for turn in state.history if turn.guessed == max(most.values()))
        yield next(best(state, Feat.TURN, most), Award(Feat.TURN, (state.player(first).label,), most[first]))


class _Guess(NamedTuple):
    seconds: float
    performer: str
    word: str
    serial: int
    is_public: bool


def _words(state: SpeedState) -> Iterator[Award]:
    """One word does not win both. An award that would name a secret word is left out, and goes to no runner-up."""
    guesses = [guess for guess in _guesses(state) if guess.seconds >= QUICKEST_SECONDS]
    if len(guesses) < 2:
        return
    fastest, hardest = min(guesses), max(guesses)
    same_word = fastest.word == hardest.word if hardest.word else fastest.serial == hardest.serial
    won = {Feat.HARDEST: hardest} if same_word else {Feat.FASTEST: fastest, Feat.HARDEST: hardest}
    for feat, guess in won.items():
        if guess.is_public:
            yield Award(feat, (state.player(guess.performer).label,), guess.seconds, guess.word)


def _guesses(state: SpeedState) -> Iterator[_Guess]:
    """A word's time is that of its performer's own tries at it in one leg."""
    spent: dict[tuple[int, str, Word], float] = {}
    for turn in state.history:
        for slip, seconds in _timed(turn):
            tries = turn.leg, turn.performer, slip.word
            total = spent.pop(tries, 0) + seconds
            if slip.returned and slip.word.text:
                spent[tries] = total
            if slip.guessed:
                yield _Guess(total, turn.performer, slip.word.text, slip.serial, views.is_public(state, turn, slip))


def _timed(turn: SpeedTurn) -> Iterator[tuple[SpeedSlip, float]]:
    ends = [*(slip.drawn_at for slip in turn.slips), turn.ended_at][1:]
    for slip, end in zip(turn.slips, ends, strict=True):
        if slip.drawn_at is not None and end is not None:
            yield slip, end - slip.drawn_at
