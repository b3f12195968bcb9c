"""Lines of text to a grid: as the cells of a CSV file, as cards, or as lines that may split in two."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import partial

from shlyapa_qt.words.importing.cards import find_cards
from shlyapa_qt.words.importing.cleaning import strip_html
from shlyapa_qt.words.importing.columns import LETTER, Grid, Row, filled, share
from shlyapa_qt.words.importing.limits import LONG_TEXT, LONGEST_GAP, check_cells, check_entries
from shlyapa_qt.words.importing.pairs import DASHED, pair, split_alike
from shlyapa_qt.words.importing.result import Answer, Choice
from shlyapa_qt.words.importing.splitting import LABELLED, is_saying
from shlyapa_qt.words.importing.table import grid_from_rows
from shlyapa_qt.words.importing.vocabulary import column_kind_of

_NO_TEXT = re.compile(r'[\s|:+=_*-]{3,}|"?sep=.{1,9}')  # a ruled line, or Excel's word on the delimiter
_MARKER_AND_TAB = re.compile(r"^ *(?:(\d{1,6}[.)])|[^\w\s\"#№]|o)\t")  # as a list is copied from Word
_TAB_BY_A_DASH = re.compile(r"(?<=\S)(?: *+\t\s*+[-–—=] ++| ++[-–—=] *+\t\s*+)(?=\S)")
_TABS = re.compile(r"(?<=\S) *+\t\s*+(?=\S)")
_SPACES = re.compile(r"(?<=\S)  ++(?=\S)")
_TIGHT_COMMA = re.compile(r"\D,\S|,[^\s\d]")
_QUOTED_OR_BRACKETED = re.compile(r'"[^"]*+"|\([^()]*+\)')


def grid_from_lines(lines: list[str], choice: Choice, name: str = "") -> Grid:
    check_entries(len(filled(lines)))
    lines = [_bare(line) for line in _without_long_gaps(lines)]
    body = [line[: 10 * LONG_TEXT] for line in lines if LETTER.search(line) and not line.startswith("# ")]
    delimiter = next((mark for mark in "\t;|," if _has_columns(body, mark)), "")
    is_table = bool(delimiter) and share(lambda line: delimiter in line, body) >= 0.7
    rows = [[line] for line in lines] if choice.column == Answer.LINES else _rows(lines, delimiter, is_table)
    grid = grid_from_rows(rows, choice, name)
    grid.is_split_text = len(grid.columns) > 1 and not grid.header
    grid.may_be_grid = bool(delimiter) or "" in lines[1:-1]
    return grid


def _rows(lines: list[str], delimiter: str, is_table: bool) -> list[Row]:
    # The top of the list is quick to search, and rules most lists out.
    if not is_table and find_cards(lines[:1000]) and (cards := find_cards(lines)):
        return split_alike(cards)
    if delimiter:
        return _read_csv(_evenly_tabbed(lines) if delimiter == "\t" else lines, delimiter)
    return split_alike([[line.strip()] for line in lines])


def _without_long_gaps(lines: Iterable[str]) -> Iterator[str]:
    gap = 0
    for line in lines:
        gap = 0 if line else gap + 1
        if gap <= LONGEST_GAP:
            yield line


def _bare(line: str) -> str:
    """Without markup, and without the tabs that only set a bullet or a dash off."""
    line = strip_html(line)
    if "\t" in line:
        line = _MARKER_AND_TAB.sub(lambda marker: f"{marker[1] or '•'} ", line)
        line = _TAB_BY_A_DASH.sub(" - ", line)
    line = line.rstrip()
    return "" if _NO_TEXT.fullmatch(line) else line


def _evenly_tabbed(lines: list[str]) -> list[str]:
    """Two columns that were lined up by eye, with as many tabs or spaces as each line took, get one tab."""
    if any(len(_TABS.findall(line)) > 1 for line in lines):
        return lines
    return [_TABS.sub("\t", line) if "\t" in line else _SPACES.sub("\t", line, count=1) for line in lines]


def _has_columns(body: list[str], mark: str) -> bool:
    if any(_is_header(line, mark) for line in body[:5]):
        return True
    parted = _parted_by(mark, body)
    if len(parted) < max(2, len(body) / 2):
        return False
    if mark == "\t" or (mark == "," and share(_TIGHT_COMMA.search, parted) > 0.5):
        return True
    if share(lambda line: LABELLED.match(line) or pair(DASHED, line.partition(mark)[0]), parted) > 0.5:
        return False  # The mark is inside a list or a translation.
    return mark != "," or _commas_are_even(parted, len(body))


def _is_header(line: str, mark: str) -> bool:
    return mark in line.strip(mark) and share(column_kind_of, filled(line.split(mark))) > 0.5


def _parted_by(mark: str, lines: list[str]) -> list[str]:
    """The lines that have the mark inside them, other than in quotes or brackets."""
    bare = (_QUOTED_OR_BRACKETED.sub("x", line).rstrip(f"{mark} \t") for line in lines if mark in line)
    return [line for line in bare if mark in line.lstrip("\t| ")]


def _commas_are_even(parted: list[str], all_lines: int) -> bool:
    """A comma and a space is also how sayings and running lists are written, so a table takes an even shape."""
    is_even = len({line.count(",") for line in parted}) == 1 and len(parted) >= 0.75 * all_lines
    return is_even and share(lambda line: is_saying(line.split(",")), parted) < 0.3


def _read_csv(lines: list[str], delimiter: str) -> list[Row]:
    check_cells(sum(line.count(delimiter) for line in lines))
    is_tight = delimiter == "," and share(_TIGHT_COMMA.search, filled(lines)) > 0.5
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=not is_tight)
    try:
        rows = list(read((line + "\n" for line in lines), strict=True))
    except csv.Error:  # A stray quote must not swallow the lines after it.
        rows = [line.split(delimiter) if line.count('"') % 2 else next(read([line[:100_000]]), []) for line in lines]
    is_markdown = share(lambda line: line[0] == line[-1] == "|", filled(lines)) > 0.5
    return [row[1:] if is_markdown and row[:1] == [""] else row for row in rows]
