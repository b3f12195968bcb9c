"""The sheets of an xlsx or ods workbook as tables."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from shlyapa_qt.words.importing.archive import damaged, repack
from shlyapa_qt.words.importing.decoding import unscramble
from shlyapa_qt.words.importing.delimited import table_from_lines
from shlyapa_qt.words.importing.levels import is_level_name
from shlyapa_qt.words.importing.limits import check_rows
from shlyapa_qt.words.importing.notes import Note, Notes
from shlyapa_qt.words.importing.table import Table, make_row
from shlyapa_qt.words.importing.vocabulary import names_notes


def read_workbook(members: dict[str, bytes], notes: Notes) -> list[Table]:
    """The workbook must have been measured first."""
    import python_calamine as calamine

    sheets = []
    try:
        with calamine.CalamineWorkbook.from_filelike(repack(members)) as book:
            for about in book.sheets_metadata:
                if about.typ != calamine.SheetTypeEnum.WorkSheet:
                    continue
                sheet = book.get_sheet_by_name(about.name)
                if sheet.start is not None:
                    rows = _rows(sheet.iter_rows(), sheet.width, sheet.start[1])
                    is_aside = about.visible != calamine.SheetVisibleEnum.Visible or names_notes(about.name)
                    sheets.append((_table(rows, about.name), is_aside))
    except BaseException as error:
        # A panic in the library's Rust code is no Exception, and its class cannot be imported.
        if isinstance(error, calamine.CalamineError | OSError | ValueError) or type(error).__name__ == "PanicException":
            raise damaged() from None
        raise
    if all(is_aside for _, is_aside in sheets):
        return [table for table, _ in sheets]
    notes.add(Note.PART_LEFT_OUT, *(table.name for table, is_aside in sheets if is_aside))
    return [table for table, is_aside in sheets if not is_aside]


def _rows(source: Iterable[Sequence[object]], width: int, first_column: int) -> list[list[str]]:
    """The empty columns on the left are put back, so that column 2 is B, unless the table is far out."""
    margin = [""] * first_column if first_column < 26 else []
    rows: list[list[str]] = []
    count = 0
    for values in source:
        row = make_row(map(_text, values[-width:]))
        if row or (rows and rows[-1]):
            rows.append(margin + row if row else row)
            count += bool(row)
            check_rows(count)
    return rows


def _text(value: object) -> str:
    if isinstance(value, str):
        return value if value.isascii() else unscramble(value)
    if isinstance(value, bool):
        return str(int(value))
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _table(rows: list[list[str]], name: str) -> Table:
    # A CSV file opened with the wrong separator leaves whole lines in column A.
    is_text = all(len(row) <= 1 for row in rows)
    table = table_from_lines(["".join(row) for row in rows]) if is_text else Table(rows)
    return replace(table, name=name, level=name if is_level_name(name) else "")
