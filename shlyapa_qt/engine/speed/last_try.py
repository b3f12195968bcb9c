"""Who may answer after the buzzer."""

from shlyapa_qt.engine import fields, order
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.speed.state import SpeedState, SpeedTurn
from shlyapa_qt.engine.terms import Ending
from shlyapa_qt.i18n import tr


def rivals(state: SpeedState, turn: SpeedTurn) -> tuple[str, ...]:
    """The other teams that may take the word on which time runs out."""
    if not state.open_last_try:
        return ()
    return tuple(side for side in turn.contenders or order.sides(state) if side != turn.side)


def taker(state: SpeedState, turn: SpeedTurn, move: Json) -> str | None:
    """The team that the move gives the word to, unless that is the performer's own."""
    if not state.open_last_try or move.get("side") in (None, turn.side):
        return None
    require(turn.ending == Ending.TIME_UP, tr("Another team can take only the word on which time ran out."))
    return fields.as_choice(move["side"], "side", rivals(state, turn))
