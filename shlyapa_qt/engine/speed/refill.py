"""A game that is played for a length does not end because its words have run out: they all go back in."""

import math
from dataclasses import replace

from shlyapa_qt.engine import fields, order
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.speed import legs, review
from shlyapa_qt.engine.speed.state import Carry, SpeedState, SpeedTurn
from shlyapa_qt.engine.terms import Ending, Phase
from shlyapa_qt.i18n import tr


def is_due(state: SpeedState) -> bool:
    """Of a turn in its summary: whether it was cut short, or leaves the next one without a word."""
    return state.refills and (_was_cut_short(state.current) or legs.empties_the_hat(state, state.current))


def seconds_owed(turn: SpeedTurn) -> int:
    if not _was_cut_short(turn) or turn.ended_at is None or turn.seconds is None:
        return 0
    return max(0, math.floor(turn.seconds - turn.ended_at))


def _was_cut_short(turn: SpeedTurn) -> bool:
    return turn.ending in (Ending.GUESSED, Ending.PUT_BACK)


def refill(state: SpeedState, move: Json) -> SpeedState:
    require(len(state.legs) == 1, tr("A game of several stages refills its hat by itself."))
    if state.phase == Phase.REVIEW:
        return _after_the_turn(state, move)
    if state.phase == Phase.PLAYING:
        require(
            state.paper and len(state.current.slips) == 1,
            tr("In a turn, only a real hat that had no first slip can be refilled."),
        )
        return _refilled(replace(state, phase=Phase.READY, turn=None))
    return _refilled(state)


def _refilled(state: SpeedState) -> SpeedState:
    """The slips of a real hat go back into that one, and the app's own hat stays as it is."""
    full = legs.refilled(state)
    return replace(full, hat=state.hat, ledger=state.ledger) if state.paper else full


def _after_the_turn(state: SpeedState, move: Json) -> SpeedState:
    turn, left = state.current, 0
    if move.get("left"):
        require(_was_cut_short(turn), tr("Time is left over only when the hat has run out in a turn."))
        left = fields.as_integer(move["left"], "left", 0, turn.seconds or 0)
    closed = review.closed(state, move)
    full = replace(_refilled(closed), phase=Phase.READY)
    if left:
        return replace(full, carry=Carry(turn.side, state.round, turn.guessers, left, turn.replacements))
    passed = order.pass_the_hat(order.after_performing(full, turn))
    return legs.with_hat_of(passed, closed) if passed.phase == Phase.OVER else passed
