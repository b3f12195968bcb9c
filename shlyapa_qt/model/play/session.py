"""The game being played: it makes the moves, and keeps the clock, the secret and the views in step with them."""

import math
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer

from shlyapa_qt.engine import rules
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.rules import UNDOING
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.engine.values import Word
from shlyapa_qt.engine.views import ExplainerView, PublicView
from shlyapa_qt.model.dealing.dealer import Dealer
from shlyapa_qt.model.dealing.lists import is_of_a_list
from shlyapa_qt.model.description.game import Describe, Description
from shlyapa_qt.model.description.tempo import Tempo
from shlyapa_qt.model.play.announcer import Announcer
from shlyapa_qt.model.play.clock import Clock, TimeSource
from shlyapa_qt.model.play.drawing_keeper import DrawingKeeper
from shlyapa_qt.model.play.marking import Marking
from shlyapa_qt.model.play.outlook import Outlook
from shlyapa_qt.model.play.sketch import Sketch
from shlyapa_qt.model.play.sleep_watch import SleepWatch
from shlyapa_qt.model.play.turn_end import TurnEnd
from shlyapa_qt.model.play.veil import Veil
from shlyapa_qt.model.public.broadcast import ON_THE_LAPTOP, Marker, Status
from shlyapa_qt.model.public.changes import Changes, News
from shlyapa_qt.model.public.notices import hint_notice
from shlyapa_qt.model.saving.recorder import Recorder
from shlyapa_qt.model.terms import Cue, Pause
from shlyapa_qt.records.game import Game

HEARTBEAT_SECONDS = 0.5  # The time used is saved, and a sleep looked for, this often.

SILENCE_SECONDS = 3.2  # A page speaks every 1.5 s, so after this long it has twice failed to.
_NEED_THE_WORD = (Move.GUESS, Move.VIOLATION, Move.SAID, Move.REPLACE, Move.PUT_BACK)


