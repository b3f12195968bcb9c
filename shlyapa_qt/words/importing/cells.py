"""The picked columns of a grid to a row-by-row list of cells, each with one entry and nothing around it."""

import re
from typing import NamedTuple

from shlyapa_qt.words.importing.columns import Cell, Column, Grid, filled
from shlyapa_qt.words.importing.headings import names_level, without_headings
from shlyapa_qt.words.importing.limits import LONG_TEXT
from shlyapa_qt.words.importing.meanings import take_definitions, take_translations
from shlyapa_qt.words.importing.numbering import strip_markers
from shlyapa_qt.words.importing.remarks import Notes, Remark
from shlyapa_qt.words.importing.result import Answer, Choice
from shlyapa_qt.words.importing.splitting import separator_of, split_at_marks, split_at_separator
from shlyapa_qt.words.importing.vocabulary import is_level

_LEVEL_TAG = re.compile(r"([^,;]+?)(?: [-–—] |[:;,\t] ?| ?[(\[#])([^-–—:;,\t()\[\]#]{1,25})[)\]]?")  # совесть (сложное)


class GridCells(NamedTuple):
    cells: list[Cell]
    separator: str  # the one that the host may switch on or off: a comma or a space
    was_split: bool  # at that separator


def cells_of(grid: Grid, columns: list[Column], choice: Choice, notes: Notes) -> GridCells:
    _take_levels_from_names(columns)
    cells = sorted((cell for column in columns for cell in column.cells), key=lambda cell: cell.row)
    strip_markers(cells, notes)
    if not grid.is_data:
        cells = _without_surroundings(grid, cells, choice, notes)
    for cell in cells:
        _take_level_tag(cell)
    # A cell of a table or a value in JSON is already marked off as one entry, so it raises no question.
    may_ask = grid.is_plain_list and choice.column is None
    keeps_lines = choice.column == Answer.LINES
    if not keeps_lines:
        take_translations(cells, notes)  # First, since a translation may have commas of its own.
    cells = split_at_marks(cells, notes)
    separator, before = separator_of(cells), len(cells)
    cells = split_at_separator(cells, separator, choice.split, may_ask, notes)
    was_split = len(cells) > before
    if not keeps_lines:
        take_translations([cell for cell in cells if not cell.meaning], notes)  # A line may have held several pairs.
    take_definitions([cell for cell in cells if not cell.meaning], choice.dashes, may_ask, notes)
    return GridCells(cells, separator, was_split)


def _take_levels_from_names(columns: list[Column]) -> None:
    for column in columns:
        # A lone column named "Phrase" is merely the words, but beside one named "Word" it holds the phrases.
        if is_level(column.name) and (len(columns) > 1 or column.column_kind is None):
            for cell in column.cells:
                cell.level = cell.level or column.name


def _without_surroundings(grid: Grid, cells: list[Cell], choice: Choice, notes: Notes) -> list[Cell]:
    rows = {cell.row for cell in cells}
    blank_rows = {cell.row: cell.text for column in grid.columns for cell in column.cells if cell.row not in rows}
    cells = without_headings(grid, cells, choice.header if grid.is_plain_list else None, notes)
    notes[Remark.COLUMN_NAMES] += filled([grid.header])
    notes[Remark.BLANK_ROWS] += blank_rows.values()
    notes[Remark.HEADINGS] += grid.headings
    return cells


def _take_level_tag(cell: Cell) -> None:
    tagged = _LEVEL_TAG.fullmatch(cell.text) if len(cell.text) < LONG_TEXT else None
    if tagged is None:
        return
    word, tag = tagged.groups()
    is_hashtag = cell.text.startswith(f"{word}#")  # After that even a letter or a digit is a level.
    if names_level(tag) or (is_hashtag and is_level(tag)):
        cell.text, cell.level = word.strip(), tag
