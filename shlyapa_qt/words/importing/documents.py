"""A document, docx or odt, to grids: one for each table, and one for each run of paragraphs."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from shlyapa_qt.words.importing.archive import elements
from shlyapa_qt.words.importing.columns import PARAGRAPH, Grid, Row, filled, is_capitalised, share
from shlyapa_qt.words.importing.headings import sounds_like_title
from shlyapa_qt.words.importing.lines import grid_from_lines
from shlyapa_qt.words.importing.result import Choice, Progress
from shlyapa_qt.words.importing.table import grid_from_rows, merged_headings

# Each kind of element, as Word and as OpenDocument call it.
_PARAGRAPHS, _TABLES, _ROWS = ("p", "h"), ("tbl", "table"), ("tr", "table-row")
_CELLS = ("tc", "table-cell", "covered-table-cell")
# Deleted and moved text, comments, footnotes, field codes, settings, and the second copy of a text box.
_UNSEEN = ("del", "moveFrom", "annotation", "note", "tracked-changes", "instrText", "pPr", "Fallback")
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "noBreakHyphen": "-", "s": " "}
_HEADING_STYLE = re.compile("(?i)heading|title|subtitle")
_WORD_AND_MORE = re.compile(r"(?is).{1,40} [-–—] |[^а-яё]{0,80}[a-z]\W+[а-яё]")
_HEADING, _BULLET = "# ", "• "  # Styles are written down as Markdown would, and read with the lines.
_MOST_BOLD = 0.4  # More bold lines than this share are the words themselves, each over its meaning.


class _Block(NamedTuple):
    """A table or a paragraph."""

    element: Element
    in_list: bool


class _Styles:
    def __init__(self, defined: list[Element]) -> None:
        # A Russian Word calls its heading styles "1" or "a3"; only their names are the same everywhere.
        self._names = {style.get("styleId"): _value(style, "name") for style in defined}
        self._bold = {style.get("styleId") or style.get("name") for style in defined if _sets_bold(style)}

    def is_heading(self, paragraph: Element) -> bool:
        style = _style_of(paragraph)
        return paragraph.tag == "h" or bool(_HEADING_STYLE.match(self._names.get(style, style)))

    def is_bold(self, element: Element) -> bool:
        """Whether all of its text is."""
        if _style_of(element) in self._bold or (element.tag == "r" and _sets_bold(element)):
            return True
        has_own_text = any(text and text.strip() for text in (element.text, *(child.tail for child in element)))
        parts = [child for child in element if child.tag not in _UNSEEN and "".join(child.itertext()).strip()]
        return not has_own_text and bool(parts) and all(map(self.is_bold, parts))


def document_grids(content: bytes, word_styles: bytes | None, choice: Choice, progress: Progress) -> list[Grid]:
    *_, root = elements(content, progress)
    defined = elements(word_styles, progress) if word_styles else root.iter("style")
    styles = _Styles([element for element in defined if element.tag == "style"])
    blocks = list(_blocks(root))
    bold_headings = _bold_headings([block.element for block in blocks], styles)
    grids: list[Grid] = []
    lines: list[str] = []
    for block in blocks:
        if block.element.tag in _PARAGRAPHS:
            lines += _lines(block, block.element in bold_headings or styles.is_heading(block.element))
            continue
        rows = [row for row in block.element.iter() if row.tag in _ROWS]
        texts = [[_cell_text(cell) for cell in _cells(row)] for row in rows]
        every_text = filled([text for row in texts for text in row])
        if share(_WORD_AND_MORE.match, every_text) > 0.7:  # The table only lays a list out on the page.
            lines += PARAGRAPH.join(every_text).splitlines()
        else:
            grids += _lines_and_table(lines, texts, _heading_rows(rows, texts, styles), choice)
            lines = []
    return [*grids, grid_from_lines(lines, choice)]


def _lines(paragraph: _Block, is_heading: bool) -> list[str]:
    text = _text(paragraph.element).strip()
    if not text:
        return [""]
    is_listed = paragraph.in_list or _value(paragraph.element, "pPr/numPr/numId").strip("0")
    marker = _HEADING if is_heading else _BULLET if is_listed else ""
    return (marker + text).split("\n")


def _bold_headings(blocks: list[Element], styles: _Styles) -> set[Element]:
    """Bold paragraphs are headings if the list opens with one. Otherwise they also need a capital that words lack."""
    written = [block for block in blocks if block.tag in _TABLES or _text(block).strip()]
    bold = {block for block in written if block.tag in _PARAGRAPHS and styles.is_bold(block)}
    if len(bold) > _MOST_BOLD * len(written):
        return set()
    if bold.intersection(written[:2]):
        return bold
    return {
        block
        for block, following in pairwise(written)
        if block in bold and is_capitalised(_text(block)) and not is_capitalised(_text(following))
    }


def _heading_rows(rows: list[Element], texts: list[Row], styles: _Styles) -> set[int]:
    """A text alone in its row is a heading if its cell is merged with the next, or if it is one of few bold ones."""
    openers = {n: cell for n, row in enumerate(rows) for cell in _cells(row)[:1]}
    merged = {n for n, row in enumerate(rows) if any(map(_is_merged, _cells(row)))}
    bold = {n for n, cell in openers.items() if styles.is_bold(cell)}
    return merged_headings(texts, merged | bold if len(bold) <= _MOST_BOLD * len(rows) else merged)


def _lines_and_table(lines: list[str], rows: list[Row], headings: set[int], choice: Choice) -> list[Grid]:
    caption = _caption(filled(lines))
    table = grid_from_rows(rows, choice, " ".join(caption).lstrip(_HEADING), headings)
    if table.name and table.title:
        table.headings.insert(0, table.title)
    table.title = table.name or table.title
    return [grid_from_lines([line for line in lines if line not in caption], choice), table]


def _caption(above: list[str]) -> list[str]:
    """A heading just over a table is its caption, and so are a line or two that are all there is before it."""
    if len(above) <= 2 and all(is_capitalised(line) or sounds_like_title(line) for line in above):
        return above
    return [line for line in above[-1:] if line.startswith(_HEADING)]


def _blocks(parent: Element, in_list: bool = False) -> Iterator[_Block]:
    """The outermost tables and the paragraphs outside them. A text box puts paragraphs inside another."""
    for child in parent:
        if child.tag in _PARAGRAPHS + _TABLES:
            yield _Block(child, in_list)
        if child.tag not in _UNSEEN + _TABLES:
            yield from _blocks(child, in_list or child.tag == "list-item")


def _cells(row: Element) -> list[Element]:
    return [cell for cell in row if cell.tag in _CELLS]


def _cell_text(cell: Element) -> str:
    paragraphs = [block.element for block in _blocks(cell) if block.element.tag in _PARAGRAPHS]
    return PARAGRAPH.join(filled([_text(paragraph).strip() for paragraph in paragraphs]))


def _text(element: Element) -> str:
    """Without the paragraphs inside it, which are blocks of their own."""
    parts = [_CHARACTERS.get(element.tag) or element.text or ""]
    for child in element:
        if child.tag not in (*_UNSEEN, *_PARAGRAPHS, "anchor"):
            parts.append(_text(child))
        parts.append(child.tail or "")
    return "".join(parts)


def _is_merged(cell: Element) -> bool:
    span = _value(cell, "tcPr/gridSpan") or cell.get("number-columns-spanned", "1")
    return span != "1"


def _sets_bold(style_or_run: Element) -> bool:
    in_word = any(flag.get("val") not in ("0", "false", "off") for flag in style_or_run.iterfind("rPr/b"))
    return in_word or any(font.get("font-weight") == "bold" for font in style_or_run.iterfind("text-properties"))


def _style_of(element: Element) -> str:
    return _value(element, "pPr/pStyle") or _value(element, "rPr/rStyle") or element.get("style-name", "")


def _value(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else found.get("val", "")
