"""Which sound goes with which moment of the game."""

from PySide6.QtCore import QObject

from shlyapa_qt.model.broadcast import Broadcast
from shlyapa_qt.ui.sound import Sounds

_SOUNDS = {
    **dict.fromkeys(("reveal", "pass", "switch", "replace"), "card"),
    **dict.fromkeys(("roll", "fixed_two"), "die"),
    **dict.fromkeys(("said", "give_up"), "failure"),
    **dict.fromkeys(("guess", "adjust", "correct"), "coin"),
    "condition": "condition",
    "start": "start",
    "violation": "penalty",
    "time_up": "buzzer",
    "chime": "chime",
    "hat_empty": "success",
}
_HIGH_TICKS = 3


class Cues(QObject):
    def __init__(self, broadcast: Broadcast, sounds: Sounds) -> None:
        super().__init__()
        self._broadcast, self._sounds = broadcast, sounds
        self._leaders: set[str] = set()
        broadcast.cue.connect(self._play)

    def _play(self, cue: str) -> None:
        view = self._broadcast.game
        leaders, before = {side.name for side in view.sides if side.leads}, self._leaders
        self._leaders = leaders
        if cue == "tick":
            self._sounds.play("tick_high" if self._broadcast.seconds <= _HIGH_TICKS else "tick")
        elif cue in ("confirm", "end") and view.phase == "over":
            self._sounds.play("podium")
        elif cue == "guess" and view.turn and view.turn.ending and view.turn.outcome == "all":
            self._sounds.play("success")
        elif cue == "steal" and view.turn:
            self._sounds.play("coin" if view.turn.steal else "failure")
        elif cue in _SOUNDS:
            self._sounds.play(_SOUNDS[cue])
        if before and leaders - before and cue != "reveal":
            self._sounds.play("crown")
