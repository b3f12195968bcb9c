"""The boxed game's turns, summed up for the table."""

from shlyapa_qt.engine.boxed import scoring
from shlyapa_qt.engine.boxed.state import BoxedState, BoxedTurn
from shlyapa_qt.engine.statistics import Played, sole_guesser


def played(state: BoxedState) -> list[Played]:
    return [
        Played(number, turn, scoring.turn_points(state, turn), _guesses(state, turn), _violations(turn))
        for number, turn in enumerate(state.history, 1)
    ]


def _guesses(state: BoxedState, turn: BoxedTurn) -> dict[str, int] | None:
    if state.teams:
        return sole_guesser(turn)
    guesses = dict.fromkeys(turn.guessers, 0)
    for slip in turn.slips:
        for name in slip.by:
            guesses[name] = guesses.get(name, 0) + 1
    return guesses


def _violations(turn: BoxedTurn) -> int:
    """Saying the word is one too."""
    return sum(slip.violation or (slip.said and slip.unfinished) for slip in turn.slips)
