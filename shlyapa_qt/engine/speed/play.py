"""From the shuffle to the buzzer."""

from dataclasses import replace

from shlyapa_qt.engine import fields, order
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.hat import Hat
from shlyapa_qt.engine.moves.common import time_used
from shlyapa_qt.engine.pile import pile_of
from shlyapa_qt.engine.speed import last_try, legs, pairs, playing_time
from shlyapa_qt.engine.speed.state import SpeedSlip, SpeedState, SpeedTurn, fate
from shlyapa_qt.engine.terms import Ending, Fate, Phase
from shlyapa_qt.engine.values import Word
from shlyapa_qt.i18n import tr


def shuffle(state: SpeedState, move: Json) -> SpeedState:
    words = [*state.hat]
    places = fields.as_list(move.get("order"), "order")
    require(
        all(type(place) is int for place in places) and sorted(places) == [*range(len(words))],
        tr("“order” must list each place in the hat once, from 0."),
    )
    return replace(state, hat=Hat().with_words([words[place] for place in places]))


def start(state: SpeedState, move: Json) -> SpeedState:
    turn = SpeedTurn(
        performer=order.performer_of(state, state.up),
        side=state.up,
        mode=state.mode,
        seconds=state.carried.seconds if state.carried else state.seconds,
        leg=state.leg,
        filling=state.filling,
        continues=state.carried is not None,
        replacements=state.carried.skips if state.carried else 0,
        contenders=state.contenders,
        guessers=pairs.guessers(state),
    )
    return next_word(replace(playing_time.noted(state, move), phase=Phase.PLAYING), turn, 0.0)


def next_word(state: SpeedState, turn: SpeedTurn, at: float | None) -> SpeedState:
    word, hat = (Word(""), state.hat) if state.paper else state.hat.draw_top()
    turn = replace(turn, slips=turn.slips.with_under([SpeedSlip(state.drawn, word, drawn_at=at)]))
    return replace(state, hat=hat, drawn=state.drawn + 1, turn=turn)


def _finish(state: SpeedState, turn: SpeedTurn, ending: Ending, move: Json) -> SpeedState:
    return replace(state, phase=Phase.REVIEW, turn=replace(turn, ending=ending, ended_at=time_used(move)))


def _go_on(state: SpeedState, turn: SpeedTurn, ending: Ending, move: Json) -> SpeedState:
    return next_word(state, turn, time_used(move)) if state.has_words else _finish(state, turn, ending, move)


def guess(state: SpeedState, move: Json) -> SpeedState:
    turn, slip = state.current, state.current.slips[-1]
    rival = last_try.taker(state, turn, move)
    turn = turn.with_slip(-1, replace(slip, guessed=not rival, taken_by=rival, guessed_at=time_used(move)))
    if state.phase == Phase.PLAYING:
        return _go_on(state, turn, Ending.GUESSED, move)
    require(
        turn.ending == Ending.TIME_UP and fate(slip) in (Fate.RETURNED, Fate.MISSED),
        tr("After a turn there is one last try, and only at the word on which time ran out."),
    )
    return replace(state, turn=turn)


def put_back(state: SpeedState, move: Json) -> SpeedState:
    turn = state.current
    require(turn.replacements < state.skips, tr("No more words may be put back in this turn."))
    turn = turn.with_slip(-1, replace(turn.slips[-1], skipped=True))
    return _go_on(state, replace(turn, replacements=turn.replacements + 1), Ending.PUT_BACK, move)


def violation(state: SpeedState, move: Json) -> SpeedState:
    turn = state.current
    return _finish(state, turn.with_slip(-1, replace(turn.slips[-1], violation=True)), Ending.VIOLATION, move)


def late_violation(state: SpeedState, move: Json) -> SpeedState:
    """On the word that was guessed last. The one that has been drawn since goes back unplayed."""
    turn = state.current
    require(turn.guessed, tr("No word has been guessed in this turn."))
    require(turn.ending in (None, Ending.GUESSED), tr("The turn has already been ended in another way."))
    index = next(index for index in reversed(range(len(turn.slips))) if turn.slips[index].guessed)
    turn = turn.with_slip(index, replace(turn.slips[index], guessed=False, violation=True))
    return _finish(state, turn, Ending.VIOLATION, move)


def time_up(state: SpeedState, move: Json) -> SpeedState:
    return _finish(state, state.current, Ending.TIME_UP, move)


def give_up(state: SpeedState, move: Json) -> SpeedState:
    return _finish(state, state.current, Ending.GIVE_UP, move)


def hat_empty(state: SpeedState, move: Json) -> SpeedState:
    """The real hat had no next slip. If it had not even a first, the leg was over before this turn began."""
    require(state.paper, tr("Only a real hat can turn out to be empty."))
    turn = state.turn
    if turn is None or len(turn.slips) == 1:
        return legs.next_leg(replace(state, turn=None))
    turn = replace(turn, slips=pile_of([*turn.slips][:-1]), emptied=True)
    return _finish(state, turn, Ending.GUESSED if turn.slips[-1].guessed else Ending.PUT_BACK, move)
