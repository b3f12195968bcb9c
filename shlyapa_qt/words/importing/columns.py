"""The shape that every format is brought to, grids of columns of cells, and what most of a column looks like."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from shlyapa_qt.words.importing.vocabulary import ColumnKind
from shlyapa_qt.words.text import tidy

LETTER, CYRILLIC = re.compile(r"[^\W\d_]"), re.compile("[а-яёА-ЯЁ]")
PARAGRAPH = "\u2029"  # Inside a cell this parts paragraphs, which are entries of their own, while "\n" may be a wrap.
_RUNNING_NUMBER = re.compile(r"(?<!\S)(?=\d{1,6}[.)] ?[^\W\d])")
_T = TypeVar("_T")

Row = list[str]


@dataclass(slots=True)
class Cell:
    text: str
    row: int = 0
    level: str = ""  # as the list spells it, like the modes
    modes: str = ""
    record: Hashable = None  # the same for the cells that tell of one word: a row, or an object in JSON
    meaning: str = ""
    marked: bool = False  # it had a bullet or a number


class Column:
    def __init__(self, name: str, column_kind: ColumnKind | None, cells: Iterable[Cell]) -> None:
        self.name, self.column_kind = name, column_kind
        self.cells = [line for cell in cells for line in _one_line_each(cell)]
        self.texts = [cell.text for cell in self.cells]
        self.repeats_itself = len(self.texts) > 2 and len(set(self.texts)) * 2 <= len(self.texts)

    @property
    def has_text(self) -> bool:
        return self.column_kind not in (ColumnKind.LEVEL, ColumnKind.MODES) and any(
            map(LETTER.search, sample(self.texts))
        )


@dataclass(eq=False)
class Grid:
    columns: list[Column]
    name: str = ""
    title: str = ""
    header: str = ""
    headings: list[str] = field(default_factory=list)
    is_split_text: bool = False  # its lines could be taken whole instead
    may_be_grid: bool = True  # unlike lines that are parted by dashes or told apart by their looks
    is_data: bool = False  # JSON or YAML, which has no titles or headers

    @property
    def text_columns(self) -> list[Column]:
        return [column for column in self.columns if column.has_text]

    @property
    def is_plain_list(self) -> bool:
        return not self.is_data and sum(bool(column.cells) for column in self.columns) == 1


def _one_line_each(cell: Cell) -> list[Cell]:
    """A cell of two lines is a wrapped entry. One of more lines, of paragraphs or of running numbers is a list."""
    text = cell.text
    lines = _RUNNING_NUMBER.split(text) if _RUNNING_NUMBER.match(text) else text.splitlines()
    if lines == [text]:
        return [cell]
    if text.count("\n") == 1 and PARAGRAPH not in text:
        return [replace(cell, text=" ".join(lines))]
    return [replace(cell, text=line.strip()) for line in lines if line.strip()]


def filled(texts: Sequence[str]) -> list[str]:
    return [text for text in texts if text]


def shortened(text: str, length: int) -> str:
    return tidy(text) if len(text) <= length else tidy(text[:length]) + "…"


def sample(values: Sequence[_T], size: int = 200) -> Sequence[_T]:
    """Values that are spread evenly. The step is odd, so that alternating lines are both seen."""
    return values[:: len(values) // size | 1]


def share(test: Callable[[_T], object], values: Sequence[_T]) -> float:
    tested = sample(values)
    return sum(bool(test(value)) for value in tested) / max(1, len(tested))


def is_capitalised(text: str) -> bool:
    first = LETTER.search(text)
    return first is not None and first[0].isupper()


def alphabet(texts: Sequence[str]) -> str:
    return "ru" if share(CYRILLIC.search, texts) >= share(LETTER.search, texts) / 2 else "en"


def are_topics(heads: int, members: int) -> bool:
    """A few heads over long lists name topics. Many over short ones may be the words, each with its hints."""
    return members > heads and (heads <= 3 or members / heads >= 5 + heads / 5)
