"""The real windows and the real server on loopback. A test's script runs on another thread, as the browsers do."""

import asyncio
import signal
import sys
import threading
from concurrent.futures import Future
from functools import partial

from shlyapa_qt.app.runtime import Runtime
from shlyapa_qt.i18n import tr
from shlyapa_qt.storage.error_log import log_path
from tests.phones.screens.pretend import Network
from tests.processes import until
from tests.ui.room import Room

LOOPBACK = ("127.0.0.1", 0)


class Home:
    """Its `host` has the methods and properties of a `Room`, and works on the app's thread."""

    def __init__(self, bind=LOOPBACK, **options):
        self._bind, self._options = bind, {"one_screen": True, **options}
        self._up = threading.Event()
        self.host = _Host(self)

    def run(self, script, thread):
        self.network = Network()
        done = thread.submit(self._play, script)
        while not done.done():
            self._run_the_app(done)
        done.result()
        assert not log_path().exists(), log_path().read_text(encoding="utf-8")

    def _play(self, script):
        assert self._up.wait(60)
        try:
            script(self)
        finally:
            self.network.close()

    def _run_the_app(self, done):
        hook = sys.excepthook
        handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
        self.room = Room(**self._options)
        self.app, self.link = self.room.app, self.room.app.browsers
        runtime = Runtime(self.app, self._bind)
        self._loop = asyncio.get_event_loop()

        async def serve():
            self._up.set()
            while self._up.is_set() and not done.done():
                await asyncio.sleep(0.02)
            self.app.quit_asked.emit()

        task = self._loop.create_task(serve())
        try:
            runtime.run()
        finally:
            sys.excepthook = hook
            asyncio.set_event_loop(None)
            for number, handler in handlers.items():
                signal.signal(number, handler)
            self.room.close()
        task.result()

    def restart(self, **options):
        self._bind = options.pop("bind", self._bind)
        self._options |= options
        self._up.clear()
        assert self._up.wait(60)

    def call(self, function, *arguments, **named):
        """Not as a task, since a `Room` lets the event loop run in the middle of a click."""
        future = Future()

        def run():
            try:
                future.set_result(function(*arguments, **named))
            except BaseException as error:
                future.set_exception(error)

        self._loop.call_soon_threadsafe(run)
        return future.result(60)

    def until(self, condition):
        result = until(partial(self.call, condition))
        self.host.settle()
        return result

    @property
    def secret_url(self):
        return self.until(lambda: self.link.addresses.secret)

    @property
    def present(self):
        return [screen.present for screen in self.call(lambda: self.link.screens)]

    def begin_adding(self):
        """From the set-up. Returns the short address."""
        if self.host.dialog is None:
            self.host.click(tr("Connect a TV") if self.host.offers(tr("Connect a TV")) else tr("Screens"))
        self.host.click(tr("Add a screen"))
        return self.until(lambda: self.link.addresses.short)

    def let_in(self, digits):
        self.until(lambda: " ".join(digits) in self.room.texts() and self.room.offers(tr("Yes, let it in")))
        self.host.click(tr("Yes, let it in"))
        self.until(lambda: self.room.dialog == tr("The screen is connected"))

    def screen(self, **options):
        """A pretend one, at the secret address, once it shows the stage."""
        screen = self.network.screen(self.secret_url, **options)
        until(lambda: screen.frames)
        self.host.settle()
        return screen

    def turn_the_laptop_away(self):
        self.call(self.app.screens.make_private)
        self.host.settle()


class _Host:
    def __init__(self, home):
        self._home = home

    def __getattr__(self, name):
        value = self._home.call(getattr, self._home.room, name)
        return partial(self._home.call, value) if callable(value) else value
