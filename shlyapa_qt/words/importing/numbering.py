"""Bullets and numbers come off the cells. A number that belongs to its entry stays."""

import re
from collections.abc import Sequence

from shlyapa_qt.words.importing.columns import Cell
from shlyapa_qt.words.importing.remarks import Notes, Remark

_BULLET = re.compile(
    r"(?:[-–—−*+>] +|[-–—](?=[^\W\d])|[•◦▪▫■□●○·‣⁃►▶➢➤→✓✔✅☐☑◆♦\uf000-\uf0ff]\ufe0f?\s*)"
    r"(?:\[[ xXхХ]?\] +)?|\[[ xXхХ]?\] +|(?:\d\ufe0f?\u20e3|🔟)+\s*"
)
# These are never part of an entry: "1.", "1)", "(1)", "№1", "a)".
_NUMBER = re.compile(
    r"(?:№ ?|#)\d{1,6}[.):]?\s+|[(\[]\d{1,6}[)\]]\s*|(?:\d{1,3}\.)*\d{1,6} ?(?:\)\.?\s*|\.\)?(?:\s+|(?=\D)))"
    r"|[a-zа-яA-ZА-Я]\)\s*|[a-z]\.\s+|[IVX]{1,6}[.)]\s+(?=[a-zа-яё])"
)
# These may be: "2001: A Space Odyssey", «12 стульев».
_SET_OFF_NUMBER = re.compile(r"(\d{1,6})(?::(?!\d)\s*| [-–—]\s+)(?=.)")
_BARE_NUMBER = re.compile(r"(\d{1,9})(?:\s+|[-–—](?=[^\W\d]))")

_Numbers = dict[int, re.Match[str]]  # by the place of their cell


def without_marker(text: str) -> str:
    marker = _BULLET.match(text) or _NUMBER.match(text)
    return text[marker.end() :] if marker and marker.end() < len(text) else text


def strip_markers(cells: list[Cell], notes: Notes) -> None:
    for cell in cells:
        text = without_marker(cell.text)
        cell.text, cell.marked = text, text != cell.text
    _strip_set_off_numbers(cells, notes)
    _strip_bare_numbers(cells, notes)


def _strip_set_off_numbers(cells: list[Cell], notes: Notes) -> None:
    """The line "6: совесть" is numbered if it is the sixth, if there is a 5 or a 7, or if all lines are like it."""
    numbers = _numbers(_SET_OFF_NUMBER, cells)
    values = {int(number[1]) for number in numbers.values()}
    is_throughout = len(numbers) >= 5 and _is_marked_throughout(cells, numbers)
    for place, number in numbers.items():
        value = int(number[1])
        if value == place + 1 or values & {value - 1, value + 1}:
            _strip(cells[place], number)
        elif is_throughout:
            notes[Remark.NUMBERS_TAKEN_OFF].append(cells[place].text)
            _strip(cells[place], number)
        else:
            notes[Remark.NUMBERS_KEPT].append(cells[place].text)


def _strip_bare_numbers(cells: list[Cell], notes: Notes) -> None:
    """The line "6 совесть" is numbered only if the list is marked throughout and its numbers run in order."""
    numbers = _numbers(_BARE_NUMBER, cells)
    if not _is_marked_throughout(cells, numbers):
        return
    values = [int(number[1]) for number in numbers.values()]
    is_count = len(values) >= 5 and values in (sorted(values), sorted(values, reverse=True))
    for place, number in numbers.items():
        if is_count or int(number[1]) in (place, place + 1):
            notes[Remark.NUMBERS_TAKEN_OFF].append(cells[place].text)
            _strip(cells[place], number)


def _numbers(pattern: re.Pattern[str], cells: Sequence[Cell]) -> _Numbers:
    matches = ((place, pattern.match(cell.text)) for place, cell in enumerate(cells) if not cell.marked)
    return {place: match for place, match in matches if match}


def _is_marked_throughout(cells: Sequence[Cell], numbers: _Numbers) -> bool:
    return len(numbers) + sum(cell.marked for cell in cells) >= 0.7 * len(cells)


def _strip(cell: Cell, number: re.Match[str]) -> None:
    cell.text, cell.marked = cell.text[number.end() :], True
