"""Lines of text to a table: finds out whether they have columns, and what parts them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from shlyapa_qt.words.importing.cleaning import strip_html
from shlyapa_qt.words.importing.limits import check_cells, check_rows
from shlyapa_qt.words.importing.separators import LABELLED, is_phrase
from shlyapa_qt.words.importing.table import LETTER, LONG_TEXT, Table, filled, make_row, sample, share
from shlyapa_qt.words.importing.vocabulary import role_of

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*+"')
_MARKER_AND_TAB = re.compile(r"^ *(?:\d{1,6}[.)]|[^\w\s\"]|o)\t")
_RULE = re.compile(r"[\s|:+=_*-]{3,}")
_TIGHT_COMMA = re.compile(r"\D,\S|,[^\s\d]")
# What may stand between a word and its translation, meaning, level or count.
_PAIRS = (
    re.compile(r"(\S.*?\S) {3,}(\S.*)"),
    re.compile(r"([\W\d]*+.+?)(?: [-–—=→]+>? | ?[–—=] ?|: | / )(\S.*)"),
    re.compile(r"([^(\[]+) [(\[]([^()\[\]]+)[)\]][.,;]?"),
    re.compile(r"(.*\D) (\d+(?:[.,]\d+)?)"),
)
_LONGEST_PAIR = 250


def table_from_lines(lines: list[str], *, is_csv: bool = False) -> Table:
    check_rows(sum(1 for line in lines if line and not line.isspace()))
    if lines and (declared := _SEPARATOR_LINE.fullmatch(lines[0])) and declared[1] != '"':
        return Table(_split(lines[1:], declared[1]))
    lines = [
        "" if _RULE.fullmatch(line) else _MARKER_AND_TAB.sub(_marker_and_space, strip_html(line)) for line in lines
    ]
    body = list(sample([line for line in lines if LETTER.search(line) and not line.startswith("# ")]))
    for delimiter in "\t;|,":
        if _has_columns(body, delimiter):
            return Table(_split(lines, delimiter), lines=lines)
    if is_csv and any(line.startswith('"') for line in lines):
        lines = ["\x1f".join(row) for row in _split(lines, "\x1f")]
    return _pairs(lines, body) or Table([make_row([line]) for line in lines])


def _marker_and_space(found: re.Match[str]) -> str:
    """Word puts a tab after a bullet or a number when a list is copied. A `#` there is the name of a column."""
    marker = found[0].strip()
    return found[0] if marker in "#№" else f"{marker} " if marker[0].isdigit() else "• "


def _has_columns(body: list[str], delimiter: str) -> bool:
    bare = [_QUOTED.sub("x", line[: 10 * LONG_TEXT]).rstrip(f"{delimiter} \t") for line in body]
    if delimiter in "\t|":
        bare = [line.lstrip(f"{delimiter} ") for line in bare]
    parted = [line for line in bare if delimiter in line]
    if not parted:
        return False
    first = next(raw for raw, line in zip(body, bare, strict=True) if delimiter in line)
    if any(delimiter in line for line in bare[:5]) and _is_header(filled(make_row(first[:LONG_TEXT].split(delimiter)))):
        return True
    if len(parted) < 2 or len(parted) < len(bare) / 2 or share(LABELLED.match(line) for line in parted) > 0.5:
        return False
    if delimiter != "," or share(_TIGHT_COMMA.search(line) for line in parted) > 0.5:
        return True
    # A comma and a space is also how phrases and running lists are written, so it takes an even shape.
    evenly = Counter(line.count(",") for line in parted).most_common(1)[0][1] == len(parted) >= 0.75 * len(bare)
    return (
        evenly
        and share(is_phrase(line.split(",")) or _PAIRS[1].fullmatch(line[:_LONGEST_PAIR]) for line in parted) < 0.3
    )


def _is_header(cells: list[str]) -> bool:
    return share(role_of(cell) for cell in cells) > 0.5


def _split(lines: list[str], delimiter: str) -> list[list[str]]:
    check_cells(sum(line.count(delimiter) for line in lines))
    inner = [line for line in sample(lines) if delimiter in line]
    tight = delimiter == "," and share(_TIGHT_COMMA.search(line) for line in inner) > 0.5
    try:
        rows = list(_read_csv(lines, delimiter, tight))
    except csv.Error:  # a stray quote must not swallow the lines after it
        rows = [_read_line(line, delimiter, tight) for line in lines]
    if tight:
        width = next((len(row) for row in rows if len(row) > 1 and not row[1].startswith(" ")), 0)
        rows = [_rejoin(row) if len(row) > width else row for row in rows]
    return [make_row(row[1:] if delimiter == "|" and row and not row[0].strip() else row) for row in rows]


def _read_csv(lines: list[str], delimiter: str, tight: bool) -> Iterator[list[str]]:
    ended = (line.rstrip(" ") + "\n" for line in lines)
    return csv.reader(ended, delimiter=delimiter, skipinitialspace=not tight and delimiter != " ", strict=True)


def _read_line(line: str, delimiter: str, tight: bool) -> list[str]:
    try:
        return next(_read_csv([line], delimiter, tight), [])
    except csv.Error:
        return line.split(delimiter)


def _rejoin(row: list[str]) -> list[str]:
    """Where columns are parted by bare commas, a surplus one with a space after it belongs to a phrase."""
    cells: list[list[str]] = []
    for cell in row:
        if cells and cell.startswith(" "):
            cells[-1].append(cell)
        else:
            cells.append([cell])
    return [",".join(pieces) for pieces in cells]


def _pairs(lines: list[str], body: list[str]) -> Table | None:
    """Two columns, if nearly every line is a word and something about it."""
    body = [line for line in body if not line.rstrip().endswith(":")]
    if len(body) < 2 or share(LABELLED.match(line) and line.count(",") > 1 for line in body) > 0.5:
        return None
    for pattern in _PAIRS:
        if share(_pair(pattern, line) for line in body) >= 0.7:
            return Table([_pair(pattern, line) or make_row([line]) for line in lines], lines=lines)
    return None


def _pair(pattern: re.Pattern[str], line: str) -> list[str] | None:
    line = line.strip()
    found = pattern.fullmatch(line[:_LONGEST_PAIR])
    return make_row([found[1], found[2] + line[_LONGEST_PAIR:]]) if found and LETTER.search(found[1]) else None
