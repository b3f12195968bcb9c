"""The real server on loopback, on the Qt event loop."""

import asyncio
import gc
import socket
import struct
import subprocess
import sys
from contextlib import asynccontextmanager
from random import Random
from unittest.mock import Mock
from urllib.parse import urlsplit

import aiohttp
import pytest

from shlyapa_qt.model.arrangement import Arrangement
from shlyapa_qt.model.browser_link import BrowserLink
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.phone_link import PhoneLink, phones_were_on
from shlyapa_qt.phones import listener, server, site
from shlyapa_qt.phones.link import connection
from shlyapa_qt.phones.phone import DISMISSED
from shlyapa_qt.storage.database import Database
from tests.phones.party import Time, device_key, game
from tests.phones.sockets import by_polling, by_socket, expect, open_client, origin, qt_loop, until

either_way = pytest.mark.parametrize("way", [by_socket, by_polling])


class Host:
    def __init__(self, path, bind):
        self.time = Time()
        self.evening = Evening(Database(path), Random(1), self.time.source)
        self.link = PhoneLink()
        self.server = server.PhoneServer(self.evening, self.link, BrowserLink(Arrangement(self.evening.library)), bind)

    async def socket(self, name=None, way=by_socket):
        ws = await way(self.client, self.link.url, origin(self.link.url))
        if name:
            await ws.send_json({"type": "hello", "key": device_key(name)})
            await expect(ws, "page")
        return ws


@pytest.fixture(autouse=True, scope="module")
def collected():
    """Or a later test's thread may collect these evenings, and Qt crashes on a timer that died in another thread."""
    yield
    gc.collect()


@pytest.fixture
def run(qapp):
    with qt_loop(qapp) as loop:
        yield loop.run_until_complete


@pytest.fixture
def serving(tmp_path):
    @asynccontextmanager
    async def serving(bind=("127.0.0.1", 0)):
        host = Host(tmp_path / "library.sqlite3", bind)
        host.link.switch(True)
        await host.server.follow()
        try:
            async with open_client() as host.client:
                yield host
        finally:
            await host.server.stop()
            host.evening.close()

    return serving


@pytest.fixture
def with_host(run, serving):
    """Runs the decorated coroutine at once, against a server."""

    async def scenario(steps):
        async with serving() as host:
            await steps(host)

    return lambda steps: run(scenario(steps))


@pytest.fixture
def loopback_only(monkeypatch):
    monkeypatch.setattr(listener, "ALL_INTERFACES", "127.0.0.1")
    monkeypatch.setattr(listener, "own_addresses", lambda: ("127.0.0.1", "127.0.0.2"))


def test_connections_that_are_aborted_before_they_are_accepted_do_not_end_the_server(with_host):
    @with_host
    async def _(host):
        for _ in range(10):
            with socket.create_connection(("127.0.0.1", urlsplit(host.link.url).port)) as phone:
                reset_on_close = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset_on_close)
        await host.socket("1")
        assert [device.connected for device in host.link.devices] == [True]


@pytest.mark.parametrize("error", [ConnectionAbortedError, ConnectionResetError])
def test_an_accept_that_fails_does_not_end_the_server(with_host, monkeypatch, error):
    """Linux hands an aborted connection over like any other; Windows and macOS report it from `accept`."""
    accept, errors = socket.socket.accept, [error()]

    def failing_once(listener):
        if errors:
            raise errors.pop()
        return accept(listener)

    @with_host
    async def _(host):
        monkeypatch.setattr(socket.socket, "accept", failing_once)
        await host.socket("1")
        assert not errors and [device.connected for device in host.link.devices] == [True]


@either_way
def test_the_switch_shows_and_hides_the_code(with_host, way):
    @with_host
    async def _(host):
        broadcast, port = host.evening.broadcast, urlsplit(host.link.url).port
        ws = await host.socket("1", way)
        assert broadcast.invitation.connected == 1
        assert broadcast.invitation.modules[0][:8] == (True,) * 7 + (False,)
        assert phones_were_on(host.evening.library)
        host.link.switch(False)
        farewell, _ = await asyncio.gather(expect(ws, "page"), host.server.stop())
        assert farewell["blocks"][0]["title"] == "The host has switched phones off"
        assert (await ws.receive()).type is aiohttp.WSMsgType.CLOSE
        assert (broadcast.invitation, host.link.url, host.link.devices) == (None, "", ())
        assert not phones_were_on(host.evening.library)
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", port))
        host.link.switch(True)
        await host.server.follow()
        await host.socket("1", way)
        assert broadcast.invitation.connected == 1


