"""Items to the result: cleans them, drops repeats, settles levels, and refuses what is no word list."""

import re
from collections.abc import Iterable
from statistics import median

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.cleaning import clean, fault, mend_lookalikes
from shlyapa_qt.words.importing.levels import named_level, read_scale
from shlyapa_qt.words.importing.limits import check_entries
from shlyapa_qt.words.importing.notes import Note, Notes
from shlyapa_qt.words.importing.result import Imported, ImportRefused
from shlyapa_qt.words.importing.table import CYRILLIC, Item, sample, share
from shlyapa_qt.words.pack_format import Entry, default_level
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH, word_key

_COMPOUND = re.compile(r"[,;(]| [-–—/] |: ")
_MOST_WORDS_IN_A_SAYING = 8


def entries_from(items: list[Item], notes: Notes) -> list[Entry]:
    spellings = dict.fromkeys(item.level for item in items if item.level)
    named = {spelling: level for spelling in spellings if (level := named_level(spelling))}
    scale = read_scale(spelling for spelling in spellings if spelling not in named)
    notes.add(Note.RANKED, *scale)
    entries = []
    for item in items:
        text = clean(item.text)
        if not text:
            continue
        if problem := fault(text):
            notes.add(problem, text)
            continue
        if (mended := mend_lookalikes(text)) != text:
            notes.add(Note.MENDED, text := mended)
        if _COMPOUND.search(text):
            notes.add(Note.KEPT_WHOLE, text)
        if item.level and item.level not in named and item.level not in scale:
            notes.add(Note.UNKNOWN_LEVEL, text)
        by_form = default_level(text)
        level = named.get(item.level) or (by_form if by_form == "phrase" else scale.get(item.level, by_form))
        entries.append(Entry(text, level, item.modes))
    _refuse_other_texts(entries, notes)
    return entries


def _refuse_other_texts(entries: list[Entry], notes: Notes) -> None:
    damaged = notes.count(Note.DAMAGED)
    if damaged > len(entries):
        raise ImportRefused(tr("Most of the letters were lost when the list was saved; save it again as UTF-8."))
    faulty = notes.count(Note.TOO_LONG, Note.NOT_A_WORD)
    wordy = len(entries) > 2 and median(e.text.count(" ") + 1 for e in sample(entries)) > _MOST_WORDS_IN_A_SAYING
    if wordy or (faulty > len(entries) * 2 / 3 and (faulty > 2 or not entries)):
        raise ImportRefused(tr("This looks like running text or code, not a word list."))


def finish(entries: Iterable[Entry], notes: Notes) -> Imported:
    distinct: dict[str, Entry] = {}
    for entry in entries:
        if len(entry.text) > MAX_ENTRY_LENGTH:
            notes.add(Note.TOO_LONG, entry.text)
        elif distinct.setdefault(word_key(entry.text), entry) is not entry:
            notes.add(Note.DUPLICATE, entry.text)
    check_entries(len(distinct))
    if not distinct:
        raise ImportRefused(tr("No words were found in the list."))
    kept = tuple(distinct.values())
    is_russian = share(CYRILLIC.search(entry.text) for entry in sample(kept)) >= 0.5
    return Imported(kept, notes.remarks(), notes.title(), "ru" if is_russian else "en")
