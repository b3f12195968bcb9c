"""Which conditions a game is dealt, and what is remembered of them."""

import shutil

import pytest

from shlyapa_qt import i18n
from shlyapa_qt.engine.values import MODES, Condition
from shlyapa_qt.records.box import condition_id, condition_ids
from tests.storage.disks import VERSIONS


def draw(party, count):
    """Deals a game, and draws so many conditions for its first card."""
    party.evening.house_rules.update(own_cards=[{"mode": "draw", "words": 1, "seconds": 50}])
    party.deal(paper=True, variants=["many_conditions"]).play("reveal", *["condition"] * count)
    return [condition_id("draw", condition.text) for condition in party.state.current.conditions]


def test_none_comes_twice_until_all_have_come_whatever_the_evening_and_the_language(make_party, tmp_path):
    drawn = []
    for seed in range(7):
        i18n.set_language(list(i18n.INTERFACE_LANGUAGES)[seed % 2])
        party = make_party(tmp_path / "library.sqlite3", seed)
        drawn += draw(party, 3)
        party.evening.close()
    assert sorted(drawn[:20]) == sorted(condition_ids("draw"))
    assert drawn[20] in drawn[:6]


def test_once_all_are_seen_the_stalest_are_dealt_in_a_new_order(party):
    drawn = draw(party, 8) + draw(party, 8) + draw(party, 4)
    again = draw(party, 8)
    assert set(again) == set(drawn[:8]) and again != drawn[:8]
    assert set(draw(party, 8)) == set(drawn[8:16])


def test_only_what_is_drawn_counts_as_seen(party):
    assert draw(party, 2) == party.library.preferences.get("conditions_seen")


@pytest.mark.parametrize("stored", [7, "cat", {"cat": 1}, [["cat"], None, "from-a-newer-release"]])
def test_a_strange_history_does_no_harm(party, stored):
    party.library.preferences.put("conditions_seen", stored)
    assert len(set(draw(party, 8))) == 8


def test_own_conditions_join_the_eight_at_any_place_even_when_seen(party):
    party.evening.house_rules.update(own_conditions={"draw": [{"text": "In mittens", "points": 3}]})
    games = [draw(party, 9) for _ in range(60)]
    assert {drawn.index(None) for drawn in games} == set(range(9))


@pytest.mark.parametrize(
    ("language", "words", "texts"),
    [
        ("ru", "ru", {"Только словами на букву «П»", "Только глаголами"}),
        ("ru", "en", {"Только словами на букву «S»", "Только английскими словами на «-ing»"}),
        ("en", "ru", {"Only in words that start with П", "Only in Russian verbs"}),
        ("en", "en", {"Only in words that start with S", "Only in words that end in “-ing”"}),
    ],
)
def test_letters_and_grammar_follow_the_words_in_a_game_and_in_practice(party, language, words, texts):
    i18n.set_language(language)
    party.evening.house_rules.update(conditions_off=sorted(set(condition_ids("explain")) - {"one-letter", "verbs"}))
    assert {condition.text for condition in party.deal(word_language=words).state.conditions["explain"]} == texts
    party.evening.lesson.start_practice()
    assert party.status.practice
    assert {condition.text for condition in party.state.conditions["explain"]} == texts


def test_the_house_rules_of_the_first_release_hold(make_party, tmp_path):
    party = make_party(shutil.copyfile(VERSIONS / "1-by-0.1.0.sqlite3", tmp_path / "library.sqlite3"))
    games = [party.deal(paper=True, word_language="en").state.conditions for _ in range(30)]
    came = {mode: {condition for decks in games for condition in decks[mode]} for mode in MODES}
    never = {mode: set(condition_ids(mode)) - {condition_id(mode, c.text) for c in came[mode]} for mode in MODES}
    # The host's own “with nothing but dots” stands in for the built-in one.
    assert (never["explain"], never["draw"]) == ({"opera", "verbs", "one-letter"}, {"upside-down", "dots"})
    assert came["show"] == {Condition("In mittens", 2)}
    assert all(Condition("Голосом пирата", 2) in list(decks["explain"]) for decks in games)
    assert all(Condition("with nothing but dots", 2) in list(decks["draw"]) for decks in games)
