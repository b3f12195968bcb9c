"""The host's hand in the speed game."""

from dataclasses import replace

from shlyapa_qt.engine import order
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.hat import Hat
from shlyapa_qt.engine.ledger import NO_TURN
from shlyapa_qt.engine.moves import host, people
from shlyapa_qt.engine.speed import legs, review, scoring
from shlyapa_qt.engine.speed.state import SpeedState
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import tr


def choose_performer(state: SpeedState, move: Json) -> SpeedState:
    require(not state.carried, tr("The time that was left over belongs to the same performer."))
    return people.choose_performer(state, move)


def correct(state: SpeedState, move: Json) -> SpeedState:
    return host.correct(state, state.history, move, review.amended, scoring.turn_points)


def add_words(state: SpeedState, move: Json) -> SpeedState:
    words = host.new_words(state, move)
    return replace(
        state,
        hat=state.hat.with_words(words),
        words=state.words.with_words(words),
        all_told=state.all_told.with_words(words, NO_TURN),
    )


def tip_out(state: SpeedState, move: Json) -> SpeedState:
    """The hat is emptied after the game, so that every word can be shown. Playing on takes a refill or new words."""
    require(state.hat and state.refilled_at is not None, tr("Only a hat that has been refilled can be tipped out."))
    return replace(state, hat=Hat(), ledger=state.all_told)


def use_paper(state: SpeedState, move: Json) -> SpeedState:
    require(len(state.legs) == 1, tr("A game of several stages keeps the same words, and so the same hat."))
    return host.use_paper(state, move)


def skip(state: SpeedState, move: Json) -> State:
    return host.skip(_without_the_rest_of_a_turn(state), move)


def one_more_round(state: SpeedState, move: Json) -> State:
    return host.one_more_round(_without_the_rest_of_a_turn(state) if state.phase == Phase.OVER else state, move)


def _without_the_rest_of_a_turn(state: SpeedState) -> SpeedState:
    """One that a refill has cut in two counts as played."""
    if state.carried is None or len(state.legs) > 1:
        return state
    return order.after_performing(replace(state, carry=None), state.history[-1])


def play_off(state: SpeedState, move: Json) -> SpeedState:
    return replace(host.play_off(legs.level_hat(state), move), carry=None)
