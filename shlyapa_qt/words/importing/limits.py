"""How much the importer takes on."""

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.result import ImportRefused

MAX_BYTES = 20 * 2**20
MAX_WORKBOOK_BYTES = 60 * 2**20  # A spreadsheet wraps each row in some 200 bytes of markup.
MAX_ENTRIES, MAX_CELLS, MAX_DEPTH = 200_000, 2_000_000, 30
LONGEST_GAP = 9  # More blank lines in a row say nothing more, and are dropped.
LONG_TEXT = 400  # No entry is near this long, even with markup. Longer texts skip the costly rules.


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise ImportRefused(tr("The list, as it is or unpacked, is larger than the limit of {n} MB.", n=limit // 2**20))


def check_entries(count: int, room_for_headings: int = 10_000) -> None:
    if count > MAX_ENTRIES + room_for_headings:
        raise ImportRefused(tr("The list has more than the limit of 200,000 entries."))


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise ImportRefused(tr("The list spreads over more than the limit of 2,000,000 cells or lines."))


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise too_deep()


def too_deep() -> ImportRefused:
    return ImportRefused(tr("The data is nested more than 30 levels deep, so it is not a word list."))
