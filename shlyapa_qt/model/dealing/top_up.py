"""The moves that keep the hat and the deck supplied around a move that a player makes."""

from collections.abc import Iterator
from dataclasses import asdict

from shlyapa_qt.engine import piece_json, rules
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.rules import UNDOING
from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.model.dealing.dealer import SPARE, Dealer
from shlyapa_qt.records.game import Game


def with_top_ups(move: Json, game: Game, dealer: Dealer) -> Iterator[Json]:
    """Each must be made before the next is asked for."""
    undoing = move["do"] in UNDOING
    # Ahead of need, so that a guess never waits for the packs.
    if move["do"] in (Move.START, Move.REPLACE) and rules.allows(game.state, move):
        yield from _words(game, dealer, SPARE)
    yield move
    if undoing and game.state.phase == Phase.PLAYING and game.state.current.shown:
        yield from _words(game, dealer, 0)  # Only at the last moment, because it ends what can be redone.
    if not undoing and game.state.phase == Phase.READY and (cards := dealer.cards_to_finish(game)):
        yield {"do": Move.ADD_CARDS, "cards": [asdict(card) for card in cards]}


def _words(game: Game, dealer: Dealer, spare: int) -> Iterator[Json]:
    if words := dealer.words_for_turn(game, spare):
        yield {"do": Move.ADD_WORDS, "words": [piece_json.word_json(word) for word in words]}
