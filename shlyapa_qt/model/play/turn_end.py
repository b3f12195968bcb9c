"""What stands between the end of a turn and its summary or its confirmation. None of it is in the record."""

import math

from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.engine.views import PublicView
from shlyapa_qt.model.description.tempo import Tempo

LINGER_SECONDS = 1.2  # The names stay after the last guess, for those who spoke together.


class TurnEnd:
    def __init__(self) -> None:
        self.lag = 0.0  # Seconds for the buzzer to reach a far guest, and for their answer to come back.
        self.reset()

    def reset(self) -> None:
        self.asks_about_buzzer = self.asks_for_guesser = self.cut_short = self._is_last_try = False
        self.rings_until = self.lingers_until = -math.inf

    def ring(self, now: float, tempo: Tempo[State]) -> None:
        self.asks_about_buzzer, self.rings_until = True, now + tempo.ringing_seconds + self.lag
        self._is_last_try = tempo.has_last_try

    def last_try(self, now: float) -> int:
        """The whole seconds that are left for it."""
        return math.ceil(max(0, self.rings_until - now)) if self.asks_about_buzzer and self._is_last_try else 0

    def has_run_out(self, now: float) -> bool:
        return self.asks_about_buzzer and self._is_last_try and now >= self.rings_until

    def next_change(self, now: float) -> float | None:
        return self.rings_until - self.last_try(now) + 1 if self.last_try(now) else None

    def note(self, move: Move, now: float) -> None:
        if move in (Move.TIME_UP, Move.VIOLATION, Move.LATE_VIOLATION, Move.GUESS):
            self.cut_short = move != Move.GUESS
        if move == Move.GUESS or (move == Move.ALSO and now < self.lingers_until):
            self.lingers_until = now + LINGER_SECONDS

    def follow(self, view: PublicView, now: float) -> None:
        if view.phase != Phase.REVIEW:
            self.reset()
        self.asks_about_buzzer &= Move.GUESS in view.legal and not self.has_run_out(now)
        self.asks_for_guesser &= view.uncredited is not None
