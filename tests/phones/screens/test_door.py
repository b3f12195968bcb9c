"""Who is let in, and what the others get."""

import socket
from urllib.parse import urlsplit

import aiohttp
import pytest

from shlyapa_qt.phones import listener
from shlyapa_qt.phones.screens import protocol, site
from shlyapa_qt.phones.screens.protocol import DISMISSED
from shlyapa_qt.ui.dialogs.screens import ScreensDialog
from shlyapa_qt.ui.widgets.button import Button
from tests.phones.screens.home import LOOPBACK
from tests.phones.sockets import by_polling, by_socket, origin
from tests.processes import until
from tests.ui.room import Key, record


def digits_of(screen):
    return until(lambda: screen.told("notice", "digits"))[-1]


@pytest.mark.parametrize("way", [by_socket, by_polling])
def test_a_tv_gets_nothing_until_the_host_lets_it_in(at_home, way):
    @at_home()
    def _(home):
        home.host.seat()
        home.call(home.app.phones.switch, True)
        token = urlsplit(home.until(lambda: home.app.phones.url)).path.strip("/")
        short = home.begin_adding()
        assert urlsplit(short).path == "/" and urlsplit(short).netloc in home.host.seen
        status, page = home.network.get(short)
        assert status == 200 and len(page.encode()) < 20_000
        assert not any(secret in page for secret in (token, home.secret_url.split("/")[-2], "Anna"))
        tv = home.network.screen(short, way=way)
        digits = digits_of(tv)
        home.until(lambda: home.room.offers("Yes, let it in"))
        for key in (Key.Key_Space, Key.Key_Return, Key.Key_PageDown):
            home.host.key(key)
        assert len(digits) == 4 and {message["type"] for message in tv.messages} == {"open", "texts", "notice"}
        home.let_in(digits)
        until(lambda: tv.frames)
        assert home.present == [True] and home.network.get(short)[0] == 403
        home.host.key(Key.Key_Space)
        assert home.call(lambda: home.app.screens.in_doubt)
        home.host.clicks("Only the performer", "Done")
        assert home.call(lambda: home.app.screens.two and not home.app.screens.in_doubt)


def test_digits_that_replace_others_cannot_be_answered_at_once(at_home):
    @at_home()
    def _(home):
        short = home.begin_adding()
        first = home.network.screen(short)
        digits_of(first)
        second = home.network.screen(short)
        assert digits_of(second) != digits_of(first)

        def refuse():
            home.room.find("No, other digits").click()
            return home.room.offers("Yes, let it in")

        assert not home.call(refuse)
        assert until(lambda: first.close_code) == DISMISSED and not first.frames
        home.let_in(digits_of(second))
        assert until(lambda: second.frames)


def test_closing_the_dialog_with_nothing_added_closes_the_port(at_home):
    @at_home()
    def _(home):
        short = home.begin_adding()
        tv = home.network.screen(short)
        digits_of(tv)
        home.host.key(Key.Key_Escape)
        until(lambda: tv.close_code)

        def closed():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", urlsplit(short).port)) != 0

        assert until(closed) and not tv.frames


def test_the_short_address_answers_at_a_limited_rate_and_only_by_number(at_home):
    @at_home(tv=True)
    def _(home):
        short = origin(home.secret_url) + "/"
        assert home.network.get(short)[0] == 403
        with pytest.raises(aiohttp.ClientResponseError, match="403"):
            home.network.screen(short)
        home.begin_adding()
        for headers in ({"Host": "hat.example.com"}, {"X-Forwarded-For": "127.0.0.2"}):
            assert home.network.get(short, headers=headers)[0] == 403
        statuses = [home.network.get(short)[0] for _ in range(site.MOST_KNOCKS + 2)]
        assert statuses == [200] * site.MOST_KNOCKS + [429] * 2
        assert home.screen().frames


def test_the_two_tokens_open_only_their_own_doors(at_home):
    @at_home(tv=True)
    def _(home):
        tv, root, get = home.screen(), origin(home.secret_url), home.network.get
        home.call(home.app.phones.switch, True)
        phones = home.until(lambda: home.app.phones.url)
        for word in (home.secret_url.split("/")[-2], tv.url.split("/")[-2]):
            assert get(f"{root}/{word}/")[0] == 403
        assert get(f"{root}/tv{urlsplit(phones).path}")[0] == get(f"{root}/tv//")[0] == 403
        assert get(tv.url + "phone/main.js")[0] == 404 and get(phones)[0] == 200
        home.call(home.app.phones.switch, False)
        until(lambda: get(phones)[0] == 503)
        assert home.present == [True]


