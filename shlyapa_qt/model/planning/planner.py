"""The changes that the host and the phones make to the plan."""

from collections.abc import Iterable, Mapping
from random import Random

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import MAX_PLAYERS, MIN_TEAM, Card, Word
from shlyapa_qt.engine.variants import Variant
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.forms import DEFAULTS, Form
from shlyapa_qt.model.planning.plan import MAX_NAME, MAX_TEAMS, Plan, PlanError, Written, checked_name
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.words.packs import Pack
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH, tidy, word_key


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
            children=children,
            owner=plan.owner if plan.owner in players else "",
            teams=len(teams),
            team_of={name: team_of.get(name, 0) % MAX_TEAMS for name in players},
            written={name: words for name, words in plan.written.items() if name in players},
        )
        for team, name in enumerate(teams):
            if name != plan.team_name(team):
                self.name_team(team, name)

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

    def toggle_mode(self, mode: Mode, deck: Iterable[Card]) -> None:
        if {card.mode for card in self.value.in_play(deck)} == {mode}:
            raise PlanError(tr("At least one mode has to stay on."))
        self.toggle("modes_off", str(mode))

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

    def pick_theme(self, id_: str) -> None:
        """The first theme that is picked takes the place of them all."""
        chosen = [] if self.value.all_packs else self.chosen_packs
        if id_ in chosen:
            self.drop_pack(id_)
        else:
            self.choose_packs(sorted([*chosen, id_]))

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
        """Each form comes back with the number of teams that it was left with."""
        plan = self.value
        too_few = 0 < len(plan.players) < 2 * MIN_TEAM
        in_teams = form in DEFAULTS and DEFAULTS[form].teams_on_offer and not too_few
        remembered = {**plan.form_teams, str(plan.form): plan.teams}
        teams = remembered.get(str(form), (plan.teams or 2) if in_teams else 0)
        self.update(game=str(form), form_teams=remembered)
        if teams != plan.teams:
            self.deal_teams(min(max(teams, 0), MAX_TEAMS))

    def set_number(self, name: str, value: int) -> None:
        """Of the chosen form's settings."""
        plan = self.value
        self.update(
            form_numbers={**plan.form_numbers, plan.game: {**plan.form_numbers.get(plan.game, {}), name: value}}
        )

    def toggle_stage(self, mode: Mode) -> None:
        """In a form of one stage, the mode takes that stage's place."""
        plan = self.value
        stages = set(plan.speed.stages) ^ {mode} if plan.speed and plan.speed.words else {mode}
        if not stages:
            raise PlanError(tr("At least one mode has to stay on."))
        self.update(form_stages={**plan.form_stages, plan.game: sorted(map(str, stages))})

    def move_to_next_team(self, name: str) -> None:
        plan = self.value
        self.update(team_of={**plan.team_of, name: (plan.team(name) + 1) % (plan.teams or 1)})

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
