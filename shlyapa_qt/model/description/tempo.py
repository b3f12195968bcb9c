"""How a turn of each kind of game is paced. None of it is in the record."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from shlyapa_qt.engine.rules import UNDOING
from shlyapa_qt.engine.state import S, Slip
from shlyapa_qt.engine.terms import Move

TICKING_SECONDS = 10
TIMED_IN_ANY_GAME = (Move.GUESS, Move.TIME_UP, Move.GIVE_UP, *UNDOING)


class Tempo(NamedTuple, Generic[S]):
    counts_in: bool  # 3, 2, 1 before the first word.
    mime_memorises: bool  # The clock waits while a mime reads the word, which is then hidden.
    ticking_seconds: int  # The clock is heard for the last of them.
    ringing_seconds: float  # For so long after the buzzer Space still means “guessed”.
    has_last_try: bool  # That time is a last try, after which the summary comes unasked.
    tells_in_play: Callable[[S, Slip, float], bool]  # Whether a guessed word may be told by so many seconds used.
    one_marker: bool  # Only one device offers “Guessed”.
    timed_moves: tuple[Move, ...]  # They record the seconds used.
    read_ahead: Callable[[S], tuple[Slip, ...]]  # The words after the one in play that are read at the same look.
    reads_slowly: Callable[[S], bool]  # The performer is given longer looks.