def test_the_address_survives_a_restart(run, serving, loopback_only):
    async def visit(address=None):
        async with serving(None) as host:
            host.link.choose_address(address)
            return host.link.url

    first = run(visit("127.0.0.2"))
    assert urlsplit(first).hostname == "127.0.0.2"
    assert run(visit()) == first
    with socket.create_server(("127.0.0.1", urlsplit(first).port)):
        assert urlsplit(run(visit())).port != urlsplit(first).port


def test_a_failure_to_start_is_explained(run, serving, loopback_only, monkeypatch):
    async def error(bind):
        async with serving(bind) as host:
            assert (host.link.on, host.link.url) == (False, "")
            return host.link.error

    with socket.create_server(("127.0.0.1", 0)) as other:
        assert "another program is using this port" in run(error(other.getsockname()))
    assert "port" in run(error(("127.0.0.1", 70000)))
    monkeypatch.setattr(listener, "own_addresses", tuple)
    assert "no network" in run(error(None))


def test_nothing_is_served_without_the_token(with_host):
    @with_host
    async def _(host):
        host.evening.planner.add_player("Аня")
        for path in ("/", "/wrong/", "/wrong/socket", "/socket", "/phone/main.js", "/ё/"):
            async with host.client.get(origin(host.link.url) + path) as response:
                assert response.status == 403
                assert "Scan the code" in await response.text()
        async with host.client.post(origin(host.link.url) + "/wrong/poll") as response:
            assert (response.status, response.headers["Shlyapa-Address"]) == (403, "wrong")
        for name, status in (("", 200), ("phone/main.js", 200), ("box/cards.json", 404), ("phone/index.html", 404)):
            async with host.client.get(host.link.url + name) as response:
                assert response.status == status
        async with host.client.get(host.link.url + "phone/awake.mp4", headers={"Range": "bytes=4-7"}) as response:
            assert (response.status, await response.read()) == (206, b"ftyp")


@either_way
@pytest.mark.parametrize("other", [None, "null", "http://127.0.0.1:1"])
def test_a_link_from_another_origin_is_refused(with_host, other, way):
    @with_host
    async def _(host):
        with pytest.raises(aiohttp.ClientResponseError, match="403") as refusal:
            await way(host.client, host.link.url, other)
        assert "Shlyapa-Address" not in refusal.value.headers


@either_way
def test_malformed_messages_disturb_nothing(with_host, way):
    @with_host
    async def _(host):
        host.evening.open(game("reveal"))
        ws = await host.socket("1", way)
        for text in ("", "[" * 5000, '{"type": "tap"}', '{"type": "tap", "id": 1, "key": "\\ud800"}'):
            await ws.send_str(text)
        await ws.send_bytes(b"\0")
        await ws.send_json({"type": "ping"})
        await expect(ws, "pong")
        await ws.send_str('{"type": "ping"}'.ljust(connection.MAX_BYTES + 1))
        await ws.receive()
        assert ws.closed
        await until(lambda: not host.link.devices)
        assert len(host.evening.session.game.moves) == 1


@either_way
def test_both_ways_share_one_limit_and_a_place_is_freed_on_leaving(with_host, monkeypatch, way):
    monkeypatch.setattr(site, "MOST_PHONES", 2)

    @with_host
    async def _(host):
        pages = [await host.socket("1", by_socket), await host.socket("2", by_polling)]
        with pytest.raises(aiohttp.ClientResponseError, match="503"):
            await host.socket("3", way)
        for page in pages:
            await page.send_json({"type": "ping"})
            await expect(page, "pong")
            await page.close()
        await until(lambda: not host.link.devices)
        await host.socket("3", way)


