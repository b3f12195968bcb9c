"""How much the importer takes on."""

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.result import ImportRefused

MAX_BYTES = 20 * 1024 * 1024
MAX_ENTRIES = 200_000
MAX_CELLS = 2_000_000
MAX_DEPTH = 30
_ROOM_FOR_HEADINGS = 10_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise ImportRefused(tr("The list is larger than the limit of 20 MB."))


def check_unpacked_size(size: int) -> None:
    if size > MAX_BYTES:
        raise ImportRefused(tr("Unpacked, the file is larger than the limit of 20 MB."))


def check_entries(count: int) -> None:
    if count > MAX_ENTRIES:
        raise ImportRefused(tr("The list has more than the limit of 200,000 entries."))


def check_rows(count: int) -> None:
    """An early stop, before it is known which rows are entries."""
    check_entries(count - _ROOM_FOR_HEADINGS)


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise ImportRefused(tr("The list spreads over more than the limit of 2,000,000 cells or lines."))


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise too_deep()


def too_deep() -> ImportRefused:
    return ImportRefused(tr("The data is nested more than 30 levels deep, so it is not a word list."))
