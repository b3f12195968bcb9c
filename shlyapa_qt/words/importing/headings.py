"""The lines of a list that are not entries: its title, headings, comments, and the levels that they give."""

import re
from functools import lru_cache

from shlyapa_qt.words.importing.levels import is_level_name
from shlyapa_qt.words.importing.notes import Note, Notes
from shlyapa_qt.words.importing.table import LETTER, LONG_TEXT, Item, is_capitalised, mostly_lower_case, sample, share
from shlyapa_qt.words.importing.vocabulary import Role, role_of, sounds_like_title
from shlyapa_qt.words.pack_format import parse_header

_MARKED_HEADING = re.compile(r"(?:#+|//)\s*(.*)|(.*):|\[([^\[\]]*)\]|(?:==+|--+|\*\*\*+)(.*?)(?:==|--|\*\*\*)[=*-]*+")
_CAPTION = re.compile(r"(?i:тема|автор|название|дата|класс|составител[ьи]|name|title|topic|author|date|language): .+")
_TOTAL = re.compile(
    r"(?i)(?:итого|всего|total)(?: слов| words)?(?: ?[:—–-]? ?\d+(?: слов[оа]?| words?)?\.?)|итого|всего"
)
_NUMBERED_PART = re.compile(
    r"(?i)(?:unit|lesson|module|chapter|part|section|topic|week|урок|тема|раздел|модуль|глава|часть|неделя|блок)"
    r" (?:№ ?)?\d{1,3}[a-zа-я]?(?:[.:)].*| [-–—] .*)?"
)
_LEVEL_TAG = re.compile(r"(.+?)(?: [-–—] |[:;,\t] ?| ?[(\[])([^-–—:;,\t()\[\]]{3,25})[)\]]?")
# Plural adjectives are no entries, and neither is a level with its noun.
_PLAINLY_A_LEVEL = re.compile(r"(?i)\w+(?:ые|[кн]ие)(?<!ение)(?<!ание)|.*\b(?:слова|уровень|words|level)\b.*")
_MAY_BE_A_LEVEL = re.compile(
    r"прост|л[её]гк|сложн|трудн|тяж|средн|фраз|словосоч|выраж|уров|easy|simple|medium|hard|diffic|phrase|idiom|level"
)


@lru_cache(maxsize=256)
def _is_level_name(text: str) -> bool:
    return is_level_name(text)


def _names_level(text: str) -> bool:
    return len(text) <= 40 and _MAY_BE_A_LEVEL.search(text.lower()) is not None and _is_level_name(text)


def heading_text(line: str) -> str | None:
    """The text of a line that is marked as a heading or a comment."""
    if len(line) > LONG_TEXT:
        return line if line.startswith("#") else None
    found = _MARKED_HEADING.fullmatch(line)
    return found[found.lastindex or 0].strip(" =*-") if found else None


def take_title(text: str, keep: bool, notes: Notes) -> list[Item]:
    """Leave the title out, or give it back as an entry if the user wants it."""
    text = heading_text(text) or text
    if keep:
        return [Item(text)]
    notes.add(Note.TITLE, text)
    return []


def drop_headings(items: list[Item], notes: Notes, *, keep_title: bool, opens_file: bool, at_top: bool) -> list[Item]:
    """Leave only entries. `at_top`: nothing stood above these lines. `opens_file`: nor did another sheet."""
    if share(item.text.startswith("#") for item in items) == 1:  # hashtags, or cards set in a heading style
        for item in items:
            item.text = item.text.lstrip("# ")
    _mark_headings(items)
    if items and _TOTAL.fullmatch(items[-1].text):
        items[-1].is_heading = True
    if at_top:
        _mark_top_lines(items, notes)
    result: list[Item] = []
    level = ""
    modes: tuple[str, ...] = ()
    for index, item in enumerate(items):
        if not item.is_heading:
            item.level, item.modes = item.level or level, item.modes or modes
            result.append(item)
            continue
        name = heading_text(item.text) or item.text
        if header := parse_header(item.text):
            level, modes = header
        elif is_level_name(name):
            level, modes = name, ()
        elif index == 0 and at_top and opens_file:
            result += take_title(item.text, keep_title, notes)
            continue
        notes.add(Note.HEADING, item.text)
    return result


