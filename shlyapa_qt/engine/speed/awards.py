"""The awards of the speed game, and what each total is made of."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from shlyapa_qt.engine import order
from shlyapa_qt.engine.awards import Award, Claim, Feat, Honours, most_words, without_surplus
from shlyapa_qt.engine.speed import scoring, views
from shlyapa_qt.engine.speed.state import SpeedSlip, SpeedState, SpeedTurn
from shlyapa_qt.engine.speed.statistics import played
from shlyapa_qt.engine.state import Turn
from shlyapa_qt.engine.statistics import of_pairs
from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import Word

# Anything quicker was a slip of the finger.
QUICKEST_SECONDS = 0.8


def honours(state: SpeedState) -> Honours:
    # The pair comes first, so that neither of the two can have had their fill.
    awards = without_surplus((*_best_pair(state), *_performers(state), *_best_turn(state), *_words(state)))
    return Honours(awards, {side: tuple(_parts(state, side)) for side in order.sides(state)})


def _parts(state: SpeedState, side: str) -> Iterator[tuple[Mode | Feat, int]]:
    if len(state.legs) > 1:
        for leg, mode in enumerate(state.legs[: state.leg], 1):
            turns = (turn for turn in state.history if turn.leg == leg)
            yield mode, sum(scoring.turn_points(state, turn).get(side, 0) for turn in turns)
    if not state.teams:
        yield Feat.PERFORMER, sum(turn.guessed for turn in state.history if turn.performer == side)
        yield Feat.GUESSER, sum(turn.guessed for turn in state.history if side in turn.guessers and not turn.contenders)


def _guessed(turn: Turn) -> set[int]:
    return {slip.serial for slip in turn.slips if slip.guessed}


def _performers(state: SpeedState) -> Iterator[Claim]:
    """Without teams, the standings already say who explained most."""
    for mode in dict.fromkeys(state.legs if state.teams else ()):
        slips = defaultdict[str, set[int]](set)
        for turn in state.history:
            if turn.mode == mode:
                slips[turn.performer] |= _guessed(turn)
        yield from most_words(state, mode, slips)


def _best_pair(state: SpeedState) -> Iterator[Claim]:
    """The one that heads the table of pairs, if it does so alone."""
    pairs = of_pairs(state, played(state))
    if len(pairs) > 1 and pairs[0].merit > pairs[1].merit:
        pair, slips = pairs[0], set[int]()
        for turn in state.history:
            if {state.player(name).label for name in (turn.performer, *turn.guessers)} == set(pair.labels):
                slips |= _guessed(turn)
        yield Claim(Award(Feat.PAIR, pair.labels, pair.words_a_turn), dict.fromkeys(pair.labels, slips))


def _best_turn(state: SpeedState) -> Iterator[Claim]:
    turns = defaultdict[tuple[int, str], set[int]](set)
    for one in played(state):
        turns[one.number, one.turn.performer] |= _guessed(one.turn)
    record, holders = max(map(len, turns.values()), default=0), dict[str, set[int]]()
    for (_, performer), slips in turns.items():
        if len(slips) == record:
            holders.setdefault(performer, slips)
    yield from most_words(state, Feat.TURN, holders)


class _Guess(NamedTuple):
    seconds: float
    performer: str
    word: str
    serial: int
    is_public: bool


def _words(state: SpeedState) -> Iterator[Claim]:
    """One word does not win both. An award that would name a secret word is left out, and goes to no runner-up."""
    guesses = [guess for guess in _guesses(state) if guess.seconds >= QUICKEST_SECONDS]
    if len(guesses) < 2:
        return
    fastest, hardest = min(guesses), max(guesses)
    same_word = fastest.word == hardest.word if hardest.word else fastest.serial == hardest.serial
    won = {Feat.HARDEST: hardest} if same_word else {Feat.FASTEST: fastest, Feat.HARDEST: hardest}
    for feat, guess in won.items():
        if guess.is_public:
            label = state.player(guess.performer).label
            yield Claim(Award(feat, (label,), guess.seconds, guess.word), {label: {guess.serial}})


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
