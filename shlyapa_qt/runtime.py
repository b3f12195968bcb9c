"""The event loop, and what lives on it: the phone server, signals, and the net under unexpected errors."""

import asyncio
import signal
import socket
import sys
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any

import qasync
from PySide6.QtCore import QSocketNotifier, QTimer

from shlyapa_qt.app import App
from shlyapa_qt.engine.fields import RecordError
from shlyapa_qt.i18n import tr
from shlyapa_qt.records.files import read_record
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.error_log import log_error, log_path
from shlyapa_qt.ui.application import application

if TYPE_CHECKING:
    from shlyapa_qt.phones.server import PhoneServer


class Runtime:
    def __init__(self, app: App, bind: tuple[str, int] | None = None, *, announce_phones: bool = False) -> None:
        self._app, self._bind, self._announce = app, bind, announce_phones
        self._loop = qasync.QEventLoop(application())
        asyncio.set_event_loop(self._loop)
        self._server: PhoneServer | None = None
        self._serving = False
        self._switching: asyncio.Task[None] | None = None
        self._failing = False
        self._status = 0
        app.phones.switched.connect(self._follow_the_switch)
        app.quit_asked.connect(self._loop.stop)

    def run(self) -> int:
        sys.excepthook = self.report
        self._loop.set_exception_handler(self._report_from_loop)
        QTimer.singleShot(0, self._app.sounds.load)
        waker, woken = socket.socketpair()
        with waker, woken, self._loop:
            self._stop_on_signals(waker, woken)
            self._loop.run_forever()
            self._app.evening.session.pause("opened")
            self._loop.run_until_complete(self._stop_phones())
            self._app.close()
            signal.set_wakeup_fd(-1)
        return self._status

    def answer_second_launch(self, record: Path | None) -> None:
        self._app.director.bring_to_front()
        if record:
            try:
                self._app.evening.open(Game(read_record(record)))
            except RecordError as error:
                self._app.tell(tr("The record cannot be opened"), str(error))

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        log_error(error)
        # Showing the message may fail in the same way.
        if not self._failing:
            self._failing = True
            QTimer.singleShot(0, self._apologise)

    def _apologise(self) -> None:
        words = tr(
            "The game is paused and saved, and you can go on. If it happens again, restart the "
            "app and continue. The details are in {path}.",
            path=log_path(),
        )
        self._app.tell(tr("Something went wrong"), words)
        QTimer.singleShot(1000, lambda: setattr(self, "_failing", False))

    def _report_from_loop(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        error = context.get("exception")
        # A phone that drops off the network is nothing unusual.
        if error and not isinstance(error, OSError):
            self.report(type(error), error, None)

    def _stop_on_signals(self, waker: socket.socket, woken: socket.socket) -> None:
        """Python runs a signal's handler only when Python runs, so the signal must wake the loop."""
        waker.setblocking(False)
        signal.set_wakeup_fd(waker.fileno())
        self._notifier = QSocketNotifier(woken.fileno(), QSocketNotifier.Type.Read)
        self._notifier.activated.connect(lambda: woken.recv(16))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: QTimer.singleShot(0, self._loop.stop))

    def _follow_the_switch(self) -> None:
        if self._switching is None or self._switching.done():
            self._switching = self._loop.create_task(self._switch_phones())

    async def _switch_phones(self) -> None:
        from shlyapa_qt.phones.server import PhoneServer

        link = self._app.phones
        self._server = self._server or PhoneServer(self._app.evening, link, self._bind)
        while link.on != self._serving:
            self._serving = link.on
            await (self._server.start() if link.on else self._server.stop())
        if self._announce:
            self._announce = False
            print(link.url or link.error, file=sys.stdout if link.url else sys.stderr, flush=True)
            if not link.url:
                self._status = 2
                self._loop.stop()

    async def _stop_phones(self) -> None:
        if self._switching:
            await asyncio.wait([self._switching])
        if self._server and self._serving:
            await self._server.stop()
