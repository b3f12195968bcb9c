"""Far guests, through a real nginx."""

from contextlib import closing

import aiohttp
import pytest
from playwright.sync_api import expect

from tests.phones.browser import UPRIGHT, control
from tests.phones.screens.nginx import BARE, DOCUMENTED, WITH_HOST, nginx
from tests.phones.sockets import open_client, origin
from tests.processes import until
from tests.ui.room import record


def enter_the_address(home, url):
    home.host.clicks("Phones", "Play with phones")
    home.until(lambda: home.app.phones.url)
    home.host.click("Guests who are far away")
    home.host.type("http://example.com")
    assert "must begin with https://" in home.host.seen
    home.host.type(url, into="Public address")
    home.host.click("Done")


@pytest.mark.parametrize("settings", [DOCUMENTED, WITH_HOST, BARE], ids=["documented", "with host", "bare"])
def test_the_short_address_never_answers_through_it(at_home, tmp_path, settings):
    @at_home(tv=True)
    def _(home):
        local = origin(home.secret_url)
        with nginx(tmp_path, local, settings) as proxy:
            enter_the_address(home, proxy.url)
            assert home.begin_adding() == local + "/" and home.secret_url.startswith(proxy.url)
            assert home.network.get(home.secret_url, ssl=proxy.trust)[0] == 200

            async def knock(url, source, **options):
                connector = aiohttp.TCPConnector(local_addr=(source, 0), force_close=True)
                async with open_client(connector=connector) as client:
                    page = await client.get(url, **options)
                    link = await client.post(url + "poll", headers={"Origin": local}, **options)
                    return page.status, link.status

            assert home.network.run(knock(proxy.url, "127.0.0.2", ssl=proxy.trust)) == (403, 403)
            assert home.network.run(knock(local + "/", "127.0.0.2")) == (200, 200)


def test_another_https_origin_is_refused(at_home):
    @at_home(tv=True)
    def _(home):
        url = home.secret_url
        home.call(home.app.arrangement.set_public_url, "https://hat.example.com/")
        with pytest.raises(aiohttp.ClientResponseError, match="403"):
            home.network.screen(url, from_origin="https://hat.example.org")
        far = home.network.screen(url, from_origin="https://hat.example.com")
        assert until(lambda: far.frames)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "path", "taken_off"),
    [(DOCUMENTED, "/", ""), (WITH_HOST, "/hat/", ""), (BARE, "/hat/", "/")],
    ids=["documented", "in a folder", "with no sockets, in a folder that is taken off"],
)
def test_a_far_guest_has_the_stage_and_their_word(at_home, chromium, tmp_path, settings, path, taken_off):
    @at_home(chromium.thread, tv=True)
    def _(home):
        host, phones = home.host, home.app.phones
        with (
            nginx(tmp_path, origin(home.secret_url) + taken_off, settings, path) as proxy,
            closing(chromium.browser.new_context(viewport=UPRIGHT, ignore_https_errors=True)) as guest,
        ):
            host.seat()
            enter_the_address(home, proxy.url)
            stage, phone, sockets, requests = guest.new_page(), guest.new_page(), [], []
            guest.on("request", lambda request: requests.append(request.url))
            for page in (stage, phone):
                page.on("websocket", lambda socket: sockets.append(socket.url))
            stage.goto(home.secret_url.rstrip("/"))
            expect(stage.locator("body.showing")).to_have_count(1)
            stage.keyboard.press("Enter")
            home.until(lambda: home.link.screens[0].sounds)
            assert home.link.screens[0].far and not home.app.sounds.elsewhere
            home.turn_the_laptop_away()

            phone.goto(phones.url)
            control(phone, "seat:Anna").click()
            home.until(lambda: phones.requests)  # Although there is no game yet.
            host.click("Allow")
            host.begin(record())
            expect(phone.get_by_text("lighthouse")).to_be_visible()
            assert sockets and all(url.startswith(proxy.url.replace("https", "wss")) for url in sockets)
            assert all(url.startswith((proxy.url, "blob:")) for url in requests)
