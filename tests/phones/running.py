"""The whole app on its own event loop, with phones on at loopback."""

import asyncio
import signal
import sys
from random import Random

from PySide6.QtCore import QEvent

from shlyapa_qt.app.runtime import Runtime
from shlyapa_qt.app.wiring import App
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.error_log import log_path
from shlyapa_qt.storage.folders import library_path
from shlyapa_qt.ui.application import application
from tests.phones.sockets import until

_RUNTIMES = {}


def keep_in_touch(app):
    """Real pages ping by the real clock, so while a test's clock races ahead this does it for them."""
    hub = _RUNTIMES[app]._server._hub
    for phone in list(hub._phones.values()):
        hub._word_holder.heard(phone.device)


def run_with_phones(scenario, **options):
    """Returns what `await scenario(app)` does. `options` are the app's."""
    qt = application()
    windows, hook = set(qt.topLevelWidgets()), sys.excepthook
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    app = App(Database(library_path()), rng=Random(1), **options)
    runtime = _RUNTIMES[app] = Runtime(app, ("127.0.0.1", 0))

    async def play():
        try:
            await until(lambda: app.phones.url)
            return await scenario(app)
        finally:
            app.quit_asked.emit()

    task = asyncio.get_event_loop().create_task(play())
    try:
        app.show()
        app.offer_to_continue()
        app.phones.switch(True)
        runtime.run()
    finally:
        # The app ends with its process, so it leaves these as they are.
        sys.excepthook = hook
        del _RUNTIMES[app]
        asyncio.set_event_loop(None)
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for window in set(qt.topLevelWidgets()) - windows:
            window.deleteLater()
        qt.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    # The app catches whatever goes wrong in it, and writes it there.
    assert not log_path().exists(), log_path().read_text(encoding="utf-8")
    return task.result()