def test_four_screens_at_most_and_one_that_is_away_gives_up_its_place(at_home):
    @at_home(tv=True)
    def _(home):
        screens = [home.screen() for _ in range(4)]
        fifth = home.network.screen(home.secret_url)
        assert until(lambda: fifth.close_code) == DISMISSED and not fifth.frames
        assert fifth.told("notice", "heading") == ["The game has 4 such screens already"]
        screens[1].leave()
        until(lambda: home.present == [True, False, True, True])
        home.screen()
        assert home.present == [True] * 4 and home.network.get(screens[1].url)[0] == 403


def test_a_device_that_comes_again_is_the_same_screen_and_a_second_tab_takes_over(at_home):
    @at_home(tv=True)
    def _(home):
        tv = home.screen()
        tv.leave()
        until(lambda: home.present == [False])
        again = home.screen(device=tv.device)
        assert home.present == [True]
        tab = home.network.screen(again.url)
        assert until(lambda: again.close_code) == DISMISSED and until(lambda: tab.frames) and home.present == [True]


def test_a_removed_screen_needs_consent_again(at_home):
    @at_home(tv=True)
    def _(home):
        tv, other = home.screen(), home.screen()
        home.host.clicks("Screens", "Remove")
        assert until(lambda: tv.close_code) == DISMISSED and home.present == [True]
        assert home.network.get(tv.url)[0] == 403
        again = home.network.screen(home.secret_url, device=tv.device)
        assert digits_of(again) and not again.frames
        secret = home.secret_url
        home.host.click("Switch off")
        assert until(lambda: other.close_code) and not home.call(lambda: home.app.screens.two)
        home.begin_adding()
        assert home.network.get(secret)[0] == home.network.get(other.url)[0] == 403


@pytest.mark.parametrize(("first", "then"), [(None, None), (LOOPBACK, LOOPBACK), (LOOPBACK, None)])
def test_a_restart_serves_the_screens_again_unasked(at_home, monkeypatch, first, then):
    monkeypatch.setattr(listener, "ALL_INTERFACES", "127.0.0.1")
    monkeypatch.setattr(listener, "own_addresses", lambda: ("127.0.0.1",))

    @at_home(bind=first)
    def _(home):
        tv = home.network.screen(home.begin_adding())
        home.let_in(digits_of(tv))
        home.host.click("Only the performer")
        home.restart(bind=then)
        assert home.secret_url and home.present == [False] and "The big screen is away" in home.host.texts()
        tv.come_back()
        until(lambda: home.present == [True])
        assert home.call(lambda: home.app.screens.two and not home.app.screens.in_doubt)


def test_a_restart_that_cannot_serve_its_screen_says_why(at_home):
    with socket.create_server(LOOPBACK) as other:

        @at_home(tv=True)
        def _(home):
            home.screen()
            home.turn_the_laptop_away()
            home.restart(tv=False, bind=other.getsockname())
            home.until(lambda: "another program is using this port" in home.room.seen)
            assert "The big screen is away" in home.host.texts()


def test_a_screen_added_in_a_game_brings_one_question(at_home):
    @at_home()
    def _(home):
        home.host.begin(record())
        home.call(lambda: ScreensDialog(home.app.context).open())
        home.let_in(digits_of(home.network.screen(home.begin_adding())))
        shown = home.call(
            lambda: [b.accessibleName() for b in home.app.explainer.findChildren(Button) if b.isVisible()]
        )
        assert sum(name.startswith("Only the performer") for name in shown) == 1
        home.call(home.app.context.overlay.close_all)
        assert "Who can see this screen?" in home.host.seen


def test_a_port_that_is_taken_is_explained(at_home):
    with socket.create_server(("127.0.0.1", 0)) as other:

        @at_home(bind=other.getsockname())
        def _(home):
            home.host.clicks("Connect a TV", "Add a screen")
            home.until(lambda: "another program is using this port" in home.room.seen)
            other.close()
            home.host.click("Try again")
            assert home.until(lambda: "Won't it open?" in home.room.seen) and "hotspot" in home.host.seen


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 5000,
        '{"type": "hello", "device": "\\ud800", "visit": ""}',
        '{"type": "size", "width": 0, "height": 5}',
        '{"type": "size", "width": 1e400, "height": 5}',
        '{"type": "sound", "can": 1}',
    ],
)
def test_nonsense_is_not_read(text):
    assert protocol.read(text) is None


@pytest.mark.parametrize(
    ("page", "picture"),
    [
        ((1366, 768), (1366, 768)),
        ((3840, 2160), (1920, 1080)),
        ((2048, 1536), (1663, 1247)),
        ((1000, 2000), (1000, 750)),
        ((1, 1), (480, 480)),
        ((65535, 1), (831, 277)),
    ],
)
def test_the_picture_takes_the_shape_of_the_page(page, picture):
    assert protocol.picture_size(*page) == picture
