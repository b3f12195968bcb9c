"""A phone that the turn depends on drops out."""

import pytest

from tests.phones.party import at_speed

GAMES = {"boxed": {}, "speed": at_speed("explain")}
MIMES = {"boxed": {"mode": "show"}, "speed": at_speed("show")}


def playing(party, setup, two_screens=True):
    """The clock has run for a while."""
    party.session.set_two_screens(two_screens)
    party.open(**setup)
    performer, timekeeper = party.seat("A", "D")
    performer.tap(*(key for key in ("reveal",) if key in performer.buttons), "start")
    party.wait(7)
    assert party.broadcast.status.hold is None and party.broadcast.seconds < 20
    party.wait(0)
    return performer, timekeeper


@pytest.mark.parametrize("two_screens", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_a_silence_pauses_the_turn_and_costs_no_time(party, game, two_screens):
    performer, _ = playing(party, GAMES[game], two_screens)
    word, seconds, performer.reachable = performer.word, party.broadcast.seconds, False
    party.wait(60)
    assert (party.broadcast.status.paused, party.broadcast.seconds, party.laptop_word) == ("phone", seconds, None)
    performer.reachable = True
    party.wait(0)
    assert (party.broadcast.status.paused, party.broadcast.seconds, performer.word) == (None, seconds, word)


@pytest.mark.parametrize("game", GAMES)
def test_a_lock_pauses_at_once_and_gives_back_the_time_since_the_phone_was_heard(party, game):
    performer, _ = playing(party, GAMES[game])
    seconds, performer.reachable = party.broadcast.seconds, False
    party.wait(1.4)
    performer.sleep()
    assert (party.broadcast.status.paused, party.broadcast.seconds) == ("phone", seconds)
    performer.wake()
    assert party.broadcast.status.paused is None and performer.word


@pytest.mark.parametrize("game", MIMES)
def test_a_mime_whose_phone_locks_pauses_nothing(party, game):
    performer, _ = playing(party, MIMES[game])
    seconds = party.broadcast.seconds
    performer.sleep()
    party.wait(5)
    assert (party.broadcast.status.paused, party.broadcast.seconds, party.laptop_word) == (None, seconds - 5, None)


def test_a_mime_whose_buttons_fall_silent_is_waited_for(party):
    performer, _ = playing(party, MIMES["speed"])
    performer.reachable = False
    party.wait(5)
    assert party.broadcast.status.paused == "phone"


def test_once_the_host_has_gone_on_a_phone_that_returns_takes_neither_word_nor_buttons(party):
    performer, _ = playing(party, GAMES["speed"])
    word, performer.reachable = performer.word, False
    party.wait(5)
    party.space()
    party.wait(5)
    performer.reachable = True
    party.wait(1)
    assert (party.laptop_word, performer.word, party.broadcast.status.paused) == (word, None, None)
    assert "guess" not in performer.controls
    performer.tap("take")
    assert (party.laptop_word, performer.word) == (None, word) and "guess" in performer.controls


def test_the_phone_that_was_handed_the_buttons_is_waited_for_too(party):
    performer, timekeeper = playing(party, GAMES["speed"])
    performer.tap("pause", f"hand_over:{timekeeper.device}", "resume")
    timekeeper.sleep()
    assert party.broadcast.status.paused == "phone"
    performer.tap("resume")
    assert "guess" in performer.buttons and party.broadcast.status.paused is None


def test_a_phone_with_neither_word_nor_buttons_pauses_nothing(party):
    _, timekeeper = playing(party, GAMES["speed"])
    timekeeper.sleep()
    party.wait(5)
    assert party.broadcast.status.paused is None


def test_the_clock_does_not_go_back_past_a_guess_that_another_device_marked(party):
    performer, timekeeper = playing(party, GAMES["boxed"])
    party.take_aim()
    performer.reachable = False
    party.wait(2)
    timekeeper.press("guess:B")
    party.wait(5)
    assert party.broadcast.status.paused == "phone"
    assert party.session.game.time_used == pytest.approx(party.session.state.current.slips[0].guessed_at, abs=0.01)
