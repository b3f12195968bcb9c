"""The stage in a real Chromium at 1080p, with the browser's painting counted. Times are in milliseconds."""

import asyncio
import random
import time
from contextlib import asynccontextmanager, closing
from statistics import median

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from shlyapa_qt.phones.screens.viewer import Viewer
from shlyapa_qt.ui.canvas.view import CanvasView
from shlyapa_qt.ui.stage.motion import FADE_MS
from tests.benchmarks import turns
from tests.benchmarks.canvas import EVENT_SECONDS, _mouse_event, gesture, p99
from tests.benchmarks.running import deal, run
from tests.phones.browser import Chromium
from tests.phones.sockets import until
from tests.phones.wifi import Wifi

SLOW_BITS = 5_000_000
TURN_SECONDS = 30
BUZZERS = 8
# A frame counts as painted once the browser's next animation frame is over.
_STOPWATCH = """
    const now = () => (performance.timeOrigin + performance.now()) / 1000;
    Object.assign(window, { painted: [], sounded: [] });
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (text.includes('"drawn"')) requestAnimationFrame(() => setTimeout(() => painted.push(now())));
        send.call(this, text);
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        sounded.push([now(), this.buffer.duration]);
        start.call(this, when);
    };"""
_BUZZER_SECONDS = 1.1


class _Meter:
    """Takes the place of a relay's log: counts what goes to the page, and lets it through at a given rate."""

    def __init__(self, bits_per_second):
        self.bits, self._rate = 0, bits_per_second

    def __iadd__(self, data):
        self.bits += 8 * len(data)
        if self._rate:
            time.sleep(8 * len(data) / self._rate)
        return self


class _Tv:
    def __init__(self, app, chromium, rate):
        self._app, self._chromium = app, chromium
        self.wifi = Wifi(lambda: app.browsers.addresses.secret)
        self.meter = self.wifi.received = _Meter(rate)

    def _do(self, function, *arguments):
        return asyncio.wrap_future(self._chromium.thread.submit(function, *arguments))

    async def open(self, url):
        def open_page():
            self._page = self._chromium.browser.new_context(viewport={"width": 1920, "height": 1080}).new_page()
            self._page.add_init_script(_STOPWATCH)
            self._page.goto(url)
            self._page.wait_for_selector("body.showing", state="attached")
            self._page.keyboard.press("Enter")

        await self._do(open_page)
        await until(lambda: all(screen.can_sound for screen in self._app.browsers.screens))

    def read(self, name):
        return self._do(self._page.evaluate, name)


@asynccontextmanager
async def _tvs(app, count=1, rate=0, direct=False):
    app.browsers.switch(True)
    await until(lambda: app.browsers.addresses.secret)
    with closing(await asyncio.to_thread(Chromium)) as chromium:
        tvs = [_Tv(app, chromium, rate) for _ in range(count)]
        for tv in tvs:
            await tv.open(app.browsers.addresses.secret if direct else tv.wifi.url)
        app.screens.make_private()
        await asyncio.sleep(2)
        yield tvs
        assert [screen.present for screen in app.browsers.screens] == [True] * count
        for tv in tvs:
            tv.wifi.close()


class _Frames:
    """When each frame was taken, for a single page."""

    def __init__(self):
        self.taken, self._viewers = [], set()
        show = Viewer.show

        def note(viewer, frame, picture):
            self.taken.append(time.time())
            self._viewers.add(viewer)
            show(viewer, frame, picture)

        Viewer.show = note

    async def delays(self, tv, moments, settling=0.0):
        """From each moment until the page has painted a frame that was taken at least `settling` seconds after it."""
        await asyncio.sleep(1.5)
        painted = await tv.read("painted")
        assert len(self._viewers) == 1, "the page has connected again"
        frames = list(zip(self.taken, painted, strict=False))
        return [1000 * (next(end for start, end in frames if start >= at + settling) - at) for at in moments]


async def _next_turn(app, card=None, **plan):
    app.evening.back_to_setup()
    deal(app, card, **plan)
    for move in ("reveal", "start") if card else ("start",):
        await asyncio.sleep(1.5)
        app.evening.session.play(move)


async def _rate_of(tv, activity):
    """Its result, and the Mbit/s that it took."""
    bits, started = tv.meter.bits, time.monotonic()
    result = await activity
    return result, (tv.meter.bits - bits) / (time.monotonic() - started) / 1e6


