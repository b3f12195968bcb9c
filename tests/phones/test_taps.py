"""Stale and repeated taps."""

import pytest


@pytest.fixture
def phones(party):
    party.open("reveal")
    a, d = party.seat("A", "D")
    a.tap("start")
    party.wait(1)
    return a, d


def test_a_tap_sent_again_counts_once(party, phones):
    a, _ = phones
    guess = a.aim("guess:B")
    a.fire(guess)
    a.sleep()
    party.wait(2)
    a.wake()
    assert a.fire({**guess, "again": True}) == ""
    assert party.scores == {"B": 1}


def test_a_double_tap_counts_once(party, phones):
    a, _ = phones
    a.fire(a.aim("guess:B"))
    party.wait(0.2)
    a.fire(a.aim("guess:B"))
    assert party.moves.count("guess") == 1


@pytest.mark.parametrize("saw_the_next_word", [False, True])
def test_performer_and_timekeeper_both_mark_one_guess(party, phones, saw_the_next_word):
    a, d = phones
    early = d.aim("guess:B")
    a.fire(a.aim("guess:B"))
    party.wait(0.4)
    d.fire(d.aim("guess:B") if saw_the_next_word else early)
    assert party.scores == {"B": 1}


def test_a_stale_tap_is_refused_aloud(party, phones):
    a, d = phones
    stale = d.aim("guess:B")
    a.tap("replace")
    party.wait(1)
    assert "did not count" in d.fire(stale)
    assert party.scores == {}


def test_an_undone_guess_is_not_made_again_by_its_echo(party, phones):
    a, d = phones
    echo = d.aim("guess:B", again=True)
    a.tap("guess:B", "undo", "resume")
    d.fire(echo)
    assert party.scores == {}


def test_a_violation_does_not_make_a_guess_stale(party, phones):
    a, d = phones
    guess = a.aim("guess:B")
    d.fire(d.aim("violation"))
    a.fire(guess)
    assert party.moves[-2:] == ["violation", "guess"]


def test_two_names_in_one_breath_share_the_word(party, phones):
    a, _ = phones
    a.fire(a.aim("guess:B"))
    party.wait(0.3)
    a.fire(a.aim("guess:C"))
    assert [slip.by for slip in party.session.state.current.slips] == [("B", "C"), ()]


@pytest.mark.parametrize("delay", [0, 10])
def test_a_guess_tapped_before_the_buzzer_counts_after_it(party, phones, delay):
    a, _ = phones
    guess = a.aim("guess:B", again=bool(delay))
    party.wait(19 + delay)
    assert party.broadcast.scene == "review"
    a.fire(guess)
    assert party.scores["B"] == 1


def test_a_finger_on_its_way_to_a_name_does_not_confirm(party, phones):
    a, _ = phones
    party.wait(19)
    assert "guess:B" in a.buttons
    party.wait(2.1)
    a.fire(a.aim("confirm"))
    assert party.broadcast.scene == "review"


def test_a_double_tap_on_reveal_does_not_start(party):
    party.open()
    (a,) = party.seat("A")
    a.tap("reveal")
    a.fire(a.aim("start"))
    assert party.moves == ["reveal"]


def test_a_tap_from_another_game_is_stale(party):
    party.open()
    (a,) = party.seat("A")
    reveal = a.aim("reveal")
    party.open()
    party.wait(1)
    a.fire(reveal)
    assert party.moves == []


def test_one_practice_turn_is_not_taken_for_the_last(party):
    party.open()
    (shared,) = party.seat("shared")
    for _ in range(2):
        party.evening.start_practice()
        shared.tap("reveal", "start", "replace")
        assert party.moves[-1] == "replace"
        party.evening.end_lesson()