class Session(QObject):
    def __init__(
        self, changes: Changes, describe: Describe, dealer: Dealer, time: TimeSource, after: Callable[[Move], None]
    ) -> None:
        """`after` is what else goes with a move, before it is published."""
        super().__init__()
        self._changes, self._describe, self._after = changes, describe, after
        self.sketch = Sketch()
        self.recorder: Recorder | None = None
        self.now = time.monotonic
        self._dealer = dealer
        self._clock = Clock()
        self._veil = Veil()
        self._turn_end = TurnEnd()
        self._announcer = Announcer()
        self._marking = Marking()
        self._sleep = SleepWatch(time)
        self._last_move = 0.0
        self._phone_heard: float | None = None  # When the phones that the turn depends on last spoke.
        self._drawings = DrawingKeeper(self.sketch)
        self.outlook = Outlook(changes, self._veil, self._turn_end, self._marking)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def game(self) -> Game:
        assert self.recorder is not None, "no game is open"
        return self.recorder.game

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def description(self) -> Description[Any, Any, Any]:
        return self._describe(self.state.kind)

    @property
    def tempo(self) -> Tempo[State]:
        return self.description.tempo

    @property
    def view(self) -> PublicView:
        """This and the status are ahead of the broadcast in the middle of a press."""
        assert self.outlook.view is not None, "no game is open"
        return self.outlook.view

    @property
    def status(self) -> Status:
        return self.outlook.status

    @property
    def explainer(self) -> ExplainerView | None:
        return self.outlook.explainer

    @property
    def word_for_phone(self) -> Word | None:
        """The secret word for the performer's own device: never before the start, or on pause."""
        return self.state.current.slips[-1].word if self.recorder and self._veil.phone_gets_word else None

    @property
    def seconds_for_word(self) -> float:
        """Until the turn and its last try are over, if nothing is pressed."""
        now, clock, tempo = self.now(), self._clock, self.tempo
        if self.state.phase != Phase.PLAYING:
            return max(0.0, self._turn_end.rings_until - now)
        if clock.allowed is None or clock.since is None:
            return math.inf
        last_try = tempo.ringing_seconds + self._turn_end.lag if tempo.has_last_try else 0
        return clock.allowed - clock.used_at(now) + last_try

    @property
    def two_screens(self) -> bool:
        return self._veil.devices.two_screens

    @property
    def reading_left(self) -> float:
        """The share of a peek, or of the reading time, that has still to run."""
        return self._veil.share_left(self.now())

    @property
    def seconds_to_read(self) -> float:
        return max(0, (self._veil.look_ends or 0) - self.now())

    def open(self, recorder: Recorder) -> None:
        with self._changes.together():
            self.close()
            self.recorder = recorder
            state, gauge = self.state, self.description.dealing.gauge(self.game, self._dealer)
            self._veil.paused = Pause.OPENED
            self._announcer.open(state, self.now())
            self._clock = Clock(state.turn.seconds if state.turn else None, self.game.time_used)
            self.outlook.open(gauge, practice=recorder.id is None, of_a_list=is_of_a_list(self.game))
            self._settle()

    def close(self) -> None:
        with self._changes.together():
            self.pause(Pause.OPENED)
            self._timer.stop()
            self.recorder = None
            self.outlook.close()
            self._veil.reset()
            self._turn_end.reset()
            self._marking.reset()
            self._drawings.close()
            self._changes.note(News.SCENE | News.SECRET)

    def play(self, do: Move, **fields: Any) -> None:
        """Make a move. One that the rules forbid raises `RecordError` and changes nothing."""
        self._check_for_sleep()
        with self._changes.together():
            for move in self.description.dealing.moves_for(self._completed(do, fields), self.game, self._dealer):
                self._record(move)
            self._settle()
            self._changes.sound(do)
            self._after(do)

    def announce(self, notice: str) -> None:
        self.outlook.announce(notice, self.now())
        self._settle()

    def attempt(self, do: Move, **fields: Any) -> bool:
        """Make a move if it is possible at this very moment: a press may come just after the buzzer, or twice."""
        self.tick()
        if self.recorder is None:
            return False
        if do in _NEED_THE_WORD and self.state.phase == Phase.PLAYING and not self.status.word_known:
            return False
        move = self._completed(do, fields)
        if not rules.allows(self.state, move):
            return False
        self.play(**move)
        return True

    def pause(self, reason: Pause = Pause.HOST) -> None:
        if self._veil.paused == Pause.PHONE:  # That one would end by itself.
            self.pause_instead(reason)
        elif self.recorder and (self._veil.live or self._veil.last_look):
            self._check_for_sleep()
            self._veil.paused, self._veil.last_look = self._veil.paused or reason, False
            self._settle()

    def rely_on_phones(self, last_heard: float | None) -> None:
        """While this is not None, a silence pauses the turn."""
        self._phone_heard = last_heard

    def pause_for_a_phone(self, last_heard: float) -> None:
        self._phone_heard = None
        if self._veil.live:
            self._give_back_time_since(last_heard)
            self.pause(Pause.PHONE)

    def pause_for_the_stage(self, last_drawn: float) -> None:
        if self._veil.live:
            self._give_back_time_since(last_drawn)
        self.pause(Pause.STAGE)

    def _give_back_time_since(self, moment: float) -> None:
        """But not what led to a move: the room was still playing."""
        self._clock = self._clock.stopped_at(max(moment, self._last_move))

    def pause_instead(self, reason: Pause) -> None:
        """In the place of any pause that there is already."""
        self._veil.paused = reason
        self._settle()

    def hand_buttons_to(self, device: str) -> None:
        self.pause()
        self._marking.hand_to(device)
        self._settle()

    def note_start(self, device: str) -> None:
        """Just before this device starts the turn, or continues it."""
        self._marking.note_start(device)

    @property
    def seconds_since_guess(self) -> float:
        """By the turn's clock, so a pause to argue does not make a guess any older."""
        guessed = [slip.guessed_at or 0 for slip in self.state.current.slips if slip.guessed]
        return self._clock.used_at(self.now()) - guessed[-1] if guessed else math.inf

    def resume(self) -> None:
        if self.recorder and self._veil.paused:
            self._veil.paused = None
            self.tick()

    def resume_unasked(self) -> None:
        with self._changes.together():
            self._changes.note(News.UNASKED)
            self.resume()

    def peek(self) -> None:
        self.tick()
        self._veil.peek(self.now())
        self._settle()

    def begin_reading(self) -> None:
        self._veil.begin_reading(self.now())
        self._settle()

    def cover(self) -> None:
        if self._veil.looking:
            calls_the_room = self._veil.hold is not None
            self._veil.cover(self.now())
            self._settle()
            if calls_the_room:
                self._changes.sound(Cue.CHIME)

    def ask_again(self) -> None:
        """Hold the clock and have the room look away, before the word is shown once more."""
        self.tick()
        if self._veil.can_peek:
            self._veil.ask()
            self._settle()

    def give_hint(self) -> None:
        self._veil.give_hint(self.now())
        self.announce(hint_notice(self.state))

    def close_the_buzzer(self) -> None:
        """The word on which time ran out was not guessed."""
        self._turn_end.asks_about_buzzer = self._turn_end.cut_short = False
        self._settle()

    def ask_for_guesser(self) -> None:
        self._turn_end.asks_for_guesser = True
        self._settle()

    def reload_sheet(self, serial: int) -> None:
        self._drawings.reload(serial)

    def set_two_screens(self, two: bool) -> None:
        if two != self.two_screens:
            self.pause(Pause.SCREEN)
            self._use(two_screens=two)

    def allow_for_lag(self, seconds: float) -> None:
        self._turn_end.lag = seconds

    def set_screen_in_doubt(self, in_doubt: bool) -> None:
        self._use(screen_in_doubt=in_doubt)

    def set_word_on_phone(self, on_phone: bool, owner: str = "", device: str = "") -> None:
        self._use(on_phone=on_phone, phone_owner=owner if on_phone else "", phone=device if on_phone else "")

    def set_phones(self, phones: tuple[Marker, ...]) -> None:
        if phones != self._marking.phones:
            self._marking.phones = phones
            self._settle()

    def tick(self) -> None:
        """Do whatever has fallen due."""
        if self.recorder is None:
            return
        self._check_for_sleep()
        now = self.now()
        if self._phone_heard is not None and now - self._phone_heard >= SILENCE_SECONDS:
            self.pause_for_a_phone(self._phone_heard)
        look_is_over = self._veil.live and self._veil.look_ends is not None and now >= self._veil.look_ends
        buzzer = self._veil.live and self._clock.expired(now)
        with self._changes.together():
            if buzzer or (look_is_over and self._veil.ends_unannounced) or self._turn_end.has_run_out(now):
                self._changes.note(News.UNASKED)
            if look_is_over:
                self.cover()
            if buzzer:
                self._turn_end.ring(now, self.tempo)
                self._veil.last_look = self.tempo.has_last_try
                self._changes.sound_at_once(Cue.BUZZER)  # It waits for neither the disk nor the windows.
                self.play(Move.TIME_UP)
            else:
                self._settle()

    def _use(self, **changes: Any) -> None:
        if (devices := self._veil.devices._replace(**changes)) != self._veil.devices:
            self._veil.use(devices)
            self._settle()

    def _completed(self, do: Move, fields: dict[str, Any]) -> Json:
        """With what only the session knows: the face of the die."""
        move = {"do": do, **fields}
        if do == Move.ROLL and "die" not in fields:
            move["die"] = self._dealer.rng.randint(1, 6)
        return move

    def _check_for_sleep(self) -> None:
        if (moment := self._sleep.asleep_since()) is not None:
            self._clock = self._clock.running(False, moment)
            self._veil.paused = Pause.SLEEP

    def _record(self, move: Json) -> None:
        assert self.recorder is not None
        do, before, now = move["do"], self.state, self.now()
        if do in self.tempo.timed_moves and before.turn and before.turn.slips:
            self.game.time_used = self._clock.used_at(now)
            move = {**move, "at": round(self.game.time_used, 2)}
        if do not in (Move.ALSO, Move.REVISE):
            self.sketch.finish()
        self.recorder.play(move)
        self._last_move = now
        self._turn_end.note(do, now)
        if do in UNDOING:
            self._veil.paused = Pause.UNDO
        self.outlook.announce(self.description.notice(move, before, self.state), now)

    def _settle(self) -> None:
        """Bring everything that follows from the state up to date, and publish what changed."""
        if self.recorder is not None:
            with self._changes.together():
                self._catch_up(self.recorder)

    def _catch_up(self, recorder: Recorder) -> None:
        self._check_for_sleep()
        now, tempo = self.now(), self.tempo
        if telling := self._announcer.move_due(self.state, tempo, now, self._clock.used_at(now)):
            recorder.play(telling)  # It is saved before anything is painted or sent.
        state, devices = self.state, self._veil.devices
        self._veil.follow(state, tempo, now)
        self._sleep.note(self._veil.live)
        if tempo.one_marker:
            word_holder = Marker(devices.phone, devices.phone_owner) if devices.on_phone else ON_THE_LAPTOP
            self._marking.follow(state, word_holder, paused=self._veil.paused is not None)
        allowed = state.turn.seconds if state.turn else None
        if state.phase not in (Phase.PLAYING, Phase.REVIEW) or allowed != self._clock.allowed:
            self._clock = Clock(allowed)
        runs = self._veil.live and not self._veil.hold
        self._clock = self._clock.running(runs, now)
        recorder.keep_time(self._clock.used_at(now), running=runs)
        self._drawings.follow(recorder, self._veil.hold, clock_runs=runs)
        self._schedule(now)
        self.outlook.follow(state, tempo, self._clock, now)

    def _schedule(self, now: float) -> None:
        moments = (
            now + HEARTBEAT_SECONDS if self._veil.live else None,
            self._clock.next_change(now),
            self._veil.next_change(now),
            self._turn_end.next_change(now),
            self._announcer.next_change(now),
            *self.outlook.deadlines,
        )
        if coming := [moment for moment in moments if moment is not None and moment > now]:
            self._timer.start(math.ceil((min(coming) - now) * 1000))
        else:
            self._timer.stop()
