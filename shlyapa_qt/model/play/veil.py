"""When the secret word may be seen, where, and whether the clock waits for it."""

import math
from enum import Enum, auto
from typing import NamedTuple

from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Mode, Move, Phase
from shlyapa_qt.model.description.tempo import Tempo
from shlyapa_qt.model.terms import Hold, Pause

PEEK_SECONDS = 5.0  # For each word that is up.
CHILDS_PEEK_SECONDS = 10.0
READING_SECONDS = 4.0
HINT_SECONDS = 8.0  # What is left of a look, at least, once a hint is taken in it.
APPLAUSE_SECONDS = 3.5
BEAT_SECONDS = 0.7
BEATS = 3


class Devices(NamedTuple):
    """Where a word could be shown."""

    two_screens: bool = False
    screen_in_doubt: bool = False  # The private screen has become another one, and the host has yet to vouch for it.
    on_phone: bool = False  # The performer's phone is connected and shows the word.
    phone_owner: str = ""  # Empty for the shared phone.
    phone: str = ""  # Its id.


class _Word(NamedTuple):
    serial: int
    mimed: bool
    counted_in: bool


class _Acquaintance(Enum):
    """How well the performer knows a word."""

    UNREAD = auto()
    READ = auto()
    OFFERED_AGAIN = auto()


class _Look(Enum):
    """The look at the word that is being taken now, or what comes before or after one on a public screen."""

    NONE = auto()
    APPLAUSE = auto()
    AWAITING_TOUCH = auto()  # A mime's phone lies face up in the room, so it shows nothing until it is picked up.
    ON_PHONE = auto()
    ON_LAPTOP = auto()
    COUNTING = auto()


_HOLDS = {_Look.APPLAUSE: Hold.APPLAUSE, _Look.AWAITING_TOUCH: Hold.FETCHING, _Look.COUNTING: Hold.COUNTING}


