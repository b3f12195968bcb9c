"""How many words and seconds a card gives this performer."""

from dataclasses import replace

from shlyapa_qt.engine.boxed.state import BoxedState, BoxedTurn
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.values import Card, paced, times_for

CHILDS_WORDS = 2


def card_as_played(state: BoxedState, turn: BoxedTurn) -> Card:
    card, gentle = turn.card, Variant.GENTLE_CHILDREN in turn.variants
    return Card(card.mode, min(card.words, CHILDS_WORDS) if gentle else card.words, _allowed(state, turn, card.seconds))


def die_times(state: BoxedState, turn: BoxedTurn) -> tuple[int, ...]:
    return tuple(_allowed(state, turn, seconds) for seconds in times_for(state.time_table, card_as_played(state, turn)))


def _allowed(state: BoxedState, turn: BoxedTurn, seconds: int) -> int:
    if state.relaxed != state.dealt_relaxed:
        seconds = paced(seconds, state.relaxed)
    return paced(seconds) if Variant.GENTLE_CHILDREN in turn.variants else seconds


def with_allowance(state: BoxedState, turn: BoxedTurn) -> BoxedState:
    """To follow any choice of performer, mode or die."""
    child = state.player(turn.performer).child
    turn = replace(turn, variants=state.variants if child else state.variants - {Variant.GENTLE_CHILDREN})
    card = card_as_played(state, turn)
    seconds = card.seconds if turn.die is None else die_times(state, turn)[turn.die - 1]
    timed = Variant.NO_TIMER not in turn.variants
    return replace(
        state, turn=replace(turn, wanted=card.words + (turn.mode != card.mode), seconds=seconds if timed else None)
    )
