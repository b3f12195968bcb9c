"""The laptop's own controls in a speed turn, pressed late."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.room import LEFT_BUTTON, NO_MODIFIER, WORDS, record

COUNT = 2.11


def playing(room, mode="explain"):
    room.open(record(version=3, game="speed", stages=[mode], seconds=10))
    room.space()
    room.wait(COUNT)
    room.wait(1)
    room.hasty = True


def fates(room):
    return [slip.fate for slip in room.turn.slips]


def test_space_twice_is_one_word(room):
    playing(room)
    for _ in range(2):
        room.key(Qt.Key.Key_Space)
        room.wait(0.45)
    assert fates(room) == ["guessed", "open"]


@pytest.mark.parametrize("late", [4.1, 20])
def test_a_late_space_confirms_nothing_and_is_told_so(room, late):
    playing(room)
    for seconds in (9, 3, late - 3):
        room.wait(seconds)
    room.key(Qt.Key.Key_Space)
    assert room.scene == "review" and "Too late" in room.seen
    room.key(Qt.Key.Key_Return)
    assert room.scene == "ready"


@pytest.mark.parametrize("mode", ["explain", "draw"])
def test_a_late_click_anywhere_on_guessed_changes_nothing(room, mode):
    playing(room, mode)
    for _ in range(6):
        room.key(Qt.Key.Key_Space)
        room.wait(1)
    button = room.find("Guessed")
    area = button.rect().adjusted(4, 4, -4, -4).translated(button.mapTo(room.window, button.rect().topLeft()))
    room.wait(10)
    moves = room.moves
    for point in (area.center(), area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()):
        assert room.window.childAt(point).accessibleName() == "This turn"
        QTest.mouseClick(room.window.windowHandle(), LEFT_BUTTON, NO_MODIFIER, point)
    room.settle()
    assert room.moves == moves and "Too late" in room.seen


def test_the_word_stays_up_for_the_last_try(room):
    playing(room)
    word = room.secret
    room.wait(11)
    assert room.secret == word and "One last try" in room.seen and word not in room.stage
    room.wait(2)
    assert word not in room.seen


@pytest.mark.parametrize("mode", ["explain", "draw"])
def test_a_violation_after_a_guess_asks_on_both_screens_and_space_answers_nothing(room, mode):
    playing(room, mode)
    room.key(Qt.Key.Key_Space)
    room.wait(0.6)
    room.key(Qt.Key.Key_Minus)
    room.wait(2)
    room.key(Qt.Key.Key_Space)
    for screen in (room.stage, room.seen):
        assert "Which word was it on?" in screen and not [word for word in WORDS if word in screen]
    room.click("The one just guessed")
    assert fates(room) == ["burnt", "returned"]


def test_undo_from_the_summary_deals_no_word_that_the_tv_has_shown(room):
    playing(room)
    for key in (Qt.Key.Key_Space, Qt.Key.Key_Space, Qt.Key.Key_Minus, Qt.Key.Key_2):
        room.key(key)
        room.wait(1)
    room.wait(3)
    shown = [word for word in WORDS if word in room.stage]
    for _ in range(3):
        room.click("Undo")
        room.wait(1)
    room.key(Qt.Key.Key_Space)
    assert len(shown) == 3 and room.secret not in (None, *shown)


def test_turns_and_points_names_no_word_that_one_more_round_can_deal(room):
    moves = [{"do": name} for name in ("start", "guess", "time_up", "confirm", "end")]
    room.open(record(version=2, game="speed", stages=["explain"], seconds=10, moves=moves))
    room.click("Turns and points")
    assert [word for word in WORDS if word in room.seen] == WORDS[:1]
