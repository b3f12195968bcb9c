from datetime import date

import pytest

from shlyapa_qt import RecordError
from shlyapa_qt.drawing.strokes import Stroke
from shlyapa_qt.records.game import Game
from tests.engine.small_games import move, record
from tests.records.samples import sample, with_notes


@pytest.mark.parametrize("name", ["1", "1-no-teams"])
def test_unknown_fields_are_ignored_and_kept_at_every_level(name):
    noted = with_notes(sample(name))
    game = Game(noted)
    assert game.state == Game(sample(name)).state
    assert game.record() == {**noted, "version": 3, "game": "boxed"}


def test_moves_and_strokes_are_recorded_and_a_refused_move_is_not():
    source, stroke = record("reveal"), Stroke("pen", "#112233", 0.01, [(0.5, 0.5, 1)])
    game = Game(source)
    game.play(move("start"))
    game.add_stroke(0, stroke)
    with pytest.raises(RecordError):
        game.play(move("confirm"))
    again = Game(game.record())
    assert (again.moves, again.state, again.strokes(0)) == (record("go")["moves"], game.state, (stroke,))
    assert source == record("reveal")


@pytest.mark.parametrize(
    ("moves", "setup", "seconds"),
    [
        ("go, guess at=7", {"time_used": 9.5}, 9.5),
        ("go, guess at=7, violation", {}, 7),
        ("go, guess at=7, violation at=-1", {"time_used": "soon"}, 7),
        ("go, guess at=7, said, confirm, go", {}, 0),
    ],
)
def test_the_clock_resumes_where_it_stood(moves, setup, seconds):
    assert Game(record(moves, **setup)).time_used == seconds


def test_the_day_of_a_game():
    assert Game(record(date="2025-12-31T23:50")).day == date(2025, 12, 31)
    assert Game(record(date=["soon"])).day > date(2020, 1, 1)


@pytest.mark.parametrize(
    ("drawings", "cause"),
    [
        ([{"slip": 0, "strokes": [{"tool": "text"}]}], "broken stroke"),
        ([{"strokes": []}], "slip"),
        ([{"slip": 0, "strokes": []}] * 2, "second drawing"),
    ],
)
def test_a_bad_drawing_is_refused(drawings, cause):
    with pytest.raises(RecordError, match=cause):
        Game(record(drawings=drawings))
