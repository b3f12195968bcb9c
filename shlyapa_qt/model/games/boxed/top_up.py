"""The moves that keep the hat and the deck supplied, around those that people make."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from shlyapa_qt.engine import order, rules
from shlyapa_qt.engine.boxed.host import MAX_AMONG
from shlyapa_qt.engine.boxed.state import BoxedState
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.engine.rules import UNDOING
from shlyapa_qt.engine.state import Player
from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.model.dealing.dealer import Dealer, adding, required
from shlyapa_qt.model.games.boxed.condition_dealer import ConditionDealer
from shlyapa_qt.model.games.boxed.dealer import (
    SPARE,
    cards_to_finish,
    fresh_words,
    more_cards,
    words_for_cards,
    words_for_turn,
)
from shlyapa_qt.model.planning.plan import Plan
from shlyapa_qt.records.game import Game
from shlyapa_qt.words.filling import Mix


def moves_for(move: Json, game: Game, dealer: Dealer) -> Iterator[Json]:
    undoing = move["do"] in UNDOING
    # Ahead of need, so that a guess never waits for the packs.
    if move["do"] in (Move.START, Move.REPLACE) and rules.allows(game.state, move):
        yield from adding(words_for_turn(dealer, game, SPARE))
    yield move
    state = narrowed(game.state, BoxedState)
    if move["do"] == Move.CONDITION:
        ConditionDealer(dealer).mark_seen(state.current.mode, state.current.conditions[-1])
    if undoing and state.phase == Phase.PLAYING and state.current.shown:
        # Only at the last moment, because it ends what can be redone.
        yield from adding(words_for_turn(dealer, game, 0))
    if not undoing and state.phase == Phase.READY and (cards := cards_to_finish(dealer, game)):
        yield {"do": Move.ADD_CARDS, "cards": [asdict(card) for card in cards]}


def moves_for_more_turns(dealer: Dealer, game: Game, fallback: Mix, turns: int) -> Iterator[Json]:
    """A card for each, and its words."""
    if not game.state.has_words:
        yield from adding(required(fresh_words(dealer, game, fallback)))
    cards = more_cards(dealer, game, turns)
    yield {"do": Move.ADD_CARDS, "cards": [asdict(card) for card in cards]}
    if not game.state.paper:
        yield from adding(words_for_cards(dealer, game, cards, fallback))


def move_for_late_words(game: Game, words: Sequence[Json]) -> Json:
    """They go among the words that the remaining turns are sure to reach."""
    state = narrowed(game.state, BoxedState)
    turns = order.turns_left(state)
    reached = (len(state.cards) if turns is None else turns) - len(words)
    return {"do": Move.MIX_IN, "words": words, "among": min(len(state.hat), max(0, reached), MAX_AMONG)}


def moves_for_a_newcomer(game: Game, plan: Plan, newcomer: Player) -> Iterator[Json]:
    """The first child brings the gentle rules along, unless the host has switched them off."""
    state = narrowed(game.state, BoxedState)
    if plan.gentle_children and [player for player in state.players if player.child] == [newcomer]:
        yield {"do": Move.RULES, "variants": sorted(map(str, {*state.variants, Variant.GENTLE_CHILDREN}))}
