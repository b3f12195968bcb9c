"""The paragraphs and tables of a docx or odt document."""

import re
from dataclasses import dataclass, field

from shlyapa_qt.words.importing.archive import attribute, read_xml
from shlyapa_qt.words.importing.delimited import table_from_lines
from shlyapa_qt.words.importing.headings import heading_text
from shlyapa_qt.words.importing.limits import check_cells, check_rows
from shlyapa_qt.words.importing.table import PARAGRAPH, Table, is_capitalised, make_row
from shlyapa_qt.words.importing.vocabulary import sounds_like_title

# Deleted and moved text, comments, footnotes, field codes, tab stops, and the second copy of a text box.
_UNSEEN = {"del", "moveFrom", "annotation", "note", "tracked-changes", "instrText", "tabs", "Fallback", "pPrChange"}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "noBreakHyphen": "-", "s": " "}
_HEADING_STYLE = re.compile(r"(?i)heading|title|subtitle")


@dataclass
class _Paragraph:
    marker: str = ""  # a heading or a list item is marked as it would be in plain text
    pieces: list[str] = field(default_factory=list)


def read_document(content: bytes, styles: bytes | None) -> list[Table]:
    """`styles` is the style sheet of a docx, and None for an odt."""
    names = _StyleNames()
    if styles:
        read_xml(styles, names)
    reader = _Body(names.by_id, is_word=styles is not None)
    read_xml(content, reader)
    return reader.finish()


class _StyleNames:
    """A Russian Word calls its heading styles "1" or "a3"; only their names are the same everywhere."""

    def __init__(self) -> None:
        self.by_id: dict[str, str] = {}
        self._id = ""

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name == "style":
            self._id = attribute(attributes, "styleId")
        elif name == "name":
            self.by_id[self._id] = attribute(attributes, "val")

    def end(self, name: str) -> None:
        """Everything is in the attributes."""

    def text(self, text: str) -> None:
        """Everything is in the attributes."""


class _Body:
    def __init__(self, style_names: dict[str, str], is_word: bool) -> None:
        self._style_names = style_names
        self._is_word = is_word
        self._tables: list[Table] = []
        self._lines: list[str] = []
        self._rows: list[list[str]] = []
        self._row: list[str] = []
        self._cell: list[str] = []
        self._paragraphs: list[_Paragraph] = []  # a text box puts one inside another
        self._unseen = self._table_depth = self._list_depth = self._count = 0
        self._in_text = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if self._unseen or name in _UNSEEN:
            self._unseen += 1
        elif name in ("p", "h"):
            is_heading = name == "h" or _HEADING_STYLE.match(attribute(attributes, "style-name"))
            self._paragraphs.append(_Paragraph("# " if is_heading else "• " if self._list_depth else ""))
        elif name in ("tbl", "table"):
            self._table_depth += 1
        elif name == "list-item":
            self._list_depth += 1
        elif self._paragraphs:
            self._start_in_paragraph(self._paragraphs[-1], name, attributes)

    def _start_in_paragraph(self, paragraph: _Paragraph, name: str, attributes: dict[str, str]) -> None:
        if name == "t":
            self._in_text = True
        elif name in _CHARACTERS:
            paragraph.pieces.append(_CHARACTERS[name])
        elif name == "pStyle":
            style = attribute(attributes, "val")
            paragraph.marker = "# " if _HEADING_STYLE.match(self._style_names.get(style, style)) else ""
        elif name == "numId" and attribute(attributes, "val") != "0":
            paragraph.marker = paragraph.marker or "• "

    def text(self, text: str) -> None:
        if self._paragraphs and not self._unseen and (self._in_text or not self._is_word):
            self._paragraphs[-1].pieces.append(text)

    def end(self, name: str) -> None:
        if self._unseen:
            self._unseen -= 1
        elif name == "t":
            self._in_text = False
        elif name in ("p", "h"):
            self._end_paragraph(self._paragraphs.pop())
        elif name == "list-item":
            self._list_depth -= 1
        elif name in ("tbl", "table"):
            self._table_depth -= 1
            if not self._table_depth:
                self._end_table()
        elif self._table_depth == 1 and name in ("tc", "table-cell", "covered-table-cell"):
            self._row.append(PARAGRAPH.join(self._cell))
            self._cell = []
            check_cells(len(self._row))
        elif self._table_depth == 1 and name in ("tr", "table-row"):
            self._rows.append(make_row(self._row))
            self._row = []

    def _end_paragraph(self, paragraph: _Paragraph) -> None:
        text = "".join(paragraph.pieces).strip()
        if self._table_depth:
            self._cell += [text] if text else []
        else:
            lines = (paragraph.marker + text).split("\n") if text else [""]
            self._lines += lines
            self._count += len(lines) if text else 0
            check_rows(self._count)

    def _end_table(self) -> None:
        """A line or two just over a table are its caption."""
        lines = [line for line in self._lines if line]
        if len(lines) <= 2 and all(map(_is_caption, lines)):
            self._rows[:0] = [row for line in lines for row in ([line], [])]
            self._lines = []
        elif heading_text(lines[-1]):
            self._rows[:0] = [[lines[-1]], []]
            while not self._lines.pop():
                pass
        self._end_lines()
        self._tables.append(Table(self._rows))
        self._rows = []

    def _end_lines(self) -> None:
        if any(self._lines):
            self._tables.append(table_from_lines(self._lines))
        self._lines = []

    def finish(self) -> list[Table]:
        self._end_lines()
        return self._tables


def _is_caption(line: str) -> bool:
    return bool(heading_text(line)) or sounds_like_title(line) or (is_capitalised(line) and not line.startswith("•"))
