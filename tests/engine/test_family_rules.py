"""Our variants for one screen and for children, and changing the rules between turns."""

import pytest

import shlyapa_qt
from shlyapa_qt.engine import order, rules
from shlyapa_qt.engine.disclosure import past_turn, public_view
from shlyapa_qt.records.game import Game
from tests.engine.small_games import THREE_TEAMS, all_told, card, hat, in_teams, move, on, play, points, record, result

THREE = {"cards": [card(3)] * 6}
GENTLE = on("gentle_children", "pass_card", "switch_mode", children=["A"], **THREE)


def allowance(moves, setup):
    turn = play(moves, **setup).current
    return turn.wanted, turn.seconds


@pytest.mark.parametrize(
    ("moves", "setup", "expected"),
    [
        ("reveal", GENTLE, (2, 150)),
        ("reveal, roll die=1", GENTLE, (2, 45)),
        ("reveal, switch mode=show", GENTLE, (3, 150)),
        ("reveal, pass to=B", GENTLE, (3, 100)),
        ("skip, reveal, pass to=A", GENTLE, (2, 150)),
        ("reveal, roll die=1, performer player=C", in_teams("gentle_children", children=["A"], **THREE), (3, 30)),
        ("reveal", {"children": ["A"], **THREE}, (3, 100)),
    ],
)
def test_what_a_card_asks_of_a_child(moves, setup, expected):
    assert allowance(moves, setup) == expected


@pytest.mark.parametrize(
    ("turn", "gentle", "released"), [("give_up", 0, -1), ("said", 0, -1), ("violation, guess, time_up", 2, 0)]
)
def test_a_child_loses_no_point_but_only_with_the_variant(turn, gentle, released):
    scores = [
        result(f"go, {turn}, confirm", **setup)["scores"]["A"] for setup in (GENTLE, {"children": ["A"], **THREE})
    ]
    assert scores == [gentle, released]


def test_a_childs_card_returns_to_the_deck_as_printed_and_grown_ups_still_pay():
    state = play("fail, go, give_up, confirm", **GENTLE)
    assert (state.totals["B"], {(each.words, each.seconds) for each in state.cards}) == (-1, {(3, 100)})


@pytest.mark.parametrize(
    ("setup", "timekeeper"),
    [
        ({}, "D"),
        ({"children": ["D"]}, "C"),
        ({"children": ["B", "C", "D"]}, None),
        (in_teams(children=["B"], **THREE_TEAMS), "Hogs"),
        (in_teams(children=["B", "D"], **THREE_TEAMS), "Cats"),
    ],
)
def test_a_child_never_keeps_time(setup, timekeeper):
    assert order.timekeeper(play(**setup)) == timekeeper


def test_a_word_that_was_read_and_not_reached_goes_to_nobody_else():
    state = play("go, guess, time_up, confirm, go", **on("one_look", **THREE))
    assert [(slip.text, slip.fate) for slip in past_turn(state, 0).slips] == [
        ("w0", "guessed"),
        ("w1", "missed"),
        ("w2", "unreached"),
    ]
    assert state.current.slips[-1].word.text == "w3"


@pytest.mark.parametrize(
    "moves", ["go", "go, guess", "go, replace", "go, guess, undo", "go, guess, undo shown=0", "go, said"]
)
def test_one_look_holds_just_what_the_card_still_asks_and_shows_the_room_none_of_it(moves):
    state = play(moves, **on("one_look", **THREE))
    ahead = [slip.word.text for slip in state.current.waiting if not slip.replaced]
    assert state.current.guessed + 1 + len(ahead) == 3
    assert not any(f"'{text}'" in repr(public_view(all_told(state))) for text in ahead)


@pytest.mark.parametrize("words", [1, 2, 3, 20])
@pytest.mark.parametrize("turn", ["guess", "give_up"])
def test_one_look_changes_no_score(words, turn):
    moves = f"go, {', '.join([turn] * (min(words, 3) if turn == 'guess' else 1))}, confirm"
    assert points(moves, **on("one_look", hat=hat(words), **THREE)) == points(moves, hat=hat(words), **THREE)


@pytest.mark.parametrize(
    ("moves", "read"),
    [
        ("replace", "w1 w2 w3"),
        ("replace place=1", "w3 w1 w2"),
        ("replace place=2", "w0 w3 w2"),
        ("replace place=3", "w0 w1 w3"),
        ("replace place=2, replace place=2, guess", "w4 w2"),
        ("replace place=2, guess, undo", "w0 w3 w2"),
        ("replace place=2, undo", "w0 w1 w2 w3"),
        ("replace place=2, undo, redo", "w0 w3 w2"),
    ],
)
def test_any_word_of_one_look_can_be_replaced_where_it_stands(moves, read):
    turn = play(f"go, {moves}", **on("one_look", **THREE)).current
    assert [slip.word.text for slip in (turn.slips[-1], *turn.ahead)] == read.split()


def test_a_word_that_is_replaced_unplayed_costs_nothing_and_leaves_the_game():
    moves, setup = "go, replace place=3, guess, guess, guess, confirm", on("one_look", **THREE)
    fates = {slip.text: slip.fate for slip in past_turn(play(moves, **setup), 0).slips}
    assert fates == {"w0": "guessed", "w1": "guessed", "w3": "guessed", "w2": "replaced"}
    assert points(moves, **setup) == {"A": 2}


@pytest.mark.parametrize(
    ("place", "setup", "reason"),
    [(4, on("one_look"), "from 1 to 3"), (1, {}, "is off"), (2, on("one_look", hat=hat(3)), "no word is left")],
)
def test_only_a_word_that_is_read_can_be_replaced_and_only_from_the_hat(place, setup, reason):
    with pytest.raises(shlyapa_qt.RecordError, match=reason):
        play(f"go, replace place={place}", **setup, **THREE)


def test_an_earlier_turn_keeps_its_rules_even_when_it_is_corrected():
    state = rules.apply(
        play("go, guess, give_up, confirm", **in_teams()), {"do": "rules", "variants": ["team_penalties"]}
    )
    for step in ("reveal", "start", "give_up", "confirm", "correct turn=1 word=1 violation=true"):
        state = rules.apply(state, move(step))
    assert (dict(state.totals), past_turn(state, 0).total) == ({"Owls": 2, "Hogs": -1}, 2)


@pytest.mark.parametrize(
    ("moves", "setup", "seconds"),
    [
        ("rules relaxed=true, reveal", {}, 150),
        ("rules relaxed=true, rules relaxed=true, reveal, roll die=1", {}, 45),
        ("rules relaxed=true, rules relaxed=false, reveal", {}, 100),
        ("rules relaxed=true, undo, reveal", {}, 100),
        ("rules relaxed=false, reveal", {"relaxed": True}, 67),
        ("rules relaxed=true, add_cards, win, reveal", {"cards": [card(2, seconds=30)]}, 100),
    ],
)
def test_the_pace_changes_between_turns(moves, setup, seconds):
    assert allowance(moves, setup)[1] == seconds


@pytest.mark.parametrize("variant", ["one_look", "gentle_children"])
def test_our_variants_are_written_in_the_record(variant):
    written = Game(record("go", **on(variant))).record()
    assert (written["version"], written["game"], shlyapa_qt.score(written)["phase"]) == (3, "boxed", "playing")
