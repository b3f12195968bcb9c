"""The link in Chromium and in WebKit, with WebSockets that work and with ones that hang."""

import json
from contextlib import closing
from random import Random

import pytest

from shlyapa_qt.phones import seating, site
from shlyapa_qt.phones.link import connection
from shlyapa_qt.phones.phone import DISMISSED
from shlyapa_qt.ui.export.poster import TALL
from tests.engine.small_games import card
from tests.phones.browser import Room
from tests.phones.engines.handset import ChromiumTab, Handset
from tests.phones.engines.webkit import WebKit
from tests.phones.party import game
from tests.phones.wifi import Wifi

WORD = ".paper:not(.secret) .wording"
INKED = """([x, y]) => {
    const sheet = document.querySelector("canvas");
    const pixel = sheet?.getContext("2d").getImageData(x * sheet.width, y * sheet.height, 1, 1).data;
    return pixel && pixel[3] === 255 && pixel[0] < 200;
}"""
ANOTHER_PAGE = """(padding) => {
    window.heard = [];
    const wire = createWire({
        opened: () => [0, 1, 2].forEach((number) => wire.send({ number, padding })),
        received: (message) => heard.push(message instanceof ArrayBuffer ? [...new Uint8Array(message)] : message),
        closed: (dismissed) => (window.dismissed = dismissed),
    });
    wire.connect();
}"""

pytestmark = pytest.mark.slow
either_way = pytest.mark.parametrize("sockets_hang", [False, True], ids=["socket", "http"])


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    with closing(WebKit(tmp_path_factory.mktemp("webkit"))) as webkit:
        yield webkit


@pytest.fixture(params=["chromium", "webkit"])
def with_phone(request, qapp):
    """Runs the decorated script at once, with the room and a phone that has yet to scan the code."""
    engine = request.getfixturevalue(request.param)

    def play(room, script):
        tab = engine.new_tab() if request.param == "webkit" else ChromiumTab(engine)
        with closing(Wifi(lambda: room.url)) as wifi, closing(tab):
            phone = Handset(room, tab, wifi)
            script(room, phone)
            assert phone.errors() == ""

    return lambda script: Room(engine).run(lambda room: play(room, script))


@pytest.mark.parametrize("sockets", ["work", "never open", "hang after each lock"])
def test_a_whole_game(with_phone, monkeypatch, sockets):
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 600)  # So a lock is noticed only if the phone says so.

    @with_phone
    def _(room, phone):
        def lock_and_return():
            hung = phone.wifi.hung
            phone.lock()
            phone.wifi.sockets_hang = sockets != "work"
            phone.unlock()
            room.until(lambda: sockets == "work" or phone.wifi.hung > hung)
            assert [(device.label, device.connected) for device in room.link.devices] == [("Аня", True)]

        def on_the_laptop(*moves):
            for move in moves:
                room.call(room.session.play, move)

        phone.wifi.sockets_hang = sockets == "never open"
        phone.scan()
        phone.sees("form input")
        phone.tab.type("form input", "Аня")
        phone.tap("Join")
        phone.sees("h1", "Аня")
        cards = [card(2, mode) for mode in ("draw", "explain", "explain")]
        room.call(room.model.open, game(players=["Аня", "Боря", "Вера"], cards=cards))
        lock_and_return()

        phone.tap("Reveal a card", "Start")
        phone.sees(WORD, "secret0!")
        phone.draw((0.2, 0.5), (0.4, 0.5), (0.6, 0.5), (0.8, 0.5))
        room.until(lambda: len(room.session.sketch.strokes) == 1)
        lock_and_return()
        phone.draw((0.2, 0.2), (0.4, 0.2), (0.6, 0.2), (0.8, 0.2))
        room.until(lambda: len(room.session.sketch.strokes) == 2)
        phone.wait_for("() => localStorage.lines === '[]'")
        phone.wifi.sockets_hang = sockets == "never open"
        phone.reload()
        phone.sees(WORD, "secret0!")
        for point in ((0.5, 0.5), (0.5, 0.2)):
            phone.wait_for(INKED, point)
        assert not phone.tab.evaluate(INKED, (0.5, 0.8))
        phone.tap("Боря")
        phone.sees(WORD, "secret1!")
        phone.tap("Вера", "Confirm")
        room.until(lambda: room.model.broadcast.scene == "ready")
        assert room.scores() == [2, 1, 1]

        lock_and_return()
        on_the_laptop("reveal", "start")
        phone.tap("Вера")
        phone.tap("Вера", "Confirm")
        room.until(lambda: room.model.broadcast.scene == "ready")
        on_the_laptop("reveal", "start", "give_up", "confirm", "end")
        assert room.scores() == [2, 3, 2]  # An unfinished word costs a point.
        lock_and_return()
        phone.wait_for("(width) => document.querySelector('img.picture')?.naturalWidth === width", TALL[0])
        assert (b"Switching Protocols" in phone.wifi.received) == (sockets != "never open")


@either_way
def test_a_page_whose_code_has_changed_says_to_scan_again(with_phone, monkeypatch, sockets_hang):
    @with_phone
    def _(room, phone):
        phone.wifi.sockets_hang = sockets_hang
        phone.scan()
        phone.sees("form input")
        room.call(room.link.switch, False)
        phone.sees("p", "it comes back by itself")
        monkeypatch.setattr(seating, "PARTY_SECONDS", -1)
        room.call(room.link.switch, True)
        room.until(lambda: phone.wifi.received.count(b"403 Forbidden") >= 2)
        phone.sees("p", "Scan the code on the big screen again")
        assert "comes back" not in phone.tab.evaluate("() => document.body.innerText")


@either_way
def test_another_kind_of_page_gets_pictures_and_is_dismissed(with_phone, monkeypatch, sockets_hang):
    picture, padding = Random(1).randbytes(100_000), "я" * 5000  # Two such messages are too much for one request.

    class Viewer:
        def __init__(self, hub, link):
            self._link = link

        def read(self, text):
            message = json.loads(text)
            return connection.Errand(lambda: "padding" in message and self._answer(message))

        def _answer(self, message):
            self._link.send(picture if message["number"] == 1 else message)
            if message["number"] == 2:
                self._link.close(DISMISSED)

        def leave(self):
            pass

    monkeypatch.setattr(site, "PhonePeer", Viewer)

    @with_phone
    def _(room, phone):
        phone.wifi.sockets_hang = sockets_hang
        phone.scan()
        phone.tab.evaluate(ANOTHER_PAGE, padding)
        phone.wait_for("() => window.dismissed")
        heard = phone.tab.evaluate("() => heard")
        assert heard == [{"number": 0, "padding": padding}, list(picture), {"number": 2, "padding": padding}]
