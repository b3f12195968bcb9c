"""The shapes that every format is brought to: tables of cells, and then items on their way to being entries."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from shlyapa_qt.words.importing.result import Language
from shlyapa_qt.words.text import tidy

# Inside a cell this parts paragraphs, which are entries of their own, while "\n" may be a mere wrap.
PARAGRAPH = "\u2029"
# No entry is near this long, even with markup. Longer texts skip the costly rules.
LONG_TEXT = 400

LETTER = re.compile(r"[^\W\d_]")
CYRILLIC = re.compile("[а-яёА-ЯЁ]")
LATIN = re.compile("[a-zA-Z]")

_T = TypeVar("_T")


@dataclass
class Table:
    rows: list[list[str]]  # cells are stripped; a row does not end in an empty cell, so a blank row is []
    name: str = ""  # of the sheet or the key
    level: str = ""  # what the surroundings say of all its entries
    header: list[str] | None = None  # where the format itself names the columns
    lines: list[str] | None = None  # the text that was split into these rows, if it could be read unsplit
    is_data: bool = False  # the values of JSON or YAML, among which there are no titles


@dataclass(slots=True)
class Item:
    text: str
    level: str = ""  # as the list spells it
    modes: tuple[str, ...] = ()
    after_gap: bool = False
    marked: bool = False  # it had a bullet or a number
    is_heading: bool = False


def make_row(cells: Iterable[str]) -> list[str]:
    row = [cell.strip() for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row


def filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def tidy_short(text: str) -> str:
    """Unicode normalisation is quadratic at worst, so it is kept away from long texts."""
    text = " ".join(text.split())
    return text if len(text) > LONG_TEXT else tidy(text)


def sample(values: Sequence[_T], size: int = 500) -> Sequence[_T]:
    """At most about `size` values, spread evenly. The step is odd, so that alternating lines are both seen."""
    return values[:: len(values) // size | 1]


def share(flags: Iterable[object]) -> float:
    values = [bool(flag) for flag in flags]
    return sum(values) / len(values) if values else 0.0


def is_capitalised(text: str) -> bool:
    first = LETTER.search(text)
    return first is not None and first[0].isupper()


def mostly_lower_case(texts: Sequence[str]) -> bool:
    return share(not is_capitalised(text) for text in sample(texts) if LETTER.search(text)) >= 0.75


def alphabet(texts: Sequence[str]) -> Language | None:
    """The language that the letters of nearly all the texts point to, if there is one."""
    worded = [text for text in sample(texts) if LETTER.search(text)]
    if share(CYRILLIC.search(text) for text in worded) >= 0.75:
        return "ru"
    return "en" if share(LATIN.search(text) and not CYRILLIC.search(text) for text in worded) >= 0.75 else None
