"""The host's hand: corrections, and the length of the game."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from shlyapa_qt.engine import fields, order, piece_json, scoring
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.pile import Pile
from shlyapa_qt.engine.state import Adjustment, AnyTurn, S, State
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.engine.values import Word
from shlyapa_qt.i18n import tr


def correct(
    state: S,
    history: Pile[AnyTurn],
    move: Json,
    amended: Callable[[S, AnyTurn, Json], AnyTurn],
    points: Callable[[S, AnyTurn], Mapping[str, int]],
) -> S:
    """Amend a word of an earlier turn. Its points follow; the decks and the hat have moved on, and stay as they are."""
    require(history, tr("No turn has been played yet."))
    number = fields.as_integer(move.get("turn"), "turn", 1, len(history))
    old = history[number - 1]
    new = amended(state, old, move)
    totals = scoring.added(scoring.added(state.totals, points(state, old), -1), points(state, new))
    return replace(state, totals=totals, history=history.with_item(number - 1, new))


def adjust(state: State, move: Json) -> State:
    side = fields.as_choice(move.get("side"), "side", order.sides(state))
    points = fields.as_integer(move.get("points"), "points", -piece_json.MAX_POINTS, piece_json.MAX_POINTS)
    require(points, tr("An adjustment must add or take away at least one point."))
    adjustment = Adjustment(side, points, fields.as_text(move.get("note"), "note"), len(state.history))
    totals = scoring.added(state.totals, {side: points})
    return replace(state, totals=totals, adjustments=state.adjustments.with_under([adjustment]))


def skip(state: State, move: Json) -> State:
    return order.pass_the_hat(state)


def new_words(state: State, move: Json) -> list[Word]:
    names = [player.name for player in state.players]
    return piece_json.read_words(fields.as_filled_list(move.get("words"), "words"), "words", names)


def use_paper(state: S, move: Json) -> S:
    state = replace(state, paper=fields.as_flag(move.get("on"), "on"))
    require(state.has_words, tr("The hat has no words."))
    return state


def last_round(state: State, move: Json) -> State:
    require(state.last_round != state.round, tr("This is already the last round."))
    return replace(state, last_round=state.round)


def one_more_round(state: S, move: Json) -> S:
    """After the end, this reopens the game for a round that starts with whoever is up."""
    require(state.has_words, tr("The hat has no words."))
    if state.phase == Phase.OVER:
        return replace(state, phase=Phase.READY, first=state.up, last_round=state.round, contenders=())
    require(state.last_round, tr("The rounds are not counted in this game."))
    return replace(state, last_round=(state.last_round or 0) + 1)


def tied_sides(state: State) -> tuple[str, ...]:
    """Those who share first place in a finished game, in the order of play, if all of them can play it off."""
    winners = scoring.winners(state)
    if len(winners) < 2 or not state.history or not set(winners) <= set(order.manned_sides(state)):
        return ()
    return tuple(side for side in order.starting_at(order.sides(state), state.up) if side in winners)


def play_off(state: S, move: Json) -> S:
    """One more turn for each of the tied sides. Nobody else scores, and nobody loses points, so one of them wins."""
    tied = tied_sides(state)
    require(tied, tr("A play-off needs a tie for first place, with all who share it still in the game."))
    require(state.has_words, tr("The hat has no words."))
    return replace(state, phase=Phase.READY, contenders=tied, first=tied[0], up=tied[0], last_round=state.round)


def end(state: State, move: Json) -> State:
    return replace(state, phase=Phase.OVER)
