"""News that must be seen but must not stop a turn: saving has failed, a screen is away, or a phone asks for consent."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QLayout, QWidget

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import language, tr, trn
from shlyapa_qt.model.phone_link import Request
from shlyapa_qt.model.terms import Pause
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.browsers import browser_name
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import CENTRE
from shlyapa_qt.ui.widgets.basics import Line, Panel, column, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt
from shlyapa_qt.ui.widgets.scale import px
from shlyapa_qt.ui.windows.request_desk import RequestDesk

_PAUSE_HEIGHT = 130


class Banner(Rebuilt):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._library, self._browsers, self._screens = context.evening.library, context.browsers, context.screens
        self._desk = RequestDesk(context.phones, self)
        self._known_away: set[str] = set()  # The host has closed the news of these screens.
        self._browsers.changed.connect(self._follow_browsers)
        self._broadcast = context.evening.broadcast
        self._broadcast.changed.connect(self._follow_the_turn)
        self._screens.settled.connect(self.refresh)
        self._library.warning_changed.connect(self.refresh)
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
        if self.parentWidget() and (self._library.warning or self._desk.request or self._away):
            super().refresh()
            self._place()
            self.show()
            self.raise_()
        else:
            self.hide()

    def shows(self) -> object:
        desk, look = self._desk, (language(), theme.colours, px(100))
        away = self._away, self._no_stage_left, self._is_a_tag, self._broadcast.status.paused, self._browsers.error
        return self._library.warning, desk.request, desk.withdrawn, desk.takes_a_click, desk.waiting, away, look

    def build(self) -> QLayout:
        parts = []
        if warning := self._library.warning:
            parts.append(Panel(row(Line(warning, 16, theme.INK, "strong", CENTRE)), theme.DARK.penalty, radius=8))
        if request := self._desk.request:
            parts.append(self._question(request))
        if self._away:
            parts.append(self._absence())
        return column(*parts, gap=4)

    @property
    def _away(self) -> list[str]:
        missed = {screen.key for screen in self._browsers.counted_on if not screen.present} - self._known_away
        return [browser_name(n) for n, screen in enumerate(self._browsers.screens, 1) if screen.key in missed]

    @property
    def _no_stage_left(self) -> bool:
        return self._screens.only_in_browsers and not any(screen.present for screen in self._browsers.screens)

    @property
    def _is_a_tag(self) -> bool:
        """In a running turn, news of a screen must not cover the word."""
        running = self._broadcast.scene == Phase.PLAYING and not self._broadcast.status.paused
        return running and bool(self._away) and not (self._library.warning or self._desk.request)

    @property
    def _is_under_the_pause(self) -> bool:
        """In a paused turn, the top of the window says why it is paused."""
        paused = self._broadcast.scene == Phase.PLAYING and self._broadcast.status.paused is not None
        return paused and self._screens.two and not (self._library.warning or self._desk.request)

    def _follow_the_turn(self) -> None:
        if self._away:
            self.refresh()

    def _follow_browsers(self) -> None:
        self._known_away -= {screen.key for screen in self._browsers.screens if screen.present}
        self.refresh()

    def _close_absence(self) -> None:
        self._known_away = {screen.key for screen in self._browsers.screens if not screen.present}
        self.refresh()

    def _absence(self) -> Panel:
        none_left = self._no_stage_left
        news = tr("The big screen is away") if none_left else tr("Away: {screens}", screens=", ".join(self._away))
        if self._is_a_tag:
            return Panel(row(Line(news, 14, theme.INK, "strong", CENTRE)), theme.DARK.penalty, radius=8)
        advice = self._browsers.error or tr("Wake it and check its Wi-Fi. It comes back by itself.")
        if self._broadcast.status.paused == Pause.STAGE:
            words = column(Line(advice, face="strong"))
        else:
            words = column(Line(news, face="strong"), Line(advice, 16, theme.colours.muted), gap=0)
        alone = Button(tr("Play without it"), self._browsers.do_without_the_absent, height=42) if none_left else None
        close = Button(tr("Close"), self._close_absence, "flat", icon="x", bare=True, height=42)
        return Panel(row((words, 1), alone, close, margin=10), outline=theme.colours.penalty)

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
            width = min(window.width(), px(1000 if self._library.warning else 300 if self._is_a_tag else 860))
            top = px(_PAUSE_HEIGHT) if self._is_under_the_pause else 0
            self.setGeometry((window.width() - width) // 2, top, width, self.content.sizeHint().height())
