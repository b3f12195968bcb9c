"""Whole games of random taps, in which everything sent to every phone is read."""

import re
from base64 import b64decode
from random import Random

import pytest

from shlyapa_qt.engine.values import MODES
from shlyapa_qt.words import pictures
from tests.engine.small_games import card, in_teams, on
from tests.phones.party import secrets

# A meaning spells its word, so that it is judged as the word is.
HAT = [{**word, "meaning": f"it means {word['text']}"} for word in secrets(200)]
GAMES = {
    "plain": {},
    "variants": on("switch_mode", "pass_card", "fixed_two", "many_conditions", "colour_bonus"),
    "children": {"children": list("ABC")},
    "teams": in_teams("steal", "team_penalties"),
}


@pytest.fixture(autouse=True)
def telling_pictures(monkeypatch):
    """Every word has a picture whose name and content spell the word, so that a picture is judged as its word is."""
    monkeypatch.setattr(pictures, "_names", lambda: {word["text"]: word["text"] for word in secrets(200)})
    monkeypatch.setattr(pictures, "_svg", lambda name: f"<svg>{name}</svg>".encode())


def unpacked(message):
    return re.sub(r"base64,([\w+/=]+)", lambda found: str(b64decode(found[1])), str(message))


def serials(message):
    return {int(serial) for serial in re.findall(r"secret(\d+)!", unpacked(message))}


def watch(party, phone, seat, readings):
    """Judge each message at the moment when it is sent. The hat is in order, so a word's number is its serial."""
    deliver = phone.send

    def send(message):
        state, view = party.session.state, party.broadcast.game
        on_stage = {slip.serial for slip in view.turn.slips if slip.text} if view.turn else set()
        if party.broadcast.finale:  # An award may name a word of a past turn.
            on_stage = serials(party.broadcast.finale.awards)
        if secret := serials(message) - on_stage:
            allowed = state.phase == "playing" and not party.broadcast.status.paused
            allowed = allowed and seat in (view.performer, "shared") and secret == {state.current.slips[-1].serial}
            readings.append((seat, allowed))
        deliver(message)

    phone.send = send


@pytest.mark.parametrize("two_screens", [False, True])
@pytest.mark.parametrize("kind", GAMES)
def test_no_other_phone_is_ever_sent_a_secret_word(party, kind, two_screens):
    rng = Random(f"{kind}{two_screens}")
    party.session.set_two_screens(two_screens)
    party.open(cards=[card(mode=mode, seconds=12) for mode in MODES * 3], hat=HAT, **GAMES[kind])
    seats = ["A", "B", "C", "shared"]
    phones = dict(zip(seats, party.seat(*seats), strict=True)) | {"stranger": party.phone("stranger")}
    readings = []
    for seat, phone in phones.items():
        watch(party, phone, seat, readings)
    while party.broadcast.scene != "over":
        phone = phones[rng.choice(seats)]
        keys = [key for key in phone.buttons if key != "leave" and not key.startswith(("pen:", "hint:"))]
        if rng.random() < 0.1:
            phone.sleep()
            party.wait(1)
            party.space()
            phone.wake()
        elif keys:
            aimed = phone.aim(rng.choice(keys))
            party.wait(rng.choice([0, 0.75, 3]))
            phone.fire(aimed)
        for hint in [key for key in phone.buttons if key.startswith("hint:")]:
            phone.press(hint)
        assert sum(other.word is not None for other in phones.values()) <= 1
    assert len({seat for seat, _ in readings}) >= 3
    assert all(allowed for _, allowed in readings)
    assert any("it means" in str(phone.inbox) for phone in phones.values())
    assert not serials([message for message in phones["stranger"].inbox if message.get("scene") != "over"])
    assert any("<svg>" in unpacked(phone.inbox) for phone in phones.values()) == (kind == "children")
