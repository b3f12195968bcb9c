"""A real Chromium at phone size against the whole app. It is driven from a thread, while the app keeps the main one."""

import asyncio
import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise

import pytest
from playwright.sync_api import expect, sync_playwright
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.windows.banner import Banner
from tests.patience import Patience
from tests.phones.party import Time
from tests.phones.running import keep_in_touch, run_with_phones
from tests.phones.sockets import PATIENCE_SECONDS, until
from tests.phones.wifi import Wifi
from tests.ui.reading import words_in, words_on_stage

# What a browser's own bars leave of a common phone, and of a small one.
UPRIGHT = {"width": 390, "height": 664}
SIDEWAYS = {"width": 750, "height": 342}
SMALL = {"width": 360, "height": 600}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile Safari/604.1"
CRAMPED = """() => [...document.querySelectorAll("button, summary, canvas, .wording p")]
    .filter((node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest(".last .row"))
    .filter((node) => {
        const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
        const small = node.matches("button, summary") && Math.min(width, height) < (node.closest(".pens") ? 36 : 40);
        const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        const covered = !node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
        return small || outside || covered || node.scrollWidth > node.clientWidth + 1;
    })
    .map((node) => node.ariaLabel ?? node.textContent)"""
_SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


class Chromium:
    """Playwright belongs to the thread that started it."""

    def __init__(self):
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
        self.thread = ThreadPoolExecutor(1)
        self._playwright = self.thread.submit(lambda: sync_playwright().start()).result()
        self.browser = self.thread.submit(self._playwright.chromium.launch, executable_path=path).result()

    def close(self):
        with self.thread:
            self.thread.submit(self.browser.close).result()
            self.thread.submit(self._playwright.stop).result()


class Room:
    """The app and the phones as a script in the browser's thread sees them."""

    def __init__(self, chromium):
        self._chromium = chromium
        self._up = threading.Event()
        self._pages = []
        self.time = Time()
        self.errors, self.requests = [], []

    def run(self, script, **options):
        done = self._chromium.thread.submit(self._play, script)

        async def serve(app):
            self.app, self.model, self.session, self.link = app, app.evening, app.evening.session, app.phones
            self._loop, self.url = asyncio.get_running_loop(), app.phones.url
            self._patience = Patience(app.evening, self.time, partial(keep_in_touch, app))
            self._up.set()
            while self._up.is_set() and not done.done():
                await asyncio.sleep(0.02)

        while not done.done():
            run_with_phones(serve, time=self.time.source, **options)
        done.result()

    def _play(self, script):
        assert self._up.wait(60)
        try:
            script(self)
            assert self.errors == []
        finally:
            for page in self._pages:
                page.context.close()
                page.wifi.close()

    def restart(self):
        self._up.clear()
        assert self._up.wait(60)

    def call(self, function, *arguments, **named):
        """Run it in the app's thread."""

        async def run():
            return function(*arguments, **named)

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result(60)

    def until(self, condition):
        asyncio.run_coroutine_threadsafe(until(condition), self._loop).result(60)

    def wait(self, seconds):
        self.call(self._patience.wait, seconds)

    def phone(self, size=UPRIGHT, *, scan=True, speaks=False, **options):
        options = {"viewport": size, "is_mobile": True, "has_touch": True, **options}
        page = self._chromium.browser.new_context(**options).new_page()
        if not speaks:  # Or every text would be found twice.
            page.add_init_script('addEventListener("DOMContentLoaded", () => window.speech?.remove())')
        page.wifi = Wifi(lambda: self.url)
        self._pages.append(page)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_error)
        page.on("request", lambda request: self.requests.append(request.url))
        if scan:
            page.goto(page.wifi.url)
        return page

    def _note_error(self, line):
        if line.type == "error" and not line.text.startswith(("WebSocket connection", "Failed to load resource")):
            self.errors.append(line.text)

    def tap(self, page, *names):
        for name in names:
            self.take_aim()
            button = page.get_by_role("button", name=name).first
            expect(button).to_be_enabled()
            self.take_aim()  # The button may have come only with an answer that was still on its way.
            self.touch(page, button)

    def click(self, name):
        """A button of the laptop, with no time to take aim."""
        self.call(lambda: None)  # The window lays itself out between two calls.
        self.call(_click, self.app.manager.controls, name)

    def take_aim(self):
        """The only waiting that taps do by themselves."""
        self.call(self._patience.take_aim)

    def touch(self, page, target):
        """With no time to take aim. The target is a key, a locator or a point."""
        if isinstance(target, tuple):
            page.touchscreen.tap(*target)
        else:
            (control(page, target) if isinstance(target, str) else target).tap()
        expect(page.locator(".sent")).to_have_count(0)

    def seat(self, name, size=UPRIGHT, **options):
        """With the host's consent, if it is needed."""
        page = self.phone(size, **options)
        control(page, "shared" if name == "shared" else f"seat:{name}").tap()
        expect(page.locator('[data-name="seats"]')).to_have_count(0)
        if self.link.requests:
            self.answer(tr("Allow"))
            expect(control(page, "withdraw")).to_have_count(0)
        return page

    def answer(self, name):
        """The host's answer to the request on the laptop. Returns what was asked."""

        def click():
            _click(banner, name)
            return request not in self.link.requests

        self.until(lambda: self.link.requests)
        request, banner = self.link.requests[0], self.call(self.app.manager.controls.findChild, Banner)
        asked = self.call(words_in, banner)
        self.until(click)  # Straight after another answer, a click is taken for half of a double one.
        return asked

    def lock(self, page):
        awake = self._awake()
        page.evaluate(_SET_HIDDEN, True)
        self.until(lambda: self._awake() < awake)

    def unlock(self, page):
        page.evaluate(_SET_HIDDEN, False)
        expect(page.locator("body.offline")).to_have_count(0)

    def _awake(self):
        return sum(device.connected for device in self.link.devices)

    def scores(self):
        return self.call(lambda: [side.score for side in self.model.broadcast.game.sides])

    def stage(self):
        return self.call(lambda: words_on_stage(self.app.stage.view))


def _click(window, name):
    buttons = (button for button in window.findChildren(QAbstractButton) if button.isVisible())
    QTest.mouseClick(next(button for button in buttons if button.accessibleName() == name), Qt.MouseButton.LeftButton)


def control(page, key):
    return page.locator(f'[data-key="{key}"]')


def word(page):
    return page.locator(".paper:not(.secret) .wording")


def scene(page, name):
    expect(page.locator("body")).to_have_attribute("data-scene", name)


def catch_up(page):
    """Until the page has all that the app has sent it."""
    page.evaluate("""async () => {
        const { on, send } = await import("./phone/link.js");
        await new Promise((done) => (on("pong", done), send({ type: "ping" })));
    }""")


def settle(page):
    expect(page.locator(".shield.clear")).to_have_count(0)
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    page.evaluate("Promise.allSettled(document.getAnimations().map((animation) => animation.finish()))")
    page.evaluate("new Promise(requestAnimationFrame)")


def swipe(page, *corners, lift=True):
    """Draw with a finger through these points of the sheet."""
    box, touch = page.locator("canvas").bounding_box(), page.context.new_cdp_session(page)

    def send(kind, x, y):
        point = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})

    def release():
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    send("touchStart", *corners[0])
    for (x0, y0), (x1, y1) in pairwise(corners):
        for step in range(1, 5):
            send("touchMove", x0 + (x1 - x0) * step / 4, y0 + (y1 - y0) * step / 4)
    return release() if lift else release
