"""The game's vocabulary. In a record each term is its name in lower case."""

from collections.abc import Iterable
from enum import auto
from typing import TYPE_CHECKING, TypeVar

# mypy lets a StrEnum be compared with any string, however misspelt, but not a plain Enum.
if TYPE_CHECKING:
    from enum import Enum as _Base
else:
    from enum import StrEnum as _Base


class Term(_Base):
    pass


T = TypeVar("T", bound=Term)


def known(kind: type[T], names: Iterable[object]) -> list[T]:
    """For what was stored: a name that this release does not know is passed over."""
    return [term for name in names for term in kind if term == name]


class GameKind(Term):
    """Each has a ruleset."""

    BOXED = auto()
    SPEED = auto()


class Phase(Term):
    READY = auto()
    PREPARE = auto()
    PLAYING = auto()
    REVIEW = auto()
    OVER = auto()


class Mode(Term):
    EXPLAIN = auto()
    DRAW = auto()
    SHOW = auto()
    ONE_WORD = auto()


class Level(Term):
    SIMPLE = auto()
    HARD = auto()
    PHRASE = auto()


class Move(Term):
    REVEAL = auto()
    SHUFFLE = auto()
    PERFORMER = auto()
    PASS = auto()
    SWITCH = auto()
    ROLL = auto()
    FIXED_TWO = auto()
    CONDITION = auto()
    START = auto()
    GUESS = auto()
    ALSO = auto()
    REVISE = auto()
    VIOLATION = auto()
    REPLACE = auto()
    PUT_BACK = auto()
    LATE_VIOLATION = auto()
    TELL = auto()
    TIP_OUT = auto()
    REFILL = auto()
    TIME_UP = auto()
    GIVE_UP = auto()
    SAID = auto()
    HAT_EMPTY = auto()
    STEAL = auto()
    AMEND = auto()
    CONFIRM = auto()
    JOIN = auto()
    STATUS = auto()
    TRANSFER = auto()
    RENAME = auto()
    CORRECT = auto()
    ADJUST = auto()
    SKIP = auto()
    ADD_CARDS = auto()
    ADD_WORDS = auto()
    MIX_IN = auto()
    PAPER = auto()
    RULES = auto()
    LAST_ROUND = auto()
    ONE_MORE_ROUND = auto()
    PLAY_OFF = auto()
    END = auto()
    UNDO = auto()
    REDO = auto()


class Ending(Term):
    """Why a turn stopped."""

    GUESSED = auto()
    TIME_UP = auto()
    GIVE_UP = auto()
    SAID = auto()
    VIOLATION = auto()
    PUT_BACK = auto()  # The last word of the hat was.


class Outcome(Term):
    """How much of a card was guessed."""

    ALL = auto()
    SOME = auto()
    NONE = auto()
    SAID = auto()


class Fate(Term):
    """What became of a word."""

    OPEN = auto()
    GUESSED = auto()
    MISSED = auto()
    SAID = auto()
    REPLACED = auto()
    STOLEN = auto()
    UNREACHED = auto()  # The performer had read it, but the turn ended first.
    RETURNED = auto()
    BURNT = auto()


class Presence(Term):
    PLAYING = auto()
    SITTING_OUT = auto()
    LEFT = auto()
