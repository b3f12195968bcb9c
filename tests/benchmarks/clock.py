"""The buzzer's punctuality, and what the app costs while nobody touches it."""

import asyncio
import subprocess
import sys
import time
from statistics import median

from tests.benchmarks.running import deal, run, stillness

BUZZES, TURN_SECONDS = 20, 3


async def _buzzes(app):
    session, late = app.evening.session, []
    deal(app, ("explain", 1, TURN_SECONDS))
    await stillness(app)
    for _ in range(BUZZES):
        session.play("reveal")
        rung = asyncio.get_event_loop().create_future()
        # Connected after the sounds, so this is the moment by which the buzzer has been started.
        link = app.evening.broadcast.cue.connect(
            lambda cue, rung=rung: cue == "buzzer" and rung.set_result(time.monotonic())
        )
        session.play("start")
        deadline = session._clock.since + TURN_SECONDS
        late.append(1000 * (await rung - deadline))
        app.evening.broadcast.disconnect(link)
        session.play("confirm")
    return late


def buzzer():
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as busy:
        try:
            late = run(_buzzes)
        finally:
            busy.kill()
    return f"{len(late)} turns: median {median(late):.1f} ms late, from {min(late):.1f} to {max(late):.1f} ms"


async def _share(seconds):
    used, started = time.process_time(), time.monotonic()
    await asyncio.sleep(seconds)
    return 100 * (time.process_time() - used) / (time.monotonic() - started)


async def _loads(app):
    deal(app, ("explain", 3, 31))
    await asyncio.sleep(2)
    waiting = await _share(15)
    app.evening.session.play("reveal")
    app.evening.session.play("start")
    await stillness(app)
    return waiting, await _share(20), await _share(10)


def cpu():
    return "{:.2f}% waiting; {:.1f}% with the clock running; {:.1f}% in its last ten seconds".format(*run(_loads))
