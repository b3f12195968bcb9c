"""Turns the state into views, and tells the windows and the phones only of what has changed."""

import math

from PySide6.QtCore import QObject, Signal

from shlyapa_qt.engine.finale import finale
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.engine.viewing import public_view
from shlyapa_qt.engine.views import ExplainerView
from shlyapa_qt.model.dealing.kinds import Gauge
from shlyapa_qt.model.play.clock import Clock
from shlyapa_qt.model.play.marking import Marking
from shlyapa_qt.model.play.tempo import TEMPOS
from shlyapa_qt.model.play.turn_end import TurnEnd
from shlyapa_qt.model.play.veil import Veil
from shlyapa_qt.model.public.broadcast import Broadcast, Status
from shlyapa_qt.model.public.offer import Offers
from shlyapa_qt.model.terms import Cue, Place
from shlyapa_qt.records.game import Game

NOTICE_SECONDS = 4.0


class Publisher(QObject):
    secret_changed = Signal()  # Comes before the broadcast, so that a word is covered before anything else moves.
    moved_on = Signal()  # Comes between the two: for what the broadcast needs, and a new word need not wait for.

    def __init__(self, broadcast: Broadcast, veil: Veil, turn_end: TurnEnd, marking: Marking) -> None:
        super().__init__()
        self._broadcast, self._veil, self._turn_end, self._marking = broadcast, veil, turn_end, marking
        self._viewed: State | None = None
        self._practice = False
        self._notice = ""
        self.close()

    def open(self, game: Game, hat: Gauge, *, practice: bool) -> None:
        """Loading a drawing signals before anything is published, and a game must never be found without a view."""
        self._practice, self._hat = practice, hat
        self._broadcast.view = public_view(game.state)
        self._broadcast.place, self._broadcast.day = Place.GAME, game.day.isoformat()
        self._broadcast.drawing = game.strokes

    def close(self) -> None:
        self.explainer: ExplainerView | None = None
        self._notice_until = -math.inf
        self._broadcast.status, self._broadcast.offers = Status(), Offers()

    def tell(self, notice: str, now: float) -> None:
        if notice:
            self._notice, self._notice_until = notice, now + NOTICE_SECONDS

    @property
    def deadlines(self) -> tuple[float, ...]:
        return self._turn_end.rings_until, self._turn_end.lingers_until, self._notice_until

    def publish(self, state: State, clock: Clock, now: float) -> None:
        broadcast, veil = self._broadcast, self._veil
        new_view = self._viewed is not state or self.explainer is None
        if new_view:
            self._viewed = state
            broadcast.view = public_view(state)
            broadcast.finale = finale(state) if state.phase == Phase.OVER else None
            self._words_left = self._hat.words_left()
        self._turn_end.follow(broadcast.game, now)
        veil.last_look &= self._turn_end.last_try(now) > 0
        status = self._status(now)
        counted = status.beat not in (0, broadcast.status.beat)
        changed, broadcast.status = new_view or status != broadcast.status, status
        seconds = clock.face(now)
        ticked, broadcast.seconds = seconds != broadcast.seconds, seconds

        word = state.current.slips[-1].word if veil.laptop_shows_word else None
        if changed or self.explainer is None or self.explainer.word is not word:
            ahead = tuple(slip.word for slip in state.current.ahead) if word and veil.shows_ahead else ()
            self.explainer = ExplainerView(word, ahead)
            self.secret_changed.emit()
            self.moved_on.emit()
        if changed:
            broadcast.changed.emit()
        if counted:
            broadcast.cue.emit(Cue.TICK)
        if ticked:
            broadcast.ticked.emit()
            if clock.since is not None and clock.allowed and 0 < seconds <= TEMPOS[state.kind].ticking_seconds:
                broadcast.cue.emit(Cue.TICK)

    def _status(self, now: float) -> Status:
        veil, end = self._veil, self._turn_end
        return Status(
            paused=veil.paused,
            hold=veil.hold,
            beat=veil.beat(now),
            can_peek=veil.can_peek,
            looking=veil.looking,
            word_read=veil.word_read,
            one_screen=not veil.devices.two_screens,
            on_phone=veil.devices.on_phone,
            phone_owner=veil.devices.phone_owner,
            marker=self._marking.marker,
            markers=self._marking.choices,
            cut_short=end.cut_short,
            late_guess=end.asks_about_buzzer,
            last_try=end.last_try(now),
            just_rang=now < end.rings_until,
            lingers=now < end.lingers_until,
            asks_for_guesser=end.asks_for_guesser,
            asks_about_screen=veil.asks_about_screen,
            notice=self._notice if now < self._notice_until else "",
            practice=self._practice,
            words_left=self._words_left,
        )
