"""Filling the hat of a speed game."""

import math
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from shlyapa_qt.engine import order, piece_json
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.engine.setup_json import heading
from shlyapa_qt.engine.speed.state import SpeedState
from shlyapa_qt.engine.terms import GameKind, Mode
from shlyapa_qt.engine.values import Word
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.dealing.dealer import Dealer, words_of
from shlyapa_qt.model.dealing.lists import is_of_a_list
from shlyapa_qt.model.dealing.shuffling import shuffled
from shlyapa_qt.model.planning.plan import Plan, PlanError
from shlyapa_qt.model.planning.speed_settings import word_modes
from shlyapa_qt.records.game import Game
from shlyapa_qt.words.filling import Mix, mix_json, read_mix

HANDFUL = 10
PRACTICE_SECONDS = 30
_SECONDS_A_KNOWN_WORD = 8


def deal(dealer: Dealer, plan: Plan) -> dict[str, Any]:
    plan.check()
    rules_of_form, stock = plan.rules, dealer.stock(plan)
    own = dealer.own_words(plan) if plan.writes_words else []
    if size := plan.description.hat_size(plan, stock):
        count = size - stock.written
    else:
        count = supply_for(rules_of_form["seconds"]) - len(own)
    whole = dealer.whole_list(plan) if size in (0, stock.in_packs) else []
    hat = [] if plan.paper else whole or shuffled([*own, *_take(dealer, plan.mix, count, own)], dealer.rng)
    if not hat and not plan.paper:
        raise PlanError(tr("The hat is empty: choose a level and a pack that has such words, or write your own."))
    record = {
        **heading(GameKind.SPEED),
        **dealer.company(plan),
        "form": str(plan.form),
        **rules_of_form,
        "paper": plan.paper,
        "mix": mix_json(plan.mix.used_up() if whole else plan.mix),
    }
    return {**{key: value for key, value in record.items() if value}, "hat": [*map(piece_json.word_json, hat)]}


def practice(dealer: Dealer, plan: Plan, names: list[str], beside: Game | None) -> dict[str, Any]:
    """Half a minute of easy words that the real game does not hold."""
    mix = plan.mix.for_children()._replace(modes=(Mode.EXPLAIN,))
    words = _take(dealer, mix, supply_for(PRACTICE_SECONDS), words_of(beside) if beside else (), pictured=True)
    return {
        **heading(GameKind.SPEED),
        "players": names,
        "children": [name for name in names if name in plan.children],
        "stages": [Mode.EXPLAIN],
        "seconds": PRACTICE_SECONDS,
        "rounds": 1,
        "hat": [*map(piece_json.word_json, words)],
    }


def fresh_words(dealer: Dealer, game: Game, fallback: Mix) -> list[Word]:
    return _take(dealer, _mix(game) or fallback, HANDFUL, words_of(game))


def length_of_a_drill(game: Game, words: int) -> Json:
    """Whole rounds, so that the first side cannot take every word and end the game."""
    state = state_of(game)
    in_a_round = len(order.able_sides(state)) * math.ceil(state.seconds / _SECONDS_A_KNOWN_WORD)
    return {"rounds": math.ceil(words / in_a_round)} if state.refills else {}


class SpeedGauge:
    def __init__(self, game: Game, dealer: Dealer) -> None:
        self._game = game

    def words_left(self) -> int | None:
        """None if nobody knows, or if the hat is topped up and so is no measure of the game."""
        return None if self._game.state.paper or _tops_up(self._game) else self._game.state.words_left


def state_of(game: Game) -> SpeedState:
    return narrowed(game.state, SpeedState)


def _mix(game: Game) -> Mix | None:
    mix = read_mix(game.head.get("mix"))
    return mix and mix._replace(modes=word_modes(state_of(game).legs))


def _tops_up(game: Game) -> bool:
    mix = _mix(game)
    return state_of(game).refills and mix is not None and mix.packs != ()


def supply_for(seconds: int) -> int:
    """More than a turn can use, so that a guess never waits for the packs."""
    return min(seconds, 180) // 2 + 5


def words_lacking(dealer: Dealer, game: Game, wanted: int, child: bool, resting: Collection[Word] = ()) -> list[Word]:
    """So that the hat has that many for this performer, besides those that are `resting`."""
    state, mix, child = game.state, _mix(game), child and not is_of_a_list(game)
    lacking = wanted - sum(word.for_children == child and word not in resting for word in state.hat)
    if mix is None or lacking <= 0 or state.paper or not _tops_up(game):
        return []
    words = _take(dealer, mix.for_children() if child else mix, lacking + HANDFUL, words_of(game), pictured=child)
    return [replace(word, for_children=child) for word in words]


def _take(dealer: Dealer, mix: Mix, count: int, beside: Iterable[Word], *, pictured: bool = False) -> list[Word]:
    """Words that suit every mode of the mix; failing that, those that suit its scarcest, and then any."""
    if count <= 0:
        return []
    source, scarcest = dealer.source(mix, beside), mix.modes[-1]
    words = source.take({scarcest: count * len(mix.modes)}, dealer.rng, pictured_first=pictured)
    words.sort(key=lambda word: not set(mix.modes).issubset(word.modes))
    for mode in (scarcest, None):
        if len(words) < count:
            words += source.take({mode: count - len(words)}, dealer.rng, last_resort=True)
    return words[:count]
