"""A word that has been told stays told, and stays out of the hat."""

import pytest

from shlyapa_qt import RecordError
from shlyapa_qt.engine.disclosure import past_turn, public_view
from tests.engine import small_games as boxed
from tests.engine.speed import games as speed

SUMMARY = "start, guess, guess, violation, tell which=1+2+3"


def slips(state):
    return [(slip.text, slip.fate) for slip in public_view(state).turn.slips]


@pytest.mark.parametrize(
    ("play", "moves"),
    [
        (speed.play, "start, tell which=1"),
        (speed.play, "start, time_up, tell which=1"),
        (boxed.play, "go, tell which=1"),
        (lambda moves: boxed.play(moves, **boxed.in_teams("steal")), "go, time_up, tell which=1"),
    ],
)
def test_a_word_that_can_still_be_played_cannot_be_told(play, moves):
    with pytest.raises(RecordError, match="cannot be told"):
        play(moves)


def test_a_told_word_can_lose_its_point_but_not_go_back():
    assert slips(speed.play(f"{SUMMARY}, amend word=1 fate=missed"))[0] == ("w0", "missed")
    assert len(speed.play(f"{SUMMARY}, amend word=1 fate=missed, confirm").hat) == 3
    with pytest.raises(RecordError, match="cannot go back"):
        speed.play(f"{SUMMARY}, amend word=1 fate=returned")


@pytest.mark.parametrize("undos", [1, 2, 3])
def test_no_number_of_undos_deals_a_told_word(undos):
    state = speed.play(SUMMARY + ", undo" * undos)
    assert state.current.slips[-1].word.text == "w3"
    assert [word.text for word in state.hat] == ["w4", "w5"]
    fates = ["guessed"] * (3 - undos) + ["missed"] * undos
    assert slips(state) == [*zip(["w0", "w1", "w2"], fates, strict=True), (None, "open")]


def test_undoing_the_mark_that_told_a_word_does_not_send_it_back():
    state = speed.play("start, time_up, amend word=1 fate=guessed, tell which=1, undo")
    assert slips(state) == [("w0", "missed")]


def test_undo_and_redo_pass_over_a_telling():
    assert boxed.points("go, guess by=B, violation, undo, tell which=1, redo, guess by=C, confirm")["A"] == 1


def test_a_told_word_cannot_be_stolen():
    moves = "go, time_up, amend word=1 guessed=true, tell which=1, amend word=1 guessed=false"
    assert "steal" not in public_view(boxed.play(moves, **boxed.in_teams("steal"))).legal


def test_a_word_that_went_back_is_secret_at_the_podium_and_public_once_it_is_guessed():
    assert past_turn(speed.play("pass, end", words=1), 0).slips[0].text is None
    assert past_turn(speed.play("pass, start, guess, confirm", words=1), 0).slips[0].text == "w0"


def test_a_play_off_hides_the_words_that_it_puts_back_until_the_hat_is_tipped_out():
    moves = "start, guess, time_up, confirm, start, guess, confirm, play_off, pass, pass"
    for closing, text in (("", None), (", tip_out", "w0")):
        assert past_turn(speed.play(moves + closing, words=2, **speed.IN_TEAMS), 0).slips[0].text == text


def test_a_late_violation_burns_the_guessed_word_and_the_next_goes_back():
    state = speed.play("start, guess, guess, late_violation, tell which=1+2")
    assert slips(state) == [("w0", "guessed"), ("w1", "burnt"), (None, "returned")]


def test_a_steal_that_was_judged_wrongly_can_be_judged_again():
    rivals = boxed.in_teams("steal")
    state = boxed.play("go, time_up, steal right=false, tell which=1, undo, steal right=true", **rivals)
    assert state.turn.steal
    with pytest.raises(RecordError, match="can be stolen"):
        boxed.play("go, time_up, guess, tell which=1, undo, steal right=true", **rivals)
