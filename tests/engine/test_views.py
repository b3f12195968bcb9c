from dataclasses import replace

import pytest

from shlyapa_qt.engine.disclosure import past_turn, public_view
from tests.engine.small_games import THREE_TEAMS, card, hat, in_teams, on, play

PLAYING = "guess violation replace give_up said"


def view(moves, **setup):
    return public_view(play(moves, **setup))


@pytest.mark.parametrize(
    ("moves", "setup", "legal"),
    [
        ("", {}, "reveal skip rules last_round end"),
        ("", in_teams(rounds=1), "reveal performer skip rules end"),
        ("reveal", {}, "roll condition start"),
        ("reveal", on("pass_card", "switch_mode", "fixed_two"), "pass switch roll fixed_two condition start"),
        ("reveal, condition", on("no_timer", "pass_card"), "start"),
        ("go", {}, PLAYING),
        ("go, guess", {"paper": True}, f"{PLAYING} also hat_empty undo"),
        ("go, guess, undo", {}, f"{PLAYING} redo"),
        ("go, time_up", in_teams("steal"), "guess steal confirm"),
        ("end", {}, "undo"),
    ],
)
def test_legal_moves(moves, setup, legal):
    assert view(moves, **setup).legal == set(legal.split())


def test_undo_is_not_offered_when_a_shown_word_could_not_be_replaced():
    assert "undo" in view("go, guess", hat=hat(1)).legal
    assert "undo" not in view("go, guess, tell which=1", hat=hat(1)).legal


@pytest.mark.parametrize(
    ("moves", "setup", "fates"),
    [
        ("go, replace, guess", {}, "replaced guessed open"),
        ("go, guess, time_up", {}, "guessed missed"),
        ("go, said", {}, "said"),
        ("go, replace, give_up, steal right=true", in_teams("steal"), "replaced stolen"),
        ("go, give_up, steal right=false", in_teams("steal"), "missed"),
        ("go, guess, undo, give_up, steal right=true, confirm", in_teams("steal"), "stolen replaced"),
    ],
)
def test_fates_of_the_words(moves, setup, fates):
    found = view(moves, **setup)
    assert [slip.fate for slip in (found.turn or found.last_turn).slips] == fates.split()


@pytest.mark.parametrize(
    ("moves", "setup", "name"),
    [
        ("", {}, "B"),
        ("", THREE_TEAMS, "B"),
        ("reveal, pass to=C", on("pass_card"), "B"),
        ("skip, skip, skip", {"rounds": 1}, None),
        ("go, guess, guess", {"cards": [card()]}, None),
        ("go, said", {"cards": [card()]}, "B"),
        ("go, said", {"hat": hat(1)}, None),
        ("end", {}, None),
    ],
)
def test_next_performer(moves, setup, name):
    assert view(moves, **setup).next_performer == name


def test_a_word_and_its_colour_stay_secret_until_shown():
    setup = on("colour_bonus", hat=[{"text": "first", "level": "hard"}, {"text": "hidden", "level": "phrase"}])
    found = view("go, guess, guess, tell which=1", **setup)
    assert [(slip.text, slip.level) for slip in found.turn.slips] == [("first", "hard"), (None, "simple")]
    assert (found.turn.total, found.side_named("A").score) == (3, 3)
    assert "hidden" not in repr(found)
    assert view("go, guess, guess, tell which=1+2", **setup).turn.total == 5


@pytest.mark.parametrize(
    ("moves", "told"), [("reveal", False), ("go", True), ("go, guess", False), ("go, give_up", False)]
)
def test_the_room_is_told_of_a_phrase_only_while_it_is_in_play(moves, told):
    phrase, plain = (view(moves, hat=[{"text": "a", "level": level}, {"text": "b"}]) for level in ("phrase", "hard"))
    assert phrase == replace(plain, phrase=told)


def test_the_modes_of_a_secret_word_leave_no_trace():
    assert view("go", hat=[{"text": "a", "modes": ["show"]}]) == view("go", hat=[{"text": "b"}])


def test_a_state_can_be_logged_without_its_words():
    assert "secret" not in repr(play("go, guess, undo", hat=[{"text": "secret"}] * 3))


def test_the_author_is_announced_and_may_not_guess():
    (slip,) = view("go", hat=[{"text": "w", "author": "C"}]).turn.slips
    assert (slip.authors, slip.may_guess) == (("C",), ("B", "D"))


def test_the_summary_shows_the_points_before_they_are_confirmed():
    found = view("reveal, roll die=1, condition, start, guess by=B, guess")
    assert [(side.score, side.gain, side.leads) for side in found.sides[:2]] == [(7, 7, True), (1, 1, False)]
    assert (found.turn.stake, found.turn.die_times, found.uncredited) == (7, (30, 40, 50, 60, 70, 80), 1)


@pytest.mark.parametrize("moves", ["", "fail", "win, win, win, win"])
def test_nobody_leads_without_being_ahead_with_points(moves):
    assert not any(side.leads for side in view(moves).sides)


def test_a_past_turn_is_open_and_follows_its_corrections():
    turn = past_turn(play("win, fail, correct turn=1 word=2 by=D"), 0)
    assert [(slip.text, slip.by) for slip in turn.slips] == [("w0", ()), ("w1", ("D",))]
