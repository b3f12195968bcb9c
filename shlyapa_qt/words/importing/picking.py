"""Which columns hold the words: those that the host has picked, or the clear ones. Anything else is a question."""

import re
from statistics import fmean

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.cleaning import fault
from shlyapa_qt.words.importing.columns import Column, Grid, alphabet, is_capitalised, sample, share, shortened
from shlyapa_qt.words.importing.result import AmbiguousList, Answer, ImportRefused, Option
from shlyapa_qt.words.importing.splitting import whole_lines
from shlyapa_qt.words.importing.vocabulary import ColumnKind, column_kind_of, is_level, is_level_name, plain

_CODE = re.compile(r"(?i)true|false|null|yes|no|да|нет|\w|[^\s\d]{0,3}\d[\w:.+-]*|[\da-f-]{16,}|\S+\.[a-z]\w\w")
_CLAUSE = re.compile("[^,;]{30}")
_SHOWN_CELLS, _MOST_LISTED = 3, 60


class Picker:
    def __init__(self, grids: list[Grid]) -> None:
        self._grids = grids
        self.offered = _offered(grids)
        self._candidates = {grid: _candidates(grid) for grid in grids}
        self._clear = {grid: _clear_columns(self._candidates[grid], grid) for grid in grids}
        self._likely = {column: grid for grid in grids for column in self._clear[grid] or self._candidates[grid]}
        self._is_bilingual = len({alphabet(column.texts) for column in self._likely}) > 1

    def options(self) -> tuple[Option, ...]:
        """The columns, and whole lines if the columns were made by splitting them."""
        columns = tuple(self.offered.values())[:_MOST_LISTED]
        return (*columns, whole_lines()) if any(grid.is_split_text for grid in self._grids) else columns

    def pick(self, answer: str | None) -> list[Column]:
        """In the order of the file."""
        picked = self._picked(answer)
        return [column for column in self.offered if column in picked]

    def with_keys(self, keys: str) -> list[Column]:
        return [column for column, option in self.offered.items() if option.key in keys.split(",")]

    def keys(self, columns: list[Column]) -> str:
        return ",".join(self.offered[column].key for column in columns)

    def _picked(self, answer: str | None) -> set[Column]:
        if answer is None and (self._is_bilingual or not all(self._clear.values())):
            question = tr("It is not clear where the words are; choose from: {list}.", list=self._answers_in_words())
            raise AmbiguousList(question, self._answers())
        if answer == Answer.ALL and len(self._grids) == 1:
            return set(self._candidates[self._grids[0]])
        if answer is None or answer in list(Answer):
            return set(self._likely)
        if whole := self._find(answer):  # A name may have a comma in it.
            return whole
        found = [self._find(name.strip()) for name in answer.split(",")]
        if not all(found):
            choices = self._answers_in_words()
            raise ImportRefused(tr("No column “{name}” has words; choose from: {list}.", name=answer, list=choices))
        return set[Column]().union(*found)

    def _find(self, name: str) -> set[Column]:
        in_alphabet = {column for column in self._likely if alphabet(column.texts) == name}
        return self._numbered(name) or self._named(plain(name)) or in_alphabet

    def _numbered(self, number: str) -> set[Column]:
        """A number with no grid in it answers only for the grids that raised the question, if any has that column."""
        found = {column for column, option in self.offered.items() if number in (option.key, _last_step(option.key))}
        in_doubt = {column for grid in self._grids if not self._clear[grid] for column in grid.columns}
        if number.isdecimal() and found & in_doubt:
            return (found & in_doubt).union(*self._clear.values())
        return found

    def _named(self, name: str) -> set[Column]:
        """The columns of that name, or else those of the grid of that name."""
        if not name:
            return set()
        columns = {column for column in self.offered if name in (plain(column.name), plain(_last_step(column.name)))}
        return columns or {column for column, grid in self._likely.items() if plain(grid.name) == name}

    def _answers(self) -> tuple[Option, ...]:
        answers = (*self.options(), Option(Answer.ALL, tr("All columns with words")))
        if self._is_bilingual and len(self._grids) > 1:
            return *answers, Option("ru", tr("Those in Cyrillic")), Option("en", tr("Those in Latin letters"))
        return answers

    def _answers_in_words(self) -> str:
        return "; ".join(
            f"{option.key} ({option.label}: {', '.join(option.cells)})" if option.cells else option.key
            for option in self._answers()
        )


