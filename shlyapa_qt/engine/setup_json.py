"""The state of a game before its first move, read from the record's set-up."""

from shlyapa_qt.engine import fields, piece_json
from shlyapa_qt.engine.fields import Json, RecordError, quoted, require
from shlyapa_qt.engine.hat import Hat
from shlyapa_qt.engine.state import Player, State, Team
from shlyapa_qt.engine.terms import GameKind
from shlyapa_qt.engine.values import MAX_PLAYERS, MIN_PLAYERS, MIN_TEAM
from shlyapa_qt.i18n import tr

FORMAT = "shlyapa-game"
VERSION = 3
MAX_ROUNDS = 9999
# In an older record these are unknown fields, and mean nothing.
SINCE_VERSION_3 = ("target", "skip_cost", "open_last_try", "minutes")


def heading(kind: GameKind) -> dict[str, object]:
    """How every record that the app writes begins."""
    return {"format": FORMAT, "version": VERSION, "game": str(kind)}


def game_kind(record: object) -> GameKind:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise RecordError(tr("This is not a game record: its “format” must be “shlyapa-game”."))
    _check_version(record.get("version"))
    if record["version"] == 1:
        return GameKind.BOXED
    return fields.as_term(record.get("game"), "game", GameKind)


def opening_state(record: Json) -> State:
    """With what every game has."""
    names = _read_names(record.get("players"))
    children = fields.as_players(record.get("children"), "children", names)
    first = names[0] if record.get("first") is None else fields.as_player(record["first"], "first", names)
    teams = _read_teams(record.get("teams"), names, first)
    first_side = next((team.name for team in teams if first in team.members), first)
    paper = fields.as_flag(record.get("paper"), "paper", False)
    hat = (fields.as_list if paper else fields.as_filled_list)(record.get("hat", []), "hat")
    rounds = record.get("rounds")
    return State(
        players=tuple(Player(name, name, number, name in children) for number, name in enumerate(names, 1)),
        teams=teams,
        hat=Hat().with_words(piece_json.read_words(hat, "hat", names)),
        paper=paper,
        first=first_side,
        up=first_side,
        totals=dict.fromkeys([team.name for team in teams] or names, 0),
        last_round=None if rounds is None else fields.as_integer(rounds, "rounds", 1, MAX_ROUNDS),
    )


def _check_version(version: object) -> None:
    if type(version) is int and version > VERSION:
        raise RecordError(tr("This record has a newer version than the app can read; update the app to open it."))
    require(type(version) is int and version >= 1, tr("“version” must be a whole number from 1 up."))


def _read_names(value: object) -> tuple[str, ...]:
    names = fields.as_list(value, "players")
    require(
        MIN_PLAYERS <= len(names) <= MAX_PLAYERS,
        tr("A game takes {least} to {most} players, not {n}.", least=MIN_PLAYERS, most=MAX_PLAYERS, n=len(names)),
    )
    return fields.distinct(fields.as_text(name, f"players[{index}]") for index, name in enumerate(names))


def _read_teams(value: object, names: tuple[str, ...], first: str) -> tuple[Team, ...]:
    items = fields.as_list(value, "teams", optional=True)
    if not items:
        return ()
    teams = tuple(
        _read_team(fields.as_object(item, f"teams[{index}]"), f"teams[{index}]", names, first)
        for index, item in enumerate(items)
    )
    require(len(teams) >= 2, tr("A game in teams needs at least two teams."))
    fields.distinct(team.name for team in teams)
    for name in names:
        count = sum(name in team.members for team in teams)
        require(count == 1, tr("{name} must be in exactly one team.", name=quoted(name)))
    return teams


def _read_team(team: Json, what: str, names: tuple[str, ...], first: str) -> Team:
    name = fields.as_text(team.get("name"), f"{what}.name")
    members = fields.as_players(team.get("players"), f"{what}.players", names)
    require(len(members) >= MIN_TEAM, tr("The team {name} needs at least two players.", name=quoted(name)))
    return Team(name, name, members, first if first in members else members[0])
