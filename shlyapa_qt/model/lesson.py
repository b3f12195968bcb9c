"""The lesson and its practice turn. A game that they interrupt waits, and comes back as it was."""

from PySide6.QtCore import QObject, QTimer

from shlyapa_qt.engine import order
from shlyapa_qt.engine.disclosure import public_view
from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.engine.values import MIN_PLAYERS
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.dealing.dealer import Dealer
from shlyapa_qt.model.games.kinds import describe
from shlyapa_qt.model.planning.planner import Planner
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.public.broadcast import Briefing
from shlyapa_qt.model.public.changes import Changes
from shlyapa_qt.model.saving.recorder import Recorder
from shlyapa_qt.records.game import Game

LESSON_PAGES = 6
LESSON_PAGE_MS = 10_000


class Lesson(QObject):
    def __init__(self, changes: Changes, session: Session, planner: Planner, dealer: Dealer) -> None:
        super().__init__()
        self._changes, self._session, self._planner, self._dealer = changes, session, planner, dealer
        self.page: int | None = None
        self._interrupted: Recorder | None = None
        self._timer = QTimer(self, singleShot=True, interval=LESSON_PAGE_MS)
        self._timer.timeout.connect(self.next_page)

    @property
    def can_start(self) -> bool:
        """From the set-up or between turns, and never on top of a practice turn."""
        return self._session.recorder is None or (self._session.state.phase == Phase.READY and not self._practising)

    @property
    def _practising(self) -> bool:
        return self._session.status.practice

    @property
    def real_game(self) -> Recorder | None:
        return self._interrupted or (None if self._practising else self._session.recorder)

    @property
    def briefing(self) -> Briefing:
        """The game that the lesson and the help are about: the open one, or else the one that is being set up."""
        if recorder := self.real_game:
            state = recorder.game.state
            return describe(state.kind).brief_on_a_game(public_view(state))
        plan = self._planner.value
        return describe(plan.form.kind).brief_on_a_plan(plan)

    def start(self) -> None:
        if self.can_start:
            with self._changes.together():
                self._interrupted = self.real_game
                self._session.close()
                self._turn_to(0)
            self._timer.start()

    def next_page(self) -> None:
        """The last page stays up: it offers a practice turn."""
        if self.page is not None and self.page < LESSON_PAGES - 1:
            self._turn_to(self.page + 1)
            self._timer.start()

    def previous_page(self) -> None:
        """Whoever turns back wants to read, so the pages stop turning by themselves."""
        if self.page:
            self._turn_to(self.page - 1)

    def start_practice(self) -> None:
        if not self.can_start:
            return
        self._interrupted = self.real_game
        game = self._interrupted.game if self._interrupted else None
        names = self._planner.value.players
        if game:
            names = [game.state.player(name).label for name in order.present(game.state)]
        names = names if len(names) >= MIN_PLAYERS else [tr("Player {n}", n=number) for number in (1, 2)]
        record = describe(self.briefing.kind).dealing.practice(self._dealer, self._planner.value, names, game)
        with self._changes.together():
            self._turn_to(None)
            self._session.open(Recorder(self._dealer.library, Game(record), saved=False))

    def end(self) -> None:
        if self.page is None and not self._practising:
            return
        with self._changes.together():
            if recorder := self._interrupted:
                self._session.open(recorder)
            else:
                self._session.close()
            self.abandon()

    def abandon(self) -> None:
        """Without going back to the game that was interrupted."""
        self._interrupted = None
        self._turn_to(None)

    def follow(self, move: Move) -> None:
        if self._practising and (move == Move.CONFIRM or self._session.state.phase == Phase.OVER):
            self.end()

    def _turn_to(self, page: int | None) -> None:
        self.page = page
        self._timer.stop()
        self._changes.note()
