"""The chance of a boxed game but for the die: shuffling the decks, and filling and topping up the hat."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from shlyapa_qt.engine import order, piece_json
from shlyapa_qt.engine.boxed.state import BoxedState
from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.engine.setup_json import heading
from shlyapa_qt.engine.terms import GameKind, Mode
from shlyapa_qt.engine.values import MODES, Card, Word
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.dealing import lists
from shlyapa_qt.model.dealing.dealer import Dealer, modes_of, take_any, words_of
from shlyapa_qt.model.dealing.own_words import among
from shlyapa_qt.model.games.boxed.condition_dealer import ConditionDealer
from shlyapa_qt.model.games.boxed.decks import even_cards, whole_deck
from shlyapa_qt.model.planning.plan import Plan, PlanError
from shlyapa_qt.model.terms import OwnOrder
from shlyapa_qt.records.game import Game
from shlyapa_qt.words.filling import Mix, mix_json, read_mix

# Words kept in hand for each mode beyond what the cards ask: a failed card comes back, and words get replaced.
SPARE = 4


def deal(dealer: Dealer, plan: Plan) -> dict[str, Any]:
    """The record of a new game."""
    plan.check()
    cards = deck(dealer, plan)
    decks = ConditionDealer(dealer).decks(plan.mix.language)
    record = {
        **heading(GameKind.BOXED),
        **dealer.company(plan),
        "variants": plan.active_variants,
        "relaxed": dealer.house_rules.relaxed,
        **plan.rules,
        "paper": plan.paper,
        "mix": mix_json(plan.mix),
        "time_table": piece_json.time_table_json(dealer.house_rules.paced_table()),
        "cards": [asdict(card) for card in cards],
        "conditions": {mode: [asdict(c) for c in deck] for mode, deck in decks.items()},
    }
    record = {key: value for key, value in record.items() if value}
    if whole := dealer.whole_list(plan):
        return lists.with_only(record, whole)
    hat = [] if plan.paper else _fill(dealer, plan, cards)
    return {**record, "hat": [*map(piece_json.word_json, hat)]}


def deck(dealer: Dealer, plan: Plan) -> list[Card]:
    cards = plan.in_play(dealer.house_rules.paced_cards())
    if not cards:
        raise PlanError(tr("Your deck has no cards of the modes that are switched on."))
    return whole_deck(cards, dealer.rng) if plan.whole_deck else even_cards(cards, plan.turns, dealer.rng)


def more_cards(dealer: Dealer, game: Game, count: int) -> list[Card]:
    """Of the game's own modes, whatever has been chosen for the next game since."""
    state, modes = _state(game), modes_of(game)
    deck = [card for card in dealer.house_rules.paced_cards() if card.mode in modes]
    before = [*(turn.card for turn in state.history), *state.cards]
    return even_cards(
        deck or piece_json.read_cards(game.head["cards"]), count, dealer.rng, [card.mode for card in before]
    )


def _fill(dealer: Dealer, plan: Plan, cards: list[Card]) -> list[Word]:
    own = dealer.own_words(plan) if plan.writes_words else []
    words = take_any(dealer.source(plan.mix, own), _needs(cards, plan.mix), dealer.rng)
    if not words and not own:
        raise PlanError(tr("The hat is empty: choose a level and a pack that has such words, or write your own."))
    return among(own, words, len(cards), dealer.rng, mixed=plan.own_place == OwnOrder.MIXED) if own else words


def words_for_turn(dealer: Dealer, game: Game, spare: int = SPARE) -> list[Word]:
    """What the hat lacks for the performer and the mode of the turn in play."""
    state, turn = _state(game), _state(game).current
    child = state.player(turn.performer).child and not lists.is_of_a_list(game)
    need = turn.wanted - turn.guessed + spare
    mix = read_mix(game.head.get("mix"))
    if state.paper or mix is None or state.hat.supply(turn.mode, child) >= need:
        return []
    source = dealer.source(mix.for_children() if child else mix, words_of(game))
    words = source.take({turn.mode: need if child else 3 * need}, dealer.rng, pictured_first=child)
    lacking = need - state.hat.supply(turn.mode, child)
    if not child and not mix.is_list and len(words) < lacking:
        words += _borrowed(dealer, game, mix, words, lacking - len(words))
    words += source.take({turn.mode: max(0, lacking - len(words))}, dealer.rng, last_resort=True)
    return [replace(word, for_children=child) for word in words]


def _borrowed(dealer: Dealer, game: Game, mix: Mix, taken: list[Word], count: int) -> list[Word]:
    """A theme or a level may have nothing left to draw or show. A word from another beats an impossible one."""
    mode = _state(game).current.mode
    if all(mode in word.modes or word.authors or word.for_children for word in _state(game).hat):
        return []
    words: list[Word] = []
    for wider in (Mix(mix.language, mix.levels), Mix(mix.language)):
        if len(words) < count:
            source = dealer.source(wider, [*words_of(game), *taken, *words])
            words += source.take({mode: count - len(words)}, dealer.rng)
    return words


def words_for_cards(dealer: Dealer, game: Game, cards: Iterable[Card], fallback: Mix) -> list[Word]:
    mix = read_mix(game.head.get("mix")) or fallback._replace(modes=MODES)
    return take_any(dealer.source(mix, words_of(game)), _needs(cards, mix), dealer.rng)


def fresh_words(dealer: Dealer, game: Game, fallback: Mix) -> list[Word]:
    return words_for_cards(dealer, game, more_cards(dealer, game, 4), fallback)


def cards_to_finish(dealer: Dealer, game: Game) -> list[Card]:
    """What the deck lacks for every counted round to be played out."""
    lacking = (order.turns_left(_state(game)) or 0) - len(_state(game).cards)
    return more_cards(dealer, game, lacking) if lacking > 0 else []


def practice(dealer: Dealer, plan: Plan, names: list[str], beside: Game | None) -> dict[str, Any]:
    """One easy card, with words that the real game does not hold."""
    source = dealer.source(plan.mix.for_children(), words_of(beside) if beside else ())
    card = Card(plan.modes[0], 2, 110)
    words = source.take({card.mode: card.words + SPARE}, dealer.rng, pictured_first=True)
    return {
        **heading(GameKind.BOXED),
        "players": names,
        "children": [name for name in names if name in plan.children],
        "rounds": 1,
        "cards": [asdict(card)],
        "conditions": {card.mode: [asdict(c) for c in ConditionDealer(dealer).deck(card.mode, plan.mix.language)]},
        "hat": [piece_json.word_json(word) for word in words],
    }


def _state(game: Game) -> BoxedState:
    return narrowed(game.state, BoxedState)


def _needs(cards: Iterable[Card], mix: Mix) -> dict[Mode | None, int]:
    asked: Counter[Mode] = Counter()
    for card in cards:
        asked[card.mode] += card.words
    # The scarcer modes choose first.
    return {mode: asked[mode] + SPARE for mode in reversed(mix.modes)}
