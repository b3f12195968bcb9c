"""Measures a workbook before it is loaded.

The spreadsheet library makes room for every cell between a sheet's corners and copies out every repeated or shared
text, so a tiny file could use up all memory.
"""

import re

from shlyapa_qt.words.importing.archive import attribute, damaged, read_xml
from shlyapa_qt.words.importing.limits import check_cells, check_unpacked_size

_ADDRESS = re.compile(r"([A-Za-z]{1,3})(\d{1,7})")


class _Extent:
    """The area that the filled cells of all sheets span, and the length of their text."""

    def __init__(self) -> None:
        self._earlier = self._length = 0
        self._box: tuple[int, int, int, int] | None = None
        self._area = 0

    def new_sheet(self) -> None:
        self._earlier += self._area
        self._box, self._area = None, 0

    def fill(self, row: int, column: int, rows: int = 1, columns: int = 1) -> None:
        top, left, bottom, right = self._box or (row, column, row, column)
        top, left = min(top, row), min(left, column)
        bottom, right = max(bottom, row + rows), max(right, column + columns)
        self._box, self._area = (top, left, bottom, right), (bottom - top) * (right - left)
        check_cells(self._earlier + self._area)

    def add_text(self, length: int) -> None:
        self._length += length
        check_unpacked_size(self._length)


def measure_xlsx(members: dict[str, bytes]) -> None:
    strings = _SharedStrings()
    for name, data in members.items():
        if name.lower().endswith("sharedstrings.xml"):
            read_xml(data, strings)
    cells = _XlsxCells(strings.lengths)
    for data in members.values():
        if b"sheetData" in data:
            read_xml(data, cells)


def measure_ods(content: bytes) -> None:
    read_xml(content, _OdsCells())


class _SharedStrings:
    def __init__(self) -> None:
        self.lengths: list[int] = []

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "si":
            self.lengths.append(0)
        elif name == "sst":
            check_cells(int(attributes.get("uniqueCount", 0)))

    def end(self, name: str) -> None:
        """Text between the strings is only white space, and may as well count."""

    def text(self, text: str) -> None:
        if self.lengths:
            self.lengths[-1] += len(text)


class _XlsxCells:
    def __init__(self, shared: list[int]) -> None:
        self._shared = shared
        self._extent = _Extent()
        self._row = self._column = 0
        self._is_shared = False
        self._value = ""

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "c":
            self._is_shared = attributes.get("t") == "s"
            self._column += 1
            if "r" in attributes:
                self._go_to(attributes["r"])
        elif name in ("v", "is"):
            self._value = ""
            self._extent.fill(self._row, self._column)
        elif name == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif name == "sheetData":
            self._row = 0
            self._extent.new_sheet()

    def _go_to(self, address: str) -> None:
        found = _ADDRESS.fullmatch(address)
        if found is None:
            raise damaged()
        self._row, self._column = int(found[2]), 0
        for letter in found[1].upper():
            self._column = self._column * 26 + ord(letter) - ord("A") + 1

    def end(self, name: str) -> None:
        if name == "v" and self._is_shared and self._shared:
            self._extent.add_text(self._shared[int(self._value or 0)])

    def text(self, text: str) -> None:
        self._value = text


class _OdsCells:
    def __init__(self) -> None:
        self._extent = _Extent()
        self._row = self._column = 0
        self._rows = self._columns = 1
        self._in_cell = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("table-cell", "covered-table-cell"):
            self._columns, self._in_cell = _count(attributes, "number-columns-repeated"), True
            if any(key.endswith(("value", "value-type", "formula")) for key in attributes):
                # The library also spells out the empty cells before it in the row.
                self._extent.fill(self._row, 0, self._rows, self._column + self._columns)
                self.text(attribute(attributes, "string-value") + attribute(attributes, "formula"))
        elif name == "table-row":
            self._rows, self._column = _count(attributes, "number-rows-repeated"), 0
        elif name == "s":
            self._extent.add_text(_count(attributes, "c") * self._rows * self._columns)
        elif name == "table":
            self._row = 0
            self._extent.new_sheet()

    def end(self, name: str) -> None:
        if name in ("table-cell", "covered-table-cell"):
            self._column, self._in_cell = self._column + self._columns, False
        elif name == "table-row":
            self._row += self._rows

    def text(self, text: str) -> None:
        if self._in_cell:
            self._extent.add_text(len(text) * self._rows * self._columns)


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attribute(attributes, name, "1")))
