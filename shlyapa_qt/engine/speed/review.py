"""The turn's summary."""

from dataclasses import replace

from shlyapa_qt.engine import fields
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.moves.telling import is_told
from shlyapa_qt.engine.pile import pile_of
from shlyapa_qt.engine.scoring import added
from shlyapa_qt.engine.speed import last_try, legs, playing_time, scoring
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
    rival = last_try.taker(state, turn, move) if wanted == Fate.GUESSED else None
    require(not rival or index == len(turn.slips) - 1, tr("Another team can take only the word on which time ran out."))
    slip = replace(
        turn.slips[index],
        guessed=wanted == Fate.GUESSED and not rival,
        taken_by=rival,
        violation=wanted == Fate.BURNT,
        missed=wanted == Fate.MISSED,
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
    return legs.after_turn(closed(state, move), turn, left)


def closed(state: SpeedState, move: Json) -> SpeedState:
    """With the turn's points given, and its unguessed words back in the hat."""
    turn = state.current
    turn = replace(turn, slips=pile_of(replace(slip, returned=fate(slip) == Fate.RETURNED) for slip in turn.slips))
    return replace(
        playing_time.noted(state, move),
        turn=None,
        carry=None,
        splits=state.splits + turn.continues,
        hat=state.hat.with_words([slip.word for slip in turn.slips if slip.returned and not state.paper]),
        totals=added(state.totals, scoring.turn_points(state, turn)),
        history=state.history.with_under([turn]),
        ledger=state.ledger.with_words((slip.word for slip in turn.slips if not slip.returned), len(state.history)),
    )
