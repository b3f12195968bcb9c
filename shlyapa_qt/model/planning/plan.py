"""What the host has chosen for the next game."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import auto

from shlyapa_qt.engine import variants
from shlyapa_qt.engine.terms import Level, Mode, Term, known
from shlyapa_qt.engine.values import LEVELS, MAX_PLAYERS, MIN_PLAYERS, MIN_TEAM, MODES, Card
from shlyapa_qt.engine.variants import Variant
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.forms import DEFAULTS, Form, SpeedSettings, laps_for, word_modes
from shlyapa_qt.model.terms import OwnOrder
from shlyapa_qt.words.filling import Mix
from shlyapa_qt.words.languages import default_word_language
from shlyapa_qt.words.text import tidy, word_key

MAX_NAME = 40
MAX_TEAMS = MAX_PLAYERS // MIN_TEAM
MAX_OWN_WORDS = 10

Written = list[tuple[str, bool]]  # Each word, and whether it is only to be explained.


class PlanError(Exception):
    """Its text tells the host what to put right."""


class WordSource(Term):
    PACKS = auto()
    LIST = auto()
    WRITTEN = auto()
    PAPER = auto()


@dataclass(frozen=True)
class Plan:
    players: list[str] = field(default_factory=list)
    children: list[str] = field(default_factory=list)
    owner: str = ""  # Empty draws lots.
    teams: int = 0
    team_of: dict[str, int] = field(default_factory=dict)
    team_names: list[str] = field(default_factory=list)
    word_language: str = ""  # Empty follows the interface.
    levels: list[str] = field(default_factory=lambda: list(map(str, LEVELS)))
    all_packs: bool = True
    packs: list[str] = field(default_factory=list)
    childrens_words: bool = False  # On every turn, while a child plays.
    from_list: bool = False  # One of the host's own packs is played, whole and alone.
    own_list: str = ""  # Its id.
    list_language: str = ""
    own_words: bool = False
    own_count: int = 5
    own_order: str = ""  # Empty follows the choice of packs.
    written: dict[str, Written] = field(default_factory=dict)  # By author, for the next game.
    kept: dict[str, Written] = field(default_factory=dict)  # By author: put into a hat, and not drawn yet.
    paper: bool = False
    whole_deck: bool = True
    rounds: int = 2
    modes_off: list[str] = field(default_factory=list)
    variants: list[str] = field(default_factory=list)
    gentle_children: bool = True
    strict_in_teams: bool = True  # Otherwise a violation would cost a team nothing.
    game: str = ""  # A `Form`. Empty is the boxed game.
    # By form.
    form_numbers: dict[str, dict[str, int]] = field(default_factory=dict)
    form_stages: dict[str, list[str]] = field(default_factory=dict)
    form_teams: dict[str, int] = field(default_factory=dict)

    @property
    def form(self) -> Form:
        return next(iter(known(Form, [self.game])), Form.BOXED)

    @property
    def speed(self) -> SpeedSettings | None:
        if self.form not in DEFAULTS:
            return None
        settings = DEFAULTS[self.form]
        settings = settings._replace(rounds=settings.rounds or laps_for(len(self.players)))
        return settings.changed(self.form_numbers.get(self.game, {}), self.form_stages.get(self.game, []))

    @property
    def modes(self) -> tuple[Mode, ...]:
        if self.speed:
            return word_modes(self.speed.stages)
        off = known(Mode, self.modes_off)
        return tuple(mode for mode in MODES if mode not in off) or MODES

    def in_play(self, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if card.mode in self.modes]

    @property
    def all_for_children(self) -> bool:
        return self.childrens_words and bool(self.children) and not self.from_list

    @property
    def source(self) -> WordSource:
        if self.paper:
            return WordSource.PAPER
        if self.own_words:
            return WordSource.WRITTEN
        return WordSource.LIST if self.from_list else WordSource.PACKS

    @property
    def mix(self) -> Mix:
        if self.from_list:
            return Mix(self.list_language or default_word_language(), LEVELS, (self.own_list,), self.modes)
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
    def writes_words(self) -> bool:
        return self.own_words and not self.paper

    @property
    def own_place(self) -> OwnOrder:
        """Whoever picks a theme wants to meet it."""
        return next(iter(known(OwnOrder, [self.own_order])), OwnOrder.FIRST if self.all_packs else OwnOrder.MIXED)

    def words_by(self, name: str) -> Written:
        words = [*self.kept.get(name, ()), *self.written.get(name, ())]
        return list({word_key(text): (text, explain_only) for text, explain_only in words}.values())

    @property
    def own_supply(self) -> int:
        """How many own words can be played. One that two wrote counts twice, so that nobody learns of the match."""
        explained = Mode.EXPLAIN in self.modes
        return sum(explained or not only for name in self.players for _, only in self.words_by(name))

    @property
    def wordless(self) -> list[str]:
        return [name for name in self.players if not self.words_by(name)]

    @property
    def can_mark_explain_only(self) -> bool:
        return Mode.EXPLAIN in self.modes and len(self.modes) > 1 and not self.speed

    def team_name(self, team: int) -> str:
        defaults = (
            *(tr("Owls"), tr("Hedgehogs"), tr("Foxes"), tr("Beavers"), tr("Lynxes"), tr("Otters"), tr("Hares")),
            *(tr("Moose"), tr("Whales"), tr("Pandas"), tr("Swifts"), tr("Raccoons"), tr("Tigers"), tr("Bees")),
            tr("Seals"),
        )
        return (self.team_names[team] if team < len(self.team_names) else "") or defaults[team]

    def team(self, name: str) -> int:
        """Always one of the teams, even if there were more of them when the player was dealt."""
        return self.team_of.get(name, 0) % (self.teams or 1)

    def members(self, team: int) -> list[str]:
        return [name for name in self.players if self.team(name) == team]

    @property
    def suggested_teams(self) -> int:
        return 3 if len(self.players) >= 12 else 2 if len(self.players) >= 6 else 0

    @property
    def laps(self) -> int:
        """Times round the sides. In a round everybody performs, so teams go round once for each member."""
        return (self.speed or self).rounds * max((len(self.members(team)) for team in range(self.teams)), default=1)

    @property
    def turns(self) -> int:
        return self.laps * (self.teams or len(self.players))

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
        return [variant for variant in self.wanted_variants if not self.obstacle(variant)]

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


def minutes_for(turns: float, relaxed: bool) -> int:
    """A turn with its talk and laughter takes about two minutes."""
    return 5 * math.ceil(turns * (2.5 if relaxed else 2) / 5)
