"""Where a list says what its words mean: in a column beside them, or in the same line."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.columns import CYRILLIC, LETTER, Cell, Column, Grid, alphabet, sample, share
from shlyapa_qt.words.importing.picking import holds_codes
from shlyapa_qt.words.importing.remarks import Notes, Remark
from shlyapa_qt.words.importing.result import AmbiguousList, Answer, Option
from shlyapa_qt.words.importing.splitting import whole_lines
from shlyapa_qt.words.importing.vocabulary import ColumnKind, is_level, names_meaning

_SOUNDS = re.compile(r"[æðŋθɐ-˿]|^\[.*\]$|^/.*/$")
_PART_OF_SPEECH = re.compile(r"(?i)\(?(?:n|v|adj|adv|prep|noun|verb|adjective|adverb|сущ|гл|прил)\b\.?\)?(?: \w\d)?")
_DASHED = re.compile(r"(.{1,60}?) +[-–—=→]+>? +(\S.*)")
_SET_OFF = (
    _DASHED,
    re.compile(r"(.{1,60}?)(?:\t| {3}|[–—=])\s*(\S.*)"),
    re.compile(r"([a-zа-яё].{0,60}?): (\S.*)"),  # With a capital it is more likely a title and its subtitle.
    re.compile(r"(.{1,60}?) \(([^()]+)\)[.,;]?"),
)
_ANY_SEPARATOR = re.compile(r" [-→( ]|[\t–—=:]")
_LATIN = re.compile("[a-zA-Z]")
_ASIDE = re.compile(r"\([^()]*+\)")


def meaning_column(words: Column, grid: Grid, picked: Sequence[Column]) -> Column | None:
    """One that is named for meanings, or else the nearest that reads as translations, or else as definitions."""
    others = [column for column in _columns_beside(words, grid) if column not in picked]
    named = [column for column in others if _is_named_for_meanings(column, words)]
    unknown = [column for column in others if _may_be_meanings(column, words)]
    translations = [column for column in unknown if alphabet(column.texts) != alphabet(words.texts)]
    definitions = [column for column in unknown if share(lambda text: text.count(" ") >= 2, column.texts) > 0.5]
    is_just_two_sides = len(grid.text_columns) == 2 and not grid.header and not grid.is_data
    return next(iter(named + translations + definitions + (unknown if is_just_two_sides else [])), None)


def _is_named_for_meanings(column: Column, words: Column) -> bool:
    if column.column_kind is ColumnKind.WORDS:  # It explains the translations, when the host would rather play those.
        return words.column_kind is ColumnKind.LANGUAGE
    return column.column_kind is ColumnKind.LANGUAGE or names_meaning(column.name)


def _columns_beside(words: Column, grid: Grid) -> list[Column]:
    """Those whose cells are in the same rows or objects as the words: to the right, and then to the left."""
    columns = grid.text_columns
    if len(columns) == 1:
        return []
    place = columns.index(words)
    records = {cell.record for cell in words.cells}
    others = [*columns[place + 1 :], *reversed(columns[:place])]
    return [other for other in others if share(lambda cell: cell.record in records, other.cells) > 0.5]


def _may_be_meanings(column: Column, words: Column) -> bool:
    """It is not known for anything else, and holds no categories, codes, transcriptions or examples."""
    if column.column_kind not in (None, ColumnKind.LABEL) or column.repeats_itself or holds_codes(column):
        return False
    if (
        share(lambda text: _SOUNDS.search(text) or _PART_OF_SPEECH.fullmatch(text) or is_level(text), column.texts)
        > 0.3
    ):
        return False
    word_of = {cell.record: cell.text.lower() for cell in words.cells}
    return share(lambda cell: cell.record in word_of and word_of[cell.record] in cell.text.lower(), column.cells) <= 0.5


def attach_meanings(words: Column, meanings: Column) -> None:
    """Where two cells of a row are lists of one length, their lines go together in order."""
    cells: defaultdict[Hashable, list[Cell]] = defaultdict(list)
    texts: defaultdict[Hashable, list[str]] = defaultdict(list)
    for cell in words.cells:
        cells[cell.record].append(cell)
    for cell in meanings.cells:
        texts[cell.record].append(cell.text)
    for record, group in cells.items():
        if len(group) == 1:
            group[0].meaning = "; ".join(texts.get(record, ()))
        elif len(group) == len(texts[record]):
            for cell, text in zip(group, texts[record], strict=True):
                cell.meaning = text


def take_translations(cells: list[Cell], notes: Notes) -> None:
    """What is set off from a word in another alphabet is no part of it, however few lines are like that."""
    for cell in cells:
        if _ANY_SEPARATOR.search(cell.text):
            matches = (pattern.fullmatch(cell.text) for pattern in _SET_OFF)
            if match := next((each for each in matches if each and _is_translation(each[1], each[2])), None):
                _part(cell, match, notes)


def _is_translation(word: str, rest: str) -> bool:
    if not LETTER.search(word) or rest.count(",") > 2 or _SOUNDS.match(rest):
        return False
    own, other = (CYRILLIC, _LATIN) if CYRILLIC.search(word) else (_LATIN, CYRILLIC)
    rest = _ASIDE.sub("", rest)
    return bool(other.search(rest)) and not own.search(rest) and not is_level(rest)


def take_definitions(cells: list[Cell], dashes: bool | None, may_ask: bool, notes: Notes) -> None:
    """In one alphabet a dash may as well be inside a saying, so it takes the host's word."""
    matches = ((cell, _DASHED.fullmatch(cell.text)) for cell in cells if _ANY_SEPARATOR.search(cell.text))
    dashed = [(cell, match) for cell, match in matches if match and LETTER.search(match[1])]
    if dashes:
        for cell, match in dashed:
            _part(cell, match, notes)
        return
    if may_ask and dashes is None and _may_be_a_glossary(cells, [cell for cell, _ in dashed]):
        options = Option(Answer.DASHES, tr("A meaning follows the dash")), whole_lines()
        question = tr("A dash may lead to a meaning or belong to the entry: choose “dashes” or “lines”.")
        raise AmbiguousList(question, options)
    notes[Remark.DASHES_KEPT] += [cell.text for cell, _ in dashed]


def _may_be_a_glossary(cells: list[Cell], dashed: list[Cell]) -> bool:
    """Unlike a list of sayings it has single words, and unlike code it has dashes rather than equals signs."""
    has_single_words = any(" " not in cell.text for cell in sample(cells))
    return has_single_words and sum("=" not in cell.text for cell in dashed) >= max(2, len(cells) / 5)


def _part(cell: Cell, match: re.Match[str], notes: Notes) -> None:
    notes[Remark.MEANINGS_IN_LINES].append(cell.text)
    cell.text, cell.meaning = match[1].strip(), match[2]
