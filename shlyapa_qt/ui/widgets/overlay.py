"""The dimmed layer that holds the open dialogs, over whichever window the host works in."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from shlyapa_qt.ui.widgets.button import ENTER_KEYS
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt, tab_within
from shlyapa_qt.ui.widgets.scale import px


class Modal(Rebuilt):
    """What the overlay asks of a dialog."""

    designed_width = 760
    scene_bound = False  # It closes by itself when the game moves on.

    def wanted_height(self, width: int) -> int:
        raise NotImplementedError

    def proceed(self) -> None:
        """What Enter and the main button do."""
        self.dismiss()

    def dismiss(self) -> None:
        raise NotImplementedError

    def closed(self) -> None:
        """Called however the dialog goes."""


class Overlay(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._dialogs: list[Modal] = []

    @property
    def top(self) -> Modal | None:
        return self._dialogs[-1] if self._dialogs else None

    def attach(self, window: QWidget) -> None:
        if old := self.parentWidget():
            old.removeEventFilter(self)
        self.setParent(window)
        window.installEventFilter(self)
        self._show_top()

    def push(self, dialog: Modal) -> None:
        if self.top:
            self.top.hide()
        dialog.setParent(self)
        self._dialogs.append(dialog)
        self._show_top()

    def remove(self, dialog: Modal) -> None:
        if dialog in self._dialogs:
            self._dialogs.remove(dialog)
            self.window().setFocus()
            dialog.hide()
            dialog.deleteLater()
            self._show_top()
            dialog.closed()

    def close_outdated(self) -> None:
        for dialog in [dialog for dialog in self._dialogs if dialog.scene_bound]:
            self.remove(dialog)

    def close_all(self) -> None:
        for dialog in self._dialogs[:]:
            self.remove(dialog)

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
        if (dialog := self.top) and (window := self.parentWidget()):
            self.setGeometry(window.rect())
            width = min(px(dialog.designed_width), self.width() - px(32))
            height = min(dialog.wanted_height(width), self.height() - px(32))
            dialog.setGeometry((self.width() - width) // 2, (self.height() - height) // 2, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.place_top()
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab stays within the dialog."""
        if self.top:
            tab_within(self.top, forward)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A stray click does nothing: closing the dialog could lose what was typed."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor("#C4100610"))

    def _show_top(self) -> None:
        if self.parentWidget() is None:
            return
        self.setVisible(self.top is not None)
        self.changed.emit()
        if self.top:
            self.top.refresh()
            self.top.show()
            self.raise_()
        self.focus()
