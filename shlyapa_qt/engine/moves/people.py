"""People come and go between turns."""

from dataclasses import replace

from shlyapa_qt.engine import fields, order
from shlyapa_qt.engine.fields import Json, quoted, require
from shlyapa_qt.engine.moves.common import named_player, present_player
from shlyapa_qt.engine.state import Player, S, State
from shlyapa_qt.engine.terms import Presence
from shlyapa_qt.engine.values import MAX_PLAYERS
from shlyapa_qt.i18n import tr


def join(state: State, move: Json) -> State:
    require(len(state.players) < MAX_PLAYERS, tr("A game takes at most {most} players.", most=MAX_PLAYERS))
    name = fields.as_text(move.get("player"), "player")
    label = name if move.get("label") is None else fields.as_text(move["label"], "label")
    fields.distinct([*(player.name for player in state.players), name])
    fields.distinct([*(player.label for player in state.players), label])
    player = Player(name, label, len(state.players) + 1, fields.as_flag(move.get("child"), "child", False))
    seat = len(state.players)
    if move.get("after") is not None:
        seat = state.players.index(state.player(named_player(state, move, "after"))) + 1
    state = replace(state, players=(*state.players[:seat], player, *state.players[seat:]))
    return _enlist(state, name, move) if state.teams else replace(state, totals={**state.totals, name: 0})


def _enlist(state: State, name: str, move: Json) -> State:
    team = state.team(fields.as_choice(move.get("team"), "team", [team.name for team in state.teams]))
    require(name not in team.members, tr("{name} is already in this team.", name=quoted(name)))
    return order.with_team(state, replace(team, members=(*team.members, name), up=team.up if team.members else name))


def choose_performer(state: S, move: Json) -> S:
    require(state.teams, tr("Only a team picks its performer."))
    name = present_player(state, move, "player")
    team = state.team(state.up)
    require(name in team.members, tr("{name} is not in the team whose turn it is.", name=quoted(name)))
    turn = replace(state.turn, performer=name) if state.turn else None
    return replace(order.with_team(state, replace(team, up=name)), turn=turn)


def set_status(state: State, move: Json) -> State:
    player = state.player(named_player(state, move, "player"))
    status = fields.as_term(move.get("status"), "status", Presence)
    return _carry_on(_with_player(state, replace(player, status=status)))


def transfer(state: State, move: Json) -> State:
    require(state.teams, tr("This game has no teams."))
    name = named_player(state, move, "player")
    old = next(team for team in state.teams if name in team.members)
    state = _enlist(state, name, move)
    up = order.starting_at(old.members, name, 1)[0] if old.up == name else old.up
    members = tuple(member for member in old.members if member != name)
    return _carry_on(order.with_team(state, replace(old, members=members, up=up)))


def _carry_on(state: State) -> State:
    able = order.able_sides(state)
    require(len(able) >= 2 or not state.playing_off, tr("A play-off needs two sides. End the game first."))
    require(
        len(able) >= 2,
        tr("At least two teams of two must stay in the game.")
        if state.teams
        else tr("At least two players must stay in the game."),
    )
    return state if state.up in able else order.pass_the_hat(state)


def rename(state: State, move: Json) -> State:
    label = fields.as_text(move.get("label"), "label")
    if move.get("team") is not None:
        team = state.team(fields.as_choice(move["team"], "team", [team.name for team in state.teams]))
        state = order.with_team(state, replace(team, label=label))
    else:
        state = _with_player(state, replace(state.player(named_player(state, move, "player")), label=label))
    fields.distinct(player.label for player in state.players)
    fields.distinct(team.label for team in state.teams)
    return state


def _with_player(state: State, changed: Player) -> State:
    return replace(state, players=tuple(changed if old.name == changed.name else old for old in state.players))
