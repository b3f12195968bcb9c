"""The turn's summary."""

from dataclasses import replace

from shlyapa_qt.engine import fields
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.moves.telling import is_told
from shlyapa_qt.engine.pile import pile_of
from shlyapa_qt.engine.scoring import added
from shlyapa_qt.engine.speed import legs, scoring
from shlyapa_qt.engine.speed.state import SpeedSlip, SpeedState, SpeedTurn, fate
from shlyapa_qt.engine.terms import Ending, Fate
from shlyapa_qt.i18n import tr

FATES = (Fate.GUESSED, Fate.RETURNED, Fate.MISSED, Fate.BURNT)


def is_finished(state: SpeedState, slip: SpeedSlip) -> bool:
    """A word that is in the performer's hand, or on its way back into the hat, is not."""
    return fate(slip) != Fate.RETURNED


def amended(state: SpeedState, turn: SpeedTurn, move: Json) -> SpeedTurn:
    index = fields.as_integer(move.get("word"), "word", 1, len(turn.slips)) - 1
    wanted = fields.as_term(move.get("fate"), "fate", FATES)
    slip = replace(
        turn.slips[index], guessed=wanted == Fate.GUESSED, violation=wanted == Fate.BURNT, missed=wanted == Fate.MISSED
    )
    return turn.with_slip(index, slip)


def amend(state: SpeedState, move: Json) -> SpeedState:
    turn = amended(state, state.current, move)
    slip = turn.slips[move["word"] - 1]
    require(
        is_finished(state, slip) or not is_told(state, slip),
        tr("A word that everyone has seen cannot go back into the hat."),
    )
    return replace(state, turn=turn)


def confirm(state: SpeedState, move: Json) -> SpeedState:
    turn, left = state.current, 0
    if move.get("left") is not None:
        require(turn.ending == Ending.GUESSED, tr("Time is left over only when a guess in time has emptied the hat."))
        left = fields.as_integer(move["left"], "left", 0, turn.seconds or 0)
    turn = replace(turn, slips=pile_of(replace(slip, returned=fate(slip) == Fate.RETURNED) for slip in turn.slips))
    state = replace(
        state,
        turn=None,
        carry=None,
        hat=state.hat.with_words([slip.word for slip in turn.slips if slip.returned and not state.paper]),
        totals=added(state.totals, scoring.turn_points(state, turn)),
        history=state.history.with_under([turn]),
        ledger=state.ledger.with_words((slip.word for slip in turn.slips if not slip.returned), len(state.history)),
    )
    return legs.after_turn(state, turn, left)