class Veil:
    def __init__(self) -> None:
        self.devices = Devices()
        self.reset()

    def reset(self) -> None:
        self.paused: Pause | None = None
        self.look_ends: float | None = None
        self._look = _Look.NONE
        self._word: _Word | None = None
        self._ahead: tuple[int, ...] = ()
        self._child = False
        self._look_seconds = PEEK_SECONDS
        self._on_paper = self._over = False
        self._acquaintance: dict[int, _Acquaintance] = {}
        self._hinted: set[int] = set()
        self._called_from_phone: _Word | None = None  # By the host, to a public screen.
        self.last_look = False  # The word on which time ran out stays where it was, for the last try.

    def use(self, devices: Devices) -> None:
        """A word that was in plain sight until now must be offered again, or it would simply vanish."""
        if self.devices.two_screens and not devices.two_screens and not devices.on_phone and not self._mimed:
            self._offer_again()
        self.devices, self.last_look = devices, False

    def follow(self, state: State, tempo: Tempo[State], now: float) -> None:
        """Catch up with the game, the pause and the devices."""
        word, was_ahead = None, self._ahead
        if state.phase == Phase.PLAYING:
            turn = state.current
            self._ahead = tuple(slip.serial for slip in tempo.read_ahead(state))
            self._child = tempo.reads_slowly(state)
            mimed = turn.mode == Mode.SHOW and tempo.mime_memorises
            word = _Word(turn.slips[-1].serial, mimed, tempo.counts_in and len(turn.slips) == 1)
        self._on_paper, self._over = state.paper, state.phase == Phase.OVER
        if self.asks_about_screen:
            self.paused = Pause.SCREEN
        after_a_guess = self._word is not None and word != self._word and state.last_move == Move.GUESS
        # The room is looking away already, so the word that takes another's place is shown at once.
        looks_on = self.hold == Hold.PEEKING and state.last_move == Move.REPLACE and word is not None
        renewed = self.looking and (word, self._ahead) != (self._word, was_ahead)
        left_on_the_table = self._look == _Look.AWAITING_TOUCH and not self.devices.on_phone
        run_out = not self.looking and self.look_ends is not None and now >= self.look_ends
        counted = run_out and self._look == _Look.COUNTING
        if word != self._word or self.paused or left_on_the_table or run_out:
            self._take(_Look.NONE)
        self._word = word
        if word is None:
            self.paused = None
        elif renewed and (looks_on or self._look == _Look.ON_LAPTOP):
            self._take(_Look.ON_LAPTOP, now, self._seconds_for_all)
        elif after_a_guess and not (self.paused or self._private or self._on_paper):
            self._take(_Look.APPLAUSE, now, APPLAUSE_SECONDS)
        elif not self.paused and self._look == _Look.NONE and not self._read:
            self._show_unasked(word, now, counted)

    @property
    def _private(self) -> bool:
        return self.devices.two_screens or (self.devices.on_phone and self._word != self._called_from_phone)

    def _show_unasked(self, word: _Word, now: float, counted: bool) -> None:
        """On a public screen the word waits for the room to look away."""
        on_phone, private = self.devices.on_phone, self._private
        if word.counted_in and not counted and (private or self._on_paper):
            self._take(_Look.COUNTING, now, BEATS * BEAT_SECONDS)
        elif self._on_paper or (private and not word.mimed):
            self._acquaintance[word.serial] = _Acquaintance.READ
        elif private and on_phone:
            self._take(_Look.AWAITING_TOUCH)
        elif private:
            self._take(_Look.ON_LAPTOP, now, self._seconds_for_all if self._ahead or self._child else READING_SECONDS)

    @property
    def _seconds_for_all(self) -> float:
        return (CHILDS_PEEK_SECONDS if self._child else PEEK_SECONDS) * (1 + len(self._ahead))

    def begin_reading(self, now: float) -> None:
        if self._look == _Look.AWAITING_TOUCH:
            self._take(_Look.ON_PHONE, now, READING_SECONDS)

    def peek(self, now: float) -> None:
        """On a public screen, only once the room has been told to look away."""
        if self.can_peek and (self.devices.two_screens or self.hold == Hold.WAITING):
            self._take(_Look.ON_LAPTOP, now, self._seconds_for_all)

    def cover(self, now: float) -> None:
        if self.looking:
            self._acquaintance.update(dict.fromkeys(self._in_sight, _Acquaintance.READ))
        if self.hold == Hold.PEEKING:
            self._take(_Look.COUNTING, now, BEATS * BEAT_SECONDS)
        else:
            self._take(_Look.NONE)

    def give_hint(self, now: float) -> None:
        self._hinted.update(self._in_sight)
        if self.looking and self.look_ends is not None:
            self._take(self._look, now, max(HINT_SECONDS, self.look_ends - now))

    @property
    def hint_taken(self) -> bool:
        return self._word is not None and self._word.serial in self._hinted

    @property
    def _in_sight(self) -> tuple[int, ...]:
        """The serials of the words that a look shows."""
        return (self._word.serial, *(self._ahead if self.shows_ahead else ())) if self._word else ()

    def ask(self) -> None:
        """Go on to the word: past the applause, or else through the look-away."""
        if self._look == _Look.APPLAUSE:
            self._take(_Look.NONE)
        else:
            self._offer_again()

    def _offer_again(self) -> None:
        if self._look == _Look.AWAITING_TOUCH:
            self._called_from_phone = self._word
        if not self.looking:
            self._take(_Look.NONE)
        if self._word and self._read:
            self._acquaintance[self._word.serial] = _Acquaintance.OFFERED_AGAIN

    def _take(self, look: _Look, now: float = 0, seconds: float = 0) -> None:
        self._look, self.look_ends, self._look_seconds = look, now + seconds if seconds else None, seconds

    @property
    def _known(self) -> _Acquaintance:
        return self._acquaintance.get(self._word.serial, _Acquaintance.UNREAD) if self._word else _Acquaintance.UNREAD

    @property
    def _read(self) -> bool:
        return self._known == _Acquaintance.READ

    @property
    def _mimed(self) -> bool:
        return self._word is not None and self._word.mimed

    @property
    def ends_unannounced(self) -> bool:
        """Whether the end of what is now being timed may catch a finger on its way."""
        return self.looking or (self._look == _Look.APPLAUSE and not self._read)

    @property
    def looking(self) -> bool:
        return self._look in (_Look.ON_PHONE, _Look.ON_LAPTOP)

    @property
    def asks_about_screen(self) -> bool:
        return self.devices.screen_in_doubt and not self._on_paper and not self._over

    def beat(self, now: float) -> int:
        left = self.look_ends - now if self._look == _Look.COUNTING and self.look_ends else 0
        return min(BEATS, max(0, math.ceil(left / BEAT_SECONDS)))

    def next_change(self, now: float) -> float | None:
        return self.look_ends and self.look_ends - max(0, self.beat(now) - 1) * BEAT_SECONDS

    def share_left(self, now: float) -> float:
        return (
            0
            if self.look_ends is None or not self.looking
            else min(1, max(0, self.look_ends - now) / self._look_seconds)
        )

    @property
    def live(self) -> bool:
        """A word is in play and the game is not paused."""
        return self._word is not None and not self.paused

    @property
    def _word_is_out(self) -> bool:
        """Nobody sees the first word until the count has ended."""
        return self.live and (self._look != _Look.COUNTING or self.word_read)

    @property
    def can_peek(self) -> bool:
        return self._word_is_out and not self._on_paper and not self.laptop_shows_word

    @property
    def word_read(self) -> bool:
        """The performer has once read the word, so it can have been guessed."""
        return self._known != _Acquaintance.UNREAD

    @property
    def phone_gets_word(self) -> bool:
        """A mime's phone gets a word only once it has been read, or while it is being read there."""
        in_play = self._word_is_out and (not self._mimed or self._read or self._look == _Look.ON_PHONE)
        return in_play or (self.last_look and self.devices.on_phone)

    @property
    def laptop_shows_word(self) -> bool:
        in_plain_sight = self.devices.two_screens and not self.devices.on_phone and not self._mimed
        up = self._word_is_out or self.last_look
        return up and not self._on_paper and (self._look == _Look.ON_LAPTOP or in_plain_sight)

    @property
    def shows_ahead(self) -> bool:
        return self._look == _Look.ON_LAPTOP

    @property
    def hold(self) -> Hold | None:
        if not self.live:
            return None
        if self._look in _HOLDS:
            return _HOLDS[self._look]
        if self._look == _Look.ON_LAPTOP and not self.devices.two_screens:
            return Hold.PEEKING
        if self._read:
            return None
        return Hold.READING if self.looking else Hold.WAITING
