"""What is in the box: cards, conditions and words."""

from collections.abc import Mapping
from dataclasses import dataclass

from shlyapa_qt.engine.terms import Level, Mode

MODES = (Mode.EXPLAIN, Mode.DRAW, Mode.SHOW)  # Those of the cards, by which words are sorted too.
LEVELS = tuple(Level)
MIN_PLAYERS = 2
MAX_PLAYERS = 30
MIN_TEAM = 2
MAX_SECONDS = 86_400
ANY_SKIPS = 99  # The most that a turn can have, which stands for any number.
RELAXED = 1.5

# One row of six times for each number of words.
TimeTable = Mapping[Mode, tuple[tuple[int, ...], ...]]


@dataclass(frozen=True)
class Card:
    mode: Mode
    words: int
    seconds: int


@dataclass(frozen=True)
class Condition:
    text: str
    points: int


@dataclass(frozen=True)
class Word:
    text: str
    level: Level = Level.SIMPLE
    modes: tuple[Mode, ...] = MODES
    authors: tuple[str, ...] = ()
    for_children: bool = False
    meaning: str = ""


def paced(seconds: int, relaxed: bool = True) -> int:
    """With half as much time again, or with that taken off."""
    return max(1, min(round(seconds * RELAXED if relaxed else seconds / RELAXED), MAX_SECONDS))


def times_for(table: TimeTable, card: Card) -> tuple[int, ...]:
    """The time for each face of the die. A card of more than three words uses the third row."""
    rows = table[card.mode][:3]
    return rows[min(card.words, len(rows)) - 1]
