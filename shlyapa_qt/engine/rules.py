"""Making moves, by the ruleset of whichever game it is."""

from dataclasses import replace
from functools import cache
from typing import Any, assert_never

from shlyapa_qt.engine import fields, order, scoring, setup_json
from shlyapa_qt.engine.fields import Json, RecordError
from shlyapa_qt.engine.ruleset import History, Ruleset
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import GameKind, Move
from shlyapa_qt.engine.values import TimeTable
from shlyapa_qt.i18n import tr

# Every state that undo can reach stays in memory. No evening comes near this many steps between two turns.
MAX_STEPS = 1000
UNDOING = (Move.UNDO, Move.REDO)


@cache
def ruleset_of(kind: GameKind) -> Ruleset[Any, Any, Any]:
    """A game is loaded when it is first played, so that the set-up does not wait for any."""
    match kind:
        case GameKind.BOXED:
            from shlyapa_qt.engine.boxed import ruleset as boxed

            return boxed.RULESET
        case GameKind.SPEED:
            from shlyapa_qt.engine.speed import ruleset as speed

            return speed.RULESET
        case _:
            assert_never(kind)


def apply(state: State, move: object) -> State:
    """The state after a move. A move that the rules forbid raises `RecordError`."""
    move = fields.as_object(move, "move")
    moves = ruleset_of(state.kind).moves
    name = fields.as_term(move.get("do"), "do", moves)
    rule = moves[name]
    if state.phase not in rule.phases:
        raise RecordError(tr("“{move}” cannot be made in the phase “{phase}”.", move=name, phase=state.phase))
    result = rule.make(state, move)
    if rule.history == History.APART:
        return result
    if rule.history == History.OWN:
        return replace(result, last_move=name)
    before = {History.STEP: state if state.steps < MAX_STEPS else None, History.JOINS: state.before}.get(rule.history)
    # Topping the hat up does not come between a guess and its `also`.
    last_move = state.last_move if name == Move.ADD_WORDS else name
    return replace(result, last_move=last_move, steps=before.steps + 1 if before else 0, before=before, after=None)


def allows(state: State, move: Json) -> bool:
    rule = ruleset_of(state.kind).moves.get(move["do"])
    if rule is None or state.phase not in rule.phases:
        return False
    try:
        rule.make(state, move)
    except RecordError:
        return False
    return True


def replay(record: object, printed_table: TimeTable) -> State:
    kind, record = setup_json.game_kind(record), fields.as_object(record, "record")
    state: State = ruleset_of(kind).opening(setup_json.opening_state(record), record, printed_table)
    moves = fields.as_list(record.get("moves"), "moves", optional=True)
    for number, move in enumerate(moves, 1):
        try:
            state = apply(state, move)
        except RecordError as error:
            reason = str(error)
            reason = reason[0].lower() + reason[1:]
            raise RecordError(tr("Move {number} is refused: {reason}", number=number, reason=reason)) from None
    return state


def scores(state: State) -> dict[str, int]:
    return scoring.added(state.totals, ruleset_of(state.kind).counted(state, state.turn) if state.turn else {})


def result(state: State) -> dict[str, Any]:
    """What `shlyapa score` prints."""
    return {
        "scores": scores(state),
        "phase": str(state.phase),
        "winners": scoring.winners(state),
        "performer": order.performer(state),
        **ruleset_of(state.kind).result(state),
        "words_left": state.words_left,
        "turns": [
            {
                "performer": turn.performer,
                "mode": str(turn.mode),
                "seconds": turn.seconds,
                "words": [slip.word.text for slip in turn.slips],
            }
            for turn in state.history
        ],
    }
