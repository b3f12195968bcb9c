"""The speed game's pages."""

from random import Random

import pytest

from shlyapa_qt.engine.speed.state import fate
from tests.engine.small_games import TEAMS
from tests.phones.party import at_speed, secrets
from tests.phones.test_secrecy import serials


def test_the_pair_is_called_and_the_performer_is_counted_in(party):
    party.open(**at_speed("show"))
    a, b, c = party.seat("A", "B", "C")
    assert [phone.block("card")["title"] for phone in (a, b, c)] == ["Your turn!", "You guess!", "Mime"]
    a.tap("start")
    assert (a.block("slip")["text"], a.word, "guess" in a.buttons) == ("3", None, False)
    party.wait(3)
    assert a.word.startswith("secret") and not a.block("slip")["veil"] and party.laptop_word is None
    assert (b.word, c.word) == (None, None)


def test_the_last_try_and_a_correction_are_made_on_the_phone(party):
    party.open(**at_speed("explain"))
    [a] = party.seat("A")
    a.tap("start")
    party.wait(3)
    a.tap("put_back")
    party.wait(party.broadcast.seconds + 1)
    assert "last try" in a.block("slip")["caption"]
    assert a.press("guess") == ""
    a.tap("mark_fate0:guessed", "confirm")
    assert party.scores == {"A": 2, "B": 2}


@pytest.mark.parametrize("setup", [{}, {"teams": TEAMS}], ids=["pairs", "teams"])
def test_a_word_that_is_in_the_hat_or_in_play_reaches_only_the_performer(party, setup):
    rng, readers = Random(1), set()
    party.open(hat=secrets(8), **at_speed("explain", "draw", "one_word", **setup))
    phones = dict(zip("ABCD", party.seat(*"ABCD"), strict=True))
    while party.broadcast.scene != "over":
        state = party.session.state
        unsettled = [slip.word for slip in state.turn.slips if fate(slip) == "returned"] if state.turn else []
        for seat, phone in phones.items():
            if leaked := serials(phone.page) & serials([*state.hat, *unsettled]):
                assert (seat, party.broadcast.shown_scene) == (state.current.performer, "playing")
                assert leaked == serials(state.current.slips[-1].word)
                readers.add(seat)
        phone = phones[rng.choice("ABCD")]
        if keys := [key for key in phone.buttons if key != "leave" and not key.startswith("pen:")]:
            phone.press(rng.choice(keys))
        party.wait(rng.choice([0, 0.75, 3]))
    assert readers == set("ABCD")
