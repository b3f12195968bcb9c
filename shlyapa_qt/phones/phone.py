"""One connected phone with what it has been told, and what is remembered of it between its connections."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple, Protocol

from shlyapa_qt.drawing.strokes import Stroke
from shlyapa_qt.model.phone_link import Request
from shlyapa_qt.phones.messages import (
    Done,
    Pen,
    Tap,
    ToPhone,
    to_json,
)

DISMISSED = 4000  # The close code after which a page does not reconnect by itself.
MOST_RESENT = 200  # Taps, or lines, that a phone may send again for want of an answer.

_places = count()


class Channel(Protocol):
    def send(self, message: dict[str, Any]) -> None: ...

    def close(self, code: int) -> None: ...


class Wish(NamedTuple):
    """What a phone may do only with the host's consent."""

    id: str
    place: int  # In the queue of all the phones' wishes.
    question: str
    consequence: str | Callable[[], str]  # It may depend on how the host answers those before it.
    grant: Callable[[], object]
    stands: Callable[[], bool]

    @property
    def request(self) -> Request:
        return Request(self.id, self.question, self.consequence() if callable(self.consequence) else self.consequence)


@dataclass
class Visit:
    """A lock, a reload or a stall ends a connection, and none of this."""

    wish: Wish | None = None
    refused: bool = False
    changing_seat: bool = False
    correcting: bool = False  # The last name that the shared phone added.
    somebody_else: bool = False  # Its guest had taken a seat that is not theirs.
    put_off: object = None  # The call during which it chose to see something else.
    writing_for: str | None = None
    open_form: str | None = None  # Whose words its form was taking when it last showed the lobby.
    enough_left_over: bool = False  # Its player writes nothing new for the next game.
    rewriting: bool = False  # The words being typed replace those in the hat.
    answers: deque[Done] = field(default_factory=lambda: deque(maxlen=MOST_RESENT))
    lines: deque[int] = field(default_factory=lambda: deque(maxlen=MOST_RESENT))  # Those that came whole.
    last_line: tuple[int, tuple[Stroke, ...]] | None = None  # With the sheet as it was before it.

    def ask(
        self,
        question: str,
        consequence: str | Callable[[], str],
        grant: Callable[[], object],
        stands: Callable[[], bool],
    ) -> None:
        self.wish = Wish(secrets.token_hex(8), next(_places), question, consequence, grant, stands)
        self.refused = False

    def withdraw(self) -> None:
        self.wish, self.refused = None, False

    def hear(self, allowed: bool) -> None:
        wish, self.wish, self.refused = self.wish, None, not allowed
        if wish and allowed and wish.stands():
            wish.grant()


class Phone:
    def __init__(self, device: str, channel: Channel, visit: Visit, number: int) -> None:
        self.device = device
        self.channel = channel
        self.visit = visit
        self.number = number
        self.heard_at = time.monotonic()
        self.has_word = False
        self.strokes: tuple[Stroke, ...] | None = None
        self.line: int | None = None  # The one under its finger.
        self.late_line: Pen | None = None  # As much of it as has come.
        self.kept_taps: deque[Tap] = deque(maxlen=MOST_RESENT)  # It sends them again until they are answered.
        self._told: dict[type, ToPhone] = {}

    def send(self, message: ToPhone) -> None:
        self.channel.send(to_json(message))

    def tell(self, message: ToPhone) -> None:
        """Send it, unless the last message of its type was the same."""
        if self._told.get(type(message)) != message:
            self._told[type(message)] = message
            self.send(message)
