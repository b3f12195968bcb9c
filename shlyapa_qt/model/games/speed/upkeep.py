"""The moves that go with a player's in a speed game: topping up, shuffling, refilling, and calling the last round."""

from collections.abc import Iterator

from shlyapa_qt.engine import order, rules
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.speed import legs, playing_time, refill
from shlyapa_qt.engine.speed.state import SpeedState
from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.engine.values import Word
from shlyapa_qt.model.dealing.dealer import Dealer, adding, required
from shlyapa_qt.model.dealing.shuffling import shuffled
from shlyapa_qt.model.games.speed.dealer import HANDFUL, fresh_words, state_of, supply_for, words_lacking
from shlyapa_qt.records.game import Game
from shlyapa_qt.words.filling import Mix
from shlyapa_qt.words.languages import default_word_language


def moves_for(move: Json, game: Game, dealer: Dealer) -> Iterator[Json]:
    state = state_of(game)
    if state.minutes and move["do"] in (Move.START, Move.CONFIRM):
        move = {**move, "time": int(dealer.wall())}
    match Move(move["do"]):
        case Move.START if rules.allows(state, move):
            yield from _last_round(playing_time.noted(state, move))
            yield from _before_a_turn(game, dealer)
            yield move
        case Move.GUESS | Move.PUT_BACK if state.phase == Phase.PLAYING and len(state.hat) < 2:
            yield from adding(words_lacking(dealer, game, HANDFUL, state.player(state.current.performer).child))
            yield move
        case Move.CONFIRM if state.phase == Phase.REVIEW:
            yield _confirming(state, move)
            yield from _last_round(state_of(game))
        case Move.HAT_EMPTY if state.refills and state.paper and (state.turn is None or len(state.turn.slips) == 1):
            yield {"do": Move.REFILL}
        case Move.ONE_MORE_ROUND | Move.PLAY_OFF if _gallery_gave_slips_away(state) and rules.allows(state, move):
            yield {"do": Move.REFILL}
            yield move
        case Move.ONE_MORE_ROUND if not state.has_words:
            yield from _new_supply(game, dealer)
            yield move
        case _:
            yield move


def _gallery_gave_slips_away(state: SpeedState) -> bool:
    """It shows the drawings of all that were ever guessed, and some of those have gone back into the real hat."""
    return state.phase == Phase.OVER and state.paper and state.refills and state.filling > 0


def _last_round(state: SpeedState) -> Iterator[Json]:
    if state.phase == Phase.READY and state.last_round is None and playing_time.minutes_left(state) == 0:
        yield {"do": Move.LAST_ROUND}


def _before_a_turn(game: Game, dealer: Dealer) -> Iterator[Json]:
    """A child gets the children's words first, and a grown-up gets them last."""
    state = state_of(game)
    child, resting = state.player(order.performer_of(state, state.up)).child, _lately_missed(state)
    yield from adding(words_lacking(dealer, game, supply_for(state.seconds), child, resting))
    words = [*game.state.hat]
    if len(words) > 1 and not state.paper:
        places = shuffled(range(len(words)), dealer.rng)
        places.sort(key=lambda place: (words[place] in resting, words[place].for_children != child))
        yield {"do": Move.SHUFFLE, "order": places}


def _lately_missed(state: SpeedState) -> set[Word]:
    """The room has just heard them explained, so they rest for a round. Where words come back, that is the game."""
    played = len(state.history)
    lately = range(max(0, played - len(order.sides(state))), played) if state.refills else ()
    return {slip.word for index in lately for slip in state.history[index].slips if slip.returned}


def _confirming(state: SpeedState, move: Json) -> Json:
    if refill.is_due(state):
        return {"left": refill.seconds_owed(state.current), **move, "do": Move.REFILL}
    left = legs.seconds_left(state.current)
    return move if left is None else {"left": left, **move}


def _new_supply(game: Game, dealer: Dealer) -> Iterator[Json]:
    words = fresh_words(dealer, game, Mix(default_word_language()))
    if not words and state_of(game).refills:
        yield {"do": Move.REFILL}
    else:
        yield from adding(required(words))
