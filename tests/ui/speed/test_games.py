"""Each form, from the names to the picture."""

import pytest
from PySide6.QtGui import QImage

import shlyapa_qt
from shlyapa_qt.storage.folders import pictures_folder
from tests.engine.speed.games import THREE, record
from tests.ui.room import NAMES, Key

pytestmark = pytest.mark.usefixtures("unpainted_stage")


def choose(room, form):
    room.seat()
    room.click(form)


def start(room):
    room.click("Start")
    room.wait(3)


def guess(room, count):
    for _ in range(count):
        if room.scene == "playing":
            room.click("Guessed")


def finish(room, per_turn):
    while room.scene != "over":
        start(room)
        guess(room, per_turn)
        if room.scene == "playing":
            room.click("End the turn")
        room.click("Confirm")


def saves_its_picture(room):
    assert room.scores == shlyapa_qt.score(room.session.game.record())["scores"]
    room.click("Save the pictures" if room.broadcast.programme.exhibits else "Save the picture")
    return any(QImage(path).size().toTuple() == (1920, 1080) for path in pictures_folder().glob("*.png"))


def test_three_rounds(room):
    choose(room, "Three rounds")
    room.clicks(*["Words in the hat: less"] * 6, "Start the game")
    assert "Round 1 of 3" in room.stage
    start(room)
    guess(room, 10)
    room.click("Confirm")
    assert "Mime without a sound" in room.stage and "goes on, with 29 s left" in room.stage
    finish(room, 6)
    assert sum(room.scores.values()) == 30 and "In one word" in room.stage and not room.offers("One more round")
    assert saves_its_picture(room)


def test_pairs(room):
    choose(room, "In pairs")
    room.clicks("Rounds: less", "Rounds: less", "Start the game")
    start(room)
    guess(room, 2)
    room.wait(room.broadcast.seconds)
    assert "Last try!" in room.stage
    room.key(Key.Key_Space)
    room.click("Confirm")
    finish(room, 1)
    assert sorted(room.scores.values()) == [2, 2, 4, 4] and "explained" in room.stage
    assert "pair" in [award.kind for award in room.broadcast.finale.awards] and saves_its_picture(room)


def test_a_sprint_of_drawings(room):
    choose(room, "Sprint")
    room.clicks(
        "Rule variants", "Draw", *["Skips in a turn: less"] * 5, "A skip costs a point", "The last try is open to all"
    )
    room.clicks("Done", "Rounds: less", "Rounds: less", "Start the game")
    start(room)
    for press in ("Guessed", "Skip: 1", "Violation"):
        assert not room.session.sketch.strokes
        room.drag(room.app.explainer.content.play.canvas, (0.2, 0.2), (0.8, 0.8))
        room.click(press)
    room.wait(3)
    photos = [key for key in room.app.stage.view.troupe.props if key.startswith("photo:")]
    assert photos == ["photo:guessed:0", "photo:burnt:2"]
    room.click("Confirm")
    finish(room, 2)
    assert sorted(room.scores.values()) == [3, 4] and saves_its_picture(room)


def test_one_screen_leads_to_a_real_hat_which_plays_to_the_end(enter):
    room = enter(one_screen=True)
    choose(room, "Three rounds")
    room.click("Start the game")
    assert room.scene == "setup" and room.offers("A second screen") and room.offers("A phone")
    room.click("A real hat")
    for _ in THREE:
        start(room)
        guess(room, 2)
        room.clicks("The hat is empty", "Confirm")
    assert room.scene == "over" and sorted(room.scores.values()) == [0, 6]


def test_a_word_is_put_right_in_the_summary_and_later_in_the_history(any_room):
    room = any_room
    room.open(record("start, guess, time_up", players=NAMES))
    if room.alone:
        room.click("Correct the turn")
    room.click("Burnt", 0)
    room.click("Guessed", 1)
    assert [slip.fate for slip in room.turn.slips] == ["burnt", "guessed"]
    room.key(Key.Key_Escape)
    room.clicks("Confirm", "Turns and points", "Correct the turn", "Guessed")
    assert room.scores == {"Anna": 2, "Boris": 2, "Vera": 0, "Gleb": 0}


def test_the_lesson_the_help_and_the_library_know_the_game(room):
    choose(room, "Three rounds")
    room.click("Rules")
    assert "last try" in room.seen and not room.offers("Variants")
    room.key(Key.Key_Escape)
    room.clicks("How to play", *["Next"] * 4)
    assert "The same words again" in room.stage
    room.clicks("Next", "Practice turn")
    start(room)
    guess(room, 2)
    room.clicks("End the turn", "Confirm", "Start the game", "Menu")
    assert not any(map(room.offers, ("Add cards", "One more round", "A real hat")))
    room.clicks("New game", "Past games")
    assert room.seen.count("Not finished") == 1 and "Three rounds" in room.seen


def test_both_games_are_played_in_the_same_windows(room):
    choose(room, "Sprint")
    room.click("Start the game")
    start(room)
    room.clicks("End the turn", "Confirm", "Menu", "New game", "With cards", "Start the game")
    room.win_turn()
    assert room.broadcast.game.turns_played == 1
