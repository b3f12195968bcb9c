from contextlib import closing

import pytest

from shlyapa_qt import RecordError
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.games import Games
from tests.engine.small_games import record
from tests.records.samples import sample, with_notes


@pytest.fixture
def database():
    with closing(Database(None)) as database:
        yield database


def test_a_game_comes_back_with_its_unknown_fields(database):
    noted = with_notes(sample("1-no-teams"))
    Games(database).add("id", Game(noted))
    database.commit()
    assert Games(database).load("id").record() == {**noted, "version": 3, "game": "boxed"}


def test_the_latest_game_is_first_even_if_the_clock_was_set_back(database, monkeypatch):
    games = Games(database)
    for moment, id_ in ((900, "a"), (500, "b"), (100, "c")):
        monkeypatch.setattr("time.time", lambda moment=moment: moment)
        games.add(id_, Game(record()))
    games.touch("b", games.load("b"))
    database.commit()
    assert [game.id for game in Games(database).newest_first()] == ["b", "c", "a"]
    assert [game.id for game in games.newest_first(2)] == ["b", "c"]


def test_a_deleted_game_is_gone_at_once_and_leaves_no_rows(database):
    games = Games(database)
    for id_ in ("kept", "gone"):
        games.add(id_, Game(sample()))
        database.commit()
    games.delete("gone")
    assert [game.id for game in games.newest_first(1)] == ["kept"]
    database.commit()
    for table in ("setups", "moves", "strokes"):
        assert database.read(f"SELECT DISTINCT game FROM {table}") == [("kept",)]
    with pytest.raises(RecordError):
        games.load("gone")
