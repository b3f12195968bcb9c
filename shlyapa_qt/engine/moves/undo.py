"""Undo and redo. They are moves, because what people have seen in between cannot be taken back."""

from collections.abc import Callable
from dataclasses import replace

from shlyapa_qt.engine import fields
from shlyapa_qt.engine.fields import Json, RecordError
from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.engine.state import S, State
from shlyapa_qt.i18n import tr

# Makes what a ruleset allows of a target state, coming from the present one.
ReturnTo = Callable[[S, S, Json], S]


def undo(return_to: ReturnTo[S], state: S, move: Json) -> S:
    if state.before is None:
        raise RecordError(tr("There is nothing to undo."))
    return replace(return_to(_knowing(state.before, state), state, move), after=state)


def redo(return_to: ReturnTo[S], state: S, move: Json) -> S:
    if state.after is None:
        raise RecordError(tr("There is nothing to redo."))
    return return_to(_knowing(state.after, state), state, move)


def _knowing(other: State, state: S) -> S:
    """With all that has been told since. Words are told only in a turn, and no undo leads from one to another."""
    target = narrowed(other, type(state))
    return replace(target, ledger=state.ledger) if target.turn and state.turn else target


def shown_serials(state: State, move: Json) -> set[int]:
    """Records of versions 1 and 2 have no `tell`, and name in each undo what the stage had shown."""
    listed = fields.as_list(move.get("shown"), "shown", optional=True)
    return {fields.as_integer(serial, "shown", 0, state.drawn) for serial in listed}
