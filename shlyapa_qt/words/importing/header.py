"""Which row of a table names its columns."""

from collections.abc import Sequence
from itertools import zip_longest

from shlyapa_qt.words.importing.columns import LETTER, Row, alphabet, filled, is_capitalised, sample, share
from shlyapa_qt.words.importing.result import Answer, Choice
from shlyapa_qt.words.importing.vocabulary import ColumnKind, column_kind_of, is_level, is_level_name, plain


def header_index(rows: list[Row], choice: Choice) -> int | None:
    """Rows of remarks, or one that groups the columns, may stand over the names."""
    if choice.header is False:
        return None
    used = [index for index, row in enumerate(rows[:100]) if any(row)][:12]
    wide = [index for index in used if len(filled(rows[index])) > 1][:4]
    named = _rows_with_name(rows, wide or used[:1], choice.column) or _rows_of_names(rows, wide, len(used))
    if named:
        return max(named, key=lambda index: sum(column_kind_of(cell) is not None for cell in rows[index]))
    if wide and (choice.header or _stands_out(rows[wide[0]], sample(rows[wide[0] + 1 :]))):
        return wide[0]
    return None


def _rows_with_name(rows: list[Row], places: list[int], column: str | None) -> list[int]:
    """Those that hold the name of the column that the host asked for."""
    if column is None or column in list(Answer) or not LETTER.search(plain(column)):
        return []
    return [index for index in places if plain(column) in map(plain, rows[index])]


def _rows_of_names(rows: list[Row], places: list[int], height: int) -> list[int]:
    first = [index for index in places[:1] if _opens_with_names(rows[index], height)]
    return first + [index for index in places[1:] if share(column_kind_of, filled(rows[index])) > 0.6]


def _opens_with_names(row: Row, height: int) -> bool:
    known = share(lambda cell: column_kind_of(cell) or is_level_name(cell), filled(row))
    if ColumnKind.WORDS not in map(column_kind_of, row):
        return known > 0.5
    # A small grid may well open with the word «слово».
    return known >= 0.5 or (height > 5 and column_kind_of(row[0]) is ColumnKind.WORDS)


def _stands_out(top: Row, below: Sequence[Row]) -> bool:
    """Whether the top cells are of another kind than the cells under them."""
    columns = [(name, filled(texts)) for name, *texts in zip_longest(top, *below, fillvalue="") if name and any(texts)]
    if not columns or not all(LETTER.search(name) or column_kind_of(name) for name, _ in columns):
        return False
    if all(is_capitalised(name) and share(is_capitalised, cells) < 0.2 for name, cells in columns):
        return True
    return any(_is_name_over(name, cells, alphabet(top)) for name, cells in columns)


def _is_name_over(name: str, cells: list[str], top_alphabet: str) -> bool:
    over_numbers = len(cells) > 1 and not share(LETTER.search, cells) and not is_level(name)
    are_categories = len(set(cells)) * 2 <= len(cells) or share(is_level, cells) > 0.5
    over_categories = column_kind_of(name) is not None and name not in cells and are_categories
    are_russian = share(str.isascii, cells) < 0.2 and alphabet(cells) == "ru"
    english_over_russian = name.isascii() and top_alphabet == "en" and are_russian
    return over_numbers or over_categories or english_over_russian
