"""A target, skips that cost, an open last try, and the refill."""

import pytest

from shlyapa_qt import RecordError
from shlyapa_qt.engine.disclosure import public_view
from shlyapa_qt.records.game import Game
from tests.engine.speed.games import IN_TEAMS, THREE, play, record, result

COSTLY = {"version": 3, "skips": 99, "skip_cost": 1}
OPEN = {"version": 3, "open_last_try": True, **IN_TEAMS}


@pytest.mark.parametrize(
    ("moves", "setup", "scores"),
    [
        ("start, put_back, guess, put_back", COSTLY, [-1, 1, 0, 0]),
        ("start, put_back, give_up, amend word=1 fate=guessed", COSTLY, [1, 1, 0, 0]),
        ("start, put_back, undo", COSTLY, [0, 0, 0, 0]),
        ("pass, end, play_off, start, put_back, time_up, confirm", COSTLY, [0, 0, 0, 0]),
        ("start, time_up, guess", OPEN, [1, 0]),
        ("start, time_up, guess side=Owls", OPEN, [1, 0]),
        ("start, time_up, guess side=Hogs, undo", OPEN, [0, 0]),
        ("start, time_up, guess side=Hogs, amend word=1 fate=guessed", OPEN, [1, 0]),
        ("start, time_up, guess, confirm, correct turn=1 word=1 fate=guessed side=Hogs", OPEN, [0, 1]),
        ("start, time_up, guess side=Hogs", {**OPEN, "version": 2}, [1, 0]),
        ("start, put_back", {**COSTLY, "version": 2}, [0, 0, 0, 0]),
    ],
)
def test_points(moves, setup, scores):
    assert list(result(moves, **setup)["scores"].values()) == scores


@pytest.mark.parametrize(
    ("moves", "setup", "reason"),
    [
        ("", {"version": 3, "open_last_try": True}, "teams"),
        ("", {"version": 3, "target": 0}, "target"),
        ("", {"version": 3, "skip_cost": 2}, "skip_cost"),
        ("", {"version": 3, "target": 5, "stages": THREE}, "one stage"),
        ("start, guess side=Hogs", OPEN, "time ran out"),
        ("start, time_up, guess side=Hogs, guess", OPEN, "one last try"),
        ("start, time_up, guess side=Elks", OPEN, "Elks"),
        ("start, guess, time_up, amend word=1 fate=guessed side=Hogs", OPEN, "time ran out"),
        ("start, refill", {}, "real hat"),
        ("start, time_up, refill left=5", {}, "left over"),
        ("refill", {"stages": THREE}, "several stages"),
    ],
)
def test_refusals(moves, setup, reason):
    with pytest.raises(RecordError, match=reason):
        play(moves, **setup)


def test_an_old_record_with_a_field_of_that_name_is_exported_with_its_scores():
    game = Game(record("start, put_back", skips=1, skip_cost=1, target="none"))
    assert Game(game.record()).state == game.state


def test_the_rounds_and_the_target_each_end_the_game():
    setup = {"version": 3, "target": 1, "rounds": 2, **IN_TEAMS}
    assert play("start, guess, time_up, confirm, pass", **setup).phase == "over"
    assert play("pass, pass, pass, pass", **setup).phase == "over"
    assert public_view(play("start, guess, time_up, confirm", **setup)).last_round


def test_after_a_refill_the_same_pair_goes_on_with_its_time_and_the_skips_that_are_left():
    state = play("start, put_back, guess, refill left=40, start", words=2, skips=1, rounds=1)
    turn, view = state.turn, public_view(state)
    assert (turn.performer, turn.guessers, turn.seconds, len(state.hat)) == ("A", ("B",), 40, 1)
    assert (view.turn_number, view.turns_left, "put_back" in view.legal) == (1, 4, False)
