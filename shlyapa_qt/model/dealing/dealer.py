"""All the chance of a game but the die: shuffling the decks, and filling and topping up the hat."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, replace
from datetime import date
from random import Random
from typing import Any

from shlyapa_qt.engine import order, piece_json
from shlyapa_qt.engine.setup_json import heading
from shlyapa_qt.engine.terms import GameKind, Mode
from shlyapa_qt.engine.values import MODES, Card, Word
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.dealing.condition_dealer import ConditionDealer
from shlyapa_qt.model.dealing.own_words import among, own_words
from shlyapa_qt.model.dealing.shuffling import even_cards, whole_deck
from shlyapa_qt.model.planning.description import Stock
from shlyapa_qt.model.planning.house_rules import HouseRules
from shlyapa_qt.model.planning.plan import Plan, PlanError
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.model.terms import OwnOrder
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.word_store import WordStore
from shlyapa_qt.words.filling import Mix, Source, mix_json, read_mix

# Words kept in hand for each mode beyond what the cards ask: a failed card comes back, and words get replaced.
SPARE = 4


class Dealer:
    def __init__(
        self, word_store: WordStore, house_rules: Stored[HouseRules], conditions: ConditionDealer, rng: Random
    ) -> None:
        self._word_store, self._house_rules, self._conditions, self.rng = word_store, house_rules, conditions, rng

    def source(self, mix: Mix, taken: Iterable[Word] = ()) -> Source:
        word_store = self._word_store
        return Source(
            mix, word_store.packs(mix.language), word_store.seen, word_store.banned, [word.text for word in taken]
        )

    def stock(self, plan: Plan) -> Stock:
        return plan.stock(self._house_rules.value, len(self.source(plan.mix)))

    def deal(self, plan: Plan) -> dict[str, Any]:
        """The record of a new game."""
        plan.check()
        cards = self.deck(plan)
        decks = self._conditions.decks(plan.mix.language)
        record = {
            **heading(GameKind.BOXED),
            **self.company(plan),
            "variants": plan.active_variants,
            "relaxed": self._house_rules.value.relaxed,
            **plan.rules,
            "paper": plan.paper,
            "mix": mix_json(plan.mix),
            "time_table": piece_json.time_table_json(self._house_rules.value.paced_table()),
            "cards": [asdict(card) for card in cards],
            "conditions": {mode: [asdict(c) for c in deck] for mode, deck in decks.items()},
        }
        hat = [] if plan.paper else self._fill(plan, cards)
        return {**{key: value for key, value in record.items() if value}, "hat": [piece_json.word_json(w) for w in hat]}

    def company(self, plan: Plan) -> dict[str, Any]:
        """What the record of any game has."""
        return {
            "date": date.today().isoformat(),
            "players": list(plan.players),
            "teams": [{"name": plan.team_name(team), "players": plan.members(team)} for team in range(plan.teams)],
            "first": plan.owner or self.rng.choice(plan.players),
            "children": list(plan.children),
        }

    def deck(self, plan: Plan) -> list[Card]:
        cards = plan.in_play(self._house_rules.value.paced_cards())
        if not cards:
            raise PlanError(tr("Your deck has no cards of the modes that are switched on."))
        return whole_deck(cards, self.rng) if plan.whole_deck else even_cards(cards, plan.turns, self.rng)

    def more_cards(self, game: Game, count: int) -> list[Card]:
        """Of the game's own modes, whatever has been chosen for the next game since."""
        state, modes = game.state, modes_of(game)
        deck = [card for card in self._house_rules.value.paced_cards() if card.mode in modes]
        before = [*(turn.card for turn in state.history), *state.cards]
        return even_cards(
            deck or piece_json.read_cards(game.head["cards"]), count, self.rng, [card.mode for card in before]
        )

    def own_words(self, plan: Plan) -> list[Word]:
        return own_words(plan, self.rng)

    def _fill(self, plan: Plan, cards: list[Card]) -> list[Word]:
        own = self.own_words(plan) if plan.writes_words else []
        words = _take(self.source(plan.mix, own), _needs(cards, plan.mix), self.rng)
        if not words and not own:
            raise PlanError(tr("The hat is empty: choose a level and a pack that has such words, or write your own."))
        return among(own, words, len(cards), self.rng, mixed=plan.own_place == OwnOrder.MIXED) if own else words

    def words_for_turn(self, game: Game, spare: int = SPARE) -> list[Word]:
        """What the hat lacks for the performer and the mode of the turn in play."""
        state, turn = game.state, game.state.current
        child = state.player(turn.performer).child
        need = turn.wanted - turn.guessed + spare
        mix = read_mix(game.head.get("mix"))
        if state.paper or mix is None or state.hat.supply(turn.mode, child) >= need:
            return []
        source = self.source(mix.for_children() if child else mix, words_of(game))
        words = source.take({turn.mode: need if child else 3 * need}, self.rng, pictured_first=child)
        lacking = need - state.hat.supply(turn.mode, child)
        if not child and len(words) < lacking:
            words += self._borrowed(game, mix, words, lacking - len(words))
        words += source.take({turn.mode: max(0, lacking - len(words))}, self.rng, last_resort=True)
        return [replace(word, for_children=child) for word in words]

    def _borrowed(self, game: Game, mix: Mix, taken: list[Word], count: int) -> list[Word]:
        """A theme or a level may have nothing left to draw or show. A word from another beats an impossible one."""
        mode = game.state.current.mode
        if all(mode in word.modes or word.authors or word.for_children for word in game.state.hat):
            return []
        words: list[Word] = []
        for wider in (Mix(mix.language, mix.levels), Mix(mix.language)):
            if len(words) < count:
                source = self.source(wider, [*words_of(game), *taken, *words])
                words += source.take({mode: count - len(words)}, self.rng)
        return words

    def words_for_cards(self, game: Game, cards: Iterable[Card], fallback: Mix) -> list[Word]:
        mix = read_mix(game.head.get("mix")) or fallback._replace(modes=MODES)
        return _take(self.source(mix, words_of(game)), _needs(cards, mix), self.rng)

    def fresh_words(self, game: Game, fallback: Mix) -> list[Word]:
        return self.words_for_cards(game, self.more_cards(game, 4), fallback)

    def for_paper(self, mix: Mix, count: int, own: Iterable[Word] = ()) -> list[Word]:
        """A real hat cannot match words to cards, so those that can be mimed or drawn come first."""
        modes: list[Mode] = [mode for mode in reversed(mix.modes) if mode != Mode.EXPLAIN] or [Mode.EXPLAIN]
        shares: dict[Mode | None, int] = {mode: (count + place) // len(modes) for place, mode in enumerate(modes)}
        return _take(self.source(mix, own), shares, self.rng)

    def cards_to_finish(self, game: Game) -> list[Card]:
        """What the deck lacks for every counted round to be played out."""
        lacking = (order.turns_left(game.state) or 0) - len(game.state.cards)
        return self.more_cards(game, lacking) if lacking > 0 else []

    def practice(self, plan: Plan, names: list[str], beside: Game | None) -> dict[str, Any]:
        """One easy card, with words that the real game does not hold."""
        source = self.source(plan.mix.for_children(), words_of(beside) if beside else ())
        card = Card(plan.modes[0], 2, 110)
        words = source.take({card.mode: card.words + SPARE}, self.rng, pictured_first=True)
        return {
            **heading(GameKind.BOXED),
            "players": names,
            "children": [name for name in names if name in plan.children],
            "rounds": 1,
            "cards": [asdict(card)],
            "conditions": {card.mode: [asdict(c) for c in self._conditions.deck(card.mode, plan.mix.language)]},
            "hat": [piece_json.word_json(word) for word in words],
        }


def _needs(cards: Iterable[Card], mix: Mix) -> dict[Mode | None, int]:
    asked: Counter[Mode] = Counter()
    for card in cards:
        asked[card.mode] += card.words
    # The scarcer modes choose first.
    return {mode: asked[mode] + SPARE for mode in reversed(mix.modes)}


def _take(source: Source, needs: dict[Mode | None, int], rng: Random) -> list[Word]:
    words = source.take(needs, rng)
    for last_resort in (False, True):
        words += source.take({None: sum(needs.values()) - len(words)}, rng, last_resort=last_resort)
    return words


def modes_of(game: Game) -> tuple[Mode, ...]:
    """Those that were on when it was dealt."""
    mix = read_mix(game.head.get("mix"))
    return mix.modes if mix else MODES


def words_of(game: Game) -> list[Word]:
    """Every word that is or was in this game's hat."""
    state = game.state
    turns = [*state.history, *([state.turn] if state.turn else [])]
    return [*state.hat, *(slip.word for turn in turns for slip in (*turn.slips, *turn.waiting))]
