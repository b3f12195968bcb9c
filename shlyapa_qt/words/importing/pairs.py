"""Texts that hold a word and something about it, such as "otter - выдра", become two columns."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from shlyapa_qt.words.importing.columns import LETTER, Cell, Column, Grid, Row, are_topics, sample, share
from shlyapa_qt.words.importing.headings import names_section
from shlyapa_qt.words.importing.splitting import LABELLED

DASHED = r"([\W\d]*+.+?)(?: ?[-–—=→]+>? | ?[–—=] ?|: | / |\t)(\S.*)"  # otter - a river animal
_BRACKETED = r"([\W\d]*+[^(\[/]+) [(\[/]([^()\[\]/]++[)\]/].{2,}|[^()\[\]/]++(?=[)\]/]))[)\]/]?[.,;]?"  # otter [ˈɒtə]
PAIRS = (
    r"(\S.*?\S) {3,}(?![-–—=] )(\S.*)",  # otter      выдра
    DASHED,
    _BRACKETED,
    r"([\W\d]*+[^#:/@*$%~\\]+?) ?(?:::|[#:/@*$%~\\])([^/*\s].*)",  # otter#easy
    r"\[(\w+)\] (.+)",  # [easy] otter
    r"(.+?),? ((?:n|v|adj|adv|prep|pron|conj|det|сущ|гл|прил)\..*)",  # otter n.
    r"([^а-яёА-ЯЁ]+?)[ -]+([а-яёА-ЯЁ][^a-zA-Z]*)",  # otter выдра
    r"([^a-zA-Z]+?)[ -]+([a-zA-Z][^а-яёА-ЯЁ]*)",  # выдра otter
    r"(.*\D)[ _-](\d+(?:[.,]\d+)?|[a-z])",  # otter 40
)
_MOST_PARTS = 8
_SEARCHED = 200  # The word comes first, so the end of a long line is not searched.


def pair(pattern: str, text: str) -> Row | None:
    found = re.fullmatch(pattern, text[:_SEARCHED])
    if found is None or not LETTER.search(found[1]):
        return None
    return [found[1].strip(), found[2] + text[_SEARCHED:]]


def split_alike(rows: list[Row]) -> list[Row]:
    """A column becomes two wherever nearly all its cells are pairs of one kind."""
    place = 0
    while place < _MOST_PARTS:
        pattern = _common_pattern([row[place] for row in sample(rows, 400) if len(row) > place], PAIRS)
        if pattern is None:
            place += 1
            continue
        for row in rows:
            if len(row) > place:
                row[place : place + 1] = pair(pattern, row[place]) or [row[place], ""]
    return rows


def split_only_column(grid: Grid) -> None:
    """The cells of a table and the strings of JSON may be pairs, just as lines are."""
    if len(grid.text_columns) != 1:
        return
    (column,) = grid.text_columns
    pattern = _common_pattern(sample(column.texts, 400), (DASHED, _BRACKETED))
    if pattern is None:
        return
    left: list[Cell] = []
    right: list[Cell] = []
    for cell in column.cells:
        first, second = pair(pattern, cell.text) or (cell.text, "")
        record = object()
        left.append(replace(cell, text=first, record=record))
        right.append(replace(cell, text=second, record=record))
    # The column's name does not say which side is the word. The other columns keep their numbers.
    grid.columns[grid.columns.index(column)] = Column("", None, left)
    grid.columns.append(Column("", None, right))
    grid.is_split_text, grid.may_be_grid = True, False


def _common_pattern(texts: Sequence[str], patterns: Sequence[str]) -> str | None:
    texts = [text for text in texts if text and not text.endswith(":") and not names_section(text)]
    if len(texts) < 2 or _are_labelled_lists(texts):
        return None
    return next((pattern for pattern in patterns if share(partial(pair, pattern), texts) >= 0.7), None)


def _are_labelled_lists(texts: list[str]) -> bool:
    """Such as «Звери: ёж, лиса, волк»."""
    commas = sum(text.count(",") for text in texts if LABELLED.match(text))
    return commas > len(texts) and are_topics(len(texts), len(texts) + commas)
