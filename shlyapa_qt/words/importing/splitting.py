"""Cells that hold several entries are split, unless they are sayings."""

import re
from dataclasses import replace

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.giveaways import FUNCTION_WORDS
from shlyapa_qt.words.importing.columns import Cell, filled, sample, share
from shlyapa_qt.words.importing.limits import check_cells, check_entries
from shlyapa_qt.words.importing.remarks import Notes, Remark
from shlyapa_qt.words.importing.result import AmbiguousList, Answer, Option
from shlyapa_qt.words.importing.vocabulary import is_level_name
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH

LABELLED = re.compile(r"([^,;:\t\"]{1,60}): +(?=[^,;]{1,80}[,;])")  # Звери: ёж, лиса
_NAMED_GROUP = re.compile(r"([^,;:=]{1,60}?) ?[:=] ?(?=[\[({])")  # animals = ["otter", "fox"]
_IN_PARENTHESES = re.compile(r"\(([^()]*+)\)[,;.]?")
_BETWEEN = r'(?:"[^"]{{0,100}}+"|«[^«»]{{0,100}}+»|\([^()]{{0,100}}+\)|(?<=\d),(?=\d)|[^{mark}])++'
_LINKING_WORD = re.compile(r" ?(?:а|но|да|и|ни|не|что|чтобы|как|так|то|тем|где|кто|тот|если|когда|but|so|or|if|then) ")
_END_OF_SENTENCE = re.compile(r"\w\w[.!?] +[A-ZА-ЯЁ]")
_BARE_WORDS = re.compile(r"[^\W\d_]++(?:[ '’-]++[^\W\d_]++)*+\.?")
COMMA, SPACE = ",", " "

_Parts = dict[int, list[str]]  # by the place of their cell


def is_saying(parts: list[str]) -> bool:
    """Whether these are the clauses of one saying rather than entries."""
    if len(parts) > 3:
        return share(lambda part: len(part.split()) > 3 or _END_OF_SENTENCE.search(part), parts) >= 0.4
    lengths = [len(part.split()) for part in parts]
    return min(lengths) > 1 or max(lengths) > 3 or any(map(_LINKING_WORD.match, parts[1:]))


def split_at_marks(cells: list[Cell], notes: Notes) -> list[Cell]:
    """At the marks that are rare inside an entry, and so raise no question."""
    for mark in "\t;|•":
        parts = _parts(cells, mark)
        is_everywhere = len(parts) * 2 >= len(cells)
        if mark in ";|" and not is_everywhere:
            lists = _likely_lists(parts, cells) | _too_long(parts, cells)
            parts = {place: parts[place] for place in lists}
        cells = _split(cells, parts, notes)
    return cells


def separator_of(cells: list[Cell]) -> str:
    """Spaces may part the entries only where most lines are several words and nothing else."""
    has_commas = any(COMMA in cell.text for cell in cells)
    are_spaced = share(lambda cell: SPACE in cell.text and _BARE_WORDS.fullmatch(cell.text), cells) >= 0.5
    return SPACE if are_spaced and not has_commas else COMMA


def split_at_separator(cells: list[Cell], mark: str, split: bool | None, may_ask: bool, notes: Notes) -> list[Cell]:
    """`split` is the host's word on commas and spaces. Without it, doubt is a question or leaves a line whole."""
    if split is False:
        return cells
    parts = _parts(cells, mark)
    if parts and split is None:
        lists = _comma_lists(parts, cells, may_ask) if mark == COMMA else _spaced_lists(parts, cells, may_ask)
        parts = {place: parts[place] for place in lists}
    return _split(cells, parts, notes)


def _parts(cells: list[Cell], mark: str) -> _Parts:
    """Of the cells that the mark would split. It does not count inside quotes or brackets, or between digits."""
    check_cells(sum(cell.text.count(mark) for cell in cells))
    between = re.compile(_BETWEEN.format(mark=mark))
    found: _Parts = {}
    for place, cell in enumerate(cells):
        if mark in cell.text:
            group = _IN_PARENTHESES.fullmatch(cell.text)
            parts = filled([part.strip() for part in between.findall(group[1] if group else cell.text)])
            if len(parts) > 1:
                found[place] = parts
    return found


def _likely_lists(parts: _Parts, cells: list[Cell]) -> set[int]:
    return {place for place in parts if not is_saying(parts[place]) or LABELLED.match(cells[place].text)}


def _too_long(parts: _Parts, cells: list[Cell]) -> set[int]:
    return {place for place in parts if len(cells[place].text) > MAX_ENTRY_LENGTH}


def _comma_lists(parts: _Parts, cells: list[Cell], may_ask: bool) -> set[int]:
    """Which of the lines with commas are lists, judged by what the other lines are like."""
    likely, too_long = _likely_lists(parts, cells), _too_long(parts, cells)
    series = {place for place in likely if len(parts[place]) > 3}
    most_are_lists = len(likely) * 2 >= len(cells) if series else len(likely) * 2 > len(cells)
    if most_are_lists and (series or len(likely) == len(parts)):
        return likely | (set(parts) - too_long)
    entries_in_doubt = sum(len(parts[place]) if place in series else 1 for place in likely - too_long)
    is_one_short_line = len(cells) == 1 and not too_long
    if may_ask and (entries_in_doubt * 2 >= len(cells) or is_one_short_line):
        raise _question()
    return too_long & likely


def _spaced_lists(parts: _Parts, cells: list[Cell], may_ask: bool) -> set[int]:
    """Lines of a few words may always be phrases, so only one long line is split without the host's word."""
    if len(cells) == 1 and _too_long(parts, cells):
        return _likely_lists(parts, cells)
    words = [word.lower() for cell in sample(cells) for word in cell.text.split()]
    are_long = share(lambda cell: len(cell.text.split()) >= 3, cells) > 0.5
    # Sayings and titles are full of "the" and «не», and a list has none.
    are_phrases = len(cells) > 1 and share(FUNCTION_WORDS.__contains__, words) > 0.1
    if may_ask and are_long and not are_phrases:
        raise _question()
    return set()


def _question() -> AmbiguousList:
    options = Option(Answer.SPLIT, tr("Split the lines into entries")), whole_lines()
    return AmbiguousList(tr("Commas or spaces may part entries or belong to them: choose “split” or “lines”."), options)


def whole_lines() -> Option:
    return Option(Answer.LINES, tr("Each line is one entry"))


def _split(cells: list[Cell], parts: _Parts, notes: Notes) -> list[Cell]:
    if not parts:
        return cells
    check_entries(len(cells) - len(parts) + sum(map(len, parts.values())))
    result: list[Cell] = []
    for place, cell in enumerate(cells):
        result += _cell_for_each(parts[place], cell, notes) if place in parts else [cell]
    return result


def _cell_for_each(parts: list[str], cell: Cell, notes: Notes) -> list[Cell]:
    notes[Remark.LINES_SPLIT].append(cell.text)
    level = cell.level
    if label := LABELLED.match(cell.text) or _NAMED_GROUP.match(cell.text):
        notes[Remark.HEADINGS].append(label[1])
        parts = [parts[0][label.end() :], *parts[1:]]
        level = label[1] if is_level_name(label[1]) else level
    # What stands beside a list tells of no one word in it.
    return [replace(cell, text=part.removeprefix("and "), level=level, meaning="") for part in parts]
