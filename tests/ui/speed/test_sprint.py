"""A Sprint through the laptop's own controls."""

import pytest
from PySide6.QtCore import Qt

from tests.ui.room import TEAMS, record

COUNT = 2.11
RULES = {"version": 3, "game": "speed", "seconds": 10, "skips": 99, "skip_cost": 1, "open_last_try": True, "rounds": 2}


def playing(room, mode="explain", **setup):
    room.open(record(**{**RULES, "stages": [mode], "teams": TEAMS, **setup}))
    room.space()
    room.wait(COUNT)
    room.wait(1)


def scores(room):
    return [side.score for side in room.broadcast.game.sides]


def test_a_skip_shows_its_key_and_its_price(room):
    playing(room)
    assert {"→", "−1"} <= set(room.app.manager.game.actions["put_back"].data())
    room.key(Qt.Key.Key_Right)
    assert scores(room) == [-1, 0]


@pytest.mark.parametrize("mode", ["explain", "draw"])
@pytest.mark.parametrize("by_key", [False, True])
def test_another_team_takes_the_last_try(room, mode, by_key):
    playing(room, mode)
    room.wait(9.1)
    with room.in_haste():
        room.key(Qt.Key.Key_2) if by_key else room.click(TEAMS[1]["name"])
        room.key(Qt.Key.Key_Space)
    assert scores(room) == [0, 1]
    room.click("Guessed")
    assert scores(room) == [1, 0]
    room.click(f"The point to “{TEAMS[1]['name']}”")
    assert scores(room) == [0, 1]


def test_the_laptop_lists_the_words_as_the_tv_does_and_turns_to_the_last(room):
    playing(room, seconds=60)
    for _ in range(7):
        room.space()
        room.wait(1)
    room.click("End the turn")
    room.wait(3)
    in_order = [slip.text for slip in room.turn.slips[:7]]
    in_sight = [line for line in room.seen.split("\n") if line in in_order]
    assert len(in_sight) > 1 and in_sight == in_order[-len(in_sight) :]
    assert not room.find("Burnt", -1).visibleRegion().isEmpty()


def test_the_hat_runs_out_and_the_performer_goes_on(room):
    playing(room, hat=[{"text": "otter"}], seconds=60)
    room.space()
    performer, left = room.turn.performer, room.broadcast.game.carries
    room.key(Qt.Key.Key_Return)
    assert 50 < left < 60 and room.broadcast.game.refilled
    room.space()
    assert (room.turn.performer, room.turn.seconds, scores(room)) == (performer, left, [1, 0])
    room.wait(COUNT)
    room.clicks("End the turn", "Confirm", "Turns and points")
    assert room.seen.count("Turn 1") == 2 and "Turn 2" not in room.seen
