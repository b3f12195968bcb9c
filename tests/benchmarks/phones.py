"""Measures the way from a finger on a phone to the painted stage, over loopback. Times are in milliseconds."""

import asyncio
import random
import time
from dataclasses import dataclass
from statistics import median

import aiohttp
from PySide6.QtCore import QEvent, QObject, QTimer

from shlyapa_qt.model.games.boxed.offers import CONTROLS
from shlyapa_qt.ui.canvas.view import CanvasView
from tests.benchmarks.canvas import EVENT_SECONDS, gesture, p99
from tests.engine.small_games import card
from tests.phones.party import device_key, game
from tests.phones.running import run_with_phones
from tests.phones.sockets import by_polling, by_socket, expect, origin, until

POINTS_IN_A_LINE = 60
LIFTED_SECONDS = 0.15


@dataclass(frozen=True)
class PhoneFigures:
    phones: int
    points: int
    median: float
    p99: float
    worst: float


def measure_phones(way, phones=16, lines=20):
    """From the moment that a point is sent until the stage has painted it.

    It runs an app of its own, in the folder that SHLYAPA_HOME names. The phones are clients in another thread, so that
    a busy app cannot hold the finger back; the browser and the Wi-Fi are not in the figure.
    """
    return run_with_phones(lambda app: _measure(app, way, phones, lines))


async def _measure(app, way, phones, lines):
    names = [f"Player {number}" for number in range(1, phones + 1)]
    app.evening.open(game("reveal", players=names, cards=[card(1, "draw", 600)]))
    app.phones.changed.connect(lambda: _allow_requests(app.phones))
    watch = _Stopwatch(app.evening.session.sketch, app.stage.findChild(CanvasView))
    sent = await asyncio.to_thread(asyncio.run, _play(way, app.phones.url, names, lines))
    await until(lambda: len(watch.painted) == len(sent))
    times = [1000 * (end - start) for start, end in zip(sent, watch.painted, strict=True)]
    return PhoneFigures(phones, len(times), median(times), p99(times), max(times))


def _allow_requests(link):
    for request in link.requests:
        link.answer(request.id, True)


async def _play(way, url, names, lines):
    async with aiohttp.ClientSession() as client:
        sockets = [await way(client, url, origin(url)) for _ in names]
        for name, ws in zip(names, sockets, strict=True):
            await ws.send_json({"type": "hello", "key": device_key(name)})
            await ws.send_json({"type": "tap", "id": 1, "key": f"seat:{name}"})
        artist, pages = sockets[0], []
        while not pages or pages[-1]["scene"] != "prepare":
            pages.append(await expect(artist, "page"))
        chores = [asyncio.create_task(_ping(ws)) for ws in sockets]
        await asyncio.sleep(CONTROLS.guard.lag + 0.1)
        start = next(b for block in pages[-1]["blocks"] for b in block.get("buttons", ()) if b["key"] == "start")
        await artist.send_json({"type": "tap", "id": 2, "key": "start", "press": start["press"]})
        while pages[-1]["scene"] != "drawing":
            pages.append(await expect(artist, "page"))
        chores += [asyncio.create_task(_listen(ws)) for ws in sockets]
        await asyncio.sleep(1)  # The stage changes its scene.
        sent = await _draw(artist, next(b["sheet"] for b in pages[-1]["blocks"] if b["kind"] == "pad"), lines)
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        return sent


async def _draw(ws, sheet, lines):
    chance, sent = random.Random(1), []
    for line in range(lines):
        pen = {"type": "pen", "sheet": sheet, "line": line}
        for index, (x, y) in enumerate(gesture(chance, POINTS_IN_A_LINE)):
            sent.append(time.perf_counter())
            await ws.send_json({**pen, "down": index == 0, "points": [[x, y, sent[-1]]]})
            await asyncio.sleep(EVENT_SECONDS)
        await ws.send_json({**pen, "up": True, "points": []})
        await asyncio.sleep(LIFTED_SECONDS)
    return sent


async def _ping(ws):
    while True:
        await ws.send_json({"type": "ping"})
        await asyncio.sleep(1.5)


async def _listen(ws):
    while not ws.closed:
        await ws.receive()


class _Stopwatch(QObject):
    """Notes, for each point, the end of the first frame that began after it came."""

    def __init__(self, sketch, view):
        super().__init__()
        self.painted = []
        self._sketch = sketch
        self._arrived = 0
        sketch.changed.connect(self._count)
        view.installEventFilter(self)

    def _count(self):
        self._arrived += self._sketch.live is not None

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, self, lambda points=self._arrived: self._stop(points))
        return False

    def _stop(self, points):
        self.painted += [time.perf_counter()] * (points - len(self.painted))


def report_over_http():
    return report(by_polling)


def report(way=by_socket):
    figures = measure_phones(way)
    return f"{figures.phones} phones, {figures.points} points: median {figures.median:.1f} ms, p99 {figures.p99:.1f} ms"
