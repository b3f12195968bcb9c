"""What is stored of the set-up: the company, the words and each form's settings."""

from dataclasses import dataclass, field
from enum import auto

from shlyapa_qt.engine.terms import Term
from shlyapa_qt.engine.values import LEVELS
from shlyapa_qt.i18n import tr
from shlyapa_qt.words.text import word_key

MAX_OWN_WORDS = 10

Written = list[tuple[str, bool]]  # Each word, and whether it is only to be explained.


class WordSource(Term):
    PACKS = auto()
    LIST = auto()
    WRITTEN = auto()
    PAPER = auto()


@dataclass(frozen=True)
class Choices:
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
    rounds: int = 0  # Of the boxed game, each one turn of every side. With 0, as many as suit the company.
    modes_off: list[str] = field(default_factory=list)
    variants: list[str] = field(default_factory=list)
    gentle_children: bool = True
    strict_in_teams: bool = True  # Otherwise a violation would cost a team nothing.
    game: str = ""  # A `Form`. Empty is the boxed game.
    # By form.
    form_numbers: dict[str, dict[str, int]] = field(default_factory=dict)
    form_stages: dict[str, list[str]] = field(default_factory=dict)
    form_measures: dict[str, str] = field(default_factory=dict)
    form_teams: dict[str, int] = field(default_factory=dict)

    @property
    def source(self) -> WordSource:
        if self.paper:
            return WordSource.PAPER
        if self.own_words:
            return WordSource.WRITTEN
        return WordSource.LIST if self.from_list else WordSource.PACKS

    @property
    def writes_words(self) -> bool:
        return self.own_words and not self.paper

    def words_by(self, name: str) -> Written:
        words = [*self.kept.get(name, ()), *self.written.get(name, ())]
        return list({word_key(text): (text, explain_only) for text, explain_only in words}.values())

    @property
    def wordless(self) -> list[str]:
        return [name for name in self.players if not self.words_by(name)]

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
    def sides(self) -> int:
        return self.teams or len(self.players)

    @property
    def largest_side(self) -> int:
        """So many rounds let everyone perform."""
        return max([1, *(len(self.members(team)) for team in range(self.teams))])
