"""Which columns hold the words: those that the host has picked, or the clear ones. Anything else is a question."""

import re
from statistics import fmean

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.cleaning import fault
from shlyapa_qt.words.importing.columns import Column, Sheet, alphabet, is_capitalised, sample, share, shortened
from shlyapa_qt.words.importing.result import AmbiguousList, Answer, ImportRefused, Option
from shlyapa_qt.words.importing.splitting import whole_lines
from shlyapa_qt.words.importing.vocabulary import Role, is_level, is_level_name, plain, role_of

_CODE = re.compile(r"(?i)true|false|null|yes|no|да|нет|\w|[^\s\d]{0,3}\d[\w:.+-]*|[\da-f-]{16,}|\S+\.[a-z]\w\w")
_CLAUSE = re.compile("[^,;]{30}")
_SHOWN_CELLS, _MOST_LISTED = 3, 60


class Picker:
    def __init__(self, sheets: list[Sheet]) -> None:
        self._sheets = sheets
        self.offered = _offered(sheets)
        self._candidates = {sheet: _candidates(sheet) for sheet in sheets}
        self._clear = {sheet: _clear_columns(self._candidates[sheet], sheet) for sheet in sheets}
        self._likely = {column: sheet for sheet in sheets for column in self._clear[sheet] or self._candidates[sheet]}
        self._is_bilingual = len({alphabet(column.texts) for column in self._likely}) > 1

    def options(self) -> tuple[Option, ...]:
        """The columns, and whole lines if the columns were made by splitting them."""
        columns = tuple(self.offered.values())[:_MOST_LISTED]
        return (*columns, whole_lines()) if any(sheet.is_split_text for sheet in self._sheets) else columns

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
        if answer == Answer.ALL and len(self._sheets) == 1:
            return set(self._candidates[self._sheets[0]])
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
        """A number with no sheet in it answers only for the sheets that raised the question, if any has that column."""
        found = {column for column, option in self.offered.items() if number in (option.key, _last_step(option.key))}
        in_doubt = {column for sheet in self._sheets if not self._clear[sheet] for column in sheet.columns}
        if number.isdecimal() and found & in_doubt:
            return (found & in_doubt).union(*self._clear.values())
        return found

    def _named(self, name: str) -> set[Column]:
        """The columns of that name, or else those of the sheet of that name."""
        if not name:
            return set()
        columns = {column for column in self.offered if name in (plain(column.name), plain(_last_step(column.name)))}
        return columns or {column for column, sheet in self._likely.items() if plain(sheet.name) == name}

    def _answers(self) -> tuple[Option, ...]:
        answers = (*self.options(), Option(Answer.ALL, tr("All columns with words")))
        if self._is_bilingual and len(self._sheets) > 1:
            return *answers, Option("ru", tr("Those in Cyrillic")), Option("en", tr("Those in Latin letters"))
        return answers

    def _answers_in_words(self) -> str:
        return "; ".join(
            f"{option.key} ({option.label}: {', '.join(option.cells)})" if option.cells else option.key
            for option in self._answers()
        )


def _last_step(path: str) -> str:
    return path.rpartition(".")[2]


def _offered(sheets: list[Sheet]) -> dict[Column, Option]:
    """The columns with text in them. With several sheets, "2.1" is the first column of the second."""
    options = {}
    for place, sheet in enumerate(sheets, 1):
        for number, column in enumerate(sheet.columns, 1):
            if not column.has_text:
                continue
            key, label = str(number), shortened(column.name, 40) or tr("Column {number}", number=number)
            if len(sheets) > 1:
                key, label = f"{place}.{key}", f"{shortened(sheet.name, 30) or place}: {label}"
            options[column] = Option(key, label, tuple(shortened(text, 30) for text in column.texts[:_SHOWN_CELLS]))
    return options


def holds_codes(column: Column) -> bool:
    """Flags, numbers, file names or links."""
    return share(lambda text: _CODE.fullmatch(text) or fault(text[:60], is_picked=False), column.texts) > 0.5


def _holds_definitions(column: Column) -> bool:
    return share(lambda text: len(text) > 60 and _CLAUSE.search(text), column.texts) > 0.5


def _is_named_for_words(column: Column) -> bool:
    return column.role in (Role.WORDS, Role.LANGUAGE) or is_level_name(column.name)


def _candidates(sheet: Sheet) -> list[Column]:
    """The columns that may hold words. Each test narrows them, unless it would leave none."""
    columns = sheet.text_columns
    # Words mostly come first, so a first column is not set aside by its name for the sake of an unknown one.
    spares_the_first = not sheet.is_data and all(column.role in (None, Role.ASIDE) for column in columns)
    spared = columns[0] if spares_the_first else None

    def is_named_for_other_things(column: Column) -> bool:
        return column.role is Role.ASIDE and column is not spared

    def holds_categories(column: Column) -> bool:
        return column.repeats_itself

    for is_aside in (holds_codes, is_named_for_other_things, holds_categories, _holds_definitions):
        columns = [column for column in columns if _is_named_for_words(column) or not is_aside(column)] or columns
    return columns


def _clear_columns(candidates: list[Column], sheet: Sheet) -> list[Column]:
    """No column is clear unless it is the only one, is named for words, or is one of a grid."""
    if len(candidates) == 1:
        return [] if _is_stray_value(candidates[0], sheet) else candidates
    if not any(column.name for column in candidates):
        return candidates if sheet.may_be_grid and _is_grid(candidates) else []
    if not sheet.is_data and all(is_level(column.name) or column.role is Role.WORDS for column in candidates):
        return candidates
    return _only_one_named_for_words(candidates)


def _only_one_named_for_words(candidates: list[Column]) -> list[Column]:
    """Beside a translation even that is not clear, since either language may be the one to play in."""
    named = [column for column in candidates if column.role is Role.WORDS]
    has_translation = any(column.role is Role.LANGUAGE for column in candidates)
    return named if len(named) == 1 and not has_translation else []


def _is_stray_value(column: Column, sheet: Sheet) -> bool:
    """One string among other data is a setting rather than a list."""
    return sheet.is_data and len(sheet.columns) > 1 and len(column.cells) == 1 and column.role is not Role.WORDS


def _is_grid(columns: list[Column]) -> bool:
    """Hints, unlike the cards of a grid, come more than once."""
    texts = [text for column in columns for text in column.texts]
    are_distinct = len(set(texts)) >= 0.97 * len(texts)
    return are_distinct and _are_alike(columns) and not any(_opens_with_a_name(column) for column in columns)


def _opens_with_a_name(column: Column) -> bool:
    return role_of(column.texts[0]) in (Role.WORDS, Role.ASIDE) and is_capitalised(column.texts[0])


def _are_alike(columns: list[Column]) -> bool:
    full = [sample(column.texts) for column in columns if len(column.texts) > 1]
    if not full:
        return True  # a single row
    if len(columns) < 3:
        return False  # They may as well be words and their hints.
    lengths = [fmean(len(text.split()) for text in texts) for texts in full]
    capitals = [share(is_capitalised, texts) for texts in full]
    return max(lengths) - min(lengths) <= 2 and max(capitals) - min(capitals) < 0.9
