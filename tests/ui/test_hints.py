"""The meaning of the word in play, on the laptop."""

import pytest

from tests.ui.reading import words_in
from tests.ui.room import Key, record

MEANING = "a small wallaby from an island"
HAT = [{"text": "quokka", "meaning": MEANING}, {"text": "pillow"}, {"text": "numbat", "meaning": "eats termites"}]
AT_SPEED = {"version": 2, "game": "speed", "stages": ["explain"], "seconds": 60}

pytestmark = pytest.mark.usefixtures("unpainted_stage")


def on_the_slip(room):
    return words_in(room.app.explainer) if room.app.explainer.isVisible() else ""


def ask(room):
    room.key(Key.Key_H)


@pytest.mark.parametrize("game", ["explain", "draw", "speed"])
def test_a_hint_is_shown_with_its_word_while_the_clock_runs_on(room, game):
    if game == "speed":
        room.open(record(hat=[HAT[0], {**HAT[2], "meaning": MEANING}], **AT_SPEED))
        room.click("Start")
        room.read_word()
    else:
        room.begin(record((game, 3), hat=HAT))
    assert MEANING not in on_the_slip(room) and "hint" not in room.stage.lower()
    room.click("Hint")
    assert MEANING in on_the_slip(room) and not room.offers("Hint")
    assert "Anna takes a hint" in room.stage and MEANING not in room.stage
    seconds = room.broadcast.seconds
    room.wait(3)
    assert room.broadcast.seconds == seconds - 3
    room.key(Key.Key_Escape)
    assert MEANING not in on_the_slip(room)
    room.space()
    assert MEANING in on_the_slip(room)
    room.space()
    assert MEANING not in on_the_slip(room) and room.offers("Hint") == (game == "speed")


def test_nothing_happens_for_a_word_without_a_meaning(room):
    room.begin(record(hat=HAT[1:]))
    ask(room)
    assert not room.offers("Hint") and "hint" not in room.stage


def test_a_house_rule_switches_hints_off(room):
    room.open(record(hat=HAT))
    room.clicks("Pace and variants", "Hints", "Done")
    room.begin()
    ask(room)
    assert not room.offers("Hint") and MEANING not in on_the_slip(room)


def test_on_one_screen_a_hint_goes_through_the_look_away(enter):
    room = enter(one_screen=True)
    room.begin(record(hat=HAT))
    ask(room)
    seconds = room.broadcast.seconds
    assert "Look away!" in room.stage and not on_the_slip(room) and "hint" not in room.stage
    room.click("Show the word")
    room.wait(4)
    assert "Hint" in on_the_slip(room)
    ask(room)
    room.wait(7)
    assert MEANING in on_the_slip(room) and room.broadcast.seconds == seconds
    room.wait(1.5)
    assert not on_the_slip(room) and MEANING not in room.stage


def test_a_mime_has_time_to_read_the_hint_and_it_is_hidden_with_the_word(room):
    room.open(record(("show", 2), hat=HAT))
    room.clicks("Reveal a card", "Start")
    room.wait(3)
    ask(room)
    room.wait(7)
    assert MEANING in on_the_slip(room)
    room.space()
    assert MEANING not in on_the_slip(room) and not room.turn.guessed


def test_words_that_are_read_at_one_look_get_their_hints_together(room):
    room.open(record(("show", 3), hat=HAT, variants=["one_look"]))
    room.clicks("Reveal a card", "Start", "Hint")
    assert MEANING in on_the_slip(room) and "eats termites" in on_the_slip(room)


def test_a_word_that_nobody_guessed_is_read_out_with_its_meaning(any_room):
    any_room.begin(record(("explain", 2), hat=[HAT[2], HAT[0], HAT[1]]))
    any_room.click("Vera")
    any_room.read_word()
    any_room.click("Give up")
    assert MEANING not in any_room.stage
    any_room.wait(3)
    assert MEANING in any_room.stage and "numbat" in any_room.stage and "termites" not in any_room.stage


def test_at_speed_only_a_word_that_does_not_go_back_shows_its_meaning(room):
    for ending, is_read_out in (("End the turn", False), ("Violation", True)):
        room.open(record(hat=[HAT[0], {**HAT[2], "meaning": MEANING}], **AT_SPEED))
        room.click("Start")
        room.read_word()
        room.click(ending)
        room.wait(3)
        assert (MEANING in room.stage) == is_read_out
