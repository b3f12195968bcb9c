"""Companies that the host has saved under a name, and the one that was last put aside."""

from dataclasses import dataclass, field
from typing import NamedTuple

from shlyapa_qt.model.planning.plan import checked_name
from shlyapa_qt.model.planning.planner import Planner
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.words.text import tidy, word_key

_StoredCompany = tuple[list[str], list[str], str, list[str], dict[str, int]]


class Company(NamedTuple):
    players: list[str]
    children: list[str]
    owner: str
    teams: list[str]
    team_of: dict[str, int]


@dataclass(frozen=True)
class Shelf:
    saved: dict[str, _StoredCompany] = field(default_factory=dict)
    put_aside: list[_StoredCompany] = field(default_factory=list)  # Cleared or replaced unsaved, the latest first.


class Companies(Stored[Shelf]):
    MOST_PUT_ASIDE = 3

    def __init__(self, library: Library, planner: Planner) -> None:
        super().__init__(library, "companies", Shelf())
        self._planner = planner

    @property
    def saved(self) -> dict[str, Company]:
        return {name: Company(*stored) for name, stored in self.value.saved.items()}

    @property
    def put_aside(self) -> list[Company]:
        return [Company(*stored) for stored in self.value.put_aside]

    @property
    def present(self) -> Company:
        plan = self._planner.value
        teams = [plan.team_name(team) for team in range(plan.teams)]
        team_of = {name: plan.team(name) for name in plan.players}
        return Company(plan.players, plan.children, plan.owner, teams, team_of)

    def name_like(self, text: str) -> str:
        """The saved name that `save` would write over, if any."""
        return next((name for name in self.value.saved if word_key(name) == word_key(tidy(text))), "")

    def save(self, text: str) -> None:
        name, replaced = checked_name(text, []), self.name_like(text)
        others = {other: stored for other, stored in self.value.saved.items() if other != replaced}
        self.update(saved={name: self.present, **others})

    def delete(self, name: str) -> None:
        self.update(saved={other: stored for other, stored in self.value.saved.items() if other != name})

    def clear(self) -> None:
        """The words that the players wrote stay, for when they are called back."""
        self._put_aside()
        self._planner.update(players=[], children=[], owner="", teams=0, team_of={})

    def call_back(self, company: Company) -> None:
        if self.present not in self.saved.values():
            self._put_aside()
        self.update(put_aside=[other for other in self.put_aside if other != company])
        self._planner.seat(*company)

    def _put_aside(self) -> None:
        if (present := self.present).players:
            earlier = [other for other in self.put_aside if other != present]
            self.update(put_aside=[present, *earlier][: self.MOST_PUT_ASIDE])
