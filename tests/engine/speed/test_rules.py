import pytest

import shlyapa_qt
from shlyapa_qt.engine.disclosure import past_turn, public_view
from tests.engine.speed.games import IN_TEAMS, THREE, play, record, result

CARRY = "start, guess, guess, confirm left=9,"
TWO_WORDS = {"words": 2, "stages": THREE}
PAPER = {"paper": True, "hat": [], "stages": THREE}


def in_hat(state):
    return " ".join(word.text for word in state.hat)


@pytest.mark.parametrize(
    ("moves", "hat"),
    [
        ("start, put_back, guess, time_up, confirm", "w3 w0 w2"),
        ("start, guess, time_up, amend word=1 fate=returned, amend word=2 fate=burnt, confirm", "w2 w3 w0"),
        ("start, violation, amend word=1 fate=returned, confirm", "w1 w2 w3 w0"),
        ("start, guess, guess, undo, undo, give_up, confirm", "w1 w2 w3 w0"),
        ("start, violation, undo shown=0, time_up, confirm", "w2 w3 w1"),
        ("pass, correct turn=1 word=1 fate=guessed", "w1 w2 w3 w0"),
    ],
)
def test_what_goes_back(moves, hat):
    assert in_hat(play(moves, words=4, skips=1)) == hat


@pytest.mark.parametrize(
    ("moves", "setup", "expected"),
    [
        (CARRY, TWO_WORDS, {"performer": "A", "partner": "B", "stage": 2}),
        (CARRY + "join player=E after=A", TWO_WORDS, {"performer": "A", "partner": "B"}),
        (CARRY + "status player=B status=left", TWO_WORDS, {"performer": "A", "partner": "C"}),
        (CARRY + "pass", TWO_WORDS | IN_TEAMS, {"performer": "B"}),
        (CARRY + "pass, pass", TWO_WORDS | IN_TEAMS, {"performer": "C"}),
        ("pass," + CARRY, TWO_WORDS | IN_TEAMS | {"rounds": 1}, {"phase": "ready", "stage": 2}),
        ("pass, start, guess, guess, confirm", TWO_WORDS | IN_TEAMS | {"rounds": 1}, {"phase": "over", "stage": 1}),
        ("start, put_back, guess, confirm left=30", TWO_WORDS | {"skips": 1}, {"performer": "B", "stage": 1}),
        ("start, guess, time_up, guess, confirm", TWO_WORDS, {"performer": "B", "stage": 2, "words_left": 2}),
        ("start, guess, hat_empty, confirm left=5", PAPER, {"performer": "A", "stage": 2}),
        ("pass, start, hat_empty", PAPER, {"performer": "B", "stage": 2, "phase": "ready"}),
        ("hat_empty, hat_empty, hat_empty", PAPER, {"phase": "over", "stage": 3}),
        ("pass, correct turn=1 word=1 fate=guessed", {}, {"scores": {"A": 1, "B": 1, "C": 0, "D": 0}}),
    ],
)
def test_where_the_game_stands(moves, setup, expected):
    found = result(moves, **setup)
    assert {field: found[field] for field in expected} == expected


def test_carried_time_is_lost_with_a_skipped_turn():
    assert [turn["seconds"] for turn in result(CARRY + "skip," * 4 + "pass", **TWO_WORDS)["turns"]] == [60, 60]


def test_a_word_drawn_again_after_an_undo_gets_a_clean_sheet():
    assert [slip.serial for slip in play("start, guess, undo, guess").turn.slips] == [0, 2]


@pytest.mark.parametrize(
    ("moves", "setup", "reason"),
    [
        ("start, put_back", {}, "no more words may be put back"),
        ("start, put_back, put_back", {"skips": 1}, "no more words may be put back"),
        ("start, give_up, guess", {}, "one last try"),
        ("start, time_up, guess, guess", {}, "one last try"),
        ("start, time_up, confirm left=3", {}, "time is left over only"),
        ("start, guess, confirm left=61", {"words": 1}, "from 0 to 60"),
        ("start, violation, undo shown=0", {"words": 1}, "everyone has seen"),
        ("start, time_up, amend word=1 fate=stolen", {}, "unknown value"),
        ("reveal", {}, "unknown value"),
        ("hat_empty", {}, "only a real hat"),
        ("paper on=true", {"stages": THREE}, "the same hat"),
        (CARRY + "performer player=C", TWO_WORDS | IN_TEAMS, "the same performer"),
        ("", {"stages": []}, "must not be empty"),
        ("", {"stages": ["sing"]}, "unknown value"),
        ("", {"stages": ["show"] * 11}, "at most 10 stages"),
        ("", {"seconds": None}, "“seconds” must be a whole number"),
        ("", {"variants": ["steal"]}, "no variants"),
        ("", {"game": "chess"}, "unknown value"),
    ],
)
def test_refusals(moves, setup, reason):
    with pytest.raises(shlyapa_qt.RecordError, match=reason):
        play(moves, **setup)


@pytest.mark.parametrize("order", [[0], [0, 0], [0, 2], [True, False], [0, "1"], None])
def test_a_shuffle_lists_each_place_once(order):
    with pytest.raises(shlyapa_qt.RecordError, match="order"):
        shlyapa_qt.score({**record(words=2), "moves": [{"do": "shuffle", "order": order}]})


def test_a_word_is_told_once_it_is_guessed_and_hidden_again_in_the_next_stage():
    def told(moves):
        return [slip.text for slip in past_turn(play(moves, words=3, stages=THREE[:2]), 0).slips]

    first = "start, guess, time_up, confirm, start, guess,"
    assert told(first + "time_up, confirm") == ["w0", None]
    assert told("start, guess, time_up, confirm, pass, start, guess, time_up, confirm") == ["w0", "w1"]
    assert told(first + "guess, confirm") == [None, None]
    assert told(first + "guess, confirm, end") == [None, None]  # The end can be undone.
    assert told(first + "guess, confirm, end, tip_out") == ["w0", "w1"]


def test_the_summary_knows_who_is_next():
    def after(moves):
        view = public_view(play(moves, **TWO_WORDS))
        return view.next_performer, view.next_guessers, view.ends_leg, view.carries

    assert after("start, guess, guess at=37") == ("A", ("B",), True, 23)
    assert after("start, guess, guess at=56") == ("B", ("C",), True, 0)
    assert after("start, guess, time_up") == ("B", ("C",), False, 0)
