"""News that must be seen but must not stop a turn: saving has failed, or a phone asks for the host's consent."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QLayout, QWidget

from shlyapa_qt.i18n import language, tr, trn
from shlyapa_qt.model.phone_link import PhoneLink, Request
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import CENTRE
from shlyapa_qt.ui.widgets.basics import Line, Panel, column, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt
from shlyapa_qt.ui.widgets.scale import px
from shlyapa_qt.ui.windows.request_desk import RequestDesk


class Banner(Rebuilt):
    def __init__(self, library: Library, phones: PhoneLink) -> None:
        super().__init__()
        self._library = library
        self._desk = RequestDesk(phones, self)
        library.warning_changed.connect(self.refresh)
        self._desk.changed.connect(self.refresh)

    def attach(self, window: QWidget) -> None:
        if old := self.parentWidget():
            old.removeEventFilter(self)
        self.setParent(window)
        window.installEventFilter(self)
        self.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def refresh(self) -> None:
        if self.parentWidget() and (self._library.warning or self._desk.request):
            super().refresh()
            self._place()
            self.show()
            self.raise_()
        else:
            self.hide()

    def shows(self) -> object:
        desk, look = self._desk, (language(), theme.colours, px(100))
        return self._library.warning, desk.request, desk.withdrawn, desk.takes_a_click, desk.waiting, look

    def build(self) -> QLayout:
        parts = []
        if warning := self._library.warning:
            parts.append(Panel(row(Line(warning, 16, theme.INK, "strong", CENTRE)), theme.DARK.penalty, radius=8))
        if request := self._desk.request:
            parts.append(self._question(request))
        return column(*parts, gap=4)

    def _question(self, request: Request) -> Panel:
        """Its buttons stay where they are, whatever becomes of the request."""
        desk, muted = self._desk, theme.colours.muted
        note = tr("This request has been withdrawn.") if desk.withdrawn else request.consequence
        words = column(Line(request.question, face="strong"), Line(note, 16, muted), gap=0)
        may_allow = desk.takes_a_click and not desk.withdrawn
        allow = Button(tr("Allow"), partial(desk.answer, True), "gold", enabled=may_allow, height=42)
        refuse = Button(tr("Refuse"), partial(desk.answer, False), enabled=desk.takes_a_click, height=42)
        if desk.withdrawn:
            width, refuse = refuse.sizeHint().width(), Button(tr("Close"), desk.clear, height=42)
            refuse.setFixedWidth(width)
        queue = trn("{n} more request is waiting", "{n} more requests are waiting", desk.waiting)
        body = column(
            row((words, 1), allow, refuse), Line(queue, 16, muted) if desk.waiting else None, gap=0, margin=10
        )
        return Panel(body, outline=muted if desk.withdrawn else theme.colours.accent)

    def _place(self) -> None:
        if window := self.parentWidget():
            width = min(window.width(), px(1000 if self._library.warning else 860))
            self.setGeometry((window.width() - width) // 2, 0, width, self.content.sizeHint().height())
