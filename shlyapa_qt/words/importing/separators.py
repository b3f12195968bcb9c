"""Several entries on one line, told apart from a phrase that has commas of its own."""

import re
from dataclasses import replace
from itertools import pairwise

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.levels import is_level_name
from shlyapa_qt.words.importing.limits import check_cells, check_rows
from shlyapa_qt.words.importing.notes import Note, Notes
from shlyapa_qt.words.importing.result import SPLIT_LINES, WHOLE_LINES, AmbiguousList, Option
from shlyapa_qt.words.importing.table import LETTER, PARAGRAPH, Item, Table, sample, share
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH

LABELLED = re.compile(r"([^,;:\t\"]{1,60}): +(?=[^,;]{1,80}[,;])")
_SEPARATORS = ("\t", ";", "|", "•", ",")
_PARTS = {
    mark: re.compile(rf'(?:"[^"]{{0,100}}+"|«[^«»]{{0,100}}+»|\([^()]{{0,100}}+\)|(?<=\d),(?=\d)|[^{mark}])++')
    for mark in _SEPARATORS
}
_LINKING_WORD = re.compile(r"(?:а|но|да|и|ни|не|что|чтобы|как|так|то|тем|где|кто|тот|если|когда|but|so|or|if|then)\s")
_LAST_OF_SERIES = re.compile(r"^and ")
_RUNNING_NUMBER = re.compile(r"(?<!\S)(?=\d{1,6}[.)] ?[^\W\d])")
_BARE_WORDS = re.compile(r"[^\W\d_]++(?:[ '’-]++[^\W\d_]++)*+\.?")
_SENTENCE_END = re.compile(r"\w\w[.!?] +[A-ZА-ЯЁ]")


def whole_lines_option() -> Option:
    return Option(WHOLE_LINES, tr("Each line is one entry"))


def unsplit(lines: list[str], table: Table) -> Table:
    return replace(table, rows=[[line.strip()] if line.strip() else [] for line in lines], lines=None)


def is_phrase(parts: list[str]) -> bool:
    """Whether these are the clauses of one saying rather than entries."""
    lengths = [len(part.split()) for part in parts]
    if len(parts) > 3:
        return share(length > 3 for length in lengths) >= 0.4 or share(map(_SENTENCE_END.search, parts)) > 0.15
    return min(lengths) > 1 or max(lengths) > 3 or any(_LINKING_WORD.match(part.strip()) for part in parts[1:])


def split_cells(items: list[Item], notes: Notes) -> list[Item]:
    """A cell of two lines is a wrapped entry. One of more lines, or of paragraphs, is a list."""
    result: list[Item] = []
    for item in items:
        if "\n" in item.text or "\r" in item.text or PARAGRAPH in item.text:
            lines = [line for line in map(str.strip, item.text.splitlines()) if line]
            if PARAGRAPH in item.text or len(lines) > 2:
                check_rows(len(result) + len(lines))
                result += [replace(item, text=line, after_gap=False) for line in lines]
                notes.add(Note.SPLIT, item.text)
                continue
            item.text = " ".join(lines)
            notes.add(Note.JOINED, item.text)
        result.append(item)
    return result


def split_numbered(items: list[Item], notes: Notes) -> list[Item]:
    """Break up lines such as "1. маяк 2. ёжик"."""
    result: list[Item] = []
    for item in items:
        # Not `split`, which would hold the interpreter for the whole of a huge line.
        numbers = _RUNNING_NUMBER.finditer(item.text) if _RUNNING_NUMBER.match(item.text) else ()
        starts = [found.start() for found in numbers]
        if len(starts) > 1:
            check_rows(len(result) + len(starts))
            spans = pairwise([*starts, len(item.text)])
            result += [replace(item, text=item.text[start:end].strip(), after_gap=False) for start, end in spans]
            notes.add(Note.SPLIT, item.text)
        else:
            result.append(item)
    return result


