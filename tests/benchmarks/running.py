"""The app as it is launched, on its own event loop, with a scenario in place of the host."""

import asyncio
import time
from random import Random
from types import SimpleNamespace

from PySide6.QtWidgets import QApplication

from shlyapa_qt.app import launch, memory
from shlyapa_qt.app.runtime import Runtime
from shlyapa_qt.model.play.clock import TimeSource
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.error_log import log_path
from shlyapa_qt.storage.folders import library_path
from shlyapa_qt.ui.application import application
from shlyapa_qt.ui.stage import troupe

NAMES = ["Аня", "Борис", "Вера", "Глеб", "Даша", "Егор", "Женя", "Зоя"]


def run(scenario, **options):
    """Returns what `await scenario(app)` does."""
    application()
    with memory.starting_up():
        app = launch.App(Database(library_path()), rng=Random(1), **options)
    runtime = Runtime(app, ("127.0.0.1", 0))
    task = asyncio.get_event_loop().create_task(scenario(app))
    task.add_done_callback(lambda _: app.quit_asked.emit())
    runtime.run(lambda: (app.show(), memory.keep_what_is_built()))
    # The app catches whatever goes wrong in it, and writes it there.
    assert not log_path().exists(), log_path().read_text(encoding="utf-8")
    return task.result()


class HandClock:
    """The game's time, moved by hand, so that no turn runs out while it is being measured."""

    def __init__(self):
        self._now = self._skipped = 0.0
        troupe.time = SimpleNamespace(monotonic=lambda: time.monotonic() + self._skipped)

    def run(self, scenario):
        """Returns what `await scenario(app, self)` does."""
        return run(lambda app: scenario(app, self), time=TimeSource(lambda: self._now, lambda: self._now))

    def wait(self, app, seconds):
        while seconds > 0:
            self._now += min(seconds, 1)
            seconds -= 1
            app.evening.session.tick()

    async def skip_animations(self, app):
        self._skipped += 60
        await stillness(app)


def deal(app, card=None, **plan):
    """`card` is the mode, words and seconds of every card."""
    app.evening.house_rules.update(
        own_cards=[dict(zip(("mode", "words", "seconds"), card, strict=True))] * 24 if card else []
    )
    app.evening.planner.update(**{"players": NAMES, **plan})
    app.evening.start_game()


async def stillness(app):
    await asyncio.sleep(0.02)
    while app.stage.view.troupe.moving:
        await asyncio.sleep(0.02)


def settle(app):
    """`stillness` for code that cannot await. The loop's timers, the collector's among them, still fire."""
    QApplication.processEvents()
    while app.stage.view.troupe.moving:
        time.sleep(0.002)
        QApplication.processEvents()
