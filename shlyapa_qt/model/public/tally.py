"""The running total of an evening's games. It counts places, so that a long game does not swamp a short one."""

from collections.abc import Sequence
from typing import NamedTuple

# What the winner of any game gets, however long it was and however many played.
FIRST_PLACE = 100


class Result(NamedTuple):
    """How one player came out of one game. In a team, each member has the team's points."""

    name: str  # As they were called when the game began.
    label: str  # And when it ended, which the next game takes over.
    team: str
    points: int
    won: bool


class Finished(NamedTuple):
    name: str  # Empty if it is not known.
    results: Sequence[Result]


class Placing(NamedTuple):
    """What one game adds to a row of the total."""

    game: str
    label: str
    team: str
    place: int
    points: int


class Total(NamedTuple):
    place: int
    label: str
    members: tuple[str, ...]
    games: tuple[Placing | None, ...]  # None for a game that they missed.

    @property
    def points(self) -> int:
        return sum(placing.points for placing in self.games if placing)

    @property
    def wins(self) -> int:
        return sum(placing.place == 1 for placing in self.games if placing)


def totals(games: Sequence[Finished]) -> tuple[Total, ...]:
    """By team for as long as the same people make up the teams, and otherwise by player. Wins break a tie."""
    games = _of_the_last_company(games)
    rows = [Total(0, _latest(placings).label, (), placings) for placings in _by_player(games)]
    teams: dict[tuple[str, ...], list[Total]] = {}
    for row in rows:
        teams.setdefault(tuple(placing.team if placing else "" for placing in row.games), []).append(row)
    if all(map(all, teams)) and all(len({result.team for result in game.results}) == len(teams) for game in games):
        rows = [Total(0, key[-1], tuple(row.label for row in team), team[0].games) for key, team in teams.items()]

    def merit(row: Total) -> tuple[int, int]:
        return row.points, row.wins

    ranked = (row._replace(place=1 + sum(merit(other) > merit(row) for other in rows)) for row in rows)
    return tuple(sorted(ranked, key=lambda row: row.place))


def game_names(totals: Sequence[Total]) -> list[str]:
    columns = zip(*(total.games for total in totals), strict=True)
    names = [_latest(placings).game for placings in columns]
    return [
        f"{name} {names[: index + 1].count(name)}" if name and names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]


def same_company(one: Sequence[str], other: Sequence[str]) -> bool:
    """More than half of the smaller one is in both."""
    common = {name.casefold() for name in one} & {name.casefold() for name in other}
    return 2 * len(common) > min(len(one), len(other))


def _of_the_last_company(games: Sequence[Finished]) -> Sequence[Finished]:
    for index in range(len(games) - 1, 0, -1):
        before, after = games[index - 1].results, games[index].results
        if not same_company([result.label for result in before], [result.name for result in after]):
            return games[index:]
    return games


def _by_player(games: Sequence[Finished]) -> list[tuple[Placing | None, ...]]:
    players: list[list[Placing | None]] = []
    for index, game in enumerate(games):
        known = {_latest(placings).label.casefold(): placings for placings in players}
        for result in game.results:
            if result.name.casefold() not in known:
                players.append([None] * len(games))
            known.pop(result.name.casefold(), players[-1])[index] = _placing(game, result)
    return [tuple(placings) for placings in players]


def _placing(game: Finished, result: Result) -> Placing:
    """The places go from `FIRST_PLACE` down to nothing in equal steps. Those who tie get the mean of theirs."""
    scores = {other.team or other.label: other.points for other in game.results}
    rivals = [score for side, score in scores.items() if side != (result.team or result.label)]
    beaten = sum(score < result.points for score in rivals) + rivals.count(result.points) / 2
    place = 1 + sum(score > result.points for score in rivals)
    return Placing(game.name, result.label, result.team, place, round(FIRST_PLACE * beaten / max(1, len(rivals))))


def _latest(placings: Sequence[Placing | None]) -> Placing:
    return next(placing for placing in reversed(placings) if placing)
