"""One connected phone, and what it has been told."""

import math
from typing import Protocol

from shlyapa_qt.drawing.strokes import Stroke
from shlyapa_qt.phones.page import Json

DISMISSED = 4000  # The close code after which a page does not reconnect by itself.


class Channel(Protocol):
    def send(self, message: Json) -> None: ...

    def close(self, code: int) -> None: ...


class Phone:
    def __init__(self, device: str, channel: Channel) -> None:
        self.device = device
        self.channel = channel
        self.wants: str | None = None  # The seat for which it awaits the host's consent.
        self.request_id = ""
        self.refused = False
        self.writing_for: str | None = None  # The player whose own words are being typed on it.
        self.strokes: tuple[Stroke, ...] | None = None
        self.last_tap = ("", -math.inf)  # The key, and when.
        self._told: dict[str, Json] = {}

    def tell(self, message: Json) -> None:
        """Send it, unless the last message of its type was the same."""
        if self._told.get(message["type"]) != message:
            self._told[message["type"]] = message
            self.channel.send(message)
