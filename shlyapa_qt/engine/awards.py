"""What a ruleset can say of a game beyond its totals."""

from collections.abc import Iterator, Mapping
from enum import auto
from typing import NamedTuple

from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Mode, Term

# An award that more people share than this says nothing about any of them.
MOST_SHARING = 2


class Feat(Term):
    """What an award can be won for, besides a mode."""

    GUESSER = auto()
    BOLD = auto()
    FASTEST = auto()
    HARDEST = auto()
    PAIR = auto()
    TURN = auto()
    PERFORMER = auto()


class Award(NamedTuple):
    kind: Mode | Feat
    winners: tuple[str, ...]
    amount: float  # Words, complications or seconds.
    word: str = ""


class Honours(NamedTuple):
    awards: tuple[Award, ...]
    columns: Mapping[str, tuple[tuple[Mode | Feat, int], ...]]  # For each side, what its total is made of.


def best(state: State, kind: Mode | Feat, count: Mapping[str, int]) -> Iterator[Award]:
    most = max(count.values(), default=0)
    winners = tuple(player.label for player in state.players if count.get(player.name) == most)
    if most > 0 and len(winners) <= MOST_SHARING:
        yield Award(kind, winners, most)
