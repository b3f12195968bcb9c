"""The company's own conditions, cards, time table and pace."""

import pytest
from PySide6.QtWidgets import QLineEdit

from shlyapa_qt.engine.values import Card, Condition
from shlyapa_qt.records import box
from tests.ui.room import NAMES

pytestmark = pytest.mark.usefixtures("unpainted_stage")

NEW = "A new condition, such as “Standing on one leg”"


def dealt_after_a_restart(room):
    room.restart()
    room.evening.planner.update(players=NAMES)
    if room.sheet:
        room.click("New game")
    room.click("Start the game")
    state = room.session.state
    room.clicks("Menu", "New game")
    return state


def test_conditions_are_written_switched_off_kept_and_reset(room):
    printed = box.printed_conditions("en")["draw"]
    room.clicks("Rule variants", "Our own conditions", "Draw", f"+{printed[0].points}  {printed[0].text}")
    room.type("A mistake")
    room.clicks("Delete", "Points: more")
    room.type("With a spoon", enter=False)
    room.click("Done")
    assert set(dealt_after_a_restart(room).conditions["draw"]) == {*printed[1:], Condition("With a spoon", 3)}
    room.clicks("Rule variants", "Our own conditions", "Reset", "Reset")
    assert set(dealt_after_a_restart(room).conditions["draw"]) == set(printed)


def test_a_bad_condition_is_refused_in_place(room):
    room.clicks("Rule variants", "Our own conditions", "Add")
    assert "Type the condition first." in room.seen
    for text, complaint in ((box.printed_conditions("en")["explain"][0].text, "already has"), ("x" * 91, "not fit")):
        room.type(text, into=NEW)
        assert complaint in room.seen
        assert room.find(NEW, kind=QLineEdit).text() == text


def test_cards_and_times_are_edited_kept_and_reset(room):
    room.clicks("Rule variants", "Cards and times", "Mime", "Another kind of card")
    room.type("77", into="2 words, 6", enter=False)
    room.click(room.find("Seconds", 2, QLineEdit))
    room.type("0", enter=False)
    room.clicks("Draw", "Save")
    state = dealt_after_a_restart(room)
    assert (len(state.cards), state.time_table["show"][1][5]) == (25, 77)
    assert Card("show", 1, 600) in state.cards
    room.clicks("Rule variants", "Cards and times", "Reset", "Reset", "Save")
    state = dealt_after_a_restart(room)
    assert (len(state.cards), state.time_table) == (24, box.printed_table())


def test_a_bad_cell_is_named_and_shown_and_the_others_stay(room):
    room.clicks("Rule variants", "Cards and times")
    room.type("55", into="1 word, 1", enter=False)
    room.type("soon", into="3 words, 2", enter=False)
    room.clicks("Mime", "Save")
    assert "“soon” will not do: this cell takes a whole number from 5 to 999." in room.seen
    room.type("66")
    table = room.evening.house.value.table["explain"]
    assert (table[0][0], table[2][1]) == (55, 66)


def test_a_relaxed_pace_gives_half_as_much_time_again(room):
    room.clicks("Rule variants", "Relaxed pace")
    state = dealt_after_a_restart(room)
    assert {card.seconds for card in state.cards} == {1.5 * card.seconds for card in box.printed_cards()}
    assert state.time_table["show"][0] == (30, 45, 60, 75, 90, 105)
