"""How long a game of so many minutes has lasted. Its moves bring the time of day; the rules have no clock."""

import math
from dataclasses import replace

from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.speed.state import SpeedState

LONGEST_BREAK = 300  # Any more between two turns is a break for tea, or for the night.


def noted(state: SpeedState, move: Json) -> SpeedState:
    now = move.get("time")
    if state.minutes is None or type(now) is not int or not 0 <= now < 10**12:
        return state
    gap = 0 if state.last_time is None else now - state.last_time
    return replace(state, last_time=now, played=state.played + min(max(gap, 0), state.seconds + LONGEST_BREAK))


def minutes_left(state: SpeedState) -> int | None:
    return None if state.minutes is None else max(0, math.ceil(state.minutes - state.played / 60))
