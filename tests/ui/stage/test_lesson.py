"""Help, the lesson and the practice turn."""

import pytest

from shlyapa_qt.engine.boxed.variants import Variant, caption
from shlyapa_qt.model.public import captions
from tests.ui.room import Key, record

pytestmark = pytest.mark.usefixtures("unpainted_stage")


def test_help_has_the_rules_the_signs_the_variants_and_the_keys(room):
    room.key(Key.Key_F1)
    for page, words in (
        ("Points", "+1 to each player who guesses"),
        ("Bans and signs", "knock on your palm"),
        ("Variants", caption(Variant.STEAL).line),
        ("Keys", "Ctrl+Shift+Z"),
        ("A turn", "Reveal the top card"),
    ):
        assert words not in room.seen or page == "A turn"
        room.click(page)
        assert words in room.seen
    room.key(Key.Key_Escape)
    room.type("Anna")
    assert room.plan.players == ["Anna"]


def test_help_pauses_a_turn_and_offers_no_lesson_in_it(room):
    room.begin(record())
    room.wait(4)
    room.key(Key.Key_F1)
    room.wait(5)
    assert (room.secret, room.broadcast.seconds) == (None, 56)
    assert not room.offers("Teach the room in a minute")


def test_the_lesson_leads_to_a_practice_turn_that_leaves_nothing_behind(any_room):
    room = any_room
    room.seat()
    room.type("Da", enter=False)
    room.click("How to play")
    pages = []
    while room.offers("Next"):
        pages.append(room.stage)
        room.click("Next")
    assert len(set(pages)) == 5
    assert all(gesture in pages[-1] and mark in pages[-1] for _, gesture, mark in captions.signs())
    room.click("Practice turn")
    assert "the points do not count" in room.stage
    room.win_turn()
    assert (room.scene, room.evening.library.games.newest_first(1)) == ("setup", [])
    room.type("n")
    assert room.plan.players[-1] == "Dan"


def test_a_lesson_between_turns_returns_to_the_game(any_room):
    room = any_room
    room.open(record())
    room.win_turn()
    scores, moves = room.scores, room.moves
    room.clicks("Rules", "Teach the room in a minute")
    for _ in range(6):
        room.space()
    room.begin()
    room.clicks("Give up", "End the lesson")
    assert (room.scene, room.scores, room.moves) == ("ready", scores, moves)


def test_escape_leaves_the_lesson(room):
    room.click("How to play")
    room.key(Key.Key_Escape)
    assert room.scene == "setup"


def test_the_lesson_turns_back(any_room):
    room = any_room
    room.click("How to play")
    assert not room.offers("Back")
    room.key(Key.Key_Right)
    room.clicks("Next", "Back")
    assert "What you may and may not do" in room.stage
    room.key(Key.Key_Left)
    assert room.broadcast.lesson_page == 0
