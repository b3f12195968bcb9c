"""From revealing a card to the start of the clock."""

from dataclasses import replace
from itertools import islice

from shlyapa_qt.engine import fields, order
from shlyapa_qt.engine.boxed.allowance import with_allowance
from shlyapa_qt.engine.boxed.common import require_variant
from shlyapa_qt.engine.boxed.state import BoxedState, BoxedTurn
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.fields import Json, RecordError, require
from shlyapa_qt.engine.moves import people
from shlyapa_qt.engine.moves.common import present_player
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.i18n import tr


def reveal(state: BoxedState, move: Json) -> BoxedState:
    card = state.cards[0]
    turn = BoxedTurn(
        card=card,
        performer=order.performer_of(state, state.up),
        side=state.up,
        contenders=state.contenders,
        mode=card.mode,
        seconds=None,
        rival=order.side_after(state, state.up) if state.teams else None,
    )
    return with_allowance(replace(state, phase=Phase.PREPARE, cards=state.cards.without_top()), turn)


def choose_performer(state: BoxedState, move: Json) -> BoxedState:
    state = people.choose_performer(state, move)
    return with_allowance(state, state.turn) if state.turn else state


def pass_card(state: BoxedState, move: Json) -> BoxedState:
    require_variant(state, Variant.PASS_CARD)
    require(not state.teams, tr("A card cannot be passed in a game of teams."))
    require(not state.contenders, tr("A card cannot be passed in a play-off."))
    turn = state.current
    require(_untouched(turn), tr("A card can be passed only once, straight after it is revealed."))
    receiver = present_player(state, move, "to")
    require(receiver != turn.performer, tr("A card must be passed to another player."))
    return with_allowance(state, replace(turn, performer=receiver, side=receiver, passed_by=turn.performer))


def switch_mode(state: BoxedState, move: Json) -> BoxedState:
    require_variant(state, Variant.SWITCH_MODE)
    turn = state.current
    require(_untouched(turn), tr("The mode can be switched only once, straight after the card is revealed."))
    mode = fields.as_term(move.get("mode"), "mode", MODES)
    require(mode != turn.mode, tr("The card already has this mode."))
    return with_allowance(state, replace(turn, mode=mode))


def _untouched(turn: BoxedTurn) -> bool:
    return turn.die is None and not turn.conditions and turn.passed_by is None and turn.mode == turn.card.mode


def roll(state: BoxedState, move: Json) -> BoxedState:
    return with_allowance(state, _with_die(state, fields.as_integer(move.get("die"), "die", 1, 6)))


def take_two(state: BoxedState, move: Json) -> BoxedState:
    require_variant(state, Variant.FIXED_TWO)
    return with_allowance(state, replace(_with_die(state, 2), fixed_two=True))


def _with_die(state: BoxedState, die: int) -> BoxedTurn:
    turn = state.current
    require(turn.seconds is not None, tr("A game without a timer has no die."))
    require(turn.die is None, tr("The die has already been rolled in this turn."))
    return replace(turn, die=die)


def draw_condition(state: BoxedState, move: Json) -> BoxedState:
    turn = state.current
    require(not turn.conditions or Variant.MANY_CONDITIONS in state.variants, tr("A condition has already been drawn."))
    held = {condition.text for condition in turn.conditions}
    deck = state.conditions[turn.mode]
    for twins, condition in enumerate(deck):
        if condition.text not in held:
            rest = deck.without_top(twins + 1).with_under(islice(deck, twins))
            turn = replace(turn, conditions=(*turn.conditions, condition))
            return replace(state, conditions={**state.conditions, turn.mode: rest}, turn=turn)
    raise RecordError(tr("The deck has no condition to offer."))
