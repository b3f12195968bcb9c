"""The dimmed layer that holds the open sheets, over whichever window the host works in."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from shlyapa_qt.ui.widgets.button import ENTER_KEYS
from shlyapa_qt.ui.widgets.rebuilt import tab_within
from shlyapa_qt.ui.widgets.scale import px

if TYPE_CHECKING:
    from shlyapa_qt.ui.sheets.sheet import Sheet


class Overlay(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._sheets: list[Sheet] = []

    @property
    def top(self) -> "Sheet | None":
        return self._sheets[-1] if self._sheets else None

    def attach(self, window: QWidget) -> None:
        if old := self.parentWidget():
            old.removeEventFilter(self)
        self.setParent(window)
        window.installEventFilter(self)
        self._show_top()

    def push(self, sheet: "Sheet") -> None:
        if self.top:
            self.top.hide()
        sheet.setParent(self)
        self._sheets.append(sheet)
        self._show_top()

    def remove(self, sheet: "Sheet") -> None:
        if sheet in self._sheets:
            self._sheets.remove(sheet)
            self.window().setFocus()
            sheet.hide()
            sheet.deleteLater()
            self._show_top()
            sheet.closed()

    def close_outdated(self) -> None:
        for sheet in [sheet for sheet in self._sheets if sheet.scene_bound]:
            self.remove(sheet)

    def close_all(self) -> None:
        for sheet in self._sheets[:]:
            self.remove(sheet)

    def rebuild(self) -> None:
        self._show_top()

    def focus(self) -> None:
        if self.top:
            next(iter(self.top.fields.values()), self.top).setFocus()
        else:
            self.window().setFocus()

    def press(self, event: QKeyEvent) -> None:
        if self.top and not event.isAutoRepeat():
            if event.key() == Qt.Key.Key_Escape:
                self.top.dismiss()
            elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Space, Qt.Key.Key_PageDown):
                self.top.proceed()

    def place_top(self) -> None:
        if (sheet := self.top) and (window := self.parentWidget()):
            self.setGeometry(window.rect())
            width = min(px(sheet.designed_width), self.width() - px(32))
            height = min(sheet.wanted_height(width), self.height() - px(32))
            sheet.setGeometry((self.width() - width) // 2, (self.height() - height) // 2, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.place_top()
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab stays within the sheet."""
        if self.top:
            tab_within(self.top, forward)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A stray click does nothing: closing the sheet could lose what was typed."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor("#C4100610"))

    def _show_top(self) -> None:
        if self.parentWidget() is None:
            return
        self.setVisible(self.top is not None)
        if self.top:
            self.top.refresh()
            self.top.show()
            self.raise_()
        self.focus()
