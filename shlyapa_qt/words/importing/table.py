"""Rows of cells to a grid: finds the header, the headings between the rows, and the columns of levels and modes."""

from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest

from shlyapa_qt.words.importing.columns import LETTER, Cell, Column, Grid, Row, filled, is_capitalised, sample, share
from shlyapa_qt.words.importing.header import header_index
from shlyapa_qt.words.importing.limits import check_cells
from shlyapa_qt.words.importing.result import Choice
from shlyapa_qt.words.importing.vocabulary import ColumnKind, column_kind_of, is_level, is_level_name

_MOST_COLUMNS = 200


def grid_from_rows(
    source: Iterable[Sequence[str]], choice: Choice, name: str = "", known_headings: Collection[int] = ()
) -> Grid:
    """`known_headings` are the rows that the file's own formatting sets apart."""
    rows = [[cell.strip() for cell in row] for row in source]
    if any(_size(row) > _MOST_COLUMNS for row in rows):  # a list that runs sideways
        rows, known_headings = [[cell] for row in rows for cell in filled(row)], ()
    check_cells(len(rows) * max(map(len, rows), default=0))
    top = header_index(rows, choice)
    header = [] if top is None else rows[top]
    headings = {*range(top or 0), *_lone_headings(rows), *known_headings} - {top}
    grid = Grid([], name, header=", ".join(filled(header)))
    body, levels = _body(grid, rows, header, headings)
    for label, *texts in zip_longest(header, *body, fillvalue=""):
        cells = (Cell(text, row, levels[row], record=row) for row, text in enumerate(texts) if text)
        grid.columns.append(Column(label, column_kind_of(label), cells))
    _link_levels_and_modes([column for column in grid.columns if column.cells])
    return grid


def merged_headings(rows: list[Row], set_apart: set[int]) -> set[int]:
    """Of the rows that are merged or otherwise set apart, those with one text, unless most rows are like that."""
    lone = {index for index in set_apart if _size(rows[index]) == 1}
    return lone if len(lone) * 2 < sum(map(any, rows)) else set()


def _size(row: Row) -> int:
    return len(row) - row.count("")


def _body(grid: Grid, rows: list[Row], header: Row, headings: set[int | None]) -> tuple[list[Row], list[str]]:
    """The rows of entries, and the level that is named over each. The grid gets its title and headings."""
    level = grid.name if is_level_name(grid.name) else ""
    body: list[Row] = []
    levels: list[str] = []
    has_begun = False
    for index, row in enumerate(rows):
        if index in headings and any(row):
            text = " ".join(filled(row))
            level = text if is_level_name(text) else level
            if grid.title or level or has_begun:
                grid.headings.append(text)
            else:
                grid.title = text
        elif not header or row != header:  # A long table repeats its header on every page.
            body.append(row)
            levels.append(level)
            has_begun = has_begun or any(row)
    return body, levels


def _lone_headings(rows: list[Row]) -> set[int]:
    """A cell alone in its row is one if it stands left of the words, over the table, or over a block of its rows."""
    sizes = list(map(_size, rows))
    wide = [row for row, size in zip(rows, sizes, strict=True) if size > 1]
    worded = _worded_columns(wide)
    if not worded or len(wide) < max(2, sizes.count(1) / 2):
        return set()
    first_column = min(worded)
    # Over a single column of words a lone cell may be a word that lacks its number, unless the count starts below it.
    table_top = rows.index(wide[0]) if len(worded) > 1 or wide[0][0] in ("0", "1") else 0
    case_tells = len(worded) > 1 and not is_capitalised(worded[first_column][0])

    def is_heading(index: int) -> bool:
        (text,) = filled(rows[index])
        opens_block = case_tells and not sizes[index - 1] and is_capitalised(text)
        is_outside = index < table_top or rows[index].index(text) < first_column
        return bool(LETTER.search(text)) and (opens_block or is_outside)

    return {index for index, size in enumerate(sizes[:-1]) if size == 1 and is_heading(index)}


def _worded_columns(rows: list[Row]) -> dict[int, list[str]]:
    """By place, some cells of each column that holds words rather than numbers or levels."""
    columns = enumerate(map(filled, zip_longest(*sample(rows), fillvalue="")))
    return {place: cells for place, cells in columns if share(LETTER.search, cells) > 0.5 > share(is_level, cells)}


def _link_levels_and_modes(columns: list[Column]) -> None:
    """Each column gets them from the nearest such column to its right, or else to its left."""
    for column in columns:
        if holds_levels(column, has_company=len(columns) > 1):
            column.column_kind = ColumnKind.LEVEL
    telling = [column for column in columns if column.column_kind in (ColumnKind.LEVEL, ColumnKind.MODES)]
    if not telling:
        return
    by_row = {column: {cell.row: cell.text for cell in column.cells} for column in telling}

    def nearest(column_kind: ColumnKind, place: int) -> dict[int, str]:
        others = [*columns[place + 1 :], *reversed(columns[:place])]
        return next((by_row[other] for other in others if other.column_kind is column_kind), {})

    for place, column in enumerate(columns):
        levels, modes = nearest(ColumnKind.LEVEL, place), nearest(ColumnKind.MODES, place)
        for cell in column.cells:
            cell.level, cell.modes = levels.get(cell.row, cell.level), modes.get(cell.row, "")


def holds_levels(column: Column, has_company: bool) -> bool:
    if (
        column.column_kind is ColumnKind.WORDS
        or is_level_name(column.name)
        or not any(cell.row for cell in column.cells)
    ):
        return False
    if share(is_level_name, column.texts) > 0.6 and (
        has_company or column_kind_of(column.texts[0]) is ColumnKind.LEVEL
    ):
        return True
    return has_company and _is_scale(column)


def _is_scale(column: Column) -> bool:
    """Colours and small numbers are levels only if they repeat, as words and row numbers do not."""
    steps = set(sample(column.texts))
    if len(steps) == len(column.texts) or not all(map(is_level, steps)):
        return False
    return not any(map(str.isdigit, steps)) or (not column.name and steps <= {"1", "2", "3"})
