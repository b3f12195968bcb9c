"""Tables for a spreadsheet, as a CSV file and for the clipboard. A name stays text, and a number a number."""

import csv
import html
import io
import json
import re
from collections.abc import Sequence

from PySide6.QtCore import QLocale, QMimeData

from shlyapa_qt.i18n import language
from shlyapa_qt.model.finale.tables import Cell, Table

# Anything else might be read as a formula, a number, a date or a truth value.
_PLAIN = re.compile(r"(?!(true|false|истина|ложь)$)[^\W\d_]([^\W\d]|[ ,.'-])*", re.IGNORECASE)


def csv_bytes(tables: Sequence[Table]) -> bytes:
    """Excel knows UTF-8 only by its BOM, and expects semicolons wherever the comma is decimal."""
    text = io.StringIO()
    # Unquoted, LibreOffice would also split a cell at a decimal comma.
    writer = csv.writer(text, delimiter=";" if _decimal_point() == "," else ",", quoting=csv.QUOTE_ALL)
    writer.writerows(map(_typed, row) for row in _rows(tables))
    return text.getvalue().encode("utf-8-sig")


def for_the_clipboard(tables: Sequence[Table]) -> QMimeData:
    rows, data = _rows(tables), QMimeData()
    data.setText("".join("\t".join(map(_typed, row)) + "\n" for row in rows))
    body = "".join(f"<tr>{''.join(map(_html_cell, row or [None]))}</tr>" for row in rows)
    data.setHtml(f'<html><head><meta charset="utf-8"></head><body><table>{body}</table></body></html>')
    return data


def _rows(tables: Sequence[Table]) -> list[Sequence[Cell]]:
    """An empty row parts one table from the next."""
    rows: list[Sequence[Cell]] = []
    for table in tables:
        rows += [(), [column.heading for column in table.columns], *table.rows]
    return rows[1:]


def _decimal_point() -> str:
    return "," if language() == "ru" or QLocale.system().decimalPoint() == "," else "."


def _typed(cell: Cell) -> str:
    """As one would type it into a cell. Quoting does not keep 007 text, but a formula that is only a string does."""
    if isinstance(cell, str):
        text = " ".join(cell.split())  # A tab or a line break would begin another cell.
        return text if not text or _PLAIN.fullmatch(text) else '="{}"'.format(text.replace('"', '""'))
    if isinstance(cell, float):
        return f"{cell:.2f}".replace(".", _decimal_point())
    return "" if cell is None else str(cell)


def _html_cell(cell: Cell) -> str:
    """Excel, LibreOffice and Google Sheets each take the type of a cell from an attribute of their own."""
    if cell is None:
        return "<td></td>"
    if isinstance(cell, str):
        shown, sheets = cell, json.dumps({"1": 2, "2": cell})
        attributes = r"""sdnum="1033;0;@" style='mso-number-format:"\@"' """
    else:
        value = round(cell, 2)
        shown, sheets = _typed(cell), json.dumps({"1": 3, "3": value})
        attributes = f'x:num="{value}" sdval="{value}" sdnum="1033;"'
    return f'<td {attributes} data-sheets-value="{html.escape(sheets)}">{html.escape(shown)}</td>'