def _last_step(path: str) -> str:
    return path.rpartition(".")[2]


def _offered(grids: list[Grid]) -> dict[Column, Option]:
    """The columns with text in them. With several grids, "2.1" is the first column of the second."""
    options = {}
    for place, grid in enumerate(grids, 1):
        for number, column in enumerate(grid.columns, 1):
            if not column.has_text:
                continue
            key, label = str(number), shortened(column.name, 40) or tr("Column {number}", number=number)
            if len(grids) > 1:
                key, label = f"{place}.{key}", f"{shortened(grid.name, 30) or place}: {label}"
            options[column] = Option(key, label, tuple(shortened(text, 30) for text in column.texts[:_SHOWN_CELLS]))
    return options


def holds_codes(column: Column) -> bool:
    """Flags, numbers, file names or links."""
    return share(lambda text: _CODE.fullmatch(text) or fault(text[:60], is_picked=False), column.texts) > 0.5


def _holds_definitions(column: Column) -> bool:
    return share(lambda text: len(text) > 60 and _CLAUSE.search(text), column.texts) > 0.5


def _is_named_for_words(column: Column) -> bool:
    return column.column_kind in (ColumnKind.WORDS, ColumnKind.LANGUAGE) or is_level_name(column.name)


def _candidates(grid: Grid) -> list[Column]:
    """The columns that may hold words. Each test narrows them, unless it would leave none."""
    columns = grid.text_columns
    # Words mostly come first, so a first column is not set aside by its name for the sake of an unknown one.
    spares_the_first = not grid.is_data and all(column.column_kind in (None, ColumnKind.ASIDE) for column in columns)
    spared = columns[0] if spares_the_first else None

    def is_named_for_other_things(column: Column) -> bool:
        return column.column_kind is ColumnKind.ASIDE and column is not spared

    def holds_categories(column: Column) -> bool:
        return column.repeats_itself

    for is_aside in (holds_codes, is_named_for_other_things, holds_categories, _holds_definitions):
        columns = [column for column in columns if _is_named_for_words(column) or not is_aside(column)] or columns
    return columns


def _clear_columns(candidates: list[Column], grid: Grid) -> list[Column]:
    """No column is clear unless it is the only one, is named for words, or is one of a grid."""
    if len(candidates) == 1:
        return [] if _is_stray_value(candidates[0], grid) else candidates
    if not any(column.name for column in candidates):
        return candidates if grid.may_be_grid and _is_grid(candidates) else []
    if not grid.is_data and all(
        is_level(column.name) or column.column_kind is ColumnKind.WORDS for column in candidates
    ):
        return candidates
    return _only_one_named_for_words(candidates)


def _only_one_named_for_words(candidates: list[Column]) -> list[Column]:
    """Beside a translation even that is not clear, since either language may be the one to play in."""
    named = [column for column in candidates if column.column_kind is ColumnKind.WORDS]
    has_translation = any(column.column_kind is ColumnKind.LANGUAGE for column in candidates)
    return named if len(named) == 1 and not has_translation else []


def _is_stray_value(column: Column, grid: Grid) -> bool:
    """One string among other data is a setting rather than a list."""
    return (
        grid.is_data and len(grid.columns) > 1 and len(column.cells) == 1 and column.column_kind is not ColumnKind.WORDS
    )


def _is_grid(columns: list[Column]) -> bool:
    """Hints, unlike the cards of a grid, come more than once."""
    texts = [text for column in columns for text in column.texts]
    are_distinct = len(set(texts)) >= 0.97 * len(texts)
    return are_distinct and _are_alike(columns) and not any(_opens_with_a_name(column) for column in columns)


def _opens_with_a_name(column: Column) -> bool:
    return column_kind_of(column.texts[0]) in (ColumnKind.WORDS, ColumnKind.ASIDE) and is_capitalised(column.texts[0])


def _are_alike(columns: list[Column]) -> bool:
    full = [sample(column.texts) for column in columns if len(column.texts) > 1]
    if not full:
        return True  # a single row
    if len(columns) < 3:
        return False  # They may as well be words and their hints.
    lengths = [fmean(len(text.split()) for text in texts) for texts in full]
    capitals = [share(is_capitalised, texts) for texts in full]
    return max(lengths) - min(lengths) <= 2 and max(capitals) - min(capitals) < 0.9
