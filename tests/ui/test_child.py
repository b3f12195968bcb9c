"""A child at the table."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton

from shlyapa_qt.ui.canvas.buttons import BarButton
from tests.engine.speed.games import record as speed_record
from tests.ui.explainer.test_pictured_word import SQUARE, side_of_square
from tests.ui.reading import words_in
from tests.ui.room import NAMES, TEAMS, WORDS, record

UNKNOWN = "I don't know it"


def buttons(window, kind=QAbstractButton):
    return [button for button in window.findChildren(kind) if button.isVisible()]


def look(room, game):
    room.open(game)
    room.clicks("Reveal a card", "Start", "Show the word")


def read(room):
    return [line for line in words_in(room.app.explainer).split("\n") if line in WORDS]


def ask_for_another(room, place=0):
    room.click([button for button in buttons(room.app.explainer) if button.accessibleName() == UNKNOWN][place])


@pytest.mark.parametrize("child", ["Anna", "Boris"])
def test_a_childs_card_has_no_tables(room, child):
    room.open(record(children=[child]))
    room.click("Reveal a card")
    lines = room.stage.split("\n")
    tables = [str(room.turn.die_times[0]) in lines, "If none is" in lines]
    assert tables == [child != "Anna"] * 2
    assert "if both words are guessed" in lines


def test_a_childs_tools_are_large_and_all_there(any_room):
    sizes = {}
    for child in ("Boris", "Anna"):
        any_room.begin(record(("draw", 1), children=[child]))
        tools = buttons(any_room.window, BarButton)
        assert all(any_room.window.childAt(tool.mapTo(any_room.window, tool.rect().center())) is tool for tool in tools)
        sizes[child] = [min(tool.width(), tool.height()) for tool in tools]
    assert len(sizes["Anna"]) == 15
    assert min(sizes["Anna"]) >= max(50, 1.5 * max(sizes["Boris"]))


@pytest.mark.parametrize("mode", ["explain", "draw"])
@pytest.mark.parametrize("child", ["Anna", "Boris"])
def test_a_guessed_word_keeps_its_picture_once_it_is_told(any_room, mode, child):
    room, stage = any_room, any_room.app.stage
    room.begin(record((mode, 2), (mode, 1), hat=[SQUARE, *({"text": word} for word in WORDS)], children=[child]))
    room.session.play("guess", by=["Vera"])
    room.settle()
    assert (room.turn.slips[0].text, side_of_square(stage)) == (None, 0)
    room.wait(3.2)
    sides = [side_of_square(stage)]
    room.read_word()
    for move in ("give_up", "confirm"):
        room.session.play(move)
        room.wait(3)
        sides.append(side_of_square(stage))
    assert [side > 20 for side in sides] == [child == "Anna"] * 3


def test_the_next_picture_comes_within_the_same_look_and_gets_its_full_time(enter):
    room = enter(one_screen=True)
    look(room, record(children=["Anna"], variants=["gentle_children"]))
    for word in WORDS[1:4]:
        room.wait(9)
        ask_for_another(room)
        assert (read(room), room.broadcast.status.hold) == ([word], "peeking")
    room.wait(10.1)
    assert (read(room), room.broadcast.status.hold, room.broadcast.seconds) == ([], "counting", 90)


def test_any_word_of_one_look_can_be_unknown(enter):
    room = enter(one_screen=True)
    look(room, record(children=["Anna"], variants=["gentle_children", "one_look"]))
    for place, words in ((1, [0, 2]), (0, [3, 2]), (1, [3, 4])):
        room.wait(19)
        ask_for_another(room, place)
        assert read(room) == [WORDS[index] for index in words]
    with room.in_haste():
        ask_for_another(room, 1)
    assert read(room) == WORDS[3:5]
    assert not any(word in room.stage for word in WORDS)
    room.read_word()
    room.click("Vera")
    room.wait(4)
    assert room.broadcast.status.hold is None


def test_a_click_on_a_spent_replacement_does_not_end_the_look(enter):
    room = enter(one_screen=True)
    look(room, record(variants=["one_look"]))
    first, second = [button for button in buttons(room.app.explainer) if button.accessibleName() == "Replace the word"]
    room.click(second)
    room.wait(2)
    room.drag(first, (0.5, 0.5))
    assert (first.isEnabled(), read(room)) == (False, [WORDS[0], WORDS[2]])


@pytest.mark.parametrize("players", [NAMES, [*NAMES, *"ABCDEFGHIJKLMNOP"]], ids=len)
@pytest.mark.parametrize("variants", [[], ["one_look"]], ids=str)
def test_no_button_of_a_look_lies_where_another_then_appears(enter, players, variants):
    def places(window):
        named = [button for button in buttons(window) if button.accessibleName() != "The secret word"]
        return [(button.accessibleName(), QRect(button.mapToGlobal(QPoint()), button.size())) for button in named]

    room = enter(one_screen=True)
    look(room, record(("explain", 3), players=players, variants=variants))
    in_the_look = places(room.app.explainer)
    room.read_word()
    afterwards = places(room.app.stage)
    assert "Replace the word" in dict(in_the_look) and "Vera" in dict(afterwards)
    assert [(old, new) for old, was in in_the_look for new, place in afterwards if was.intersects(place)] == []


def test_a_speed_games_word_keeps_its_picture_once_it_is_told(room):
    hat = [SQUARE, {"text": "квадрат"}]  # It is shuffled, so both words have that picture.
    room.open(speed_record(players=NAMES, teams=TEAMS, stages=["explain"], hat=hat, children=["Anna"]))
    sides = []
    for move, seconds in (("start", 4), ("guess", 0), (None, 3.5), ("give_up", 4)):
        if move:
            room.session.play(move)
        room.wait(seconds)
        sides.append(side_of_square(room.app.stage))
    assert [side > 20 for side in sides] == [False, False, True, True]
