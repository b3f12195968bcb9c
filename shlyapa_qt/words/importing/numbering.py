"""Bullets and numbers before entries, told apart from a number that belongs to one."""

import re
from itertools import pairwise

from shlyapa_qt.words.importing.notes import Note, Notes
from shlyapa_qt.words.importing.table import Item

_BULLET = re.compile(
    r"(?:[-–—−*+>] +|[-–—](?=[^\W\d])|[•◦▪▫■□●○·‣⁃►▶➢➤→✓✔✅☐☑◆♦\uf000-\uf0ff]\ufe0f?\s*)"
    r"(?:\[[ xXхХ]?\] +)?|\[[ xXхХ]?\] +|(?:\d\ufe0f?\u20e3|🔟)+\s*"
)
_NUMBER = re.compile(
    r"(?:№ ?|#)(\d{1,6})[.):]?\s+|[(\[](\d{1,6})[)\]]\s*|(?:\d{1,3}\.)*(\d{1,6}) ?(?:\)\.?\s*|\.\)?(?:\s+|(?=\D)))"
    r"|(\d{1,6})(?::| [-–—])\s+|[a-zа-яA-ZА-Я]\)\s*|[a-z]\.\s+|[IVX]{1,6}[.)]\s+(?=[a-zа-яё])"
)
_BARE_NUMBER = re.compile(r"(\d{1,9})(?:\s+|[-–—:](?=[^\W\d]))")


def strip_markers(items: list[Item], notes: Notes) -> None:
    numbers: dict[int, int] = {}
    bare: dict[int, re.Match[str]] = {}
    for index, item in enumerate(items):
        found = _BULLET.match(item.text) or _NUMBER.match(item.text)
        if found and found.end() < len(item.text):
            item.text, item.marked = item.text[found.end() :], True
            if found.lastindex:
                numbers[index] = int(found[found.lastindex])
        elif found := _BARE_NUMBER.match(item.text):
            numbers[index], bare[index] = int(found[1]), found
    # "6 совесть" is numbered only in a list that is marked throughout, and only if 6 continues the count.
    if len(bare) + sum(item.marked for item in items) < 0.7 * len(items):
        return
    for index in sorted(bare.keys() & _in_sequence(numbers, len(items))):
        item = items[index]
        notes.add(Note.NUMBER_REMOVED, item.text)
        item.text, item.marked = item.text[bare[index].end() :], True


def _in_sequence(numbers: dict[int, int], total: int) -> set[int]:
    values = list(numbers.values())
    # A count with holes in it, or frequencies.
    if len(values) >= max(5, 0.9 * total) and values in (sorted(values), sorted(values, reverse=True)):
        return set(numbers)
    return {
        index
        for (first, low), (second, high) in pairwise(numbers.items())
        if high - low in (1, second - first)
        for index in (first, second)
    }
