"""The app's end of a page that has been let in."""

import asyncio
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QTimer

from shlyapa_qt.phones.link.connection import EARNED_PER_SECOND, STEP_COST, Errand
from shlyapa_qt.phones.screens import protocol
from shlyapa_qt.phones.screens.film import Film, Frame
from shlyapa_qt.phones.screens.protocol import CanSound, Channel, Drawn, Hello, Message, Ping, Size

STALL_MS = 3000  # A page that has not drawn a frame in this time counts as away, until it does.
# Frames come 30 times a second, and a new size means a new stage.
_COSTS = {Drawn: 5, Size: EARNED_PER_SECOND // 2}


class House(Protocol):
    def seat(self, viewer: "Viewer") -> None: ...

    def unseat(self, viewer: "Viewer") -> None: ...

    def resize(self, viewer: "Viewer", size: Size) -> None: ...

    def report(self) -> None: ...

    def note_drawing(self) -> None: ...

    @property
    def clock_runs(self) -> bool: ...


class Viewer:
    def __init__(self, house: House, key: str, far: bool, channel: Channel) -> None:
        self._house, self.key, self.far, self.channel = house, key, far, channel
        self.visit = ""
        self.size: Size | None = None
        self.film: Film | None = None
        self.seated = self.can_sound = self.stalled = False
        self.ready = True
        self._awaits_drawing = False  # Unlike `not ready`, false while the frame is being encoded.
        self._stall = QTimer(singleShot=True, interval=STALL_MS)
        self._stall.timeout.connect(partial(self._set_stalled, True))

    def read(self, text: str) -> Errand | None:
        message = protocol.read(text)
        if message is None:
            return None
        return Errand(partial(self._receive, message), _COSTS.get(type(message), STEP_COST))

    def leave(self) -> None:
        self._house.unseat(self)
        self._stall.stop()
        self._stall.deleteLater()

    def show(self, frame: Frame, picture: "asyncio.Future[bytes] | None") -> None:
        assert self.size is not None
        self.ready = False
        self._stall.start()
        heading = {
            "type": "frame",
            **self.size._asdict(),
            "tiles": frame.tiles,
            "format": "png" if frame.exact else "jpeg",
            "running": self._house.clock_runs,
        }
        if picture is None:
            self._send(heading)
        else:
            picture.add_done_callback(lambda _: self._send(heading, picture.result()))

    def _send(self, *parts: dict[str, Any] | bytes) -> None:
        self._awaits_drawing = True
        for part in parts if self.seated else ():
            self.channel.send(part)

    def _receive(self, message: Message) -> None:
        match message:
            case Ping():
                self.channel.send({"type": "pong"})
            case Hello() if not self.visit:
                self.visit = message.visit
                self._house.seat(self)
            case Size() if self.seated:
                self._house.resize(self, message)
            case CanSound() if self.seated:
                self.can_sound = message.can
                self._house.report()
            case Drawn() if self.film and self._awaits_drawing:
                self.ready, self._awaits_drawing = True, False
                self._stall.stop()
                self._house.note_drawing()
                self._set_stalled(False)
                self.film.wake()

    def _set_stalled(self, stalled: bool) -> None:
        if stalled != self.stalled:
            self.stalled = stalled
            self._house.report()
