"""The set-up: the names are all that it needs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.companies import Companies
from shlyapa_qt.model.planning.plan import PlanError
from shlyapa_qt.model.terms import Place
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.word_sources import open_import, open_own_words
from shlyapa_qt.ui.paint import game_pieces
from shlyapa_qt.ui.setup import doors
from shlyapa_qt.ui.setup.footer import Footer
from shlyapa_qt.ui.setup.games import Games
from shlyapa_qt.ui.setup.length import LengthPanel, RulesStrip
from shlyapa_qt.ui.setup.players import PlayersPanel
from shlyapa_qt.ui.setup.stocktaker import Stocktaker
from shlyapa_qt.ui.setup.words import WordsPanel
from shlyapa_qt.ui.widgets.basics import STRETCH, column, row
from shlyapa_qt.ui.widgets.button import ENTER_KEYS, Button
from shlyapa_qt.ui.widgets.painted import Painted, painting
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt, tab_within
from shlyapa_qt.ui.widgets.scale import px
from shlyapa_qt.ui.widgets.window import Window


class Setup(Window, QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(None, Qt.WindowType.Window)
        self._context, self._evening = context, context.evening
        self._content = QWidget()
        self._layout = column(self._content)
        self._stocktaker = Stocktaker(self._evening)
        self._companies = Companies(self._evening.library, self._evening.planner)
        self.setLayout(self._layout)
        self.setAcceptDrops(True)
        self._build("")
        self._evening.planner.changed.connect(self._forget_error)
        for signal in (
            self._companies.changed,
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
        self._stocktaker.started = True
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
        context = self._context
        games = Games(self._evening.planner)
        self._players = PlayersPanel(context, self._companies, typed)
        words, length = WordsPanel(context, self._stocktaker), LengthPanel(context, self._stocktaker)
        rules = RulesStrip(context)
        self._footer = Footer(context, self._start)
        self._parts: list[Rebuilt | PlayersPanel] = [games, self._players, words, length, rules, self._footer]
        middle = row((self._players, 45), (column(words, (length, 1), rules, gap=10), 55), gap=12)
        page = column(self._header(), games, (middle, 1), self._footer, gap=10)
        page.setContentsMargins(px(28), px(20), px(28), px(14))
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
        button = partial(Button, height=40, size=17)
        self._phones = button(tr("Phones"), partial(doors.phones, context), icon="smartphone")
        return row(
            Painted(game_pieces.logo, width=220, height=46),
            STRETCH,
            button(tr("How to play"), self._evening.lesson.start, icon="graduation-cap"),
            self._phones,
            button(tr("More"), partial(doors.more, context), icon="menu"),
            gap=8,
        )

    def _forget_error(self) -> None:
        self._footer.error = ""
        self._refresh()

    def _refresh(self) -> None:
        if self._evening.broadcast.place == Place.SETUP:
            self._phones.show_state(self._context.phones.on)
            for part in self._parts:
                part.refresh()

    def _start(self) -> None:
        if self._players.name.text().strip() and not self._players.add_typed():
            return
        plan = self._evening.planner.value
        deal = partial(self._attempt, self._deal)
        private = plan.paper or self._context.screens.two or self._context.phones.on
        if not private and not plan.description.room_can_look_away:
            if self._attempt(plan.check):
                doors.where(self._context, self._start)
        elif not plan.writes_words or not self._evening.planner.awaited:
            deal()
        elif self._attempt(plan.check):
            open_own_words(self._context, deal)

    def _deal(self) -> None:
        """The set-up has said that the words will be on this screen, and the host has started the game on it."""
        self._context.screens.trust_beside_a_tv()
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
