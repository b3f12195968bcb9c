"""Every move of the speed game, with the phases that own it."""

from functools import partial

from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.moves.telling import tell
from shlyapa_qt.engine.ruleset import OVER, PLAYING, READY, REVIEW, History, Rule, Ruleset, shared_rules
from shlyapa_qt.engine.speed import (
    awards,
    host,
    pairs,
    play,
    refill,
    review,
    scoring,
    setup_json,
    statistics,
    undo,
    views,
)
from shlyapa_qt.engine.speed.state import SpeedSlip, SpeedState, SpeedTurn
from shlyapa_qt.engine.terms import Move

RULES = {
    Move.SHUFFLE: Rule(play.shuffle, {READY}, History.JOINS),
    Move.PERFORMER: Rule(host.choose_performer, {READY}),
    Move.START: Rule(play.start, {READY}, History.FINAL),
    Move.GUESS: Rule(play.guess, {PLAYING, REVIEW}),
    Move.PUT_BACK: Rule(play.put_back, {PLAYING}),
    Move.VIOLATION: Rule(play.violation, {PLAYING}),
    Move.LATE_VIOLATION: Rule(play.late_violation, {PLAYING, REVIEW}),
    Move.TELL: Rule(partial(tell, review.is_finished), {PLAYING, REVIEW, OVER}, History.APART),
    Move.TIP_OUT: Rule(host.tip_out, {OVER}, History.FINAL),
    Move.TIME_UP: Rule(play.time_up, {PLAYING}, History.FINAL),
    Move.GIVE_UP: Rule(play.give_up, {PLAYING}),
    Move.HAT_EMPTY: Rule(play.hat_empty, {READY, PLAYING}),
    Move.AMEND: Rule(review.amend, {REVIEW}),
    Move.CONFIRM: Rule(review.confirm, {REVIEW}, History.FINAL),
    Move.REFILL: Rule(refill.refill, {READY, PLAYING, REVIEW, OVER}, History.FINAL),
    Move.CORRECT: Rule(host.correct, {READY, OVER}),
    Move.ADD_WORDS: Rule(host.add_words, {READY, PLAYING, OVER}, History.JOINS),
    Move.PAPER: Rule(host.use_paper, {READY}),
    Move.ONE_MORE_ROUND: Rule(host.one_more_round, {READY, OVER}),
    Move.PLAY_OFF: Rule(host.play_off, {OVER}),
    **shared_rules(undo.return_to),
    Move.SKIP: Rule(host.skip, {READY}),
}


def _result(state: SpeedState) -> Json:
    return {"partner": None if state.teams or state.phase == OVER else pairs.guessers(state)[0], "stage": state.leg}


RULESET = Ruleset[SpeedState, SpeedTurn, SpeedSlip](
    moves=RULES,
    opening=setup_json.opening_state,
    counted=scoring.turn_points,
    gains=scoring.turn_points,
    honours=awards.honours,
    played=statistics.played,
    result=_result,
    is_finished=review.is_finished,
    is_public=views.is_public,
    next_performer=views.next_performer,
    turn_view=views.turn_view,
    view=views.completed,
    trials=views.trials,
)
