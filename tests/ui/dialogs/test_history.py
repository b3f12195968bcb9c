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
        *("Turn 2 · Boris", "−1", "“conscience” — not guessed", "Turn 1 · Anna", "+2", "“lighthouse” — Gleb +1"),
        *("Not guessed: “conscience” (−1)", "Card: 1 word of 1 (+2)"),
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
    room.click("Turns and points")
    room.click("Correct the turn", 1)
    room.clicks("3 Vera", "4 Gleb")
    assert "Vera +1" in room.seen and "Gleb +1" not in room.seen
    assert "Turn 1 is corrected" in room.stage
    assert shlyapa_qt.score(room.session.game.record())["scores"] == {"Anna": 2, "Boris": -1, "Vera": 1, "Gleb": 0}


def test_a_missed_word_of_an_earlier_turn_is_counted_with_all_that_hung_on_it(any_room):
    room = any_room
    risks = [{"do": "roll", "die": 1}, {"do": "condition"}]
    moves = [{"do": "reveal"}, *risks, {"do": "start"}, {"do": "time_up"}, {"do": "confirm"}]
    room.open(record(*[("explain", 1)] * 4, moves=moves))
    room.click("Turns and points")
    assert "The bonus for the die is lost · The bonus for the condition is lost" in room.seen
    room.clicks("Correct the turn", "3 Vera")
    assert room.scores == {"Anna": 6, "Boris": 0, "Vera": 1, "Gleb": 0}
    room.click("Violation")
    assert room.scores["Anna"] == 5
    room.click("Guessed")
    assert room.scores == {"Anna": -1, "Boris": 0, "Vera": 0, "Gleb": 0}


def test_a_steal_goes_when_its_word_turns_out_to_have_been_guessed(room):
    moves = [*LOSE[:-1], {"do": "steal", "right": True}, {"do": "confirm"}]
    room.open(record(*[("explain", 1)] * 4, teams=TEAMS, variants=["steal"], moves=moves))
    assert room.scores == {"Owls": 0, "Foxes": 1}
    room.clicks("Turns and points", "Correct the turn", "Guessed")
    assert room.scores == {"Owls": 2, "Foxes": 0}
    room.click("Guessed")
    assert room.scores == {"Owls": 0, "Foxes": 1}


def test_on_one_screen_a_wrong_name_is_put_right_while_the_next_word_waits(enter):
    room = enter(one_screen=True)
    room.begin(record())
    room.clicks("Boris", "Boris")
    room.wait(4)
    room.key(Key.Key_2)
    assert room.scores["Boris"] == 1
    room.click("Give the last word to: Vera")
    assert room.scores == {"Anna": 0, "Boris": 0, "Vera": 1, "Gleb": 0}
    assert [slip.fate for slip in room.turn.slips] == ["guessed", "open"]


def test_a_late_click_for_the_peek_does_not_score_the_name_under_it(enter):
    room = enter(one_screen=True)
    room.open(record())
    room.clicks("Reveal a card", "Start", "Show the word")
    room.hasty = True
    room.wait(6)
    room.click("Boris")
    assert room.moves == ["reveal", "start"]
    room.wait(2)
    room.click("Boris")
    assert room.scores["Boris"] == 1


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


def test_the_laptop_says_that_an_undone_word_was_replaced(room):
    room.begin(record())
    room.click("Give up")
    room.wait(3)
    room.key(Key.Key_Z, CTRL)
    assert "Everyone has seen that word, so it is replaced" in room.seen


def test_on_one_screen_the_stage_says_how_several_share_a_word(enter):
    room = enter(one_screen=True)
    room.begin(record())
    room.click("Boris")
    room.wait(2)
    assert "Guessed together? Click the others too." in room.stage
    room.click("Vera")
    room.read_word()
    assert room.scores["Boris"] == room.scores["Vera"] == 1 and "Click the others too" not in room.stage


def test_on_one_screen_the_missed_word_and_an_unowned_point_are_asked_about_in_turn(enter):
    room = enter(one_screen=True)
    room.begin(record())
    room.space()
    room.read_word()
    room.wait(62)
    assert "Was it guessed before the buzzer?" in room.stage
    room.click("Not guessed")
    assert "Who guessed? Click the name" in room.stage
    room.click("Vera")
    assert [(slip.fate, slip.by) for slip in room.turn.slips] == [("guessed", ("Vera",)), ("missed", ())]
    assert "Who guessed?" not in room.stage
