"""Guests who try every button of every page, while all that reaches them is read. The host refuses everything."""

import re

import pytest

from shlyapa_qt.phones.link.connection import Connection
from tests.engine.small_games import card
from tests.phones.browser import catch_up, control, word
from tests.phones.party import game, secrets
from tests.phones.wifi import Wifi
from tests.ui.reading import words_in

KEYS = """() => [...document.querySelectorAll("[data-key]:enabled")].map((node) => node.dataset.key)"""
# What takes the page away is tried last, and the way back only when nothing else is left.
LEAVING = ("reveal", "start", "guess", "give_up", "said", "confirm", "seat:B")
WAYS_BACK = ("withdraw", "stay")


def serials(text):
    return {int(serial) for serial in re.findall(r"secret(\d+)!", str(text))}


def try_everything(room, page, tried, moment):
    """Each button once in each moment of the game."""
    while True:
        catch_up(page)
        keys = page.evaluate(KEYS)
        fresh = [key for key in keys if (moment(), key) not in tried and key not in WAYS_BACK]
        fresh.sort(key=lambda key: key.startswith(LEAVING))
        if not (choices := fresh or [key for key in keys if key in WAYS_BACK]):
            return
        tried.add((moment(), choices[0]))
        room.take_aim()
        control(page, choices[0]).dispatch_event("click")
        catch_up(page)
        if room.link.requests:
            room.call(room.link.answer, room.link.requests[0].id, False)


@pytest.mark.parametrize("sockets_hang", [False, True], ids=["socket", "http"])
def test_a_curious_guest_gets_only_the_words_of_their_own_turn(in_room, monkeypatch, sockets_hang):
    readings, everything, send = [], {}, Connection.send
    monkeypatch.setattr(Wifi, "sockets_hang", sockets_hang)

    @in_room()
    def _(room):
        def judge(connection, message):
            """At the moment of sending. The hat is in order, so a word's number is its serial."""
            broadcast, device = room.model.broadcast, connection.peer.phone and connection.peer.phone.device
            everything.setdefault(device, set()).update(serials(message))
            if serials(message) and not broadcast.finale:
                view = broadcast.game
                if serials(message) - {slip.serial for slip in view.turn.slips if slip.text}:
                    readings.append((device, view.performer, broadcast.status.phone_owner, view.phase))
            send(connection, message)

        def moment():
            broadcast = room.model.broadcast
            view = broadcast.view
            return broadcast.shown_scene, view and view.turns_played, broadcast.resuming, bool(broadcast.status.paused)

        def seats():
            return {device.label: device.id for device in room.link.devices}

        def pry():
            # One is never let in. The other plays as B, and that phone keeps time.
            try_everything(room, stranger, tried[stranger], moment)
            try_everything(room, guest, tried[guest], moment)

        def up():
            return "C" if room.model.broadcast.resuming else room.model.broadcast.game.performer

        monkeypatch.setattr(Connection, "send", judge)
        cards = [card(2, mode) for mode in ("explain", "draw", "show")]
        room.call(room.model.open, game(cards=cards, hat=secrets(40), rounds=1))
        anna, guest, stranger = room.seat("A"), room.seat("B"), room.phone()
        control(stranger, "shared").wait_for()
        tried, restarted = {guest: set(), stranger: set()}, False
        while room.model.broadcast.scene != "over":
            before = moment()
            pry()
            if moment() != before:
                continue
            if (up(), room.model.broadcast.scene) == ("A", "playing"):
                assert word(anna).inner_text().startswith("secret")
                assert "The word is on the phone: A" in room.stage()
                assert "The word is on the phone: A" in room.call(words_in, room.app.explainer)
            if (up(), before[0], restarted) == ("C", "playing", False):
                restarted = True
                room.restart()
                room.until(lambda: sum(device.connected for device in room.link.devices) == 3)
                pry()
                room.click("Continue")
                continue
            room.wait(5)
            room.take_aim()
            room.call(room.model.gate.key, "next")
        pry()

        devices = seats()
        assert restarted and set(devices) == {"A", "B", "no name yet"}
        assert set(readings) == {(devices[name], name, name, "playing") for name in "AB"}
        for page, label in ((guest, "B"), (stranger, "no name yet")):
            assert (b"Switching Protocols" in page.wifi.received) != sockets_hang
            assert serials(page.wifi.received) <= everything[devices[label]]
            assert {"shared", "seat:A"} <= {key for _, key in tried[page]}
        assert serials(guest.wifi.received)
