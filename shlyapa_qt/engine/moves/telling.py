"""Telling the room a word. It is a move, so it outlives a restart; undo cannot take it back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from shlyapa_qt.engine import fields
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.state import S, Slip, State
from shlyapa_qt.i18n import tr


def tell(is_finished: Callable[[S, Any], bool], state: S, move: Json) -> S:
    slips = state.current.slips
    numbers = fields.as_filled_list(move.get("which"), "which")
    told = [slips[fields.as_integer(number, "which", 1, len(slips)) - 1] for number in numbers]
    require(all(is_finished(state, slip) for slip in told), tr("A word that can still be played cannot be told."))
    return replace(state, ledger=state.ledger.with_words((slip.word for slip in told), len(state.history)))


def is_told(state: State, slip: Slip) -> bool:
    """Of a word of the turn in play."""
    return state.ledger.turn_of(slip.word) == len(state.history)
