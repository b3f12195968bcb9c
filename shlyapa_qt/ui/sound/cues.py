"""Which sound goes with which moment of the game."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject

from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.engine.views import PublicView
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.terms import Cue, Place
from shlyapa_qt.ui.sound.sounds import Sounds

_SOUNDS = {
    **dict.fromkeys((Move.REVEAL, Move.PASS, Move.SWITCH, Move.REPLACE, Move.PUT_BACK), "card"),
    **dict.fromkeys((Move.ROLL, Move.FIXED_TWO), "die"),
    **dict.fromkeys((Move.SAID, Move.GIVE_UP), "failure"),
    **dict.fromkeys((Move.GUESS, Move.ADJUST, Move.CORRECT), "coin"),
    Move.CONDITION: "condition",
    Move.START: "start",
    **dict.fromkeys((Move.VIOLATION, Move.LATE_VIOLATION), "penalty"),
    Move.HAT_EMPTY: "success",
}
_HIGH_TICKS = 3


class _Moment(NamedTuple):
    view: PublicView | None = None
    practice: bool = False


class Cues(QObject):
    def __init__(self, broadcast: Broadcast, sounds: Sounds) -> None:
        super().__init__()
        self._broadcast, self._sounds = broadcast, sounds
        self._before = self._now = _Moment()
        self._counting_in = False
        broadcast.changed.connect(self._follow)
        broadcast.cue.connect(self._play)

    def _follow(self) -> None:
        broadcast = self._broadcast
        self._sounds.keep_awake(broadcast.place != Place.SETUP)
        if self._counting_in and broadcast.status.word_read:
            self._sounds.play("start")
        self._counting_in = broadcast.status.counts_in
        view = broadcast.view if broadcast.place == Place.GAME else None
        if view is not self._now.view:
            self._before, self._now = self._now, _Moment(view, broadcast.status.practice)

    def _play(self, cue: Move | Cue) -> None:
        before, view = self._before.view, self._now.view
        if cue == Cue.TICK:
            self._sounds.play("tick_high" if self._broadcast.seconds <= _HIGH_TICKS else "tick")
        elif cue == Move.START and self._counting_in:
            pass  # It sounds with the first word.
        elif isinstance(cue, Cue):
            self._sounds.play(str(cue))
        # The last move of a practice turn has already brought the real game back.
        elif before and view and self._before.practice == self._now.practice and cue not in (Move.UNDO, Move.REDO):
            for name in _sounds_of(cue, before, view):
                self._sounds.play(name)


def _sounds_of(move: Move, before: PublicView, view: PublicView) -> Iterator[str]:
    if view.phase == Phase.OVER and before.phase != Phase.OVER:
        yield "podium"
        return
    if move == Move.GUESS and view.triumphant:
        yield "success"
    elif move == Move.STEAL and view.turn:
        yield "coin" if any(slip.taken_by for slip in view.turn.slips) else "failure"
    elif move in _SOUNDS:
        yield _SOUNDS[move]
    if _leaders(before) and _leaders(view) - _leaders(before):
        yield "crown"


def _leaders(view: PublicView) -> set[str]:
    return {side.name for side in view.sides if side.leads}
