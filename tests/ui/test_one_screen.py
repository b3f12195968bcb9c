"""A family's evening on one screen."""

import pytest

from tests.ui.reading import words_in
from tests.ui.room import NAMES, WORDS, Key, record

pytestmark = pytest.mark.usefixtures("unpainted_stage")


@pytest.fixture
def room(enter):
    return enter(one_screen=True)


def play_a_turn(room):
    """With as few presses as it takes, and no haste. Gives the presses, and the words that each look showed."""
    presses, looks = 0, []
    while not room.broadcast.game.turns_played:
        hold = room.broadcast.status.hold
        if hold in ("applause", "counting") or room.broadcast.status.lingers:
            room.wait(0.5)
            continue
        if hold == "peeking":
            assert "Look away!" in room.stage
            looks.append([word for word in WORDS if word in words_in(room.app.explainer).split("\n")])
        if room.scene == "playing" and not hold:
            room.click("Vera")
        else:
            room.space()
        presses += 1
    return presses, looks


@pytest.mark.parametrize(
    ("variants", "presses", "looks"),
    [([], 12, [[word] for word in WORDS[:3]]), (["one_look"], 8, [WORDS[:3]])],
)
def test_what_a_card_of_three_words_takes(room, variants, presses, looks):
    room.open(record(("explain", 3), ("explain", 3), variants=variants))
    assert play_a_turn(room) == (presses, looks)
    assert room.scores == {"Anna": 2, "Boris": 0, "Vera": 3, "Gleb": 0}


def test_one_look_lasts_five_seconds_a_word_and_the_stage_never_has_them(room):
    room.open(record(("draw", 3), variants=["one_look"]))
    room.clicks("Reveal a card", "Start", "Show the word")
    room.wait(14.5)
    assert room.secret and not any(word in room.stage for word in WORDS)
    room.wait(0.5)
    assert (room.secret, room.broadcast.seconds) == (None, 60)


def test_a_word_that_was_read_ahead_can_be_guessed_during_the_applause_for_the_last(room):
    room.begin(record(("explain", 4), variants=["one_look"]))
    room.wait(2)
    room.hasty = True
    for name, pause in (("Vera", 1), ("Gleb", 2), ("Boris", 3.4)):
        room.click(name)
        room.wait(pause)
    assert [slip.by for slip in room.turn.slips] == [("Vera", "Gleb"), ("Boris",), ()]
    assert (room.broadcast.status.hold, room.broadcast.seconds) == ("applause", 58)
    room.wait(0.2)
    assert room.broadcast.status.hold is None
    room.hasty = False
    room.clicks("See it again", "Show the word")
    assert [word for word in WORDS if word in words_in(room.app.explainer)] == WORDS[2:4]


def test_space_that_was_meant_to_end_the_applause_does_not_show_the_word(room):
    room.begin(record())
    room.click("Vera")
    for pause, shown in ((3.5 + 2.4, None), (0.2, WORDS[1])):
        room.wait(pause)
        room.key(Key.Key_Space)
        assert room.secret == shown


def test_a_child_has_longer_to_look_and_no_button_that_ends_the_turn_in_the_bar(room):
    room.open(record(children=["Anna"], variants=["gentle_children"]))
    room.clicks("Reveal a card", "Start", "Show the word")
    room.wait(9.5)
    assert room.secret
    room.wait(5)
    assert (room.offers("Word slipped out"), room.offers("More")) == (False, True)


def test_one_look_is_off_but_suggested_only_where_there_is_one_screen(any_room):
    any_room.seat()
    assert ("One look" in any_room.seen, any_room.plan.active_variants) == (any_room.alone, [])
    if any_room.alone:
        any_room.clicks("Rule variants", "One look", "Done", "Start the game")
        assert any_room.broadcast.game.variants == {"one_look"}


def test_marking_a_child_makes_the_game_gentle_unless_the_host_says_no(room):
    room.seat()
    room.evening.planner.update(children=["Vera"])
    assert room.plan.active_variants == ["gentle_children"]
    room.clicks("Rule variants", "Gentle to children")
    room.restart()
    assert room.plan.active_variants == []


def test_a_child_who_comes_late_is_spared_too(room):
    room.open(record())
    room.evening.roster.add_latecomer("Masha", NAMES[-1], None, child=True)
    assert room.broadcast.game.variants == {"gentle_children"}


def test_the_pace_and_a_variant_change_between_turns_and_are_remembered(any_room):
    room = any_room
    room.open(record())
    room.win_turn()
    room.clicks("Pace and variants", "Relaxed pace", "Change of mode", "Done")
    assert "Switched on: “Change of mode”" in room.stage
    room.click("Reveal a card")
    assert (room.turn.seconds, room.offers("Change the mode")) == (90, True)
    assert (room.plan.active_variants, room.evening.house_rules.value.relaxed) == (["switch_mode"], True)


def test_the_menu_never_stands_beside_more_and_has_what_the_bar_has_no_room_for(any_room):
    room = any_room
    for variants in ([], ["pass_card", "switch_mode", "fixed_two"]):
        room.open(record(variants=variants))
        for move in ("reveal", "start", "give_up", "confirm", "skip"):
            room.session.play(move)
            room.wait(3)
            assert room.offers("Menu") != room.offers("More"), move
    room.clicks("Menu", "Undo")
    assert (room.dialog, room.moves[-1]) == (None, "undo")


def test_a_card_that_is_guessed_in_part_is_one_line_of_the_bill(room):
    room.begin(record(("explain", 3)))
    room.session.play("guess", by=["Vera"])
    room.session.play("give_up")
    room.wait(3)
    assert "Part of the card: 1 of 3\n+1\nThis turn" in room.stage
