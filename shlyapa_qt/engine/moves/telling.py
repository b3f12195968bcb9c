"""Telling the room a word. It is a move, so it outlives a restart; undo cannot take it back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from shlyapa_qt.engine import fields
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.hat import Hat
from shlyapa_qt.engine.ledger import NO_TURN
from shlyapa_qt.engine.state import S, Slip, State
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import tr


def tell(is_finished: Callable[[S, Any], bool], state: S, move: Json) -> S:
    if state.phase == Phase.OVER:
        require("which" not in move, tr("After the game “tell” takes no “which”: it tells the whole hat."))
        return _tell_the_hat(state)
    slips = state.current.slips
    numbers = fields.as_filled_list(move.get("which"), "which")
    told = [slips[fields.as_integer(number, "which", 1, len(slips)) - 1] for number in numbers]
    require(all(is_finished(state, slip) for slip in told), tr("A word that can still be played cannot be told."))
    return replace(state, ledger=state.ledger.with_words((slip.word for slip in told), len(state.history)))


def _tell_the_hat(state: S) -> S:
    """Its words leave it, and no undo can bring them back."""
    words = list(state.hat)
    require(words, tr("The hat is empty, so there is nothing to tell."))
    told = replace(state, ledger=state.ledger.with_words(words, NO_TURN), unplayed=state.unplayed.with_under(words))
    return replace(told, hat=Hat(), steps=0, before=None, after=None)


def is_told(state: State, slip: Slip) -> bool:
    """Of a word of the turn in play."""
    return state.ledger.turn_of(slip.word) == len(state.history)
