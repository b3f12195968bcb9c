"""A phone's end of the link: reads what the phone says, and passes it to the hub."""

from functools import partial

from shlyapa_qt.phones import reading
from shlyapa_qt.phones.hub import Hub
from shlyapa_qt.phones.link.connection import STEP_COST, Errand
from shlyapa_qt.phones.messages import (
    FromPhone,
    Hello,
    Pen,
)
from shlyapa_qt.phones.phone import Channel, Phone


class PhonePeer:
    def __init__(self, hub: Hub, channel: Channel) -> None:
        self._hub, self._channel = hub, channel
        self.phone: Phone | None = None

    def read(self, text: str) -> Errand | None:
        message = reading.read(text)
        if isinstance(message, Hello):
            return Errand(partial(self._greet, message))
        if message is None or self.phone is None:
            return None
        return Errand(partial(self._hub.receive, self.phone, message), _cost(message))

    def leave(self) -> None:
        if self.phone:
            self._hub.disconnect_phone(self.phone)

    def _greet(self, hello: Hello) -> None:
        self.phone = self.phone or self._hub.connect_phone(hello.device, self._channel, hello.number)


def _cost(message: FromPhone) -> int:
    if not isinstance(message, Pen):
        return STEP_COST
    mid_line = message.points and not message.down and not message.up
    return len(message.points) + (0 if mid_line else STEP_COST)
