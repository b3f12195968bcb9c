"""The next game, as it follows from the host's choices."""

import re
from collections.abc import Iterable
from typing import Any

from shlyapa_qt.engine.boxed import variants
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.terms import Level, Mode, known
from shlyapa_qt.engine.values import LEVELS, MAX_PLAYERS, MIN_PLAYERS, MIN_TEAM, Card
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.choices import Choices
from shlyapa_qt.model.planning.description import UNCOUNTED, FormDescription, Stock
from shlyapa_qt.model.planning.forms import Form, describe
from shlyapa_qt.model.planning.house_rules import HouseRules
from shlyapa_qt.model.terms import OwnOrder
from shlyapa_qt.words.filling import Mix
from shlyapa_qt.words.languages import default_word_language
from shlyapa_qt.words.text import tidy, word_key

MAX_NAME = 40
MAX_TEAMS = MAX_PLAYERS // MIN_TEAM


class PlanError(Exception):
    """Its text tells the host what to put right."""


class Plan(Choices):
    @property
    def form(self) -> Form:
        return next(iter(known(Form, [self.game])), Form.BOXED)

    @property
    def description(self) -> FormDescription:
        return describe(self.form)

    @property
    def modes(self) -> tuple[Mode, ...]:
        """What a word must suit."""
        return self.description.word_modes(self)

    @property
    def rules(self) -> dict[str, Any]:
        """The fields of the record that the form's own settings decide."""
        return {key: value for key, value in self.description.rules(self).items() if value}

    @property
    def laps(self) -> int:
        """The rounds, if the game is played for rounds. In each, every side has one turn."""
        return self.description.rounds(self)

    @property
    def turns(self) -> int:
        return self.laps * self.sides

    def stock(self, house_rules: HouseRules, in_packs: int) -> Stock:
        written = self.own_supply if self.writes_words else 0
        return Stock(house_rules, UNCOUNTED if self.paper else in_packs, written)

    def in_play(self, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if card.mode in self.modes]

    @property
    def all_for_children(self) -> bool:
        return self.childrens_words and bool(self.children) and not self.from_list

    @property
    def mix(self) -> Mix:
        if self.from_list:
            return Mix(
                self.list_language or default_word_language(), LEVELS, (self.own_list,), self.modes, is_list=True
            )
        return self.picked_mix.for_children() if self.all_for_children else self.picked_mix

    @property
    def picked_mix(self) -> Mix:
        return Mix(
            self.word_language or default_word_language(),
            tuple(known(Level, self.levels)),
            None if self.all_packs else tuple(self.packs),
            self.modes,
        )

    @property
    def own_place(self) -> OwnOrder:
        """Whoever picks a theme wants to meet it."""
        return next(iter(known(OwnOrder, [self.own_order])), OwnOrder.FIRST if self.all_packs else OwnOrder.MIXED)

    @property
    def own_supply(self) -> int:
        """How many own words can be played. One that two wrote counts twice, so that nobody learns of the match."""
        explained = Mode.EXPLAIN in self.modes
        return sum(explained or not only for name in self.players for _, only in self.words_by(name))

    @property
    def can_mark_explain_only(self) -> bool:
        return Mode.EXPLAIN in self.modes and len(self.modes) > 1 and self.description.cards_set_the_mode

    @property
    def suggested_teams(self) -> int:
        return 3 if len(self.players) >= 12 else 2 if len(self.players) >= 6 else 0

    @property
    def wanted_variants(self) -> list[Variant]:
        own = self.on_by_default
        listed = [variant for variant in known(Variant, self.variants) if variant not in own]
        return listed + [variant for variant, switch in own.items() if getattr(self, switch)]

    @property
    def on_by_default(self) -> dict[Variant, str]:
        """Each with the field that remembers if it has been switched off."""
        in_teams = {Variant.STRICT_CONDITIONS: "strict_in_teams"} if self.teams else {}
        return {**in_teams, Variant.GENTLE_CHILDREN: "gentle_children"}

    def obstacle(self, variant: Variant) -> str:
        return variants.obstacle(
            variant, self.wanted_variants, in_teams=bool(self.teams), children=bool(self.children), paper=self.paper
        )

    @property
    def active_variants(self) -> list[Variant]:
        wanted = self.wanted_variants if self.description.has_variants else []
        return [variant for variant in wanted if not self.obstacle(variant)]

    def check(self) -> None:
        if len(self.players) < MIN_PLAYERS:
            raise PlanError(tr("Type in at least two players."))
        for team in range(self.teams):
            if len(self.members(team)) < MIN_TEAM:
                raise PlanError(tr("The team “{name}” needs at least two players.", name=self.team_name(team)))
        names = [word_key(self.team_name(team)) for team in range(self.teams)]
        if len(set(names)) < len(names):
            raise PlanError(tr("Two teams have the same name."))


def checked_name(text: str, taken: list[str]) -> str:
    name = tidy(text)
    if not name:
        raise PlanError(tr("Type a name first."))
    if len(name) > MAX_NAME:
        raise PlanError(tr("This name is too long: {most} characters at most.", most=MAX_NAME))
    if word_key(name) in map(word_key, taken):
        raise PlanError(tr("“{name}” is taken. Add a letter or a nickname.", name=name))
    return name


def split_names(text: str) -> list[str]:
    """A pasted list: by lines, commas, semicolons or tabs, without its numbers and bullets."""
    parts = (re.sub(r"^\s*(\d+[.)]|[-–—•*])\s+", "", part) for part in re.split(r"[\r\n\u2028,;\t]+", text))
    return [part for part in map(tidy, parts) if part]