async def _draw(app):
    """For a whole turn, its last ten seconds included. Returns when the pen moved."""
    await asyncio.sleep(0.7)
    view, chance, moments = app.explainer.findChild(CanvasView), random.Random(1), []
    kinds = [QEvent.Type.MouseButtonPress, *[QEvent.Type.MouseMove] * 58, QEvent.Type.MouseButtonRelease]
    while app.evening.broadcast.seconds > 1:
        for kind, position in zip(kinds, gesture(chance, len(kinds)), strict=True):
            moments.append(time.time())
            QApplication.sendEvent(view, _mouse_event(view, kind, position, time.monotonic()))
            await asyncio.sleep(EVENT_SECONDS)
        await asyncio.sleep(0.15)
    return moments


async def _guess(app, every):
    await asyncio.sleep(2.5)
    moments = []
    while app.evening.broadcast.scene == "playing" and app.evening.broadcast.seconds > 1:
        moments.append(time.time())
        app.evening.session.play("guess")
        await asyncio.sleep(every)
    return moments


async def _turns(app, tv, frames):
    """The delays of the pen and of the guesses, and the traffic of each turn."""
    await _next_turn(app, ("draw", 1, TURN_SECONDS))
    pen, drawn = await _rate_of(tv, _draw(app))
    pen = await frames.delays(tv, pen)
    await _next_turn(app, ("explain", 9, TURN_SECONDS))
    guesses, explained = await _rate_of(tv, _guess(app, 3.7))
    await _next_turn(app, game="sprint", form_numbers={"sprint": {"seconds": TURN_SECONDS}})
    quick_guesses, sprinted = await _rate_of(tv, _guess(app, 1.3))
    traffic = f"{drawn:.2f} Mbit/s drawing, {explained:.2f} explaining, {sprinted:.2f} at speed"
    return pen, await frames.delays(tv, guesses + quick_guesses), traffic


async def _buzzers(app, tv):
    session, deadlines = app.evening.session, []
    for _ in range(BUZZERS):
        await _next_turn(app, ("explain", 1, 5), game="boxed")
        deadlines.append(time.time() + session.seconds_for_word)
        await asyncio.sleep(5.5)
    sounded = [at for at, seconds in await tv.read("sounded") if abs(seconds - _BUZZER_SECONDS) < 0.01]
    return [1000 * (at - deadline) for at, deadline in zip(sounded[-BUZZERS:], deadlines, strict=True)]


def _spread(times):
    return f"median {median(times):.0f} ms, p99 {p99(times):.0f} ms of {len(times)}"


async def _on_loopback(app):
    frames = _Frames()
    async with _tvs(app) as (tv,):
        _, idle = await _rate_of(tv, asyncio.sleep(6))
        pen, guesses, traffic = await _turns(app, tv, frames)
        buzzers = await _buzzers(app, tv)
    return (
        f"\n    pen: {_spread(pen)}\n    guess: {_spread(guesses)}\n    buzzer: {max(buzzers):.0f} ms at worst"
        f"\n    traffic: {traffic}; {1e6 * idle:.0f} bit/s at rest"
    )


async def _on_a_slow_link(app):
    frames, session, scenes = _Frames(), app.evening.session, []
    async with _tvs(app, rate=SLOW_BITS) as (tv,):
        deal(app, ("explain", 1, 60))
        for move in ("reveal", "start", "guess", "confirm") * 3:
            await asyncio.sleep(2.5)
            scenes.append(time.time())
            session.play(move)
        scenes = await frames.delays(tv, scenes, settling=FADE_MS / 1000)
        pen, guesses, _ = await _turns(app, tv, frames)
    third = len(pen) // 3
    return (
        f"\n    a new scene, faded in: median {median(scenes):.0f} ms, worst {max(scenes):.0f} ms"
        f"\n    pen in the first third of a turn: {_spread(pen[:third])}; in the last: {_spread(pen[-third:])}"
        f"\n    guess: {_spread(guesses)}"
    )


def on_loopback():
    return run(_on_loopback, one_screen=True)


def on_a_slow_link():
    return run(_on_a_slow_link, one_screen=True)


def _beside_two_tvs(scenario):
    async def watched(app, clock):
        async with _tvs(app, 2, direct=True):
            return await scenario(app, clock)

    return watched


def canvas():
    return turns.canvas(_beside_two_tvs)


def guess():
    return turns.guess(_beside_two_tvs)
