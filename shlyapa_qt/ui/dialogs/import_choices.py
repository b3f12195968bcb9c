"""The controls with which the host says how a word list is to be read."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.widgets.basics import Item, Line, grid, row
from shlyapa_qt.ui.widgets.button import Button, Pressable
from shlyapa_qt.ui.widgets.controls import Switch, choices
from shlyapa_qt.ui.widgets.scale import px
from shlyapa_qt.words.importing import Choice, Option

Change = Callable[..., object]  # Takes fields of a `Choice`.

_CODE_PAGES = {"cp1251": "Windows", "koi8-r": "KOI8-R", "cp866": "DOS", "mac-cyrillic": "Mac", "cp1252": "Latin"}
_CARDS_IN_A_ROW = 4


class ColumnCard(Pressable):
    """A column's name over its first few cells."""

    def __init__(self, option: Option, picked: bool, toggle: Callable[[], object]) -> None:
        super().__init__(option.label, toggle)
        self._cells = option.cells
        self.setAccessibleDescription(" · ".join(option.cells))
        self.show_state(picked)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(132))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(132))

    def paint(self, easel: Easel, box: Box) -> None:
        colours, picked = theme.colours, self.isChecked()
        easel.box(box, colours.raised, 14, colours.accent if picked else "", 3)
        self.paint_hover(easel, box)
        tick = Box(14, 14, 26, 26)
        easel.box(tick, theme.GOLD if picked else colours.floor, 7, theme.GOLD_EDGE if picked else colours.outline)
        if picked:
            easel.icon("check", *tick.centre, 18, theme.INK)
        easel.text(Box(50, 8, box.w - 60, 38), self.accessibleName(), 18, colours.text, "strong", LEFT)
        for index, cell in enumerate(self._cells):
            easel.text(Box(16, 50 + 24 * index, box.w - 28, 24), cell, 16, colours.muted, align=LEFT)


def option_controls(options: Sequence[Option], picked: Sequence[str], change: Change) -> list[Item]:
    """Columns can be ticked together. Any other answer stands alone."""
    columns = [option for option in options if option.cells]

    def toggle(key: str) -> None:
        if keys := [column.key for column in columns if (column.key in picked) != (column.key == key)]:
            change(column=",".join(keys), meanings=None)

    cards = [ColumnCard(column, column.key in picked, partial(toggle, column.key)) for column in columns]
    others = [
        Button(
            option.label,
            partial(change, column=option.key, meanings=None),
            "choice",
            checked=option.key in picked,
            height=54,
        )
        for option in options
        if not option.cells
    ]
    per_row = 3 if len(cards) in (5, 6) else min(max(2, len(cards)), _CARDS_IN_A_ROW)
    return [grid(cards, per_row) if cards else None, row(*others) if others else None]


def header_switch(settled: Choice, change: Change) -> Item:
    if settled.header is None:
        return None
    return Switch(tr("The first row is a header"), "", settled.header, lambda on: change(header=on))


def split_switch(settled: Choice, separator: str, change: Change) -> Item:
    if settled.split is None:
        return None
    label = tr("Commas part the entries") if separator == "," else tr("Spaces part the entries")
    return Switch(label, "", settled.split, lambda on: change(split=on))


def dash_switch(settled: Choice, change: Change) -> Item:
    if settled.dashes is None:
        return None
    return Switch(tr("A meaning follows the dash"), "", settled.dashes, lambda on: change(dashes=on))


def meaning_choices(options: Sequence[Option], settled: Choice, change: Change) -> Item:
    """Beside one column of words, any other may be their meanings. Beside several, they can only be given up."""
    picked, meanings = (settled.column or "").split(","), settled.meanings or ""
    columns = {option.key: option.label for option in options if option.cells}
    others = {key: label for key, label in columns.items() if key not in picked}
    if len(picked) == 1 and picked[0] in columns and others:
        offered = {key: label for place, (key, label) in enumerate(others.items()) if place < 3 or key == meanings}
    elif meanings:
        offered = {meanings: ", ".join(others.get(key, key) for key in meanings.split(","))}
    else:
        return None
    answers = choices({"": tr("No meanings"), **offered}, meanings, lambda keys: change(meanings=keys))
    return row(Line(tr("Meanings"), 17), (answers, 1))


def encoding_choices(settled: Choice, change: Change) -> Item:
    """Only for a file that is not in Unicode, whose encoding is a guess."""
    if settled.encoding is None:
        return None
    pages = choices(_CODE_PAGES, settled.encoding, lambda page: change(encoding=page))
    return row(Line(tr("Wrong letters? Try another encoding"), 17), (pages, 1))
