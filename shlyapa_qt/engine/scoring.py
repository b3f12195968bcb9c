"""What every ruleset's scoring shares: the lines of a bill, and the totals."""

from collections.abc import Mapping
from enum import auto
from typing import NamedTuple

from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Phase, Term


class Reason(Term):
    WORDS = auto()
    SKIPS = auto()
    CARD = auto()
    DIE = auto()
    CONDITION = auto()
    FORFEITED = auto()
    HARD = auto()
    PHRASE = auto()
    UNFINISHED = auto()
    SAID = auto()
    VIOLATION = auto()
    PLAY_OFF = auto()


class Line(NamedTuple):
    """A row of the performer's bill. `text` is the word or condition that it is about."""

    reason: Reason
    points: int
    text: str = ""


def added(totals: Mapping[str, int], points: Mapping[str, int], sign: int = 1) -> dict[str, int]:
    return {side: total + sign * points.get(side, 0) for side, total in totals.items()}


def winners(state: State) -> list[str]:
    best = max(state.totals.values())
    return [side for side, total in state.totals.items() if total == best] if state.phase == Phase.OVER else []
