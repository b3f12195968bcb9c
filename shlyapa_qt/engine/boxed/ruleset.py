"""Every move of the boxed game, with the phases that own it."""

from functools import partial

from shlyapa_qt.engine.boxed import awards, host, play, prepare, review, scoring, setup_json, statistics, undo, views
from shlyapa_qt.engine.boxed.state import BoxedSlip, BoxedState, BoxedTurn
from shlyapa_qt.engine.moves.host import use_paper
from shlyapa_qt.engine.moves.telling import tell
from shlyapa_qt.engine.ruleset import OVER, PLAYING, PREPARE, READY, REVIEW, History, Rule, Ruleset, shared_rules
from shlyapa_qt.engine.terms import Move

RULES = {
    Move.REVEAL: Rule(prepare.reveal, {READY}, History.FINAL),
    Move.PERFORMER: Rule(prepare.choose_performer, {READY, PREPARE}),
    Move.PASS: Rule(prepare.pass_card, {PREPARE}),
    Move.SWITCH: Rule(prepare.switch_mode, {PREPARE}),
    Move.ROLL: Rule(prepare.roll, {PREPARE}, History.FINAL),
    Move.FIXED_TWO: Rule(prepare.take_two, {PREPARE}),
    Move.CONDITION: Rule(prepare.draw_condition, {PREPARE}, History.FINAL),
    Move.START: Rule(play.start, {PREPARE}, History.FINAL),
    Move.GUESS: Rule(play.guess, {PLAYING, REVIEW}),
    Move.ALSO: Rule(play.also, {PLAYING, REVIEW}, History.JOINS),
    Move.REVISE: Rule(play.revise, {PLAYING}),
    Move.TELL: Rule(partial(tell, review.is_finished), {PLAYING, REVIEW, OVER}, History.APART),
    Move.VIOLATION: Rule(play.violation, {PLAYING}),
    Move.REPLACE: Rule(play.ask_for_another, {PLAYING}),
    Move.TIME_UP: Rule(play.time_up, {PLAYING}, History.FINAL),
    Move.GIVE_UP: Rule(play.give_up, {PLAYING}),
    Move.SAID: Rule(play.said, {PLAYING}),
    Move.HAT_EMPTY: Rule(play.hat_empty, {PLAYING}),
    Move.STEAL: Rule(review.steal, {REVIEW}),
    Move.AMEND: Rule(review.amend, {REVIEW}),
    Move.CONFIRM: Rule(review.confirm, {REVIEW}, History.FINAL),
    Move.CORRECT: Rule(host.correct, {READY, OVER}),
    Move.ADD_CARDS: Rule(host.add_cards, {READY, OVER}, History.JOINS),
    Move.ADD_WORDS: Rule(host.add_words, {READY, PREPARE, PLAYING, OVER}, History.JOINS),
    Move.MIX_IN: Rule(host.mix_in, {READY}, History.JOINS),
    Move.RULES: Rule(host.change_rules, {READY}),
    Move.PAPER: Rule(use_paper, {READY}),
    Move.ONE_MORE_ROUND: Rule(host.one_more_round, {READY, OVER}),
    Move.PLAY_OFF: Rule(host.play_off, {OVER}),
    **shared_rules(undo.return_to),
}

RULESET = Ruleset[BoxedState, BoxedTurn, BoxedSlip](
    moves=RULES,
    opening=setup_json.opening_state,
    counted=scoring.instant_points,
    gains=views.gains,
    honours=awards.honours,
    played=statistics.played,
    result=lambda state: {"cards_left": len(state.cards)},
    is_finished=review.is_finished,
    is_public=views.is_public,
    next_performer=views.next_performer,
    turn_view=views.turn_view,
    view=views.completed,
    trials=views.trials,
)
