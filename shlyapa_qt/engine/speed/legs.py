"""From one leg to the next."""

import math
from dataclasses import replace

from shlyapa_qt.engine import order
from shlyapa_qt.engine.ledger import Ledger
from shlyapa_qt.engine.speed.state import Carry, SpeedState, SpeedTurn, fate
from shlyapa_qt.engine.terms import Ending, Fate, Phase

LEAST_CARRIED = 5


def seconds_left(turn: SpeedTurn) -> int | None:
    """What the clock showed when a guess emptied the hat, if the moves say."""
    if turn.ending != Ending.GUESSED or turn.ended_at is None or turn.seconds is None:
        return None
    return max(0, math.ceil(turn.seconds - turn.ended_at))


def empties_the_hat(state: SpeedState, turn: SpeedTurn) -> bool:
    emptied = turn.emptied if state.paper else not state.hat
    return emptied and not any(fate(slip) == Fate.RETURNED for slip in turn.slips)


def ends_leg(state: SpeedState, turn: SpeedTurn) -> bool:
    return empties_the_hat(state, turn) and not state.contenders


def next_leg(state: SpeedState) -> SpeedState:
    """Every word goes back in."""
    if state.leg == len(state.legs) or state.contenders:
        return replace(state, phase=Phase.OVER)
    return replace(refilled(state), phase=Phase.READY, leg=state.leg + 1)


def refilled(state: SpeedState) -> SpeedState:
    """The one way by which a word that the room has read gets back into the hat."""
    return replace(state, hat=state.words, ledger=Ledger(), filling=state.filling + 1, refilled_at=len(state.history))


def with_hat_of(state: SpeedState, earlier: SpeedState) -> SpeedState:
    """For a game that ends just where its hat would have been refilled."""
    return replace(
        state, hat=earlier.hat, ledger=earlier.ledger, filling=earlier.filling, refilled_at=earlier.refilled_at
    )


def level_hat(state: SpeedState) -> SpeedState:
    """In a play-off, a hat that cannot be topped up is as full for the last side as for the first."""
    refill = len(state.legs) > 1 or not state.hat
    return refilled(state) if refill and not state.paper else state


def after_turn(state: SpeedState, turn: SpeedTurn, left: int) -> SpeedState:
    """`state` has the turn's unguessed words back in its hat."""
    if state.contenders:
        passed = order.pass_the_hat(order.after_performing(level_hat(state), turn))
        return with_hat_of(passed, state) if passed.phase == Phase.OVER else passed
    if not ends_leg(state, turn):
        return order.pass_the_hat(order.after_performing(state, turn))
    following = next_leg(state)
    if following.phase != Phase.OVER and left >= LEAST_CARRIED:
        return replace(following, carry=Carry(turn.side, state.round, turn.guessers, left))
    passed = order.pass_the_hat(order.after_performing(following, turn))
    if Phase.OVER in (following.phase, passed.phase):
        return replace(with_hat_of(passed, state), phase=Phase.OVER, leg=state.leg)
    return passed
