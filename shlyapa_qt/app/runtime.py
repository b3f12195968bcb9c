"""The event loop, and what lives on it: the server for phones and browsers, and the signals that end the app."""

import asyncio
import gc
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QSocketNotifier, QTimer

from shlyapa_qt.app import memory
from shlyapa_qt.app.error_handler import ErrorHandler
from shlyapa_qt.app.event_loop import EventLoop
from shlyapa_qt.app.wiring import App
from shlyapa_qt.console import remark, say
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.terms import Pause
from shlyapa_qt.ui.application import application

if TYPE_CHECKING:
    from shlyapa_qt.phones.server import PhoneServer

_COLLECT_MS = 500


@contextmanager
def _collecting_on_this_thread() -> Iterator[None]:
    """Python collects garbage on whichever thread is busy. A Qt timer that is freed on another one crashes the loop."""

    def collect() -> None:
        due = [count > most for count, most in zip(gc.get_count(), gc.get_threshold(), strict=True)]
        if due[0]:
            gc.collect(2 if due[2] else 1 if due[1] else 0)

    timer = QTimer(interval=_COLLECT_MS)
    timer.timeout.connect(collect)
    timer.start()
    gc.disable()
    try:
        yield
    finally:
        timer.stop()
        gc.enable()


class Runtime:
    def __init__(
        self, app: App, bind: tuple[str, int] | None = None, *, announce_phones: bool = False, announce_tv: bool = False
    ) -> None:
        self._app, self._bind = app, bind
        self._announce_phones, self._announce_tv = announce_phones, announce_tv
        self._loop = EventLoop(application())
        asyncio.set_event_loop(self._loop)
        self._errors = ErrorHandler(app)
        self._server: PhoneServer | None = None
        self._switching: asyncio.Task[None] | None = None
        self._leaving = False
        self._host_quit = False
        self._status = 0
        app.phones.switched.connect(self._follow_the_switch)
        app.browsers.switched.connect(self._follow_the_switch)
        app.quit_asked.connect(self._quit)

    def run(self, begin: Callable[[], object] = lambda: None) -> int:
        """`begin` is called once signals and errors are taken care of."""
        memory.return_large_blocks()
        QTimer.singleShot(0, self._app.sounds.load)
        with self._loop, self._errors.spread(self._loop), self._leaving_on_signals(), _collecting_on_this_thread():
            begin()
            if self._app.browsers.on:
                self._follow_the_switch()
            self._loop.run_forever()
            self._leaving = True
            self._errors.only_log()
            try:
                self._app.screens.stop()
                self._app.manager.close()
                self._app.evening.session.pause(Pause.OPENED)
                self._loop.run_until_complete(self._stop_serving())
            finally:
                self._app.close()
                if not self._host_quit:
                    self._leave_spares()
        return self._status

    def _quit(self) -> None:
        """The host has been asked about any game that is not saved."""
        self._host_quit = True
        self._leave()

    def _leave_spares(self) -> None:
        for record in self._app.evening.library.leave_spares():
            if record:
                remark(tr("The game could not be saved in the library, so its record is in {path}.", path=record))
            else:
                remark(tr("The last moves of the game are lost, because they could not be written to any disk."))
                self._status = 2

    def _leave(self) -> None:
        """Only once: stopping the loop again would cut the cleaning up short."""
        if not self._leaving:
            self._leaving = True
            self._loop.stop()

    @contextmanager
    def _leaving_on_signals(self) -> Iterator[None]:
        """Python runs a signal's handler only when Python runs, so the signal must wake the loop."""
        waker, woken = socket.socketpair()
        with waker, woken:
            waker.setblocking(False)
            signal.set_wakeup_fd(waker.fileno())
            notifier = QSocketNotifier(woken.fileno(), QSocketNotifier.Type.Read)
            notifier.activated.connect(lambda: woken.recv(16))
            before = {
                number: signal.signal(number, lambda *_: QTimer.singleShot(0, self._leave))
                for number in (signal.SIGINT, signal.SIGTERM)
            }
            try:
                yield
            finally:
                notifier.setEnabled(False)
                signal.set_wakeup_fd(-1)
                for number, handler in before.items():
                    signal.signal(number, handler)

    def _follow_the_switch(self) -> None:
        if self._switching is None or self._switching.done():
            self._switching = self._loop.create_task(self._serve())

    async def _serve(self) -> None:
        app = self._app
        try:
            from shlyapa_qt.phones.server import PhoneServer

            self._server = self._server or PhoneServer(app.evening, app.phones, app.browsers, self._bind)
            await self._server.follow()
        except Exception as error:  # Left in a task that is still held, it would never come to light.
            self._errors.catch(error)
            for link in (app.phones, app.browsers):
                if link.on:
                    link.report_failure(tr("Something went wrong"))
        self._announce()

    def _announce(self) -> None:
        """Once, for each option of the command line."""
        phones, browsers = self._app.phones, self._app.browsers
        news = [(phones.url, phones.error)] if self._announce_phones else []
        news += [(browsers.addresses.secret, browsers.error)] if self._announce_tv else []
        self._announce_phones = self._announce_tv = False
        for url, error in news:
            if url:
                say(url)
            elif error:
                remark(error)
                self._status = 2
                self._leave()
                return

    async def _stop_serving(self) -> None:
        if self._switching:
            await asyncio.wait([self._switching])
        if self._server:
            await self._server.stop()
