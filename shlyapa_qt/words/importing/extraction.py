"""A table and its chosen columns to a run of items."""

from shlyapa_qt.words.importing.columns import Column, Columns
from shlyapa_qt.words.importing.headings import drop_headings, heading_text, take_level_tags, take_title
from shlyapa_qt.words.importing.layout import Layout
from shlyapa_qt.words.importing.levels import is_level, is_level_name, read_modes
from shlyapa_qt.words.importing.limits import check_rows
from shlyapa_qt.words.importing.notes import Note, Notes
from shlyapa_qt.words.importing.numbering import strip_markers
from shlyapa_qt.words.importing.result import Choice
from shlyapa_qt.words.importing.separators import split_cells, split_lines, split_numbered
from shlyapa_qt.words.importing.table import LETTER, Item, Table, filled, is_capitalised, mostly_lower_case
from shlyapa_qt.words.importing.vocabulary import Role


def extract(
    table: Table, layout: Layout, columns: Columns, words: list[Column], choice: Choice, opens_file: bool, notes: Notes
) -> list[Item]:
    check_rows(sum(len(column.cells) for column in words))
    _note_columns(table, layout, columns, words, notes)
    body, above = layout.body, [" ".join(filled(row)) for row in layout.above if row]
    if layout.header is None and len(words) == 1 and all(len(row) == words[0].index + 1 for row in layout.above if row):
        body, above = layout.above + body, []  # they may be entries that lack a level, so the rules for lists decide
    level = table.level
    kept: list[Item] = []
    for index, line in enumerate(above):
        if is_level_name(name := heading_text(line) or line):
            level = name
        elif index == 0 and opens_file:
            kept = take_title(line, choice.keep_title, notes)
            continue
        notes.add(Note.HEADING, line)

    items = split_numbered(split_cells(_items(body, layout.header, columns, words, notes), notes), notes)
    strip_markers(items, notes)
    if not table.is_data:
        at_top = not above and layout.header is None and len(words) == 1 and not _opens_with_a_record(body, columns)
        items = drop_headings(items, notes, keep_title=choice.keep_title, opens_file=opens_file, at_top=at_top)
    take_level_tags(items)
    # A cell of a table or a value in JSON is already marked off as one entry, so its commas raise no question.
    marked_off = table.is_data or len(columns.every) > 1
    items = split_lines(items, choice.column or ("" if marked_off else None), notes)
    for item in items:
        item.level = item.level or level
    return kept + items


def _opens_with_a_record(body: list[list[str]], columns: Columns) -> bool:
    """A title has no number, level or count of its own."""
    return len(filled(next((row for row in body if row), []))) == len(columns.every) > 1


def _note_columns(table: Table, layout: Layout, columns: Columns, words: list[Column], notes: Notes) -> None:
    if layout.header is not None and table.header is None:
        notes.add(Note.HEADER, ", ".join(filled(layout.header)))
    used = words + columns.levels + columns.modes
    notes.add(Note.COLUMN_LEFT_OUT, *(column.label() for column in columns.every if column not in used))
    if len(words) > 1:
        notes.add(Note.GRID, *(column.label() for column in words))


def _items(
    body: list[list[str]], header: list[str] | None, columns: Columns, words: list[Column], notes: Notes
) -> list[Item]:
    sources = [
        (column.index, _level_in_name(column, words), _beside(column, columns.levels), _beside(column, columns.modes))
        for column in words
    ]
    taken = {column.index for column in words}
    lower_case_grid = len(words) > 2 and header is None and mostly_lower_case(words[0].cells + words[1].cells)
    items = []
    after_gap = False
    for row in body:
        if not row:
            after_gap = True
            continue
        if row == header:
            notes.add(Note.HEADER, ", ".join(filled(row)))
            continue
        # A cell alone in its row and outside the words is the heading of a section, and so is one over a grid.
        if len(columns.every) > 1 and len(row) - row.count("") == 1 and LETTER.search(row[-1]):
            outside = len(row) - 1 < min(taken, default=0)
            if outside or (lower_case_grid and after_gap and is_capitalised(row[-1])):
                items.append(Item(row[-1], is_heading=True))
                continue
        for index, level, level_index, modes_index in sources:
            if text := _cell(row, index):
                modes = read_modes(_cell(row, modes_index)) if modes_index is not None else ()
                items.append(Item(text, _cell(row, level_index) or level, modes, after_gap))
                after_gap = False
    return items


def _cell(row: list[str], index: int | None) -> str:
    return row[index] if index is not None and index < len(row) else ""


def _level_in_name(column: Column, words: list[Column]) -> str:
    """A lone column named "Phrase" is merely the words, but beside one named "Word" it holds the phrases."""
    if column.role is Role.WORDS and len(words) == 1:
        return ""
    return column.name if is_level(column.name) else ""


def _beside(column: Column, others: list[Column]) -> int | None:
    """The nearest of the others to the right, or else to the left."""
    indexes = [other.index for other in others if other is not column]
    return next((index for index in indexes if index > column.index), indexes[-1] if indexes else None)
