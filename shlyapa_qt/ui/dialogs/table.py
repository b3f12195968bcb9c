"""The game's figures, to look at, copy or save for a spreadsheet."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from shlyapa_qt.i18n import number, tr
from shlyapa_qt.model.finale.names import form_name, form_of
from shlyapa_qt.model.finale.tables import Cell, Column, Table, tables
from shlyapa_qt.records.files import write_file
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs import files
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.export import spreadsheet
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import CENTRE, LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, column, heading, hint
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.painted import Painted

_ROWS_UNDER_A_HEAD = 10  # So that a long table keeps its headings in sight.
_NAME_WIDTH = 2.2  # In columns of numbers.


class TableDialog(Dialog):
    designed_width = 1240
    scene_bound = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.evening.broadcast.changed)

    def title(self) -> str:
        return f"{tr('Table')} · {form_name(form_of(self.evening.session.game))}"

    def body(self) -> Sequence[Item]:
        return [column(*_laid_out(table), gap=3) for table in self._tables()]

    def buttons(self) -> Sequence[Item]:
        game = self.evening.session.game
        name = f"{tr('Shlyapa')} {game.day.isoformat()}, {form_name(form_of(game))}.csv"
        save = partial(files.ask_to_save, self, tr("Save for Excel"), name, self._save)
        return (
            Button(tr("Copy"), self._copy, icon="copy", height=54),
            Button(tr("Save for Excel"), save, icon="file-down", height=54),
            STRETCH,
            self.main_button(tr("Done")),
        )

    def _tables(self) -> list[Table]:
        return tables(self.evening.session.state)

    def _copy(self) -> None:
        def copy() -> None:
            QGuiApplication.clipboard().setMimeData(spreadsheet.for_the_clipboard(self._tables()))
            self.news = tr("Copied. Paste it into a spreadsheet.")

        self.attempt(copy)

    def _save(self, path: Path) -> None:
        def save() -> None:
            write_file(path, spreadsheet.csv_bytes(self._tables()))
            self.news = tr("Saved: {path}", path=path)

        self.attempt(save)


def _laid_out(table: Table) -> Iterator[Item]:
    yield heading(table.title, 21, theme.colours.accent)
    rows = table.rows
    for index, cells in enumerate(rows):
        if index % _ROWS_UNDER_A_HEAD == 0 and (index == 0 or len(rows) - index > 2):
            yield Painted(_head, table.columns, height=42)
        line = Painted(_row, table.columns, index, height=38)
        spoken = (f"{one.heading}: {_shown(cell)}" for one, cell in zip(table.columns, cells, strict=True))
        line.setAccessibleName("; ".join(spoken))
        yield line
    marks = tr("A ring marks those who have had fewer turns.") if any(one.marked for one in table.columns) else ""
    if note := f"{marks} {table.note}".strip():
        yield hint(note)


def _shown(cell: Cell) -> str:
    if isinstance(cell, float):
        whole, fraction = f"{cell:.2f}".replace("-", "−").split(".")
        return tr("{whole}.{tenths}", whole=whole, tenths=fraction)
    return number(cell) if isinstance(cell, int) else cell or "—"


def _cells(box: Box, columns: Sequence[Column]) -> Iterator[tuple[Column, Box, float]]:
    """Each column, with its place in a row and its alignment."""
    shares = [_NAME_WIDTH if one.holds_names else 1 for one in columns]
    left, unit = 8.0, (box.w - 16) / sum(shares)
    for one, share in zip(columns, shares, strict=True):
        cell = Box(left, 0, share * unit, box.h)
        yield (one, cell.inset(8, 1), LEFT) if one.holds_names else (one, cell.inset(2, 1), CENTRE)
        left += cell.w


def _head(easel: Easel, box: Box, columns: Sequence[Column]) -> None:
    for one, cell, align in _cells(box, columns):
        colour = theme.colours.accent if one.is_main else theme.colours.muted
        lines = one.heading.split(" ", 1)  # Two short lines keep neighbours apart.
        for index, line in enumerate(lines):
            easel.text(cell.band(cell.h - 19 * (len(lines) - index), 19), line, 14, colour, align=align)


def _row(easel: Easel, box: Box, columns: Sequence[Column], index: int) -> None:
    colours = theme.colours
    easel.box(box, colours.panel, 10)
    for one, cell, align in _cells(box, columns):
        ink = colours.accent if one.is_main else colours.text
        if index in one.marked:
            ink = colours.penalty
            easel.box(around(*cell.centre, 42, 30), None, 15, ink, 2)
        easel.text(
            cell, _shown(one.cells[index]), 18, ink, "strong" if one.is_main or one.holds_names else "body", align
        )
