import pytest

from shlyapa_qt.engine.values import Card
from tests.engine.small_games import card, deck, hat, on, play, result

TABLE = {"draw": [[10 * words + die for die in range(1, 7)] for words in (1, 2, 3, 4)]}


@pytest.mark.parametrize(
    ("turn", "setup", "cards", "conditions"),
    [
        ("start, guess, guess", {}, [2], "yz"),
        ("start, guess, time_up", {}, [2], "yzx"),
        ("start, give_up", {}, [2, 1], "yzx"),
        ("start, guess, said", {}, [2, 1], "yzx"),
        ("start, violation, guess, guess", {}, [2], "yz"),
        ("start, violation, guess, guess", on("strict_conditions"), [2], "yzx"),
        ("condition, start, give_up", on("many_conditions"), [2, 1], "zxy"),
        ("condition, start, guess, guess", on("many_conditions", conditions=deck(*"xxxyz")), [2], "zxx"),
    ],
)
def test_where_the_card_and_the_conditions_go(turn, setup, cards, conditions):
    state = play(f"reveal, condition, {turn}, confirm", cards=[card(seconds=1), card(seconds=2)], **setup)
    assert [left.seconds for left in state.cards] == cards
    assert "".join(left.text for left in state.conditions["draw"]) == conditions


def test_a_switched_card_draws_for_its_new_mode_and_goes_back_as_printed():
    words = [{"text": "for drawing", "modes": ["draw"]}, {"text": "for showing", "modes": ["show"]}]
    setup = on("switch_mode", cards=[card(1, "show", 80)], hat=words[::-1])
    state = play("reveal, switch mode=draw, condition, roll die=1, start, give_up, confirm", **setup)
    turn = state.history[0]
    assert (turn.slips[0].word.text, turn.conditions[0].text, turn.seconds) == ("for drawing", "x", 20)
    assert list(state.cards) == [Card("show", 1, 80)]


@pytest.mark.parametrize(
    ("moves", "setup", "seconds"),
    [
        ("reveal", {}, 100),
        ("reveal", on("no_timer"), None),
        ("reveal, fixed_two", on("fixed_two"), 40),
        *[
            (f"reveal, roll die={die}", {"cards": [card(words, mode)]}, base + 10 * die)
            for mode, base in (("show", 10), ("draw", 20), ("explain", 30))
            for words, die in ((1, 1), (2, 4), (3, 6))
        ],
        ("reveal, roll die=5", {"time_table": TABLE}, 25),
        ("reveal, roll die=5", {"time_table": TABLE, "cards": [card(4)]}, 35),
        ("reveal, roll die=5", {"time_table": {"draw": TABLE["draw"][:1]}}, 15),
        ("reveal, roll die=5", {"time_table": TABLE, "cards": [card(2, "show")]}, 60),
        ("reveal, switch mode=show", on("switch_mode"), 100),
        ("reveal, switch mode=show, roll die=5", on("switch_mode", time_table=TABLE), 25),
    ],
)
def test_time_allowed(moves, setup, seconds):
    assert play(moves, **setup).turn.seconds == seconds


@pytest.mark.parametrize(
    ("moves", "setup", "phase", "cards", "words"),
    [
        ("reveal", {}, "prepare", 5, 20),
        ("go", {}, "playing", 5, 19),
        ("go, replace, time_up, guess", {}, "review", 5, 18),
        ("fail", {}, "ready", 6, 19),
        ("win", {"cards": [card()]}, "over", 0, 18),
        ("fail", {"cards": [card()]}, "ready", 1, 19),
        ("fail", {"hat": hat(1)}, "over", 6, 0),
        ("go, add_words, give_up, confirm", {"hat": hat(1)}, "ready", 6, 1),
        ("add_cards, add_words", {}, "ready", 7, 21),
        ("win, add_cards, add_words", {"cards": [card()], "hat": hat(2)}, "over", 1, 1),
        ("win, add_cards, add_words, one_more_round", {"cards": [card()], "hat": hat(2)}, "ready", 1, 1),
        ("win, win", {"paper": True, "hat": []}, "ready", 4, 0),
        ("paper on=true, win, paper on=false, win", {}, "ready", 4, 18),
        ("go, guess, hat_empty, confirm", {"paper": True}, "over", 5, 20),
        ("go, hat_empty", {"paper": True}, "over", 6, 20),
        ("go, hat_empty, undo", {"paper": True}, "playing", 5, 20),
    ],
)
def test_what_is_left(moves, setup, phase, cards, words):
    found = result(moves, **setup)
    assert (found["phase"], found["cards_left"], found["words_left"]) == (phase, cards, words)


def test_a_word_on_paper_has_no_text():
    assert result("go, guess, hat_empty, confirm", paper=True)["turns"][0]["words"] == [""]
