"""What each player, team and pair has done in the confirmed turns. It holds no word."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shlyapa_qt.engine import order
from shlyapa_qt.engine.state import State, Turn
from shlyapa_qt.engine.terms import Phase


class Played(NamedTuple):
    """A confirmed turn, as its ruleset sums it up."""

    number: int  # The rest of a turn that was carried over has the number of its beginning.
    turn: Turn
    points: Mapping[str, int]  # By side.
    guesses: Mapping[str, int] | None  # For each who could guess, their words. None if nobody said who guessed.
    violations: int
    partner: str | None = None  # A player who scores together with the performer.
    skips: int = 0


class Figures(NamedTuple):
    label: str
    team: str  # Of a player who is in one.
    turns: int
    partner_turns: int
    is_behind: bool  # Others have had more turns, and the order of play does not explain it.
    explained: int
    guessed: int | None
    skips: int
    violations: int
    in_turns: int  # The points from the turns that are counted here.
    out_of_turn: int = 0
    adjusted: int = 0

    @property
    def points(self) -> int:
        return self.in_turns + self.out_of_turn + self.adjusted

    @property
    def points_a_turn(self) -> float | None:
        turns = self.turns + self.partner_turns
        return self.in_turns / turns if turns else None


class Pair(NamedTuple):
    labels: tuple[str, ...]
    turns: int
    words: int  # That either got across to the other.

    @property
    def words_a_turn(self) -> float:
        return self.words / self.turns

    @property
    def merit(self) -> tuple[float, int]:
        return self.words_a_turn, self.words


def sole_guesser(turn: Turn) -> dict[str, int] | None:
    """Where nobody is credited by name, it is still plain who guessed if only one could."""
    return {turn.guessers[0]: turn.guessed} if len(turn.guessers) == 1 else None


def count(played: Sequence[Played]) -> int:
    return len({one.number for one in played})


def of_sides(state: State, played: Sequence[Played]) -> list[Figures]:
    """Their points are those of the scoreboard."""
    behind, lines = _sides_behind(state, played), []
    for side in order.sides(state):
        own = [one for one in played if one.turn.side == side]
        partnered = [one for one in played if one.partner == side]
        in_turns = sum(one.points.get(side, 0) for one in (*own, *partnered))
        lines.append(
            Figures(
                label=state.side_label(side),
                team="",
                turns=count(own),
                partner_turns=count(partnered),
                is_behind=side in behind,
                explained=sum(one.turn.guessed for one in own),
                guessed=None if state.teams else _guessed(side, played),
                skips=sum(one.skips for one in own),
                violations=sum(one.violations for one in own),
                in_turns=in_turns,
                out_of_turn=sum(one.points.get(side, 0) for one in played) - in_turns,
                adjusted=sum(made.points for made in state.adjustments if made.side == side),
            )
        )
    return lines


def of_team_members(state: State, played: Sequence[Played]) -> list[Figures]:
    """Their points are what their own turns brought to the team that they were in then."""
    lines = []
    for team in state.teams:
        turns = {name: [one for one in played if one.turn.performer == name] for name in team.members}
        most = max(map(count, turns.values()), default=0)
        lines += [
            Figures(
                label=state.player(name).label,
                team=team.label,
                turns=count(own),
                partner_turns=0,
                is_behind=count(own) + 1 < most,  # Taking turns leaves some a single turn short.
                explained=sum(one.turn.guessed for one in own),
                guessed=_guessed(name, played),
                skips=sum(one.skips for one in own),
                violations=sum(one.violations for one in own),
                in_turns=sum(one.points.get(one.turn.side, 0) for one in own),
            )
            for name, own in turns.items()
        ]
    return lines


def of_pairs(state: State, played: Sequence[Played]) -> list[Pair]:
    """The best first."""
    words, turns = Counter[frozenset[str]](), defaultdict[frozenset[str], set[int]](set)
    for one in played:
        for guesser, guessed in (one.guesses or {}).items():
            names = frozenset((one.turn.performer, guesser))
            words[names] += guessed
            turns[names].add(one.number)
    pairs = [
        Pair(tuple(player.label for player in state.players if player.name in names), len(turns[names]), words[names])
        for names in turns
    ]
    return sorted(pairs, key=lambda pair: pair.merit, reverse=True)


def _guessed(name: str, played: Sequence[Played]) -> int | None:
    """None rather than too few, if some of their guesses may have gone unnamed."""
    if any(one.guesses is None and name in one.turn.guessers for one in played):
        return None
    return sum(one.guesses.get(name, 0) for one in played if one.guesses)


def _sides_behind(state: State, played: Sequence[Played]) -> set[str]:
    """A play-off puts nobody behind, and neither does a turn that is still to come in this round."""
    regular = [one for one in played if not one.turn.contenders]
    turns = {side: count([one for one in regular if one.turn.side == side]) for side in order.sides(state)}
    lap = order.starting_at(order.sides(state), state.first)
    goes_on = state.phase != Phase.OVER and not state.contenders
    to_come = set(lap[lap.index(state.up) :]).intersection(order.able_sides(state)) if goes_on else set()
    return {side for side in turns if turns[side] + (side in to_come) < max(turns.values())}
