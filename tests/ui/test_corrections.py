"""Putting a score right after the turn was confirmed."""

import pytest

import shlyapa_qt
from tests.ui.room import CTRL, TEAMS, WIN, Key, record

pytestmark = pytest.mark.usefixtures("unpainted_stage")

LOSE = [{"do": "reveal"}, {"do": "start"}, {"do": "give_up"}, {"do": "confirm"}]


def test_the_history_gives_each_turn_its_points_and_reasons(room):
    room.open(record(*[("explain", 1)] * 4, moves=WIN + LOSE))
    room.click("Turns and points")
    assert room.texts().split("\n")[1:] == [
        *("Turn 2 · Boris", "−1", "«conscience» — not guessed", "Turn 1 · Anna", "+2", "«lighthouse» — Gleb +1"),
        *("Not guessed: «conscience» (−1)", "Card: 1 word of 1 (+2)"),
    ]


@pytest.mark.parametrize(("turns", "more"), [(12, False), (13, True)])
def test_a_long_history_unfolds(room, turns, more):
    room.open(record(hat=[{"text": f"w{n}"} for n in range(20)], moves=LOSE * turns))
    room.click("Turns and points")
    assert room.offers("Earlier turns") == more
    if more:
        room.click("Earlier turns")
    assert "Turn 1 · Anna" in room.texts()


def test_the_guessers_of_an_earlier_turn_are_put_right(any_room):
    room = any_room
    room.open(record(*[("explain", 1)] * 4, moves=WIN + LOSE))
    room.clicks("Turns and points", "Who guessed?", "3 Vera", "4 Gleb")
    assert "«lighthouse» — Vera +1" in room.seen
    assert "Turn 1 is corrected" in room.stage
    assert shlyapa_qt.score(room.session.game.record())["scores"] == {"Anna": 2, "Boris": -1, "Vera": 1, "Gleb": 0}


def test_a_score_is_adjusted_with_a_visible_note_and_that_can_be_undone(any_room):
    room = any_room
    room.open(record(teams=TEAMS))
    room.clicks("Turns and points", "Adjust a score")
    room.type("for <b>hints</b>")
    assert "Choose whose score to change." in room.seen
    room.clicks("Foxes: 0", *["Points: less"] * 3, "Apply")
    assert room.scores == {"Owls": 0, "Foxes": -2}
    assert "Foxes −2: for <b>hints</b>" in room.stage
    assert "Adjustment, Foxes: for <b>hints</b>" in room.seen
    room.click("Done")
    room.key(Key.Key_Z, CTRL)
    assert room.scores["Foxes"] == 0


def test_a_correction_on_the_podium_changes_the_winner(room):
    room.open(record(("explain", 1), moves=WIN))
    room.clicks("Turns and points", "Adjust a score", "Gleb: 1")
    room.clicks("Points: more", "Points: more", "Apply", "Done")
    assert room.scores["Gleb"] == 4
    assert "The winner:\nGleb!" in room.stage