def split_lines(items: list[Item], answer: str | None, notes: Notes) -> list[Item]:
    """Split the lines that are lists. Where that is in doubt and the user has chosen nothing yet, ask."""
    if answer == WHOLE_LINES:
        return items
    before = len(items)
    for mark in _SEPARATORS:
        items = _split_at(mark, items, answer, notes)
    return _split_at_spaces(items, answer, notes) if len(items) == before else items


def _split_at(mark: str, items: list[Item], answer: str | None, notes: Notes) -> list[Item]:
    check_cells(sum(item.text.count(mark) for item in items))
    parted = {
        index: parts
        for index, item in enumerate(items)
        if mark in item.text and len(parts := _parts(mark, item.text)) > 1
    }
    if not parted:
        return items
    chosen = set(parted) if answer == SPLIT_LINES or mark in "\t•" else _lists(mark, parted, items, answer is None)
    check_rows(len(items) + sum(len(parted[index]) - 1 for index in chosen))
    result = []
    for index, item in enumerate(items):
        if index not in chosen:
            result.append(item)
            continue
        notes.add(Note.SPLIT, item.text)
        parts = parted[index]
        if label := LABELLED.match(item.text):
            notes.add(Note.HEADING, label[1])
            parts[0] = parts[0][label.end() :]
            item.level = label[1] if is_level_name(label[1]) else item.level
        parts[-1] = _LAST_OF_SERIES.sub("", parts[-1])
        result += [Item(part, item.level, item.modes) for part in parts]
    return result


def _parts(mark: str, text: str) -> list[str]:
    return [part for found in _PARTS[mark].finditer(text) if (part := found[0].strip())]


def _lists(mark: str, parted: dict[int, list[str]], items: list[Item], may_ask: bool) -> set[int]:
    """Which of the lines with this mark are lists, judged by what the other lines are like."""
    phrases = {index for index, parts in parted.items() if is_phrase(parts) and not LABELLED.match(items[index].text)}
    others = set(parted) - phrases
    too_long = {index for index in parted if len(items[index].text) > MAX_ENTRY_LENGTH}
    if mark != ",":  # unlike a comma, it is rare inside an entry
        return set(parted) if len(parted) * 2 >= len(items) else others | too_long
    long_lists = {index for index in others if len(parted[index]) > 3}
    if len(others) * 2 + bool(long_lists) > len(items) and (long_lists or not phrases):
        return others | (phrases - too_long)
    in_doubt = others - too_long
    many = len(in_doubt) * 2 >= len(items) or sum(len(parted[i]) for i in long_lists & in_doubt) * 2 >= len(items)
    lone = len(items) == 1 and not too_long
    if may_ask and (many or lone):
        raise AmbiguousList(
            tr("The commas may part entries or belong to them: choose “split” or “lines”."),
            (Option(SPLIT_LINES, tr("Commas part the entries")), whole_lines_option()),
        )
    # A line too long to be an entry is a list if its parts are short, and prose if they are not.
    return too_long & others | {i for i in too_long if len(parted[i]) > 3 and _is_series(parted[i])}


def _is_series(parts: list[str]) -> bool:
    return not any(_SENTENCE_END.search(part) or len(part.split()) > 6 for part in sample(parts))


def _split_at_spaces(items: list[Item], answer: str | None, notes: Notes) -> list[Item]:
    """A single line of bare words may be a list as well."""
    if len(items) != 1 or not _BARE_WORDS.fullmatch(items[0].text):
        return items
    item = items[0]
    check_rows(item.text.count(" "))
    words = [word for word in item.text.split() if LETTER.search(word)]
    if len(words) < 3 or answer not in (None, SPLIT_LINES):
        return items
    if answer is None and len(item.text) <= MAX_ENTRY_LENGTH:
        raise AmbiguousList(
            tr("The spaces may part entries or belong to one phrase: choose “split” or “lines”."),
            (Option(SPLIT_LINES, tr("Spaces part the entries")), whole_lines_option()),
        )
    notes.add(Note.SPLIT, item.text)
    return [replace(item, text=word) for word in words]
