"""Whose turn it is. A side is whoever takes turns and points: a player, or a team."""

from collections.abc import Sequence
from dataclasses import replace

from shlyapa_qt.engine.state import S, State, Team, Turn
from shlyapa_qt.engine.terms import Phase, Presence
from shlyapa_qt.engine.values import MIN_TEAM


def sides(state: State) -> list[str]:
    return [team.name for team in state.teams] or [player.name for player in state.players]


def present(state: State) -> list[str]:
    return [player.name for player in state.players if player.status == Presence.PLAYING]


def able_sides(state: State) -> list[str]:
    """The sides that take turns now."""
    manned = manned_sides(state)
    return [side for side in manned if side in state.playing_off] if state.playing_off else manned


def manned_sides(state: State) -> list[str]:
    """The sides that can take a turn. A team needs a performer and a guesser."""
    here = present(state)
    if not state.teams:
        return here
    return [team.name for team in state.teams if len(set(team.members).intersection(here)) >= MIN_TEAM]


def starting_at(items: Sequence[str], item: str, skip: int = 0) -> list[str]:
    index = items.index(item) + skip
    return [*items[index:], *items[:index]]


def side_after(state: State, side: str) -> str:
    able = able_sides(state)
    return next(other for other in starting_at(sides(state), side, 1) if other in able)


def performer_of(state: State, side: str) -> str:
    if not state.teams:
        return side
    team, here = state.team(side), present(state)
    return next(name for name in starting_at(team.members, team.up) if name in here)


def performer(state: State) -> str | None:
    if state.phase == Phase.OVER:
        return None
    return state.turn.performer if state.turn else performer_of(state, state.up)


def timekeeper(state: State) -> str | None:
    """The side that keeps time: the player before the performer, or the next team. Never a child, or only children."""
    grown_ups = [name for name in present(state) if not state.player(name).child]
    if state.teams:
        others = starting_at(sides(state), state.up)[1:]
        able = [side for side in others if side in able_sides(state)] or [side_after(state, state.up)]
        return next((side for side in able if set(state.team(side).members).intersection(grown_ups)), None)
    others = starting_at(present(state), state.turn.performer if state.turn else state.up)[1:]
    return next((name for name in reversed(others) if name in grown_ups), None)


def guessers(state: State, performing: str, side: str) -> tuple[str, ...]:
    return tuple(
        name for name in present(state) if name != performing and (not state.teams or name in state.team(side).members)
    )


def turns_left(state: State) -> int | None:
    """The turns still to be played, the current one included, if the rounds are counted."""
    if state.last_round is None:
        return None
    able = able_sides(state)
    lap = starting_at(sides(state), state.first)
    this_round = sum(side in able for side in lap[lap.index(state.up) :])
    return max(0, this_round + (state.last_round - state.round) * len(able))


def with_team(state: S, changed: Team) -> S:
    return replace(state, teams=tuple(changed if team.name == changed.name else team for team in state.teams))


def after_performing(state: S, turn: Turn) -> S:
    """In a team, the next member will perform."""
    if not state.teams:
        return state
    team = state.team(turn.side)
    return with_team(state, replace(team, up=starting_at(team.members, turn.performer, 1)[0]))


def pass_the_hat(state: S) -> S:
    """Give the turn to the next side, and end the game if nothing is left to play."""
    lap = starting_at(sides(state), state.first)
    up = side_after(state, state.up)
    round_ = state.round + (lap.index(up) <= lap.index(state.up))
    over = not state.has_a_turn_left or not state.goes_on_to(round_)
    return replace(state, up=up, round=round_, phase=Phase.OVER if over else Phase.READY)
