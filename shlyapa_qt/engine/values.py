"""What is in the box: cards, conditions and words."""

from collections.abc import Mapping
from dataclasses import dataclass

MODES = ("explain", "draw", "show")
LEVELS = ("simple", "hard", "phrase")
VARIANTS = (
    "no_timer",
    "switch_mode",
    "pass_card",
    "fixed_two",
    "many_conditions",
    "colour_bonus",
    "steal",
    "strict_conditions",
    "team_penalties",
)
MIN_PLAYERS = 2
MAX_PLAYERS = 30
MIN_TEAM = 2

# Mode → one row of six times for each number of words.
TimeTable = Mapping[str, tuple[tuple[int, ...], ...]]


@dataclass(frozen=True)
class Card:
    mode: str
    words: int
    seconds: int


@dataclass(frozen=True)
class Condition:
    text: str
    points: int


@dataclass(frozen=True)
class Word:
    text: str
    level: str = "simple"
    modes: tuple[str, ...] = MODES
    authors: tuple[str, ...] = ()
    for_children: bool = False


def times_for(table: TimeTable, card: Card) -> tuple[int, ...]:
    """The time for each face of the die. A card of more than three words uses the third row."""
    rows = table[card.mode][:3]
    return rows[min(card.words, len(rows)) - 1]
