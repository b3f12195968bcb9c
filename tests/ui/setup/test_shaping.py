"""Modes, children's words and strict conditions."""

import pytest

from shlyapa_qt.model.games.boxed.dealer import deal
from tests.ui.room import NAMES

pytestmark = pytest.mark.usefixtures("unpainted_stage")

FOR_ALL = "Children's for all"


def test_a_mode_is_switched_off_and_the_length_follows(room):
    room.seat()
    room.clicks("Rule variants", "Mime", "Done")
    assert "16 cards · about 40 min" in room.seen
    room.click("Start the game")
    assert sorted(card.mode for card in room.session.state.cards) == ["draw"] * 8 + ["explain"] * 8


def test_the_last_mode_stays_on_and_says_why(room):
    room.clicks("Rule variants", "Explain", "Draw", "Mime")
    assert "At least one mode has to stay on." in room.seen
    assert room.plan.modes == ("show",)


def test_a_mode_that_the_house_deck_lacks_is_not_offered(room):
    room.evening.house_rules.update(own_cards=[{"mode": "draw", "words": 1, "seconds": 60}])
    room.click("Rule variants")
    assert [room.offers(name) for name in ("Explain", "Draw", "Mime")] == [False, True, False]


def test_without_explaining_no_word_can_be_marked_for_it(room):
    room.seat()
    room.clicks("Rule variants", "Explain", "Done", "Everyone writes", "Write the words", "Vera")
    assert room.dialog == "Writing: Vera" and not room.offers("Explaining only")


def test_marking_a_child_switches_on_childrens_words_for_every_turn(room):
    room.seat()
    room.clicks("Themes and levels", "simple", "Done")
    picked = room.plan.mix
    assert not room.offers(FOR_ALL)
    room.clicks("Vera", "A child", "Done")
    assert "Words that a child can guess" in room.seen
    room.clicks(FOR_ALL, "Gleb", "A child", "Done")
    assert room.plan.mix == picked
    room.clicks(FOR_ALL, "Vera", "A child", "Done", "Gleb", "A child", "Done")
    assert (room.offers(FOR_ALL), room.plan.mix) == (False, picked)
    room.clicks("Vera", "A child", "Done", "Start the game")
    (pack,) = (pack for pack in room.evening.library.word_store.packs("en") if pack.id == "en/children")
    assert {word.text for word in room.session.state.hat} <= {entry.text for entry in pack.entries.values()}


def test_teams_play_strict_conditions_until_the_host_says_otherwise(room):
    room.evening.library.preferences.put("plan", {"players": NAMES, "variants": ["no_timer"]})
    room.evening.library.commit()
    room.restart()
    assert room.plan.active_variants == ["no_timer"]
    room.click("2 teams")
    assert "strict_conditions" in deal(room.evening.dealer, room.plan)["variants"]
    room.clicks("Rule variants", "Strict conditions", "Done")
    room.restart()
    assert deal(room.evening.dealer, room.plan)["variants"] == ["no_timer"]


def test_the_words_left_are_told_only_if_the_hat_can_run_out(room):
    room.seat()
    room.clicks("Start the game", "Menu")
    assert "In the hat:" not in room.stage and "there are enough for now" in room.seen
    room.click("New game")
    room.evening.planner.play_list(room.evening.library.word_store.save_pack("Zoo", "en", "emu\nyak\nelk"))
    room.settle()
    room.clicks("Start the game", "Menu")
    assert "In the hat:\n3 words" in room.stage and "now 3 words" in room.seen
