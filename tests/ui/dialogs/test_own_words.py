"""Words that do not come from the packs: the players' own, and those in a real hat."""

import pytest
from PySide6.QtWidgets import QLineEdit

from tests.ui.room import NAMES, Key, record

pytestmark = pytest.mark.usefixtures("unpainted_stage")


def open_the_sheet(room, each=1):
    room.evening.planner.update(players=NAMES, owner="Anna", own_count=each + 1)
    room.clicks("Everyone writes", "Write the words", "Words from each player: less")


def write(room, player, *words):
    room.click(player)
    room.seat(words)


def test_the_laptop_goes_round_and_the_stage_shows_only_who_has_finished(room):
    open_the_sheet(room, each=2)
    room.click("Vera")
    room.click("Explaining only", 1)
    room.type("quokka")
    room.type("inflation", enter=False)
    assert "quokka" in room.seen
    room.click("Into the hat")
    assert "Words in the hat: 1 of 4" in room.stage
    assert "Vera\nwords are in" in room.stage
    room.click("Vera")
    assert "quokka" not in room.seen + room.stage
    room.clicks("Close", "Done", "Start the game", "Start without their words")
    own = {word.text: word.modes for word in room.session.state.hat if word.authors}
    assert own == {"quokka": ("explain", "draw", "show"), "inflation": ("explain",)}


def test_a_refused_list_stays_as_typed(room):
    open_the_sheet(room, each=2)
    write(room, "Vera", "", "")
    assert "Write at least one word." in room.seen
    room.type("quokka", into="word 1")
    room.type("Quokka")
    assert "Two of your words are the same." in room.seen
    assert [field.text() for field in room.within_reach(QLineEdit)] == ["quokka", "Quokka"]


def test_on_one_screen_the_typing_is_masked_until_checked(enter):
    room = enter(one_screen=True)
    open_the_sheet(room, each=2)
    write(room, "Vera", "quokka")
    assert "quokka" not in room.seen
    room.click("Check: everyone looks away")
    assert "quokka" in room.seen
    room.clicks("Close", "Gleb")
    room.type("wombat")
    assert "wombat" not in room.seen


def test_a_change_of_screens_masks_the_typing_until_checked(room):
    open_the_sheet(room, each=2)
    write(room, "Vera", "quokka")
    room.key(Key.Key_F10)
    room.click("Explaining only")
    assert "quokka" not in room.seen
    room.click("Check: everyone looks away")
    assert "quokka" in room.seen


def test_a_word_written_twice_goes_in_once_and_bars_both_authors(any_room):
    room = any_room
    open_the_sheet(room)
    write(room, "Boris", "quokka")
    write(room, "Gleb", "Quokka")
    assert room.dialog == "The players' own words"
    room.evening.planner.update(levels=[])
    room.clicks("Done", "Start the game", "Start without their words")
    assert room.broadcast.game.words_left == 1
    room.begin()
    assert "Written together by: Boris, Gleb. Authors do not guess!" in room.stage
    assert [name for name in NAMES if room.offers(name)] == ["Vera"]
    room.key(Key.Key_2)
    assert room.turn.guessed == 0


def test_own_words_are_switched_off_again(room):
    open_the_sheet(room)
    write(room, "Boris", "quokka")
    room.clicks("Done", "Our packs", "Start the game")
    assert not any(word.authors for word in room.session.state.hat)


def test_a_real_hat_is_suggested_on_one_screen_and_has_nothing_to_hide(enter):
    room = enter(one_screen=True)
    room.evening.planner.update(players=NAMES, owner="Anna")
    room.evening.house_rules.update(own_cards=[{"mode": "show", "words": 2, "seconds": 90}] * 3)
    room.settle()
    assert "unless you use a real hat, phones" in room.seen
    room.clicks("A real hat", "Start the game", "Reveal a card", "Start")
    room.wait(2)
    assert room.broadcast.seconds == room.turn.seconds - 2
    assert not room.offers("Peek")
    room.win_turn(by="Vera")
    room.begin()
    room.clicks("Vera", "The hat is empty", "Confirm")
    assert (room.scene, room.evening.library.word_store.seen) == ("over", {})


def test_a_real_hat_that_is_empty_at_the_first_word_ends_the_game_without_a_penalty(any_room):
    any_room.open(record(paper=True))
    any_room.begin()
    any_room.click("The hat is empty")
    assert (any_room.scene, set(any_room.scores.values())) == ("over", {0})
    any_room.click("Undo")
    assert (any_room.scene, any_room.broadcast.status.paused) == ("playing", "undo")


def test_a_game_moves_to_a_real_hat_and_back(room):
    room.open(record())
    room.clicks("Menu", "A real hat", "Back to the game")
    room.begin()
    assert "Take a slip from the hat" in room.seen
    room.win_turn()
    room.clicks("Menu", "A real hat", "Back to the game")
    room.begin()
    assert room.secret == "lighthouse"


def test_two_words_of_five_are_accepted(room):
    open_the_sheet(room, each=5)
    write(room, "Vera", "quokka", "", "wombat")
    room.click("Into the hat")
    assert room.plan.written == {"Vera": [("quokka", False), ("wombat", False)]}


def test_words_left_over_are_counted_unseen_and_can_be_thrown_out(room):
    open_the_sheet(room, each=2)
    write(room, "Vera", "quokka", "wombat")
    room.clicks("Done", "Start the game", "Start without their words", "Menu", "New game", "Write the words")
    assert "2 words are left\nVera" in room.seen
    room.click("Vera")
    assert "2 words of yours are still in the hat" in room.seen
    assert "quokka" not in room.seen + room.stage
    room.clicks("Close", "Throw out the words left over", "Throw them out")
    assert room.plan.kept == {}
