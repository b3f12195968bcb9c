"""Which columns of a table hold the words, and which their levels and modes."""

import re
from dataclasses import dataclass
from statistics import fmean

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.cleaning import clean, fault
from shlyapa_qt.words.importing.layout import Layout
from shlyapa_qt.words.importing.levels import is_level, is_level_name, level_number, read_modes
from shlyapa_qt.words.importing.table import LETTER, alphabet, is_capitalised, sample, share, tidy_short
from shlyapa_qt.words.importing.vocabulary import Role, plain, role_of

_CODE = re.compile(r"(?i)true|false|yes|no|да|нет|истина|ложь|[xх]|[^\s\d]{0,3}\d[\w:.+-]*|[\da-f-]{16,}")


@dataclass(eq=False)
class Column:
    index: int
    name: str
    cells: list[str]  # the filled ones

    @property
    def role(self) -> Role | None:
        return role_of(self.name)

    def label(self) -> str:
        """What to call it without showing a word of it."""
        if self.name:
            return tidy_short(self.name[:60])
        match alphabet(self.cells):
            case "ru":
                return tr("Column {number} (Cyrillic)", number=self.index + 1)
            case "en":
                return tr("Column {number} (Latin)", number=self.index + 1)
        return tr("Column {number}", number=self.index + 1)


@dataclass
class Columns:
    every: list[Column]
    levels: list[Column]
    modes: list[Column]
    candidates: list[Column]  # those that may hold words
    words: list[Column] | None  # None if the user has to say

    def find(self, wanted: str) -> Column | None:
        """By number, or else by name."""
        if wanted.isdecimal() and len(wanted) < 6:
            numbered = [column for column in self.every if column.index + 1 == int(wanted)]
            if numbered:
                return numbered[0]
        return next((column for column in self.every if column.name and plain(column.name) == plain(wanted)), None)


def sort_columns(layout: Layout) -> Columns:
    cells: dict[int, list[str]] = {}
    for row in layout.body:
        for index, cell in enumerate(row):
            if cell:
                cells.setdefault(index, []).append(cell)
    names = dict(enumerate(layout.header or []))
    every = [Column(index, names.get(index, ""), cells[index]) for index in sorted(cells)]
    if len(every) == 1 and layout.header is None:
        words = [] if _is_only_levels(every[0].cells) else every
        return Columns(every, [], [], words, words)
    rows = sum(1 for row in layout.body if row)
    levels = [column for column in every if _holds_levels(column, rows)]
    modes = [column for column in every if _holds_modes(column)]
    worded = [column for column in every if column not in levels + modes and _holds_words(column)]
    candidates = [column for column in worded if column.role is not Role.ASIDE] or worded
    if rows > 1:
        candidates = [column for column in candidates if _is_named(column) or not _is_aside(column)] or candidates
    return Columns(every, levels, modes, candidates, _pick(candidates, layout, rows))


def _holds_levels(column: Column, rows: int) -> bool:
    if column.role is Role.LEVEL:
        return True
    cells = sample(column.cells, 100)
    if _is_named(column) or rows < 2:
        return False
    if share(map(is_level_name, cells)) > 0.6 and (len(cells) > 1 or rows > 3):
        return True
    # Colours and small numbers are levels only if they repeat, as words and row numbers do not.
    if column.role is Role.ASIDE and plain(column.name) not in ("цвет", "color", "colour"):
        return False
    if len(set(cells)) == len(cells) or not all(map(is_level, cells)):
        return False
    numbers = {level_number(cell) for cell in cells}
    return numbers == {None} or (not column.name and len(numbers) > 1 and numbers <= {1, 2, 3})


def _is_only_levels(cells: list[str]) -> bool:
    """A table whose column of words was left behind when it was copied."""
    return len(cells) > 1 and role_of(cells[0]) is Role.LEVEL and all(map(is_level, sample(cells[1:])))


def _holds_modes(column: Column) -> bool:
    cells = sample(column.cells, 100)
    return column.role is Role.MODES or (len(set(cells)) < len(cells) and all(map(read_modes, cells)))


def _holds_words(column: Column) -> bool:
    if column.role is Role.WORDS:
        return any(map(LETTER.search, column.cells))
    cells = sample(column.cells, 100)
    return share(LETTER.search(cell) and not _CODE.fullmatch(cell) and not _is_code(cell) for cell in cells) >= 0.5


def _is_code(cell: str) -> bool:
    return fault(clean(cell[:60])) is not None


def _is_named(column: Column) -> bool:
    return column.role in (Role.WORDS, Role.LANGUAGE) or is_level_name(column.name)


def _is_aside(column: Column) -> bool:
    """A category repeats itself, and a definition is long."""
    repeats = len(column.cells) > 2 and len(set(column.cells)) * 2 <= len(column.cells)
    return repeats or (fmean(len(cell) for cell in sample(column.cells)) > 60 and not _are_lists(column))


def _are_lists(column: Column) -> bool:
    return share(len(re.findall("[,;\n\u2029]", cell)) * 20 > len(cell) for cell in sample(column.cells, 100)) > 0.5


def _pick(candidates: list[Column], layout: Layout, rows: int) -> list[Column] | None:
    if len(candidates) <= 1:
        return candidates
    if layout.header is not None:
        return _pick_by_name(candidates)
    if rows == 1:
        return candidates
    # Two columns may be a grid, but as well words and their hints.
    top = [column.cells[0] for column in candidates]
    half_a_header = any(role_of(cell) in (Role.WORDS, Role.ASIDE) and is_capitalised(cell) for cell in top)
    return candidates if len(candidates) > 2 and _are_alike(candidates) and not half_a_header else None


def _pick_by_name(candidates: list[Column]) -> list[Column] | None:
    if any(column.role is Role.LANGUAGE for column in candidates):
        return None
    if all(is_level(column.name) or column.role is Role.WORDS for column in candidates):
        named = candidates
    else:
        named = [column for column in candidates if column.role is Role.WORDS]
    return named if named and not _differ_in_alphabet(named) else None


def _differ_in_alphabet(columns: list[Column]) -> bool:
    return {"ru", "en"} <= {alphabet(column.cells) for column in columns}


def _are_alike(columns: list[Column]) -> bool:
    full = [column for column in columns if len(column.cells) > 1] or columns
    lengths = [fmean(len(cell.split()) for cell in sample(column.cells)) for column in full]
    capitals = [share(map(is_capitalised, sample(column.cells))) for column in full]
    return not _differ_in_alphabet(full) and max(lengths) - min(lengths) <= 2 and max(capitals) - min(capitals) < 0.9
