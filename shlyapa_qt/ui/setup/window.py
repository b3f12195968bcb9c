"""The set-up: the names are all that it needs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.plan import PlanError
from shlyapa_qt.model.terms import Place
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.forms import WhereDialog
from shlyapa_qt.ui.dialogs.help import HelpDialog
from shlyapa_qt.ui.dialogs.past_games import PastGamesDialog
from shlyapa_qt.ui.dialogs.phones import PhonesDialog
from shlyapa_qt.ui.dialogs.settings import SettingsDialog
from shlyapa_qt.ui.dialogs.word_sources import open_import, open_own_words
from shlyapa_qt.ui.paint import game_pieces
from shlyapa_qt.ui.setup.footer import Footer
from shlyapa_qt.ui.setup.hat import HatPanel
from shlyapa_qt.ui.setup.kinds import chosen_kind
from shlyapa_qt.ui.setup.players import PlayersPanel
from shlyapa_qt.ui.widgets.basics import STRETCH, column, row
from shlyapa_qt.ui.widgets.button import ENTER_KEYS, Button
from shlyapa_qt.ui.widgets.painted import Painted, painting
from shlyapa_qt.ui.widgets.rebuilt import tab_within
from shlyapa_qt.ui.widgets.scale import px
from shlyapa_qt.ui.widgets.window import Window


class Setup(Window, QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(None, Qt.WindowType.Window)
        self._context, self._evening = context, context.evening
        self._content = QWidget()
        self._layout = column(self._content)
        self._counting = False
        self.setLayout(self._layout)
        self.setAcceptDrops(True)
        self._build("")
        self._evening.planner.changed.connect(self._forget_error)
        for signal in (
            self._evening.house_rules.changed,
            self._evening.broadcast.changed,
            context.screens.settled,
            context.mirror.changed,
            context.phones.changed,
        ):
            signal.connect(self._refresh)

    def rebuild(self) -> None:
        self._build(self._players.name.text())

    def count_words(self) -> None:
        self._counting = self._hat.counting = True
        self._refresh()

    def press(self, event: QKeyEvent) -> None:
        enter = event.key() in ENTER_KEYS and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if (enter or event.key() == Qt.Key.Key_PageDown) and not event.isAutoRepeat():
            self._start()

    def focusNextPrevChild(self, forward: bool) -> bool:
        tab_within(self, forward)
        return True

    def _build(self, typed: str) -> None:
        self.setWindowTitle(tr("Shlyapa"))
        self._players = PlayersPanel(self._context, typed)
        self._hat = HatPanel(self._context)
        self._hat.counting = self._counting
        self._kind = chosen_kind(self._evening)
        self._length = self._kind.panel(self._evening, self._attempt)
        self._footer = Footer(self._context, self._start)
        right = column((self._hat, 1), self._length, self._footer, gap=14)
        page = column(self._header(), (row((self._players, 37), (right, 63), gap=20), 1), gap=12)
        page.setContentsMargins(px(32), px(22), px(32), px(20))
        old, self._content = self._content, QWidget()
        self._content.setLayout(page)
        self._layout.replaceWidget(old, self._content)
        old.hide()
        old.deleteLater()
        self._content.show()
        self._content.lower()
        # Whatever is typed with nothing else in focus is a name.
        self.setFocusProxy(self._players.name)
        self.setMinimumSize(px(1280), px(750))
        self._refresh()

    def _header(self) -> QLayout:
        context = self._context
        self._phones = Button(tr("Phones"), lambda: PhonesDialog(context).open(), icon="smartphone", height=44)
        return row(
            Painted(game_pieces.logo, width=260, height=62),
            STRETCH,
            Button(tr("How to play"), self._evening.start_lesson, icon="graduation-cap", height=44),
            self._phones,
            Button(tr("Past games"), lambda: PastGamesDialog(context).open(), icon="library", height=44),
            Button(tr("Settings"), lambda: SettingsDialog(context).open(), icon="settings", height=44),
            Button(tr("Rules"), lambda: HelpDialog(context).open(), icon="book-open", key="F1", height=44),
            gap=8,
        )

    def _forget_error(self) -> None:
        self._footer.error = ""
        self._refresh()

    def _refresh(self) -> None:
        if self._kind != chosen_kind(self._evening):
            self.rebuild()
        elif self._evening.broadcast.place == Place.SETUP:
            self._phones.show_state(self._context.phones.on)
            for part in (self._players, self._hat, self._length, self._footer):
                part.refresh()

    def _start(self) -> None:
        if self._players.name.text().strip() and not self._players.add_typed():
            return
        plan = self._evening.planner.value
        deal = partial(self._attempt, self._deal)
        private = plan.paper or self._context.screens.tv or self._context.phones.on
        if not private and not self._kind.room_can_look_away:
            if self._attempt(plan.check):
                WhereDialog(self._context, self._start).open()
        elif not plan.writes_words or not self._evening.planner.awaited:
            deal()
        elif self._attempt(plan.check):
            open_own_words(self._context, deal)

    def _deal(self) -> None:
        """The set-up has said that the words will be on this screen, and the host has started the game on it."""
        self._context.screens.trust()
        self._evening.start_game()

    def _attempt(self, act: Callable[[], None]) -> bool:
        try:
            act()
        except PlanError as error:
            self._footer.error = str(error)
            self._refresh()
            return False
        return True

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        event.acceptProposedAction()
        open_import(self._context, Path(files[0]) if files else event.mimeData().text())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (easel, box):
            game_pieces.valance(easel, box.band(0, 14), 80)
