"""The parts of a table: what stands above it, its row of names, and its body."""

from dataclasses import dataclass, field
from itertools import zip_longest

from shlyapa_qt.words.importing.headings import heading_text
from shlyapa_qt.words.importing.levels import is_level, is_level_name
from shlyapa_qt.words.importing.table import (
    LATIN,
    LETTER,
    Table,
    alphabet,
    filled,
    is_capitalised,
    make_row,
    mostly_lower_case,
    sample,
    share,
)
from shlyapa_qt.words.importing.vocabulary import Role, plain, role_of

_MOST_ROWS_ABOVE = 8
_MOST_COLUMNS = 200


@dataclass
class Layout:
    body: list[list[str]]
    above: list[list[str]] = field(default_factory=list)
    header: list[str] | None = None


def lay_out(table: Table, column_name: str | None) -> Layout:
    """`column_name` is what the user asked for: a row that holds it is the header, whatever it looks like."""
    rows = table.rows
    if table.header is not None:
        return Layout(rows, header=table.header)
    used = [index for index, row in enumerate(rows) if row]
    wide = [index for index in used if len(rows[index]) > 1 and len(filled(rows[index])) > 1]
    if not wide:
        return _scattered(rows)
    if max(len(rows[index]) for index in wide) > _MOST_COLUMNS:
        return Layout([[cell] for row in rows for cell in row if cell])
    for index in [index for index in wide[:3] if index in used[:_MOST_ROWS_ABOVE]]:
        below = [row for row in rows[index + 1 :] if row]
        if _is_header(rows[index], below, column_name, first=index == wide[0]):
            if below and _is_header(below[0], below[1:], column_name, first=False):
                continue  # this row only groups the columns
            return Layout(rows[index + 1 :], rows[:index], rows[index])
    start = wide[0]
    lone = used.index(start)
    if lone > _MOST_ROWS_ABOVE or len(wide) < (len(used) - lone) / 2:
        start = 0
    return Layout(_upright(rows[start:]), rows[:start])


def _scattered(rows: list[list[str]]) -> Layout:
    """One cell to a row is a plain list, in whichever columns they stand."""
    if len({len(row) for row in rows if row}) <= 1:
        return Layout(rows)
    return Layout([row[-1:] for row in rows])


def _is_header(row: list[str], below: list[list[str]], column_name: str | None, first: bool) -> bool:
    names = filled(row)
    if len(names) < 2 or any(len(name) > 100 for name in names):
        return False
    roles = [role_of(name) for name in names]
    known = share(role or (is_level_name(name) and first) for role, name in zip(roles, names, strict=True))
    if known > 0.5 and (first or all(roles) or Role.WORDS in roles):
        return True
    if column_name and plain(column_name) and plain(column_name) in map(plain, names):
        return True
    if not first or not below:
        return False
    columns = [
        (name, cells)
        for name, *values in zip_longest(row, *sample(below), fillvalue="")
        if name and (cells := filled(values))
    ]
    if known == 0.5 and Role.WORDS in roles:
        return True
    return bool(columns) and _stands_out(columns)


def _stands_out(columns: list[tuple[str, list[str]]]) -> bool:
    """Whether the top cells are of another kind than the cells under them."""
    worded = [(name, cells) for name, cells in columns if share(map(LETTER.search, cells)) > 0.5]
    if all(not LETTER.search(name) for name, _ in worded):
        return len(worded) > 1  # numbers over words
    if not all(LETTER.search(name) or role_of(name) for name, _ in columns):
        return False
    for name, cells in columns:
        if len(cells) > 1 and not any(map(LETTER.search, cells)) and not is_level(name):
            return True
        if role_of(name) is Role.LEVEL and share(map(is_level, cells)) > 0.5:
            return True
    if all(LATIN.match(name) for name, _ in worded) and any(
        len(cells) > 1 and alphabet(cells) == "ru" and alphabet([name]) == "en" for name, cells in worded
    ):
        return True
    if all(heading_text(name) for name, _ in worded):
        return True
    return len(worded) > 1 and all(is_capitalised(name) and mostly_lower_case(cells) for name, cells in worded)


def _upright(rows: list[list[str]]) -> list[list[str]]:
    """Turn a table that runs sideways: a row of words over a row of their levels or translations."""
    used = [row for row in rows if row]
    if len(used) == 2 and len(used[0]) == len(used[1]) > 2:
        top, bottom = (filled(row) for row in used)
        if share(map(is_level_name, bottom)) == 1 or {alphabet(top), alphabet(bottom)} == {"ru", "en"}:
            return [make_row(cells) for cells in zip(*used, strict=True)]
    return rows
