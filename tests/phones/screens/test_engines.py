"""The page itself, in Chromium and in WebKit."""

import base64
from contextlib import closing, contextmanager

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

import shlyapa_qt
from shlyapa_qt.phones.screens import film
from shlyapa_qt.storage.folders import pictures_folder
from shlyapa_qt.ui.canvas.view import CanvasView
from tests.phones.engines.handset import ChromiumTab
from tests.phones.engines.webkit import WebKit
from tests.phones.screens.comparing import FULL_HD, matches_each_demo_scene, plain
from tests.phones.wifi import Wifi
from tests.processes import until
from tests.ui.room import record

pytestmark = pytest.mark.slow

_WATCH = """() => {
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.blockedURI));
    window.started = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        started.push(this.buffer.duration);
        start.call(this, when);
    };
}"""
_RESIZE = """([innerWidth, innerHeight]) => {
    Object.assign(window, { innerWidth, innerHeight });
    dispatchEvent(new Event("resize"));
}"""


class Tv:
    def __init__(self, home, tab, wifi):
        self._home, self.tab, self.wifi = home, tab, wifi

    def open(self):
        self.tab.goto(self.wifi.url)
        self.tab.evaluate(_WATCH)

    def read(self, selector):
        return self.tab.evaluate("(selector) => document.querySelector(selector).textContent", selector)

    @property
    def showing(self):
        return self.tab.evaluate("() => getComputedStyle(document.querySelector('main')).display") == "none"

    def picture(self):
        address = self.tab.evaluate("() => document.querySelector('canvas').toDataURL()")
        return plain(QImage.fromData(base64.b64decode(address.partition(",")[2])))

    def shows_the_stage(self):
        def afresh(size):
            camera = self._home.link.camera(QSize(*size))
            camera.shoot()
            camera.close()
            return camera.picture

        until(lambda: self.picture() == self._home.call(afresh, self._home.link.screens[0].size))


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    with closing(WebKit(tmp_path_factory.mktemp("webkit"))) as webkit:
        yield webkit


@pytest.fixture(params=["chromium", "webkit"])
def engine(request, monkeypatch):
    monkeypatch.setattr(film, "REST_MS", 50)
    return request.getfixturevalue(request.param)


@contextmanager
def tv_at(url, home, engine):
    tab = engine.new_tab() if isinstance(engine, WebKit) else ChromiumTab(engine)
    with closing(Wifi(lambda: url)) as wifi, closing(tab):
        tv = Tv(home, tab, wifi)
        tv.open()
        yield tv
        assert tab.evaluate("() => errors") == []


def saves_its_picture(host):
    assert host.scores == shlyapa_qt.score(host.session.game.record())["scores"] and any(host.scores.values())
    before = set(pictures_folder().glob("*.png"))
    host.click("Save the pictures" if host.broadcast.programme.exhibits else "Save the picture")
    saved = until(lambda: set(pictures_folder().glob("*.png")) - before)
    host.click("Done")
    return saved


def stall(home, tv):
    tv.wifi.stall()
    home.host.wait(1)
    until(lambda: not tv.showing)
    assert tv.read("h1") == "No link to the laptop"
    home.until(lambda: home.room.broadcast.status.paused == "stage")
    tv.wifi.come_back()
    until(lambda: tv.showing and home.present == [True])
    home.host.click("Continue")


def restart(home, tv):
    home.restart(tv=True)
    until(lambda: home.present == [True] and tv.showing)
    home.host.clicks("Continue", "Continue")


def test_a_boxed_game_and_a_sprint_with_a_stall_and_a_restart_in_each(at_home, engine):
    @at_home(engine.thread)
    def _(home):
        host = home.host
        host.seat()
        with tv_at(home.begin_adding(), home, engine) as tv:
            home.let_in(until(lambda: tv.read("#digits")))
            host.clicks("Only the performer", "Done")
            tv.shows_the_stage()

            host.begin(record(("draw", 2), ("explain", 1)))
            tv.shows_the_stage()
            blank = tv.picture()
            host.drag(host.within_reach(CanvasView)[0], (0.2, 0.2), (0.5, 0.7), (0.8, 0.3))
            tv.shows_the_stage()
            assert tv.picture() != blank and host.secret
            stall(home, tv)
            restart(home, tv)
            tv.shows_the_stage()
            while host.scene != "over":
                host.win_turn()
            tv.shows_the_stage()
            assert saves_its_picture(host)

            tv.wifi.sockets_hang = True
            home.call(home.room.evening.back_to_setup)
            host.settle()
            host.clicks("Sprint", "Start the game", "Start")
            host.wait(3)
            tv.shows_the_stage()
            stall(home, tv)
            restart(home, tv)
            while host.scene != "over":
                if host.scene == "ready":
                    host.click("Start")
                    host.wait(3)
                host.clicks("Guessed", "End the turn", "Confirm")
            tv.shows_the_stage()
            assert saves_its_picture(host) and tv.wifi.hung


def test_each_demo_scene_is_the_cabled_tvs_to_the_pixel(at_home, engine):
    @at_home(engine.thread, tv=True, one_screen=False, language="ru")
    def _(home):
        with tv_at(home.secret_url, home, engine) as tv:
            until(lambda: tv.showing)
            tv.tab.evaluate(_RESIZE, FULL_HD)
            assert len(matches_each_demo_scene(home, tv.picture)) > 12


def test_one_press_brings_the_sound_and_the_whole_screen(at_home, chromium):
    @at_home(chromium.thread, tv=True)
    def _(home):
        with tv_at(home.secret_url, home, chromium) as tv:
            until(lambda: tv.read("#press"))
            bottom = "() => document.querySelector('#press').getBoundingClientRect().bottom / innerHeight"
            assert tv.tab.evaluate(bottom) < 0.05
            tv.tab.drag([(100, 100)])
            home.until(lambda: home.app.sounds.elsewhere)
            assert tv.tab.evaluate("() => Boolean(document.fullscreenElement)") and not tv.read("#press")
            home.call(home.app.sounds.play, "buzzer")
            assert until(lambda: tv.tab.evaluate("() => started")) == [pytest.approx(1.1, abs=0.01)]
