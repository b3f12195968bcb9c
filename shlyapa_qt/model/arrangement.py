"""How this party reaches its stage and its guests without a cable. It outlives a restart, but not the party."""

import time
from dataclasses import dataclass, field, replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.saving.stored import Stored

PARTY_SECONDS = 6 * 3600  # After the app has been closed for this long, it is another party.
_STAMP_MS = 600_000


@dataclass(frozen=True)
class Connections:
    last_used: int = 0
    over_a_call: bool = False
    public_url: str = ""
    # Where the screens find the app, if the command line said. With no port it is the usual address.
    host: str = ""
    port: int | None = None
    token: str = ""  # In the address that lets a browser in without consent.
    screens: dict[str, str] = field(default_factory=dict)  # The key in a screen's own address → its device.
    removed: list[str] = field(default_factory=list)  # Devices, for which the token is no longer enough.


class Arrangement(QObject):
    changed = Signal()

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._stored = Stored(library, "arrangement", Connections())
        if time.time() - self.value.last_used > PARTY_SECONDS:
            self._stored.reset()
        self.url_of_this_run = ""  # From the command line.
        self._stamp = QTimer(self, interval=_STAMP_MS)
        self._stamp.timeout.connect(self.update)
        self.update()

    @property
    def value(self) -> Connections:
        return self._stored.value

    @property
    def public_url(self) -> str:
        """Where the host's own tunnel or proxy reaches the app. It ends in a slash."""
        return self.url_of_this_run or self.value.public_url

    def set_public_url(self, url: str) -> None:
        self.url_of_this_run = ""
        self.update(public_url=url)
        self.changed.emit()

    def update(self, **changes: Any) -> None:
        before = self.value
        in_use = replace(before, **changes, last_used=0) != Connections()
        self._stored.update(**changes, last_used=int(time.time()) if in_use else 0)
        if in_use:
            self._stamp.start()
        else:
            self._stamp.stop()
        if replace(before, **changes) != before:
            self.changed.emit()

    def close(self) -> None:
        self._stamp.stop()
