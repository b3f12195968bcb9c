"""How a turn of each kind of game is paced. None of it is in the record."""

from typing import NamedTuple

from shlyapa_qt.engine.rules import UNDOING
from shlyapa_qt.engine.terms import GameKind, Move

TICKING_SECONDS = 10


class Tempo(NamedTuple):
    counts_in: bool  # 3, 2, 1 before the first word.
    mime_memorises: bool  # The clock waits while a mime reads the word, which is then hidden.
    ticking_seconds: int  # The clock is heard for the last of them.
    ringing_seconds: float  # For so long after the buzzer Space still means “guessed”.
    has_last_try: bool  # That time is a last try, after which the summary comes unasked.
    tells_in_play: bool  # A guessed word is announced before the summary.
    one_marker: bool  # Only one device offers “Guessed”.
    timed_moves: tuple[Move, ...]  # They record the seconds used.


_TIMED = (Move.GUESS, Move.TIME_UP, Move.GIVE_UP, *UNDOING)
TEMPOS = {
    GameKind.BOXED: Tempo(
        counts_in=False,
        mime_memorises=True,
        ticking_seconds=TICKING_SECONDS,
        ringing_seconds=2.0,
        has_last_try=False,
        tells_in_play=True,
        one_marker=False,
        timed_moves=(*_TIMED, Move.REPLACE, Move.SAID),
    ),
    GameKind.SPEED: Tempo(
        counts_in=True,
        mime_memorises=False,
        ticking_seconds=5,
        ringing_seconds=3.0,
        has_last_try=True,
        tells_in_play=False,
        one_marker=True,
        timed_moves=(*_TIMED, Move.PUT_BACK, Move.VIOLATION, Move.LATE_VIOLATION, Move.HAT_EMPTY),
    ),
}
