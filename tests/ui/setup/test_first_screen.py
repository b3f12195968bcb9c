"""The choice of game, the sources of words, and how few presses lead to a word."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from tests.ui.room import NAMES

pytestmark = pytest.mark.usefixtures("unpainted_stage")

GAMES = ["With cards", "Three rounds", "In pairs", "Sprint"]
SOURCES = ["Our packs", "A list of mine", "Everyone writes", "A real hat"]


def chosen(room, names):
    return [name for name in names if room.find(name).isChecked()]


def test_names_and_four_presses_reach_the_first_boxed_word(enter):
    room = enter(one_screen=True)
    room.evening.house_rules.update(own_cards=[{"mode": "explain", "words": 1, "seconds": 60}])
    assert chosen(room, GAMES) == ["With cards"]
    room.seat()
    room.clicks("Start the game", "Reveal a card", "Start", "Show the word")
    assert room.secret


@pytest.mark.parametrize("game", GAMES[1:])
@pytest.mark.parametrize("names", [NAMES[:3], NAMES], ids=len)
@pytest.mark.parametrize("game_first", [False, True])
def test_names_and_three_presses_reach_the_first_word_of_any_other(room, game, names, game_first):
    room.clicks(*[game] * game_first)
    room.seat(names)
    room.clicks(*[game] * (not game_first), "Start the game", "Start")
    room.wait(3)
    assert room.secret and room.secret not in room.stage


def test_on_one_screen_a_fourth_press_takes_a_real_hat(enter):
    room = enter(one_screen=True)
    room.seat()
    room.clicks("Sprint", "Start the game", "A real hat", "Start")
    room.wait(3)
    assert room.offers("Guessed")


@pytest.mark.parametrize("game", GAMES)
def test_twelve_players_and_every_control_are_in_view_on_a_laptop(room, game):
    room.paste(", ".join(f"Guest {n}" for n in range(12)))
    room.click(game)
    assert chosen(room, GAMES) == [game]
    assert room.window.width() <= 1366 and room.window.height() <= 768
    assert all(w.visibleRegion().boundingRect() == w.rect() for w in room.within_reach(QAbstractButton))


def test_a_form_shows_only_its_own_settings(room):
    room.seat()
    room.click("Three rounds")
    assert room.offers("Words in the hat: more") and "about 25 min" in room.seen
    assert not any(map(room.offers, ("The whole deck", "To a score", "Rounds: more")))
    room.click("In pairs")
    assert room.offers("Rounds: more") and not any(map(room.offers, ("2 teams", "Words in the hat: more")))
    room.click("Rule variants")
    assert room.offers("A turn lasts: more") and not any(map(room.offers, ("Draw", "No timer", "Cards and times")))
    room.clicks("Done", "With cards", "Rule variants")
    assert room.offers("No timer") and not room.offers("Skips in a turn: more")


def test_a_choice_of_one_is_marked_unlike_a_choice_of_several(room):
    def marks():
        return [room.find(name).trim.icon for name in ("Explain", "Mime", "Draw")]

    room.clicks("Sprint", "Rule variants", "Mime", "Mime")
    assert marks() == ["radio-off", "radio-on", "radio-off"]
    room.clicks("Done", "Three rounds", "Rule variants")
    assert marks() == ["tick-on", "tick-on", "tick-off"]
    room.clicks("Explain", "Mime", "In one word")
    assert "At least one mode has to stay on." in room.seen and room.plan.rules["stages"] == ["one_word"]


def test_a_sprint_is_played_to_a_score_with_the_rules_that_the_host_sets(room):
    room.seat()
    room.clicks("Sprint", "To a score", "Points: more")
    assert "to 35 points" in room.seen and "a skip is −1" in room.seen
    room.clicks("Rule variants", "A skip costs a point", "The last try is open to all", "Done")
    assert room.plan.rules == {"stages": ["explain"], "seconds": 60, "skips": 99, "target": 35}


def test_a_list_is_pasted_one_press_away_and_played_alone(room, qtbot):
    room.seat()
    room.click("A list of mine")
    assert room.offers("Choose a file")
    room.paste("quokka\nwombat\nnumbat")
    room.click("Read the text")
    qtbot.waitUntil(lambda: room.offers("Play only these"))
    room.settle()
    room.click("Play only these")
    assert chosen(room, SOURCES) == ["A list of mine"] and "3 words, and no others" in room.seen
    for source in reversed(SOURCES):
        room.click(source)
        assert (chosen(room, SOURCES), room.dialog) == ([source], None)
    assert room.plan.mix.packs is None
    room.clicks("A list of mine", "Start the game")
    assert {word.text for word in room.session.state.hat} == {"quokka", "wombat", "numbat"}


def test_a_look_at_the_list_changes_nothing(room):
    room.clicks("A list of mine", "Close")
    assert chosen(room, SOURCES) == ["Our packs"]


def test_another_list_is_chosen_and_deleting_it_leads_back_to_the_packs(room):
    packs = [room.evening.library.word_store.save_pack(name, "en", "emu") for name in ("Birds", "Zoo")]
    room.clicks("A list of mine", "My lists", "Zoo")
    assert room.plan.mix.packs == (packs[1].id,)
    room.click("Edit", 1)
    room.clicks("Delete", "Delete", "Done")
    assert chosen(room, SOURCES) == ["Our packs"]
