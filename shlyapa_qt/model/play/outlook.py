"""How the open game looks from outside: its views and its status, and what is new in them."""

import math

from shlyapa_qt.engine.disclosure import public_view
from shlyapa_qt.engine.finale import Finale, finale
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.engine.views import ExplainerView, PublicView
from shlyapa_qt.model.description.game import Gauge
from shlyapa_qt.model.description.tempo import Tempo
from shlyapa_qt.model.play.clock import Clock
from shlyapa_qt.model.play.marking import Marking
from shlyapa_qt.model.play.turn_end import TurnEnd
from shlyapa_qt.model.play.veil import Veil
from shlyapa_qt.model.public.broadcast import Status
from shlyapa_qt.model.public.changes import Changes, News
from shlyapa_qt.model.terms import Cue

NOTICE_SECONDS = 4.0


class Outlook:
    def __init__(self, changes: Changes, veil: Veil, turn_end: TurnEnd, marking: Marking) -> None:
        self._changes, self._veil, self._turn_end, self._marking = changes, veil, turn_end, marking
        self._viewed: State | None = None
        self._practice = self._of_a_list = False
        self._notice = ""
        self.seconds = 0
        self.close()

    def open(self, hat: Gauge, *, practice: bool, of_a_list: bool) -> None:
        self._practice, self._of_a_list, self._hat = practice, of_a_list, hat

    def close(self) -> None:
        self.view: PublicView | None = None
        self.explainer: ExplainerView | None = None
        self.finale: Finale | None = None
        self.status = Status()
        self._notice_until = -math.inf

    def announce(self, notice: str, now: float) -> None:
        if notice:
            self._notice, self._notice_until = notice, now + NOTICE_SECONDS

    @property
    def deadlines(self) -> tuple[float, ...]:
        return self._turn_end.rings_until, self._turn_end.lingers_until, self._notice_until

    def follow(self, state: State, tempo: Tempo[State], clock: Clock, now: float) -> None:
        changed = False
        if self.view is None or self._viewed is not state:
            changed, self._viewed, self.view = True, state, public_view(state)
            self.finale = finale(state) if state.phase == Phase.OVER else None
            self._words_left = self._hat.words_left()
        self._turn_end.follow(self.view, now)
        self._veil.last_look &= self._turn_end.last_try(now) > 0
        before, self.status = self.status, self._status(now)
        if changed or self.status != before:
            self._changes.note(News.SCENE | News.SECRET)
        if self.status.beat not in (0, before.beat):
            self._changes.sound(Cue.TICK)
        self._follow_the_secret(state, tempo)
        self._follow_the_clock(clock, tempo, now)

    def _follow_the_secret(self, state: State, tempo: Tempo[State]) -> None:
        word = state.current.slips[-1].word if self._veil.laptop_shows_word else None
        ahead = tuple(slip.word for slip in tempo.read_ahead(state)) if word and self._veil.shows_ahead else ()
        if self.explainer != (word, ahead):
            self.explainer = ExplainerView(word, ahead)
            self._changes.note(News.SECRET)

    def _follow_the_clock(self, clock: Clock, tempo: Tempo[State], now: float) -> None:
        if (seconds := clock.face(now)) != self.seconds:
            self.seconds = seconds
            self._changes.note(News.CLOCK)
            if clock.since is not None and clock.allowed and 0 < seconds <= tempo.ticking_seconds:
                self._changes.sound(Cue.TICK)

    def _status(self, now: float) -> Status:
        veil, end = self._veil, self._turn_end
        return Status(
            paused=veil.paused,
            hold=veil.hold,
            beat=veil.beat(now),
            can_peek=veil.can_peek,
            looking=veil.looking,
            word_read=veil.word_read,
            hint_taken=veil.hint_taken,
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
            of_a_list=self._of_a_list,
            words_left=self._words_left,
        )
