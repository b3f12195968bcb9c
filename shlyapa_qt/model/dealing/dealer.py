"""What the dealing of any game draws on: the packs, the players' own words, the house rules and chance."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from random import Random
from typing import Any

from shlyapa_qt.engine import piece_json
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.terms import Mode, Move
from shlyapa_qt.engine.values import MODES, Word
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.dealing import lists
from shlyapa_qt.model.dealing.own_words import own_words
from shlyapa_qt.model.dealing.shuffling import shuffled
from shlyapa_qt.model.planning.choices import WordSource
from shlyapa_qt.model.planning.description import Stock
from shlyapa_qt.model.planning.house_rules import HouseRules
from shlyapa_qt.model.planning.plan import Plan, PlanError
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.records.game import Game
from shlyapa_qt.words.filling import Mix, Source, read_mix


class Dealer:
    def __init__(
        self, library: Library, house_rules: Stored[HouseRules], rng: Random, wall: Callable[[], float]
    ) -> None:
        self.wall = wall
        self.library, self._house_rules, self.rng = library, house_rules, rng

    @property
    def house_rules(self) -> HouseRules:
        return self._house_rules.value

    def source(self, mix: Mix, taken: Iterable[Word] = ()) -> Source:
        word_store = self.library.word_store
        return Source(
            mix, word_store.packs(mix.language), word_store.seen, word_store.banned, [word.text for word in taken]
        )

    def stock(self, plan: Plan) -> Stock:
        return plan.stock(self.house_rules, len(self.source(plan.mix)))

    def company(self, plan: Plan) -> dict[str, Any]:
        """What the record of any game has."""
        return {
            "date": date.today().isoformat(),
            "players": list(plan.players),
            "teams": [{"name": plan.team_name(team), "players": plan.members(team)} for team in range(plan.teams)],
            "first": plan.owner or self.rng.choice(plan.players),
            "children": list(plan.children),
        }

    def own_words(self, plan: Plan) -> list[Word]:
        return own_words(plan, self.rng)

    def whole_list(self, plan: Plan) -> list[Word]:
        return lists.whole_list(self.source(plan.mix), self.rng) if plan.source == WordSource.LIST else []

    def again_with(self, words: Sequence[Word], game: Game, plan: Plan) -> dict[str, Any]:
        """The record of a game like this one but of no set length, for the plan's company and with these words."""
        plan.check()
        record = {key: value for key, value in game.head.items() if key not in ("rounds", "target", "minutes", "paper")}
        return lists.with_only({**record, **self.company(plan)}, shuffled(words, self.rng))

    def for_paper(self, mix: Mix, count: int, own: Iterable[Word] = ()) -> list[Word]:
        """A real hat cannot match words to cards, so those that can be mimed or drawn come first."""
        modes: list[Mode] = [mode for mode in reversed(mix.modes) if mode != Mode.EXPLAIN] or [Mode.EXPLAIN]
        shares: dict[Mode | None, int] = {mode: (count + place) // len(modes) for place, mode in enumerate(modes)}
        return take_any(self.source(mix, own), shares, self.rng)


def take_any(source: Source, needs: dict[Mode | None, int], rng: Random) -> list[Word]:
    words = source.take(needs, rng)
    for last_resort in (False, True):
        words += source.take({None: sum(needs.values()) - len(words)}, rng, last_resort=last_resort)
    return words


def words_of(game: Game) -> list[Word]:
    """Every word that is or was in this game's hat."""
    state = game.state
    turns = [*state.history, *([state.turn] if state.turn else [])]
    return [*state.hat, *state.unplayed, *(slip.word for turn in turns for slip in turn.given)]


def adding(words: list[Word]) -> Iterator[Json]:
    """The move that puts them into the hat, if there are any."""
    if words:
        yield {"do": Move.ADD_WORDS, "words": [piece_json.word_json(word) for word in words]}


def required(words: list[Word]) -> list[Word]:
    if not words:
        raise PlanError(tr("The chosen packs have no more words. A new game puts the played ones back."))
    return words


def modes_of(game: Game) -> tuple[Mode, ...]:
    """Those that were on when it was dealt."""
    mix = read_mix(game.head.get("mix"))
    return mix.modes if mix else MODES
