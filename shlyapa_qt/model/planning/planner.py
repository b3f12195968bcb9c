"""The changes that the host and the phones make to the plan."""

from collections.abc import Iterable, Mapping
from random import Random

from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.terms import Level
from shlyapa_qt.engine.values import MAX_PLAYERS, MIN_TEAM, Word
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.choices import WordSource, Written
from shlyapa_qt.model.planning.description import ModeOption
from shlyapa_qt.model.planning.forms import Form, describe
from shlyapa_qt.model.planning.plan import MAX_NAME, MAX_TEAMS, Plan, PlanError, checked_name
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.words.packs import Pack
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH, tidy, word_key

_ENOUGH_FOR_TEAMS = 2 * MIN_TEAM


class Planner(Stored[Plan]):
    def __init__(self, library: Library, rng: Random) -> None:
        super().__init__(library, "plan", Plan())
        self._rng = rng
        self.typing: frozenset[str] = frozenset()  # The players whose form for own words is open on a phone.

    def set_typing(self, names: frozenset[str]) -> None:
        if names != self.typing:
            self.typing = names
            self.changed.emit()

    @property
    def awaited(self) -> list[str]:
        """Those whose words are still to come. Words left over from the last game do not end the typing."""
        return [name for name in self.value.players if name in self.typing or not self.value.words_by(name)]

    def add_player(self, text: str) -> str:
        plan = self.value
        if len(plan.players) >= MAX_PLAYERS:
            raise PlanError(tr("A game takes at most {most} players.", most=MAX_PLAYERS))
        name = checked_name(text, plan.players)
        smallest = min(range(plan.teams), key=lambda team: len(plan.members(team)), default=0)
        self.update(players=[*plan.players, name], team_of={**plan.team_of, name: smallest})
        if len(self.value.players) == _ENOUGH_FOR_TEAMS and not plan.teams and plan.description.sides.starts_in_teams:
            self.deal_teams(2)
        return name

    def rename_player(self, old: str, text: str) -> str:
        plan = self.value
        new = checked_name(text, [other for other in plan.players if other != old])

        def renamed(name: str) -> str:
            return new if name == old else name

        self.update(
            players=list(map(renamed, plan.players)),
            children=list(map(renamed, plan.children)),
            owner=renamed(plan.owner),
            team_of={renamed(name): team for name, team in plan.team_of.items()},
            written={renamed(name): words for name, words in plan.written.items()},
            kept={renamed(name): words for name, words in plan.kept.items()},
        )
        self.rename_authors({old: new})
        return new

    def remove_player(self, name: str) -> None:
        plan = self.value
        self.update(
            players=[other for other in plan.players if other != name],
            children=[other for other in plan.children if other != name],
            owner="" if plan.owner == name else plan.owner,
            teams=plan.teams if len(plan.players) > _ENOUGH_FOR_TEAMS else 0,
            team_of={other: team for other, team in plan.team_of.items() if other != name},
            written={other: words for other, words in plan.written.items() if other != name},
            kept={other: words for other, words in plan.kept.items() if other != name},
        )

    def adopt(self, players: list[str], children: list[str], teams: list[str], team_of: dict[str, int]) -> None:
        """Take over the company of a game."""
        plan = self.value
        teams = teams[:MAX_TEAMS]
        self.update(
            players=players,
            **self._with_children(children),
            owner=plan.owner if plan.owner in players else "",
            teams=len(teams),
            team_of={name: team_of.get(name, 0) % MAX_TEAMS for name in players},
            written={name: words for name, words in plan.written.items() if name in players},
        )
        self._name_teams(teams)

    def seat(
        self, players: list[str], children: list[str], owner: str, teams: list[str], team_of: dict[str, int]
    ) -> None:
        """A company that is called back. Its teams give way only where the chosen form is played otherwise."""
        sides, teams = self.value.description.sides, teams[:MAX_TEAMS]
        self.update(players=players, owner=owner, team_of=team_of, **self._with_children(children))
        if teams and sides.teams_on_offer:
            self.update(teams=len(teams))
            self._name_teams(teams)
        else:
            in_teams = sides.starts_in_teams and len(players) >= _ENOUGH_FOR_TEAMS
            self.deal_teams(2 if in_teams else 0)

    def _name_teams(self, names: list[str]) -> None:
        for team, name in enumerate(names):
            if name != self.value.team_name(team):
                self.name_team(team, name)

    def mark_child(self, name: str, child: bool) -> None:
        others = [other for other in self.value.children if other != name]
        self.update(**self._with_children([*others, name] if child else others))

    def _with_children(self, children: list[str]) -> dict[str, object]:
        """The first child switches on the words that a child can guess."""
        first = bool(children) and not self.value.children
        return {"children": children, "childrens_words": first or self.value.childrens_words}

    def move_player(self, name: str, seat: int) -> None:
        players = [other for other in self.value.players if other != name]
        players.insert(max(0, seat), name)
        self.update(players=players)

    def toggle(self, list_field: str, item: str) -> None:
        items: list[str] = getattr(self.value, list_field)
        self.update(**{list_field: [other for other in items if other != item] if item in items else [*items, item]})

    def toggle_variant(self, variant: Variant) -> None:
        if switch := self.value.on_by_default.get(variant):
            self.update(**{switch: not getattr(self.value, switch)})
        else:
            self.toggle("variants", str(variant))

    def pick_mode(self, option: ModeOption) -> None:
        if not option.changes:
            raise PlanError(tr("At least one mode has to stay on."))
        self.update(**option.changes)

    def choose_source(self, source: WordSource) -> None:
        """A real hat keeps the rest, since its slips can be printed from any of the others."""
        if source == WordSource.PAPER:
            self.update(paper=True)
        else:
            self.update(paper=False, own_words=source == WordSource.WRITTEN, from_list=source == WordSource.LIST)

    @property
    def chosen_packs(self) -> list[str]:
        mix = self.value.picked_mix
        return [pack.id for pack in mix.chosen(self._library.word_store.packs(mix.language))]

    def choose_packs(self, ids: list[str]) -> None:
        """Packs belong to a language, so from now on the words no longer follow the interface."""
        language = self.value.picked_mix.language
        self.update(all_packs=False, packs=ids, word_language=language, childrens_words=False, from_list=False)

    def play_list(self, pack: Pack) -> None:
        """The choice of packs and levels is left for another game."""
        self.update(from_list=True, own_list=pack.id, list_language=pack.language, own_words=False, paper=False)

    def drop_pack(self, id_: str) -> None:
        """Dropping the last brings every theme back."""
        packs = [other for other in self.chosen_packs if other != id_]
        self.update(all_packs=self.value.all_packs or not packs, packs=packs)
        if id_ == self.value.own_list:
            self.update(from_list=False, own_list="")

    def toggle_pack(self, id_: str) -> None:
        self.choose_packs(sorted(set(self.chosen_packs) ^ {id_}))

    def toggle_level(self, level: Level) -> None:
        self.toggle("levels", str(level))
        self.update(childrens_words=False)

    def set_word_language(self, code: str) -> None:
        """The same themes stay chosen, where the other language has them."""
        there = {pack.id for pack in self._library.word_store.packs(code)}
        twins = (id_ if id_ in there else f"{code}/{id_.partition('/')[2]}" for id_ in self.chosen_packs)
        packs = [id_ for id_ in twins if id_ in there]
        self.update(word_language=code, packs=packs, all_packs=self.value.all_packs or not packs)

    def deal_teams(self, teams: int) -> None:
        shuffled = self._rng.sample(self.value.players, len(self.value.players))
        self.update(teams=teams, team_of={name: place % (teams or 1) for place, name in enumerate(shuffled)})

    def choose_form(self, form: Form) -> None:
        """Each form comes back with the number of teams that it was left with, as far as there are players."""
        plan = self.value
        if len(plan.players) < _ENOUGH_FOR_TEAMS:
            self.update(game=str(form), teams=0)
            return
        remembered = {**plan.form_teams, str(plan.form): plan.teams}
        teams = remembered.get(str(form), (plan.teams or 2) if describe(form).sides.starts_in_teams else 0)
        self.update(game=str(form), form_teams=remembered)
        if teams != plan.teams:
            self.deal_teams(min(max(teams, 0), len(plan.players) // MIN_TEAM))

    def move_to_team(self, name: str, team: int) -> None:
        self.update(team_of={**self.value.team_of, name: team})

    def name_team(self, team: int, text: str) -> None:
        names = [*self.value.team_names, *[""] * MAX_TEAMS][:MAX_TEAMS]
        names[team] = tidy(text)[:MAX_NAME]
        self.update(team_names=names)

    def hand_in(self, name: str, words: Written) -> None:
        """A player's own words. What others wrote is never compared here, so that nobody learns of a match."""
        words = [(tidy(text), explain_only) for text, explain_only in words if tidy(text)]
        if not words:
            raise PlanError(tr("Write at least one word."))
        if any(len(text) > MAX_ENTRY_LENGTH for text, _ in words):
            raise PlanError(tr("A word can have {most} characters at most.", most=MAX_ENTRY_LENGTH))
        if len({word_key(text) for text, _ in words}) < len(words):
            raise PlanError(tr("Two of your words are the same."))
        self.update(written={**self.value.written, name: words[: self.value.own_count]})

    def keep_written(self) -> None:
        """As a game starts: its own words are kept until they are drawn, and everyone may write more."""
        plan = self.value
        self.update(written={}, kept=plan.kept | {name: plan.words_by(name) for name in plan.written})

    def strike_off(self, played: Iterable[Word]) -> None:
        """Own words that somebody has seen are not kept for another game."""
        keys = {word_key(word.text) for word in played if word.authors}
        if keys and self.value.kept:
            left = {name: [w for w in words if word_key(w[0]) not in keys] for name, words in self.value.kept.items()}
            self.update(kept={name: words for name, words in left.items() if words})

    def rename_authors(self, names: Mapping[str, str]) -> None:
        kept: dict[str, Written] = {}
        for name, words in self.value.kept.items():
            kept.setdefault(names.get(name, name), []).extend(words)
        self.update(kept=kept)