@either_way
def test_pictures_and_texts_arrive_whole_and_in_order_before_the_goodbye(with_host, monkeypatch, way):
    picture = Random(1).randbytes(400_000)

    def show(hub, channel):
        for message in (picture, {"type": "ё\n"}, b""):
            channel.send(message)
        channel.close(DISMISSED)
        return Mock(connection.Peer)

    monkeypatch.setattr(site, "PhonePeer", show)

    @with_host
    async def _(host):
        page = await host.socket(way=way)
        await expect(page, "open")
        heard = [(await page.receive()).data for _ in range(4)]
        assert heard == [picture, '{"type":"\\u0451\\n"}', b"", DISMISSED]


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/say?n=0", b'{"type": "tap", "id": 1, "key": "name", "entries": [["A", false]]}', 409),
        ("/say?n=2", b"", 409),
        ("/say", b"", 409),
        ("/listen?n=0", b"", 409),
        ("/say?n=1", b"\xff", 400),
    ],
)
def test_a_poll_that_is_repeated_skipped_or_garbled_ends_the_connection(with_host, path, body, status):
    @with_host
    async def _(host):
        page = await host.socket("1", by_polling)
        with pytest.raises(aiohttp.ClientResponseError, match=str(status)):
            await page.post(path, body)
        await until(lambda: page.closed and not host.link.devices)
        with pytest.raises(aiohttp.ClientResponseError, match="410"):
            await page.post("/say?n=1", body)
        assert host.evening.planner.value.players == []


def test_every_poll_needs_the_token_the_origin_and_its_own_key(with_host):
    @with_host
    async def _(host):
        page, own = await host.socket("1", by_polling), origin(host.link.url)
        for verb in ("/say?n=1", "/listen?n=1", "/leave"):
            for method, url, other, status in (
                ("POST", page.url.replace(host.link.url, own + "/wrong/"), own, 403),
                ("POST", page.url, "null", 403),
                ("POST", page.url + "x", own, 410),
                ("GET", page.url, own, 405),
            ):
                async with host.client.request(method, url + verb, headers={"Origin": other}) as response:
                    assert response.status == status
        await page.send_json({"type": "ping"})
        await expect(page, "pong")


def test_the_number_of_connections_is_limited(with_host, monkeypatch):
    monkeypatch.setattr(listener, "MOST_CONNECTIONS", 1)

    @with_host
    async def _(host):
        ws = await host.socket("1")
        with pytest.raises(aiohttp.ClientConnectionError):
            await host.client.get(host.link.url)
        assert not ws.closed


@either_way
def test_a_silent_phone_counts_as_gone(with_host, monkeypatch, way):
    @with_host
    async def _(host):
        ws = await host.socket("1", way)
        assert host.link.devices
        monkeypatch.setattr(connection, "SILENCE_SECONDS", 0)
        assert (await ws.receive()).type is aiohttp.WSMsgType.CLOSE
        assert not host.link.devices


@either_way
def test_a_flood_waits_while_others_are_served(with_host, monkeypatch, way):
    monkeypatch.setattr(connection, "EARNED_PER_SECOND", 0.01)
    monkeypatch.setattr(connection, "MOST_SAVED", 4 * connection.STEP_COST)

    @with_host
    async def _(host):
        flooder = await host.socket("1", way)
        await flooder.send_json({"type": "tap", "id": 0, "key": "shared"})
        for name in "ABCDEFGH":
            await flooder.send_json({"type": "tap", "id": ord(name), "key": "name", "entries": [[name, False]]})
        other = await host.socket("2", way)
        await other.send_json({"type": "ping"})
        await expect(other, "pong")
        assert host.evening.planner.value.players == ["A", "B"]


def test_a_fast_finger_never_waits():
    allowance = connection.Allowance(0)
    assert not any(allowance.spend(2, frame / 120) for frame in range(120 * 60))


def test_the_link_alone_loads_no_server():
    code = "import sys, shlyapa_qt.model.phone_link; sys.exit(bool({'aiohttp', 'segno', 'asyncio'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_picture_needs_the_token_and_a_finished_game_and_is_painted_once(run, serving):
    async def scenario():
        async with serving() as host:
            painted = []
            host.link.picture = lambda: painted.append(1) or b"picture %d" % len(painted)

            async def fetch(url=host.link.url):
                async with host.client.get(url + "picture.png") as response:
                    return await response.read() if response.ok else response.status

            assert await fetch() == 404
            host.evening.open(game("win"))
            assert await fetch() == 404
            host.evening.session.play("end")
            assert await fetch(origin(host.link.url) + "/wrong/") == 403
            assert [await fetch(), await fetch()] == [b"picture 1"] * 2
            host.evening.session.play("adjust", side="B", points=1, note="x")
            assert await fetch() == b"picture 2"
            host.evening.session.play("undo")
            host.evening.session.play("undo")
            assert await fetch() == 404

    run(scenario())
