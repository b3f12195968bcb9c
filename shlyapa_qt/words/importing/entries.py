"""Grids to the result: the picked cells are cleaned, get their levels and meanings, and lose their repeats."""

from collections.abc import Iterable

from shlyapa_qt.engine.terms import Level
from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.cells import GridCells, cells_of
from shlyapa_qt.words.importing.cleaning import DAMAGED, clean, fault, mend_lookalikes
from shlyapa_qt.words.importing.columns import LETTER, Cell, Column, Grid, filled, sample, share, shortened
from shlyapa_qt.words.importing.limits import LONG_TEXT, check_entries
from shlyapa_qt.words.importing.meanings import attach_meanings, meaning_column
from shlyapa_qt.words.importing.numbering import without_marker
from shlyapa_qt.words.importing.pairs import split_only_column
from shlyapa_qt.words.importing.picking import Picker
from shlyapa_qt.words.importing.remarks import Notes, Remark
from shlyapa_qt.words.importing.result import Answer, Choice, Imported, ImportRefused, Progress
from shlyapa_qt.words.importing.splitting import COMMA, SPACE
from shlyapa_qt.words.importing.vocabulary import ColumnKind, named_level, read_modes, read_scale
from shlyapa_qt.words.pack_format import Entry, default_level, parse_pack
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH, MAX_MEANING_LENGTH, word_key

_Picked = dict[Grid, list[Column]]


def import_grids(grids: list[Grid], choice: Choice, notes: Notes, progress: Progress) -> Imported:
    choice = _with_answer_applied(choice)
    grids = _grids_with_text(grids, choice)
    picker = Picker(grids)
    columns = picker.pick(choice.column)
    check_entries(sum(len(column.cells) for column in columns))
    picked = _by_grid(grids, columns)
    meanings = _take_meaning_columns(picked, picker, choice)
    _note_columns(picker, columns, meanings, notes)
    parts = [cells_of(grid, picked[grid], choice, notes) for grid in picked]
    title, cells = _title_and_cells(list(picked), parts, choice, notes)
    are_surely_words = choice.column is not None or all(column.column_kind is ColumnKind.WORDS for column in columns)
    entries = _distinct(_entries(cells, are_surely_words, notes, progress), notes)
    notes[Remark.COMMAS_KEPT] += [entry.text for entry in entries if COMMA in entry.text]
    settled = choice._replace(
        column=Answer.LINES if choice.column == Answer.LINES else picker.keys(columns),
        meanings=picker.keys(meanings) or choice.meanings,
        header=_settled_header(next(iter(picked)), title),
        split=_settled_split(choice, parts, notes),
        dashes=_settled_dashes(choice, notes),
    )
    return Imported(entries, notes, picker.options(), settled, title, parts[0].separator)


def import_pack(lines: list[str], choice: Choice, notes: Notes) -> Imported:
    if choice.column not in (None, "1", Answer.ALL, Answer.LINES):
        raise ImportRefused(tr("An exported pack has no columns to choose from: it is taken as written."))
    check_entries(sum(1 for line in lines if line and not line.startswith("[")))
    try:
        entries = parse_pack("\n".join(line[:LONG_TEXT] for line in lines))
    except ValueError as error:
        raise ImportRefused(str(error)) from None
    return Imported(_distinct(entries, notes), notes, (), Choice(encoding=choice.encoding))


def _with_answer_applied(choice: Choice) -> Choice:
    """An answer to a question sets the switches, unless the host has set them since."""
    if choice.split is None and choice.column in (Answer.SPLIT, Answer.LINES):
        choice = choice._replace(split=choice.column == Answer.SPLIT)
    if choice.dashes is None and choice.column == Answer.DASHES:
        choice = choice._replace(dashes=True)
    return choice


def _grids_with_text(grids: list[Grid], choice: Choice) -> list[Grid]:
    grids = [grid for grid in grids if grid.text_columns]
    if not grids:
        raise _no_words()
    # A column that is asked for by name must keep it, and whole lines must stay whole.
    if choice.column in (None, Answer.ALL) or not LETTER.search(choice.column or ""):
        for grid in grids:
            split_only_column(grid)
    return grids


def _by_grid(grids: list[Grid], columns: list[Column]) -> _Picked:
    wanted = set(columns)
    picked = {grid: [column for column in grid.columns if column in wanted] for grid in grids}
    return {grid: columns for grid, columns in picked.items() if columns}


def _take_meaning_columns(picked: _Picked, picker: Picker, choice: Choice) -> list[Column]:
    """Gives the cells their meanings. Where a grid has several columns of words, each needs its own."""
    taken: list[Column] = []
    for grid, columns in picked.items():
        if choice.meanings is None:
            pairs = _likely_pairs(grid, columns)
        else:
            chosen = [each for each in picker.with_keys(choice.meanings) if each in grid.columns]
            pairs = list(zip(columns, [each for each in chosen if each not in columns], strict=False))
        if len(pairs) == len(columns):
            for words, meanings in pairs:
                attach_meanings(words, meanings)
                taken.append(meanings)
    return taken


def _likely_pairs(grid: Grid, columns: list[Column]) -> list[tuple[Column, Column]]:
    if len(columns) * 2 > len(grid.text_columns):
        return []
    pairs = []
    used = list(columns)
    for words in columns:
        meanings = meaning_column(words, grid, used)
        if meanings is None:
            break
        pairs.append((words, meanings))
        used.append(meanings)
    return pairs


