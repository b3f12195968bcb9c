"""The turn's summary."""

from dataclasses import replace

from shlyapa_qt.engine import fields, order
from shlyapa_qt.engine.boxed import scoring
from shlyapa_qt.engine.boxed.common import amended, require_variant
from shlyapa_qt.engine.boxed.state import BoxedSlip, BoxedState
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.moves.telling import is_told
from shlyapa_qt.engine.scoring import added
from shlyapa_qt.engine.terms import Ending, Outcome, Phase
from shlyapa_qt.i18n import tr


def steal(state: BoxedState, move: Json) -> BoxedState:
    require_variant(state, Variant.STEAL)
    require(state.teams, tr("Only a team can steal a word."))
    turn = state.current
    require(turn.steal is None, tr("A steal has already been tried in this turn."))
    require(_can_be_stolen(state), tr("Only an unfinished word that was not said or told can be stolen."))
    return replace(state, turn=replace(turn, steal=fields.as_flag(move.get("right"), "right"), steal_answered=True))


def _can_be_stolen(state: BoxedState) -> bool:
    turn, last = state.current, state.current.slips[-1]
    unfinished = turn.ending in (Ending.TIME_UP, Ending.GIVE_UP) and not last.guessed
    return unfinished and (turn.steal_answered or not is_told(state, last))


def is_finished(state: BoxedState, slip: BoxedSlip) -> bool:
    """A guessed word is, and an unfinished one once the turn is over and nobody can steal it."""
    turn = state.current
    rivals_wait = Variant.STEAL in state.variants and bool(state.teams) and turn.steal is None and _can_be_stolen(state)
    if rivals_wait and slip.serial == turn.slips[-1].serial:
        return False
    return slip.guessed or (state.phase == Phase.REVIEW and slip.unfinished)


def amend(state: BoxedState, move: Json) -> BoxedState:
    return replace(state, turn=amended(state, state.current, move))


def confirm(state: BoxedState, move: Json) -> BoxedState:
    turn = state.current
    # A real hat may never have given up the slip that an undone guess asked for.
    waiting, read = () if state.paper else turn.waiting, Variant.ONE_LOOK in turn.variants
    unplayed = [replace(slip, replaced=True, unreached=read and not slip.replaced) for slip in waiting]
    turn = replace(turn, slips=turn.slips.with_under(unplayed), waiting=())
    result = scoring.outcome(turn)
    won_conditions = result == Outcome.ALL and not scoring.conditions_forfeited(state, turn)
    deck = state.conditions[turn.mode].with_under(() if won_conditions else turn.conditions)
    state = replace(
        order.after_performing(state, turn),
        turn=None,
        cards=state.cards.with_under([turn.card] if result in (Outcome.NONE, Outcome.SAID) else []),
        conditions={**state.conditions, turn.mode: deck},
        totals=added(state.totals, scoring.turn_points(state, turn)),
        history=state.history.with_under([turn]),
        ledger=state.ledger.with_words((slip.word for slip in turn.slips), len(state.history)),
    )
    state = order.pass_the_hat(state)
    return replace(state, phase=Phase.OVER) if turn.emptied else state
