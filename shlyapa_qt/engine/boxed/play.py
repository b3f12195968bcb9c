"""While the clock runs."""

from dataclasses import replace

from shlyapa_qt.engine import fields, order
from shlyapa_qt.engine.boxed.common import amended, credited, require_variant, with_slip
from shlyapa_qt.engine.boxed.state import BoxedSlip, BoxedState, BoxedTurn
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.hat import is_guessable
from shlyapa_qt.engine.moves.common import time_used
from shlyapa_qt.engine.pile import pile_of
from shlyapa_qt.engine.terms import Ending, Move, Phase
from shlyapa_qt.engine.values import Word
from shlyapa_qt.i18n import tr


def start(state: BoxedState, move: Json) -> BoxedState:
    turn = replace(state.current, guessers=order.guessers(state, state.current.performer, state.current.side))
    return _next_word(replace(state, phase=Phase.PLAYING, turn=turn), 0.0)


def _next_word(state: BoxedState, at: float | None) -> BoxedState:
    turn = state.current
    slip = next((slip for slip in turn.waiting if not slip.replaced), None)
    if slip is None:
        state, slip = _draw(state)
    turn = replace(
        turn,
        slips=turn.slips.with_under([replace(slip, drawn_at=at)]),
        waiting=tuple(other for other in turn.waiting if other is not slip),
    )
    state = _read_ahead(replace(state, turn=turn))
    return replace(state, turn=replace(state.current, emptied=not state.has_words))


def _read_ahead(state: BoxedState) -> BoxedState:
    """With one look, all the words that the card still asks for leave the hat together."""
    turn = state.current
    if Variant.ONE_LOOK in turn.variants and not state.paper:
        for _ in range(min(turn.wanted - turn.guessed - 1 - len(turn.ahead), len(state.hat))):
            state, slip = _draw(state)
            state = replace(state, turn=replace(state.current, waiting=(*state.current.waiting, slip)))
    return state


def _draw(state: BoxedState) -> tuple[BoxedState, BoxedSlip]:
    turn = state.current
    word, hat = Word(""), state.hat
    if not state.paper:
        word, hat = hat.draw(turn.mode, turn.guessers, state.player(turn.performer).child)
    slip = BoxedSlip(state.drawn, word, barred=word.authors if is_guessable(word, turn.guessers) else ())
    return replace(state, hat=hat, drawn=state.drawn + 1), slip


def _finish(state: BoxedState, turn: BoxedTurn, ending: Ending) -> BoxedState:
    return replace(state, phase=Phase.REVIEW, turn=replace(turn, ending=ending))


def guess(state: BoxedState, move: Json) -> BoxedState:
    turn, slip = state.current, state.current.slips[-1]
    late = state.phase == Phase.REVIEW
    if late:
        require(
            turn.ending == Ending.TIME_UP and not slip.guessed and turn.steal is None,
            tr("After a turn, only the word on which time ran out can be guessed, and only before a steal."),
        )
    at = time_used(move)
    turn = with_slip(turn, -1, replace(slip, guessed=True, by=credited(state, turn, slip, move), guessed_at=at))
    if late:
        return replace(state, turn=turn)
    if turn.guessed >= turn.wanted or not state.has_words:
        return _finish(state, replace(turn, emptied=not state.has_words), Ending.GUESSED)
    return _next_word(replace(state, turn=turn), at)


def also(state: BoxedState, move: Json) -> BoxedState:
    """More players spoke together with those of the guess just made, or these did `instead` of them."""
    require(state.last_move in (Move.GUESS, Move.ALSO), tr("More guessers can be added only straight after a guess."))
    turn = state.current
    index = -2 if state.phase == Phase.PLAYING else -1
    slip = turn.slips[index]
    more = credited(state, turn, slip, move)
    if not fields.as_flag(move.get("instead"), "instead", False):
        require(more and not set(more) & set(slip.by), tr("Name players who are not yet credited with this word."))
        more = slip.by + more
    return replace(state, turn=with_slip(turn, index, replace(slip, by=more)))


def revise(state: BoxedState, move: Json) -> BoxedState:
    """Who guessed an earlier word of this turn, or whether it had a violation, while the clock goes on."""
    turn = state.current
    index = fields.as_integer(move.get("word"), "word", 1, len(turn.slips)) - 1
    require(turn.slips[index].guessed, tr("During a turn only a word that has been guessed can be put right."))
    return replace(state, turn=amended(state, turn, {**move, "guessed": True}))


def violation(state: BoxedState, move: Json) -> BoxedState:
    turn = state.current
    return replace(state, turn=with_slip(turn, -1, replace(turn.slips[-1], violation=True)))


def ask_for_another(state: BoxedState, move: Json) -> BoxedState:
    state = replace(state, turn=replace(state.current, replacements=state.current.replacements + 1))
    return replace_word(state, move) if move.get("place") is None else _replace_in_place(state, move)


def _replace_in_place(state: BoxedState, move: Json) -> BoxedState:
    """Any of the words that are read at one look. The others stay where they are."""
    require_variant(state, Variant.ONE_LOOK)
    turn = state.current
    place = fields.as_integer(move["place"], "place", 1, 1 + len(turn.ahead))
    require(state.hat, tr("No word is left in the hat to replace this one."))
    state, fresh = _draw(state)
    if place == 1:
        return replace_word(replace(state, turn=replace(turn, waiting=(fresh, *turn.waiting))), move)
    waiting, index = list(turn.waiting), turn.waiting.index(turn.ahead[place - 2])
    waiting[index : index + 1] = replace(waiting[index], replaced=True), fresh
    return replace(state, turn=replace(turn, waiting=tuple(waiting)))


def replace_word(state: BoxedState, move: Json) -> BoxedState:
    require(state.has_words, tr("No word is left in the hat to replace this one."))
    turn = with_slip(state.current, -1, replace(state.current.slips[-1], replaced=True))
    return _next_word(replace(state, turn=turn), time_used(move))


def time_up(state: BoxedState, move: Json) -> BoxedState:
    require(state.current.seconds is not None, tr("Time cannot run out in a game without a timer."))
    return _finish(state, state.current, Ending.TIME_UP)


def give_up(state: BoxedState, move: Json) -> BoxedState:
    return _finish(state, state.current, Ending.GIVE_UP)


def said(state: BoxedState, move: Json) -> BoxedState:
    turn = state.current
    return _finish(state, with_slip(turn, -1, replace(turn.slips[-1], said=True)), Ending.SAID)


def hat_empty(state: BoxedState, move: Json) -> BoxedState:
    """The real hat had no next slip. If it had not even a first, the game was over before this turn began."""
    turn = state.current
    require(
        state.paper and (len(turn.slips) == 1 or turn.slips[-2].guessed),
        tr("Only a real hat can turn out to be empty, and only at the first word or after a guess."),
    )
    if len(turn.slips) == 1:
        conditions = {**state.conditions, turn.mode: state.conditions[turn.mode].with_under(turn.conditions)}
        return replace(
            state, phase=Phase.OVER, turn=None, cards=state.cards.with_under([turn.card]), conditions=conditions
        )
    return _finish(state, replace(turn, slips=pile_of([*turn.slips][:-1]), emptied=True), Ending.GUESSED)
