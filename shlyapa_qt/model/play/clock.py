"""The turn's clock is a value. Timers only look at it; they never count."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple


class TimeSource(NamedTuple):
    """Tests replace it. The wall clock only reveals a sleep, through which a monotonic clock may stand still."""

    monotonic: Callable[[], float] = time.monotonic
    wall: Callable[[], float] = time.time


class Clock(NamedTuple):
    allowed: int | None = None
    used: float = 0.0
    since: float | None = None  # When it last started; None while it stands.

    def used_at(self, now: float) -> float:
        used = self.used if self.since is None else self.used + now - self.since
        return used if self.allowed is None else min(used, self.allowed)

    def running(self, run: bool, now: float) -> "Clock":
        if run == (self.since is not None):
            return self
        return Clock(self.allowed, self.used_at(now), now if run else None)

    def stopped_at(self, moment: float) -> "Clock":
        """As if it had stopped then, or never gone on if it started later."""
        return self if self.since is None else self.running(False, max(moment, self.since))

    def expired(self, now: float) -> bool:
        return self.allowed is not None and self.used_at(now) >= self.allowed

    def face(self, now: float) -> int:
        """The whole seconds left, or those gone if there is no limit."""
        used = self.used_at(now)
        return math.floor(used) if self.allowed is None else math.ceil(self.allowed - used)

    def next_change(self, now: float) -> float | None:
        return None if self.since is None else now + 1 - self.used_at(now) % 1
