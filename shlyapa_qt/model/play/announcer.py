"""When a finished word is told to the room. The delay lets a wrong press be undone unseen."""

from shlyapa_qt.engine.disclosure import untold
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.rules import allows
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.model.description.tempo import Tempo

DELAY_SECONDS = 2.0


class Announcer:
    def __init__(self) -> None:
        self._due: dict[int, float] = {}  # By serial.

    def open(self, state: State, now: float) -> None:
        """The words of a game that is being opened were finished long ago."""
        self._due = {slip.serial: now for slip in untold(state)}

    def move_due(self, state: State, tempo: Tempo[State], now: float, seconds_used: float) -> Json | None:
        """The move that tells whatever the room may now read."""
        delay = 0 if state.last_move == Move.STEAL else DELAY_SECONDS
        self._due = {slip.serial: self._due.get(slip.serial, now + delay) for slip in untold(state)}
        if state.phase == Phase.OVER:
            tip_out = {"do": Move.TIP_OUT}
            return tip_out if state.before is None and allows(state, tip_out) else None
        if state.turn is None:
            return None
        ripe = {serial for serial, moment in self._due.items() if moment <= now}
        which = [
            number
            for number, slip in enumerate(state.turn.slips, 1)
            if slip.serial in ripe and (state.phase == Phase.REVIEW or tempo.tells_in_play(state, slip, seconds_used))
        ]
        return {"do": Move.TELL, "which": which} if which else None

    def next_change(self, now: float) -> float | None:
        return min((moment for moment in self._due.values() if moment > now), default=None)
