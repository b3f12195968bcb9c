"""Whole games, and the controls of a turn."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

import shlyapa_qt
from shlyapa_qt.i18n import number, signed
from shlyapa_qt.storage.folders import pictures_folder
from shlyapa_qt.ui.canvas.view import CanvasView
from shlyapa_qt.ui.export import poster
from tests.ui.reading import screen_under
from tests.ui.room import CTRL, LEFT_BUTTON, NAMES, NO_MODIFIER, TEAMS, WORDS, Key, record

pytestmark = pytest.mark.usefixtures("unpainted_stage")

THREE = NAMES[:3]


def assert_the_picture_is_saved(room):
    (path,) = pictures_folder().iterdir()
    assert room.dialog == "The picture is saved"
    assert str(path) in room.seen
    expected = poster.poster(room.session.game)
    assert QImage(path).convertToFormat(expected.format()) == expected


def test_a_whole_game_by_clicks(any_room):
    room = any_room
    for name in THREE:
        room.type(name, into="Name of a new player", enter=False)
        room.click("Add")
    room.clicks("Anna", "Owns the hat and starts", "Done", "By rounds", "Rounds: less", "Start the game")

    room.clicks("Reveal a card", "Roll the die", "Take a condition")
    stake, words = room.turn.stake, room.turn.wanted
    room.win_turn(by="Boris")
    room.begin()
    room.clicks("Give up", "Confirm")
    room.begin()
    more = room.turn.wanted
    room.click("Violation")
    room.win_turn(by="Anna")

    expected = {"Anna": stake + more, "Boris": words - 1, "Vera": 1}
    assert (room.scene, room.scores) == ("over", expected)
    assert shlyapa_qt.score(room.session.game.record())["scores"] == expected
    assert "The winner:\nAnna!" in room.stage
    room.click("Save the picture")
    assert_the_picture_is_saved(room)


def test_a_whole_game_by_keys(any_room):
    room = any_room
    room.seat(THREE)
    for name in ("Anna", "Owns the hat and starts", "Done", "By rounds", "Rounds: less"):
        room.press(name)
    room.key(Key.Key_Return, CTRL)
    expected = dict.fromkeys(THREE, 0)
    for performer, guesser in zip(THREE, (2, 3, 1), strict=True):
        room.space()
        room.key(Key.Key_D)
        room.key(Key.Key_C)
        expected[performer] += room.turn.stake
        expected[THREE[guesser - 1]] += room.turn.wanted
        room.space()
        while room.scene == "playing":
            while room.broadcast.status.hold not in (None, "counting"):
                room.space()
            room.wait(3)
            room.key(Key.Key_0 + guesser)
        room.space()
    assert (room.scene, room.scores) == ("over", expected)
    for _ in range(20):
        if not room.dialog:
            room.space()
    assert_the_picture_is_saved(room)


def test_the_first_word_takes_the_names_and_at_most_four_presses(any_room):
    room = any_room
    room.seat()
    room.key(Key.Key_PageDown)
    for _ in range(3 if room.alone else 2):
        room.space()
    assert room.secret
    assert room.secret not in room.stage.split("\n")


def test_play_again_keeps_the_company(any_room):
    room = any_room
    room.open(record(("explain", 1), teams=TEAMS, children=["Gleb"], hat=[{"text": "echo"}]))
    room.win_turn()
    room.click("Play again")
    assert all(name in room.seen for name in (*NAMES, "Owls", "Foxes"))
    room.click("Start the game")
    view = room.broadcast.game
    assert [(side.label, side.members, side.score) for side in view.sides] == [
        ("Owls", ("Anna", "Vera"), 0),
        ("Foxes", ("Boris", "Gleb"), 0),
    ]
    assert [player.name for player in view.players if player.child] == ["Gleb"]


def test_every_way_to_lose_a_word(any_room):
    room = any_room
    room.begin(record())
    room.click("Replace the word")
    assert "The word is replaced" in room.stage
    room.read_word()
    room.click("Word slipped out")
    room.wait(2)
    assert "The word slipped out!" in room.stage
    assert [slip.fate for slip in room.turn.slips] == ["replaced", "said"]
    room.click("Confirm")
    room.begin()
    room.wait(60 + 2)
    assert WORDS[2] not in room.stage
    room.click("Not guessed")
    room.wait(2)
    assert "Time is up" in room.stage
    assert WORDS[2] in room.stage
    room.click("Confirm")
    assert room.scores == {"Anna": -1, "Boris": -1, "Vera": 0, "Gleb": 0}


def test_a_guessed_word_reaches_the_stage_late_enough_to_be_undone_unseen(room):
    room.begin(record())
    room.click("Vera")
    room.wait(1.5)
    assert WORDS[0] not in room.stage
    with room.in_haste():
        room.click("Undo")
    assert (room.secret, room.scores["Vera"]) == (None, 0)
    assert "The last step is undone" in room.stage
    room.click("The secret word")
    assert room.secret == WORDS[0]
    room.click("Gleb")
    room.wait(2)
    assert WORDS[0] in room.stage


def test_undo_and_redo_by_their_buttons(any_room):
    room = any_room
    room.begin(record())
    assert not room.offers("Undo")
    room.clicks("Violation", "Undo")
    assert not room.turn.slips[0].violation
    room.click("Redo")
    assert room.turn.slips[0].violation
    assert not room.offers("Redo")


@pytest.mark.parametrize("one_screen", [False, True])
def test_undo_stays_under_the_pointer(enter, one_screen):
    room = enter(one_screen=one_screen, language="ru")
    room.begin(record())
    room.click("Нарушение")
    place = room.find("Отменить").geometry()
    room.click("Отменить")
    assert room.find("Отменить").geometry() == place


def test_pause_hides_the_word_holds_the_clock_and_offers_the_menu(any_room):
    room = any_room
    room.begin(record())
    room.wait(4)
    room.click("Pause")
    room.wait(10)
    assert (room.secret, room.broadcast.seconds) == (None, 56)
    room.clicks("Menu", "Back to the game", "Continue")
    room.wait(10)
    assert room.broadcast.seconds == 46


def test_a_team_pauses_and_guesses_with_one_button(any_room):
    room = any_room
    room.begin(record(teams=TEAMS))
    assert not room.offers("Vera")
    room.clicks("Pause", "Continue")
    room.win_turn()
    assert room.scores == {"Owls": 2, "Foxes": 0}


def test_a_team_picks_its_performer(any_room):
    any_room.open(record(teams=TEAMS))
    any_room.clicks("Who performs", "Vera")
    any_room.click("Reveal a card")
    assert "Explaining:\nVera" in any_room.stage


def test_on_one_screen_each_word_waits_for_a_peek_of_five_seconds(enter):
    room = enter(one_screen=True)
    room.open(record())
    room.clicks("Reveal a card", "Start")
    room.wait(3)
    assert (room.secret, room.broadcast.seconds) == (None, 60)
    assert "Look away!" in room.stage
    assert not room.offers("Vera")
    room.click("Show the word")
    room.wait(4.5)
    assert (room.secret, room.broadcast.seconds) == (WORDS[0], 60)
    room.wait(0.5)
    for beat in (3, 2, 1):
        room.wait(0.1)
        assert (room.secret, room.broadcast.seconds, room.broadcast.status.beat) == (None, 60, beat)
        room.wait(0.61)
    room.wait(1.1)
    assert (room.secret, room.broadcast.seconds) == (None, 59)
    room.click("See it again")
    assert (room.secret, room.broadcast.status.hold) == (None, "waiting")
    room.click("Show the word")
    assert room.secret == WORDS[0]
    (done,) = (child for child in room.app.explainer.findChildren(QWidget) if child.accessibleName() == "Got it")
    room.click(done)
    assert room.secret is None


def test_a_mime_reads_each_word_with_the_clock_held(room):
    room.open(record(("show", 2)))
    room.clicks("Reveal a card", "Start")
    for word, seconds in ((WORDS[0], 60), (WORDS[1], 54)):
        room.wait(3.5)
        assert (room.secret, room.broadcast.seconds) == (word, seconds)
        assert "Anna is reading the word" in room.stage
        room.wait(1.5)
        assert (room.secret, room.broadcast.seconds) == (None, seconds - 1)
        room.click("The secret word")
        assert room.secret == word
        room.click("Boris")


def guess_without_a_name(room):
    """One screen has no place for the button beside its names."""
    if room.alone:
        room.space()
    else:
        room.click("Guessed")


@pytest.mark.parametrize("by", [("Vera",), ()])
def test_a_guess_is_made_just_after_the_buzzer(any_room, by):
    room = any_room
    room.begin(record())
    room.wait(61)
    assert "Was it guessed before the buzzer?" in room.stage
    if by:
        room.click(*by)
    elif room.alone:
        room.key(Key.Key_Space)  # At once, for it soon comes to mean “not guessed”.
    else:
        guess_without_a_name(room)
    assert [(slip.fate, slip.by) for slip in room.turn.slips] == [("guessed", by)]
    assert room.scores["Anna"] == 1


def test_several_guess_together(any_room):
    room = any_room
    room.begin(record())
    room.clicks("Boris", "Together", *(f"Give the last word to: {name}" for name in ("Vera", "Gleb", "Boris")))
    assert room.turn.guessed == 1
    assert room.scores == {"Anna": 0, "Boris": 0, "Vera": 1, "Gleb": 1}
    room.read_word()
    room.click("Boris")
    assert [slip.by for slip in room.turn.slips] == [("Vera", "Gleb"), ("Boris",)]


def test_the_performer_cannot_be_credited(any_room):
    any_room.begin(record())
    assert [name for name in NAMES if any_room.offers(name)] == NAMES[1:]


def test_a_double_click_counts_once(any_room):
    room = any_room
    room.open(record(variants=["many_conditions"]))
    for button in ("Reveal a card", "Take a condition", "Start"):
        room.double_click(button)
    for button in ("Replace the word", "Vera", "Boris"):
        room.read_word()
        room.double_click(button)
    room.double_click("Confirm")
    assert room.moves == ["reveal", "condition", "start", "replace", "guess", "guess", "confirm"]
    assert room.dialog is None


def test_a_double_click_that_opens_the_peek_does_not_close_it(enter):
    room = enter(one_screen=True)
    room.open(record())
    room.clicks("Reveal a card", "Start")
    room.wait(3)
    prompt = room.find("Show the word")
    point = prompt.mapToGlobal(prompt.rect().center())
    # With a delay of its own, QTest lets the next click follow at once.
    for window, delay in ((room.app.stage, 10), (room.app.explainer, -1)):
        handle = window.windowHandle()
        QTest.mouseClick(handle, LEFT_BUTTON, NO_MODIFIER, handle.mapFromGlobal(point), delay)
        room.settle()
        assert room.secret == WORDS[0]


def test_a_double_click_on_a_choice_counts_once(room):
    room.begin(record())
    room.click("Vera")
    room.double_click("Together")
    assert room.find("Together").isChecked()
    room.click("Give up")
    room.double_click("Violation")
    assert room.turn.slips[0].violation


def test_any_word_of_the_summary_can_be_changed_and_the_points_follow(any_room):
    room = any_room
    room.begin(record())
    room.click("Boris")
    room.read_word()
    room.click("Give up")
    room.wait(2)
    if room.alone:
        room.click("Correct the turn")
    for button, index, scores in (
        ("3 Vera", 0, (1, 1, 1, 0)),
        ("2 Boris", 0, (1, 0, 1, 0)),
        ("Violation", 0, (0, 0, 1, 0)),
        ("4 Gleb", 1, (1, 0, 1, 1)),
        ("Violation", 0, (2, 0, 1, 1)),
        ("Guessed", 0, (1, 0, 0, 1)),
        ("Guessed", 1, (-1, 0, 0, 0)),
    ):
        room.click(button, index)
        assert tuple(room.scores.values()) == scores
        bill = f"was 0, now {number(scores[0])}"
        assert bill in room.stage
        assert (f"This turn {signed(scores[0])}" if room.alone else bill) in room.seen


def test_the_summary_asks_who_guessed_each_uncredited_word(any_room):
    room = any_room
    room.begin(record())
    guess_without_a_name(room)
    room.read_word()
    guess_without_a_name(room)
    room.wait(2)
    for index, (seat, name) in enumerate(((3, "Vera"), (4, "Gleb"))):
        assert "Who guessed?" in room.seen
        if room.alone:
            room.click(name)
        else:
            room.click(f"{seat} {name}", index)
    assert "Who guessed?" not in room.seen
    assert room.scores == {"Anna": 2, "Boris": 0, "Vera": 1, "Gleb": 1}


def canvases(room):
    windows = (room.app.stage, room.app.explainer)
    return [view for window in windows for view in window.findChildren(CanvasView) if view.isVisible()]


def inked(room, y):
    """For each canvas, whether it has ink half-way across at this height."""
    pictures = [view.grab().toImage() for view in canvases(room)]
    return [p.pixelColor(p.width() // 2, round(y * p.height())).lightness() < 128 for p in pictures]


def stroke(room, view, y, **options):
    room.drag(view, *((x / 10, y) for x in range(2, 9, 2)), **options)


def test_a_stroke_in_either_window_shows_in_both_as_it_is_drawn(room):
    room.begin(record(("draw", 2)))
    for view, y in zip(canvases(room), (0.3, 0.6), strict=True):
        assert inked(room, y) == [False, False]
        stroke(room, view, y, release=False)
        assert inked(room, y) == [True, True]
        QTest.mouseRelease(view.window().windowHandle(), LEFT_BUTTON)


def test_each_word_gets_a_clean_dialog(any_room):
    room = any_room
    room.begin(record(("draw", 2)))
    stroke(room, canvases(room)[-1], 0.3)
    assert all(inked(room, 0.3))
    room.click("Vera")
    room.read_word()
    assert inked(room, 0.3) == [False] * (1 if room.alone else 2)
    assert [len(room.session.game.strokes(serial)) for serial in (0, 1)] == [1, 0]


def test_undo_takes_strokes_while_the_clock_runs_and_moves_on_pause(any_room):
    room = any_room
    room.begin(record(("draw", 2)))
    room.click("Violation")
    stroke(room, canvases(room)[-1], 0.3)
    room.key(Key.Key_Z, CTRL)
    with room.in_haste():
        room.key(Key.Key_Z, CTRL)
    assert not any(inked(room, 0.3))
    assert room.turn.slips[0].violation
    room.click("Redo the stroke")
    assert all(inked(room, 0.3))
    room.click("Clear the sheet")
    assert not any(inked(room, 0.3))
    room.clicks("Undo the stroke", "Pause", "Undo")
    assert all(inked(room, 0.3))
    assert not room.turn.slips[0].violation


def test_the_ticks_of_a_chorus_are_wiped_from_the_screen_with_their_word(room):
    def on_screen():
        place = room.find("Vera").geometry().translated(room.find("Vera").parentWidget().mapTo(room.window, QPoint()))
        return screen_under(room.window).grabWindow(room.window.winId()).toImage().copy(place)

    room.begin(record(("explain", 3)))
    plain = on_screen()
    room.clicks("Boris", "Boris", "Vera")
    assert room.broadcast.status.lingers and on_screen() != plain
    room.clicks("Undo", "Continue")
    assert on_screen() == plain


def test_the_podium_offers_one_more_round(any_room):
    any_room.open(record(moves=[{"do": "end"}]))
    any_room.click("One more round")
    assert (any_room.scene, any_room.broadcast.game.turns_left) == ("ready", 4)


def test_names_given_by_click_and_digit_share_a_word_across_the_buzzer(any_room):
    room = any_room
    room.begin(record(("explain", 1)))
    room.wait(59.8)
    room.click("Vera")
    with room.in_haste():
        room.wait(0.5)
        room.key(Key.Key_2)
    assert [slip.by for slip in room.turn.slips] == [("Vera", "Boris")]


def test_a_second_name_just_after_the_buzzer_does_not_win_the_next_word(room):
    room.begin(record())
    room.wait(59.8)
    room.click("Vera")
    with room.in_haste():
        room.wait(0.5)
        room.key(Key.Key_2)
    assert room.moves.count("time_up") == 1
    assert [slip.by for slip in room.turn.slips] == [("Vera", "Boris"), ()]
