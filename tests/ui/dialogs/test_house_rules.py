"""The company's own conditions, cards, time table and pace."""

import pytest
from PySide6.QtWidgets import QLineEdit

from shlyapa_qt.engine.values import Card, Condition
from shlyapa_qt.records import box
from shlyapa_qt.ui.widgets.basics import Scroll
from tests.storage.disks import use_sample
from tests.ui.room import NAMES

pytestmark = pytest.mark.usefixtures("unpainted_stage")

NEW = "A new condition, such as “In a pirate's voice”"


def dealt_after_a_restart(room):
    room.restart()
    room.evening.planner.update(players=NAMES)
    if room.dialog:
        room.click("New game")
    room.click("Start the game")
    state = room.session.state
    room.clicks("Menu", "New game")
    return state


def switch(condition):
    return f"+{condition.points}  {condition.text}"


def test_conditions_are_written_switched_off_kept_and_reset(room):
    printed = box.printed_conditions("draw", "en", "en")
    room.clicks("Rule variants", "Our own conditions", "Draw", "Switch all off", switch(printed["cat"]))
    room.type("A mistake")
    room.clicks("Delete", "Points: more")
    room.type("With a spoon", enter=False)
    room.click("Done")
    decks = dealt_after_a_restart(room).conditions
    assert (set(decks["draw"]), len(decks["show"])) == ({printed["cat"], Condition("With a spoon", 3)}, 8)
    room.clicks("Rule variants", "Our own conditions", "Reset", "Reset")
    assert len(set(dealt_after_a_restart(room).conditions["draw"]) & set(printed.values())) == 8


def test_conditions_that_the_first_release_switched_off_can_be_switched_on(enter):
    use_sample("1-by-0.1.0")
    room = enter()
    room.click("New game")
    printed = box.printed_conditions("show", "en", "en")
    room.clicks("Rule variants", "Our own conditions", "Mime", switch(printed["robot"]))
    assert [id_ for id_, condition in printed.items() if room.find(switch(condition)).isChecked()] == ["robot"]
    room.clicks("Switch all off", "Switch all on")
    room.restart()
    assert room.evening.house_rules.value.switched_off == {"opera", "verbs", "one-letter", "upside-down"}


def test_all_twenty_conditions_are_in_sight_in_the_language_of_the_words(room):
    room.window.resize(1366, 768)
    room.evening.planner.update(word_language="ru")
    room.clicks("Rule variants", "Our own conditions")
    assert room.offers("+3  Only in words that start with П")
    assert [scroll.verticalScrollBar().maximum() for scroll in room.within_reach(Scroll)] == [0]


def test_a_bad_condition_is_refused_in_place(room):
    room.clicks("Rule variants", "Our own conditions", "Add")
    assert "Type the condition first." in room.seen
    for text, complaint in (("only in questions", "already has"), ("x" * 91, "not fit")):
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
    table = room.evening.house_rules.value.table["explain"]
    assert (table[0][0], table[2][1]) == (55, 66)


def test_a_relaxed_pace_gives_half_as_much_time_again(room):
    room.clicks("Rule variants", "Relaxed pace")
    state = dealt_after_a_restart(room)
    assert {card.seconds for card in state.cards} == {1.5 * card.seconds for card in box.printed_cards()}
    assert state.time_table["show"][0] == (30, 45, 60, 75, 90, 105)
