"""The worksheets of a workbook: xlsx, xls or ods."""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from shlyapa_qt.words.importing.archive import Members, elements
from shlyapa_qt.words.importing.columns import Grid, Row
from shlyapa_qt.words.importing.limits import LONGEST_GAP, check_cells, check_entries, check_size
from shlyapa_qt.words.importing.lines import grid_from_lines
from shlyapa_qt.words.importing.remarks import Notes, Remark
from shlyapa_qt.words.importing.result import Choice, Progress
from shlyapa_qt.words.importing.table import grid_from_rows, merged_headings
from shlyapa_qt.words.importing.vocabulary import SHEET_OF_NOTES, plain

_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\b[^<>]*?\br=["']([A-Z]{1,3})(\d+)[^<>]*+(?<!/)>""")
_SHARED_TEXT = re.compile(rb"<(?:\w+:)?si\b")
_USE_OF_SHARED_TEXT = re.compile(rb"""t=["']s["'][^<>]*+>\s*<(?:\w+:)?v>(\d+)""")
_LETTERS = 26


def workbook_grids(data: bytes, members: Members, choice: Choice, notes: Notes, progress: Progress) -> list[Grid]:
    # The library makes room for every cell between a worksheet's corners, so a tiny file could fill the memory.
    _check_xlsx(members)
    if "content.xml" in members:
        _check_ods(members["content.xml"], progress)
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        worksheets = [book.get_sheet_by_name(name) for name in _worksheets_with_words(book, choice, notes)]
        check_cells(sum(worksheet.height * worksheet.width for worksheet in worksheets))
        return [_grid(worksheet, choice) for worksheet in worksheets if worksheet.start]


def _worksheets_with_words(book: CalamineWorkbook, choice: Choice, notes: Notes) -> list[str]:
    listed = [worksheet for worksheet in book.sheets_metadata if worksheet.typ == SheetTypeEnum.WorkSheet]
    visible = [worksheet.name for worksheet in listed if worksheet.visible == SheetVisibleEnum.Visible]
    names = [name for name in visible if name == choice.column or not SHEET_OF_NOTES.fullmatch(plain(name))] or visible
    notes[Remark.HIDDEN_SHEETS] += [worksheet.name for worksheet in listed if worksheet.name not in names]
    return names


def _grid(worksheet: CalamineSheet, choice: Choice) -> Grid:
    rows = dict(_numbered_rows(worksheet))
    if all(len(row) == 1 for row in rows.values()):
        # A CSV file opened with the wrong separator leaves whole lines in column A.
        return grid_from_lines([row[0] for row in rows.values()], choice, worksheet.name)
    merged = {top for (top, left), (bottom, right) in worksheet.merged_cell_ranges or () if top == bottom}
    places = {place for place, number in enumerate(rows) if number in merged}
    table = list(rows.values())
    return grid_from_rows(table, choice, worksheet.name, merged_headings(table, places))


def _numbered_rows(worksheet: CalamineSheet) -> Iterator[tuple[int, Row]]:
    """A long run of blank rows is cut short, since a stray cell may stand a million rows down."""
    # The empty columns on the left are put back, so that column 2 is B, unless the table is far out.
    left = worksheet.start[1] if worksheet.start else 0
    margin = [""] * left if left < _LETTERS else []
    width, gap, filled = worksheet.width, 0, 0
    for number, values in enumerate(worksheet.iter_rows()):
        if values.count("") == len(values):
            gap += 1
        else:
            gap, filled = 0, filled + 1
            check_entries(filled)
        if gap <= LONGEST_GAP:
            yield number, margin + [str(value).removesuffix(".0") for value in values[-width:]]


def _check_xlsx(members: Members) -> None:
    shared_lengths = [len(text) for text in _SHARED_TEXT.split(members.get("xl/sharedStrings.xml", b""))[1:]]
    cells = size = 0
    for xml in members.values():
        if b"sheetData" in xml:
            cells += _xlsx_area(xml)
            check_cells(cells)
            size += sum(shared_lengths[int(use[1])] for use in _USE_OF_SHARED_TEXT.finditer(xml))
            check_size(size)


def _xlsx_area(xml: bytes) -> int:
    height = width = 0
    for cell in _FILLED_CELL.finditer(xml):
        column = 0
        for letter in cell[1]:
            column = column * _LETTERS + letter - ord("A") + 1
        height, width = max(height, int(cell[2])), max(width, column)
    return height * width


def _check_ods(content: bytes, progress: Progress) -> None:
    """One element may stand for a million repeated rows or cells."""
    earlier_worksheets = area = rows = width = size = 0
    for element in elements(content, progress):
        if element.tag == "table":
            earlier_worksheets += area
            area = rows = width = 0
        elif element.tag == "table-row":
            repeats = abs(int(element.get("number-rows-repeated", 1)))
            rows += repeats
            row_width, row_size = _measure_ods_row(element)
            if row_width:
                width = max(width, row_width)
                area = rows * width
                size += row_size * repeats
                check_cells(earlier_worksheets + area)
                check_size(size)
            element.clear()


def _measure_ods_row(row: Element) -> tuple[int, int]:
    """How far its filled cells reach, and the length of their text."""
    columns = width = size = 0
    for cell in row:
        repeats = abs(int(cell.get("number-columns-repeated", 1)))
        columns += repeats
        if len(cell) or "value-type" in cell.attrib:
            width = columns
            spaces = sum(int(space.get("c", 1)) for space in cell.iter("s"))
            size += (sum(map(len, cell.itertext())) + spaces) * repeats
    return width, size