def _note_columns(picker: Picker, words: list[Column], meanings: list[Column], notes: Notes) -> None:
    used = {*words, *meanings}
    notes[Remark.OTHER_COLUMNS] += [option.label for column, option in picker.offered.items() if column not in used]
    notes[Remark.MEANING_COLUMNS] += [picker.offered[column].label for column in meanings]
    if len(words) > 1:
        notes[Remark.COLUMNS_TOGETHER] += [picker.offered[column].label for column in words]


def _title_and_cells(grids: list[Grid], parts: list[GridCells], choice: Choice, notes: Notes) -> tuple[str, list[Cell]]:
    """The title of the first grid is left out, unless the host says that it is a word."""
    title, *other_titles = (grid.title for grid in grids)
    cells = [cell for part in parts for cell in part.cells]
    if title and choice.keep_title:
        title, cells = "", [Cell(title), *cells]
    notes[Remark.TITLE] += filled([title, *other_titles])
    return title, cells


def _settled_header(grid: Grid, title: str) -> bool | None:
    if grid.is_data:
        return None
    return bool(grid.header or (title and len(grid.columns) == 1))


def _settled_split(choice: Choice, parts: list[GridCells], notes: Notes) -> bool | None:
    if choice.split is not None:
        return choice.split
    if notes[Remark.COMMAS_KEPT]:
        return False
    if any(part.was_split for part in parts):
        return True
    return False if parts[0].separator == SPACE else None


def _settled_dashes(choice: Choice, notes: Notes) -> bool | None:
    if choice.dashes is None and notes[Remark.DASHES_KEPT] and choice.column != Answer.LINES:
        return False
    return choice.dashes


def _entries(cells: list[Cell], are_surely_words: bool, notes: Notes, progress: Progress) -> list[Entry]:
    _check_is_a_list(cells, are_surely_words)
    levels = _Levels({cell.level for cell in cells if cell.level})
    entries = []
    for count, cell in enumerate(cells):
        progress(0.4 + 0.5 * count / len(cells))
        cleaned = clean(cell.text)
        if remark := fault(cleaned, is_picked=are_surely_words):
            notes[remark].append(cell.text)
            continue
        text = mend_lookalikes(cleaned)
        if text != cleaned:
            notes[Remark.LOOKALIKES].append(text)
        if cell.level and not levels.knows(cell.level):
            notes[Remark.UNKNOWN_LEVEL].append(text)
        entries.append(Entry(text, levels.of(text, cell.level), read_modes(cell.modes), _meaning(cell)))
    return entries


def _check_is_a_list(cells: list[Cell], are_surely_words: bool) -> None:
    if share(lambda cell: DAMAGED.search(cell.text) and "://" not in cell.text, cells) > 0.5:
        raise ImportRefused(tr("Most of the letters were lost when the list was saved; save it again as UTF-8."))
    texts = [clean(text) for text in sample([cell.text for cell in cells if LETTER.search(cell.text)])]
    if not are_surely_words and share(lambda text: fault(text, is_picked=False) or text.count(" ") >= 8, texts) > 0.4:
        raise ImportRefused(tr("This looks like running text or code, not a word list."))


def _meaning(cell: Cell) -> str:
    if not LETTER.search(cell.meaning):
        return ""
    return shortened(clean(without_marker(cell.meaning)), LONG_TEXT)


class _Levels:
    """What each way of spelling a level means in this list."""

    def __init__(self, spellings: set[str]) -> None:
        self._names = {spelling: level for spelling in spellings if (level := named_level(spelling))}
        self._scale = read_scale(spellings)

    def knows(self, spelling: str) -> bool:
        return spelling in self._names or spelling in self._scale

    def of(self, text: str, spelling: str) -> Level:
        """A scale tells only simple from hard, so on a scale a phrase stays a phrase."""
        if spelling in self._names:
            return self._names[spelling]
        by_form = default_level(text)
        return by_form if by_form == Level.PHRASE else self._scale.get(spelling, by_form)


def _distinct(entries: Iterable[Entry], notes: Notes) -> tuple[Entry, ...]:
    by_key: dict[str, Entry] = {}
    for entry in entries:
        key = word_key(entry.text)
        if len(entry.text) > MAX_ENTRY_LENGTH:
            notes[Remark.TOO_LONG].append(entry.text)
        elif key in by_key:
            notes[Remark.REPEATS].append(entry.text)
            by_key[key] = _with_further_meaning(by_key[key], entry.meaning)
        else:
            by_key[key] = entry
    check_entries(len(by_key), room_for_headings=0)
    if not by_key:
        raise _no_words()
    return tuple(_with_short_meaning(entry, notes) for entry in by_key.values())


def _with_further_meaning(entry: Entry, meaning: str) -> Entry:
    """A vocabulary list has a line for each sense of "bank"."""
    if not meaning or len(entry.meaning) > MAX_MEANING_LENGTH or meaning in entry.meaning.split("; "):
        return entry
    return entry._replace(meaning="; ".join(filled([entry.meaning, meaning])))


def _with_short_meaning(entry: Entry, notes: Notes) -> Entry:
    if len(entry.meaning) <= MAX_MEANING_LENGTH:
        return entry
    notes[Remark.MEANINGS_SHORTENED].append(entry.text)
    return entry._replace(meaning=shortened(entry.meaning, MAX_MEANING_LENGTH - 1))


def _no_words() -> ImportRefused:
    return ImportRefused(tr("No words were found in the list."))
