"""The lines of a list that are not entries: its title, headings, comments and total."""

import re
from dataclasses import replace

from shlyapa_qt.words.importing.columns import LETTER, Cell, Grid, filled, is_capitalised, sample, share
from shlyapa_qt.words.importing.limits import LONG_TEXT
from shlyapa_qt.words.importing.remarks import Notes, Remark
from shlyapa_qt.words.importing.vocabulary import TITLE, ColumnKind, column_kind_of, is_level_name, plain

_MARKED = re.compile(r"(?:#+|//)\s*(.*)|(.*):|\[([^\[\]]*)\]|(?:==+|--+|\*\*\*+)(.*?)(?:==|--|\*\*\*)[=*-]*+")
_CAPTION = re.compile(r"(?i:тема|автор|название|дата|класс|составител[ьи]|name|title|topic|author|date|language): .+")
_TOTAL = re.compile(r"(?i)(?:итого|всего|total)(?: слов| words)? ?[:—–-]? ?\d+(?: слов[оа]?| words?)?\.?|итого|всего")
_NUMBERED_PART = re.compile(
    r"(?i)(?:unit|lesson|module|chapter|part|section|topic|week|урок|тема|раздел|модуль|глава|часть|неделя|блок)"
    r" (?:№ ?)?\d{1,3}[a-zа-я]?(?:[.:)].*| [-–—] .*)?"
)
# Plural adjectives are no entries, and neither is a level with its noun.
_PLAINLY_A_LEVEL = re.compile(r"(?i)\w+(?:ые|[кн]ие)(?<!ение)(?<!ание)|.*\b(?:слова|уровень|words|level)\b.*")
_LEVEL_STEM = re.compile("прост|л[её]гк|слож|труд|тяж|сред|фраз|соч|выраж|уров|easy|simp|medi|hard|diff|phra|idio|lev")
_LIST_IN_A_LINE = re.compile("[;\t]|,.*,")
_MOST_LINES_ON_TOP = 5


def names_level(text: str) -> bool:
    return len(text) <= 40 and _LEVEL_STEM.search(text.lower()) is not None and is_level_name(text)


def names_section(text: str) -> bool:
    return names_level(text) or bool(_NUMBERED_PART.fullmatch(text))


def sounds_like_title(text: str) -> bool:
    names_column = column_kind_of(text) is ColumnKind.WORDS or (
        text.isascii() and column_kind_of(text) in (ColumnKind.LABEL, ColumnKind.LANGUAGE)
    )
    return names_column or bool(TITLE.fullmatch(plain(text)))


def unmarked(text: str) -> str:
    """Without the marks of a heading or a comment."""
    found = _MARKED.fullmatch(text[:LONG_TEXT])
    return found[found.lastindex or 0].strip(" =*-") if found else text


def without_headings(grid: Grid, cells: list[Cell], has_title: bool | None, notes: Notes) -> list[Cell]:
    """Gives the grid its title, and the cells the level that a heading names. `has_title` is the host's word."""
    headings = _heading_places(cells)
    if len(headings) == len(cells):  # hashtags, or cards set in a heading style
        return [replace(cell, text=unmarked(cell.text)) for cell in cells]
    # A title has no number, level or translation of its own.
    is_alone = sum(column.cells[0].row == cells[0].row for column in grid.columns if column.cells) == 1
    may_have_title = is_alone and not grid.title and not grid.header
    on_top = _lines_on_top(cells, headings) if may_have_title else 0
    headings.update(range(max(on_top, 1) if has_title else on_top))
    if has_title is False:
        headings.discard(0)
    else:
        _take_title(grid, cells, bool(on_top or has_title), is_alone, notes)
    _give_levels(cells, headings)
    grid.headings += filled([cells[place].text for place in sorted(headings)])
    return [cell for place, cell in enumerate(cells) if place not in headings]


def _take_title(grid: Grid, cells: list[Cell], is_on_top: bool, is_alone: bool, notes: Notes) -> None:
    first = cells[0]
    if is_on_top and not is_level_name(unmarked(first.text)):
        grid.title, first.text = unmarked(first.text), ""
    elif is_alone and _opens_block(first, cells[1:200]):
        notes[Remark.DOUBTFUL_TITLE].append(first.text)


def _give_levels(cells: list[Cell], headings: set[int]) -> None:
    level = ""
    for place, cell in enumerate(cells):
        if place in headings and is_level_name(unmarked(cell.text)):
            level = unmarked(cell.text)
        cell.level = cell.level or level


