"""The host's hand in the boxed game."""

from dataclasses import replace

from shlyapa_qt.engine import fields, piece_json
from shlyapa_qt.engine.boxed import scoring
from shlyapa_qt.engine.boxed.common import amended
from shlyapa_qt.engine.boxed.setup_json import read_variants
from shlyapa_qt.engine.boxed.state import BoxedState
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.moves import host
from shlyapa_qt.engine.values import Word, paced
from shlyapa_qt.i18n import tr

# Mixing walks the words on top. No game has so many turns still to come.
MAX_AMONG = 200


def correct(state: BoxedState, move: Json) -> BoxedState:
    return host.correct(state, state.history, move, amended, scoring.turn_points)


def add_cards(state: BoxedState, move: Json) -> BoxedState:
    """They come with the times of the pace that is played now, and are kept with those of the deck."""
    cards = piece_json.read_cards(move.get("cards"))
    if state.relaxed != state.dealt_relaxed:
        cards = [replace(card, seconds=paced(card.seconds, state.dealt_relaxed)) for card in cards]
    return replace(state, cards=state.cards.with_under(cards))


def add_words(state: BoxedState, move: Json) -> BoxedState:
    turn = replace(state.turn, emptied=False) if state.turn else None
    return replace(state, hat=state.hat.with_words(host.new_words(state, move)), turn=turn)


def mix_in(state: BoxedState, move: Json) -> BoxedState:
    """The bottom of the hat is never reached, so a latecomer's words are spread among those on top."""
    words, hat, top = host.new_words(state, move), state.hat, list[Word]()
    among = fields.as_integer(move.get("among"), "among", 0, min(len(hat), MAX_AMONG))
    for index, word in enumerate(words):
        while len(top) - index < among * (index + 1) // len(words):
            old, hat = hat.draw_top()
            top.append(old)
        top.append(word)
    return replace(state, hat=hat.with_words_on_top(top))


def change_rules(state: BoxedState, move: Json) -> BoxedState:
    """For the turns to come. Those that have been played keep their own rules, even when they are corrected."""
    if move.get("variants") is not None:
        state = replace(state, variants=read_variants(move["variants"]))
    return replace(state, relaxed=fields.as_flag(move.get("relaxed"), "relaxed", state.relaxed))


def one_more_round(state: BoxedState, move: Json) -> BoxedState:
    require(state.cards, tr("The deck has no cards."))
    return host.one_more_round(state, move)


def play_off(state: BoxedState, move: Json) -> BoxedState:
    reopened = host.play_off(state, move)
    require(state.cards, tr("The deck has no cards."))
    return reopened
