"""A game's figures as tables, with only the columns that mean something in it."""

from collections.abc import Sequence
from typing import NamedTuple

from shlyapa_qt.engine import rules, statistics
from shlyapa_qt.engine.awards import MOST_SHARING
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.statistics import Figures, Pair
from shlyapa_qt.i18n import tr

Cell = str | int | float | None


class Column(NamedTuple):
    heading: str
    cells: Sequence[Cell]
    is_main: bool = False  # The rows are ranked by it.
    marked: frozenset[int] = frozenset()  # The rows that have had fewer turns.

    @property
    def holds_names(self) -> bool:
        return any(isinstance(cell, str) for cell in self.cells)


class Table(NamedTuple):
    title: str
    columns: Sequence[Column]
    note: str = ""

    @property
    def rows(self) -> list[tuple[Cell, ...]]:
        return list(zip(*(column.cells for column in self.columns), strict=True))


def tables(state: State) -> list[Table]:
    played = rules.ruleset_of(state.kind).played(state)
    sides = sorted(statistics.of_sides(state, played), key=lambda line: -line.points)
    every = statistics.of_pairs(state, played)
    pairs = [pair for pair in every if pair.words]
    # Where everybody guesses, two who never did so for each other are no pair.
    listed = every if all(len(one.turn.guessers) == 1 for one in played) else pairs
    if state.teams:
        found = [_teams(sides), _members(statistics.of_team_members(state, played))]
    else:
        found = [_players(sides, pairs)]
    return [*found, _pairs(listed)] if listed and len(state.players) > 2 else found


def _players(lines: Sequence[Figures], pairs: Sequence[Pair]) -> Table:
    columns = [*_ranking(tr("Player"), lines), *_deeds(lines), *_points(lines)]
    if pairs and len(lines) > 2:
        columns.append(Column(tr("Best partner"), [_best_partners(line.label, pairs) for line in lines]))
    if any(line.partner_turns for line in lines):
        note = tr("Points a turn count both a player's own turns and those as a partner.")
    else:
        note = tr("Points a turn count only one's own turns.")
    return Table(tr("Players"), columns, note)


def _teams(lines: Sequence[Figures]) -> Table:
    return Table(tr("Teams"), [*_ranking(tr("Team"), lines), *_deeds(lines), *_points(lines)])


def _members(lines: Sequence[Figures]) -> Table:
    lines = sorted(lines, key=lambda line: (not line.turns, -(line.points_a_turn or 0)))
    columns = [
        Column(tr("Player"), [line.label for line in lines]),
        Column(tr("Team"), [line.team for line in lines]),
        *_deeds(lines),
        Column(tr("Points"), [line.points for line in lines]),
        Column(tr("Points a turn"), [line.points_a_turn for line in lines], is_main=True),
    ]
    return Table(tr("Players"), columns, tr("A player's points are what their own turns brought to the team."))


def _pairs(pairs: Sequence[Pair]) -> Table:
    columns = [
        Column(tr("Player"), [pair.labels[0] for pair in pairs]),
        Column(tr("Together with"), [pair.labels[1] for pair in pairs]),
        Column(tr("Turns together"), [pair.turns for pair in pairs]),
        Column(tr("Words"), [pair.words for pair in pairs]),
        Column(tr("Words a turn"), [pair.words_a_turn for pair in pairs], is_main=True),
    ]
    return Table(tr("Who did best with whom"), columns)


def _ranking(heading: str, lines: Sequence[Figures]) -> list[Column]:
    places = [1 + sum(other.points > line.points for other in lines) for line in lines]
    return [Column(tr("Place"), places), Column(heading, [line.label for line in lines])]


def _deeds(lines: Sequence[Figures]) -> list[Column]:
    behind = frozenset(row for row, line in enumerate(lines) if line.is_behind)
    guessed = Column(tr("Words guessed"), [line.guessed for line in lines])
    return [
        Column(tr("Turns played"), [line.turns for line in lines], marked=behind),
        *_if_any(Column(tr("Turns as a partner"), [line.partner_turns for line in lines])),
        Column(tr("Words explained"), [line.explained for line in lines]),
        *_if_any(guessed),
        *_if_any(Column(tr("Words skipped"), [line.skips for line in lines])),
        Column(tr("Violations made"), [line.violations for line in lines]),
    ]


def _points(lines: Sequence[Figures]) -> list[Column]:
    """Where the points have several sources, each is shown, so that every figure can be checked by hand."""
    sources = [
        *_if_any(Column(tr("Points out of turn"), [line.out_of_turn for line in lines])),
        *_if_any(Column(tr("Adjusted"), [line.adjusted for line in lines])),
    ]
    if sources:
        sources.insert(0, Column(tr("Points in turns"), [line.in_turns for line in lines]))
    return [
        *sources,
        Column(tr("Points"), [line.points for line in lines], is_main=True),
        Column(tr("Points a turn"), [line.points_a_turn for line in lines]),
    ]


def _if_any(column: Column) -> list[Column]:
    return [column] if any(column.cells) else []


def _best_partners(label: str, pairs: Sequence[Pair]) -> str:
    """`pairs` has the best first. Too many who tie are no answer."""
    own = [pair for pair in pairs if label in pair.labels]
    best = [other for pair in own if pair.merit == own[0].merit for other in pair.labels if other != label]
    return ", ".join(best) if len(best) <= MOST_SHARING else ""