def _heading_places(cells: list[Cell]) -> set[int]:
    marked = {place for place, cell in enumerate(cells) if unmarked(cell.text) != cell.text}
    levels = {place for place, cell in enumerate(cells) if names_level(cell.text) and not cell.marked}
    total = {len(cells) - 1} if _TOTAL.fullmatch(cells[-1].text) else set()
    return marked | _numbered_parts(cells) | _level_headings(cells, levels) | _block_headings(cells, levels) | total


def _numbered_parts(cells: list[Cell]) -> set[int]:
    """One alone, such as «Глава 2», may be an entry, and so may a list of nothing else."""
    parts = {place for place, cell in enumerate(cells) if _NUMBERED_PART.fullmatch(cell.text)}
    return parts if 1 < len(parts) <= len(cells) / 2 else set()


def _level_headings(cells: list[Cell], levels: set[int]) -> set[int]:
    """The name of a level may be an entry, such as "hard", unless its form or its capital sets it apart."""
    texts = [cell.text for cell in sample(cells)]
    in_lower_case = share(is_capitalised, [text for text in texts if not names_level(text)] or texts) <= 0.25
    return {
        place
        for place in levels
        if _PLAINLY_A_LEVEL.fullmatch(cells[place].text) or (in_lower_case and is_capitalised(cells[place].text))
    }


def _block_headings(cells: list[Cell], levels: set[int]) -> set[int]:
    """Blocks between blank lines may all open in the same telling way, unlike the lines within them."""
    starts = {0} | {place for place in range(1, len(cells)) if cells[place].row - cells[place - 1].row > 1}
    openers = {place for place in starts if place + 1 not in starts and place + 1 < len(cells)}
    if len(openers) < 2:
        return set()
    inner = [cell for place, cell in enumerate(cells) if place not in openers][:50]
    are_telling = openers <= levels or all(_opens_block(cells[place], inner) for place in openers)
    return openers if are_telling else set()


def _opens_block(cell: Cell, below: list[Cell]) -> bool:
    has_the_capital = is_capitalised(cell.text) and share(lambda other: not is_capitalised(other.text), below) >= 0.75
    return has_the_capital or _lacks_their_marker(cell, below)


def _lacks_their_marker(cell: Cell, below: list[Cell]) -> bool:
    return not cell.marked and len(below) > 1 and share(lambda other: other.marked, below) > 0.9


def _lines_on_top(cells: list[Cell], headings: set[int]) -> int:
    """How many lines the title takes, with what is said about the list under it."""
    for place, cell in enumerate(cells[:_MOST_LINES_ON_TOP]):
        below = [other for later, other in enumerate(cells[:200]) if later > place and later not in headings]
        if place not in headings and not _is_on_top(cell, below, is_first=place == 0):
            return place
    return min(_MOST_LINES_ON_TOP, len(cells))


def _is_on_top(cell: Cell, below: list[Cell], is_first: bool) -> bool:
    if not below or cell.marked or not LETTER.search(cell.text) or _LIST_IN_A_LINE.search(cell.text):
        return False
    list_proper = below[_MOST_LINES_ON_TOP - 1 :] or below[-2:]
    if _stands_apart(cell, below) or _lacks_their_marker(cell, list_proper) or _CAPTION.fullmatch(cell.text):
        return True
    return is_first and _reads_as_title(cell.text, below)


def _stands_apart(cell: Cell, below: list[Cell]) -> bool:
    """A blank line parts it from a compact list, and it is not just one more line of names."""
    has_gap = below[0].row - cell.row > 1 and below[-1].row - below[0].row < 1.3 * len(below)
    is_like_the_rest = _is_line_of_names(cell) and share(_is_line_of_names, below) >= 0.5
    return has_gap and is_capitalised(cell.text) and not is_like_the_rest


def _is_line_of_names(cell: Cell) -> bool:
    words = cell.text[:LONG_TEXT].split()
    return len(words) >= 3 and all(map(is_capitalised, words))


def _reads_as_title(text: str, below: list[Cell]) -> bool:
    is_unlike_rest = is_capitalised(text) and share(lambda cell: is_capitalised(cell.text), below) < 0.1
    return sounds_like_title(text) or (is_unlike_rest and not _may_be_a_name(text) and "," not in text)


def _may_be_a_name(text: str) -> bool:
    """One capitalised word or several, unless they are all in capitals and too long for initials."""
    is_shouted = text.isupper() and len(text) > 5
    return not is_shouted and all(map(is_capitalised, filter(LETTER.search, text.split()[-2:])))