def take_level_tags(items: list[Item]) -> None:
    """Read the level in "совесть (сложное)" or "совесть — hard"."""
    for item in items:
        if len(item.text) > LONG_TEXT or not _MAY_BE_A_LEVEL.search(item.text[-30:].lower()):
            continue
        found = _LEVEL_TAG.fullmatch(item.text)
        if not found or not _names_level(found[2]):
            continue
        # After a comma it may be the last entry of a series.
        if item.text[found.end(1)] not in ",;" or not re.search("[,;]", found[1]):
            item.text, item.level = found[1].strip(), found[2]


def _mark_headings(items: list[Item]) -> None:
    lower_case = mostly_lower_case([item.text for item in sample(items) if not _names_level(item.text)])
    openers = [index for index, item in enumerate(items[:-1]) if index == 0 or item.after_gap]
    blocks = [items[index] for index in openers if not items[index + 1].after_gap]
    # One alone, such as «Глава 2», may be an entry, and so may a list of nothing else.
    has_parts = 1 < sum(bool(_NUMBERED_PART.fullmatch(item.text)) for item in items) <= len(items) / 2
    for item in items:
        text = item.text
        if heading_text(text) is not None or (has_parts and _NUMBERED_PART.fullmatch(text)):
            item.is_heading = True
        elif not item.marked and _names_level(text):
            item.is_heading |= bool(_PLAINLY_A_LEVEL.fullmatch(text)) or (lower_case and is_capitalised(text))
    if len(blocks) < 2:
        return
    # Blocks that all open in the same telling way, unlike the lines within them.
    opening = set(map(id, blocks))
    inner = [item for item in items if id(item) not in opening]
    if (
        all(_names_level(item.text) for item in blocks)
        or (all(is_capitalised(item.text) for item in blocks) and mostly_lower_case([item.text for item in inner]))
        or (not any(item.marked for item in blocks) and share(item.marked for item in inner) > 0.9)
    ):
        for item in blocks:
            item.is_heading = True


def _mark_top_lines(items: list[Item], notes: Notes) -> None:
    for index, item in enumerate(items[: min(5, len(items) - 1)]):
        if item.is_heading:
            continue
        rest = items[index + 1 :]
        if item.marked or not LETTER.search(item.text) or len(item.text) > LONG_TEXT:
            return
        stands_apart = rest[0].after_gap and share(other.after_gap for other in rest[1:]) < 0.3
        unlike_rest = len(rest) > 1 and all(other.marked or other.is_heading for other in rest[4:] or rest[-2:])
        is_above = unlike_rest or (stands_apart and is_capitalised(item.text)) or _CAPTION.fullmatch(item.text)
        if not (is_above or (index == 0 and _reads_as_title(item.text, [other.text for other in rest], notes))):
            return
        item.is_heading = True


def _reads_as_title(text: str, rest: list[str], notes: Notes) -> bool:
    if re.search("[;\t]|,.*,", text):
        return False
    if sounds_like_title(text) or (text.isascii() and role_of(text) in (Role.LABEL, Role.LANGUAGE)):
        return True
    if not is_capitalised(text) or not mostly_lower_case(rest) or "," in text:
        return False
    # One capitalised word, or several, may as well be a name.
    words = [word for word in text.split() if LETTER.search(word)]
    is_name = all(map(is_capitalised, words[-2:])) and not (text.isupper() and len(text) > 5)
    if not is_name and share(map(is_capitalised, rest)) < 0.1:
        return True
    notes.add(Note.MAYBE_TITLE, text)
    return False
