"""A phone without a socket, for tests that work the laptop's real windows."""

from itertools import count

from shlyapa_qt.phones.messages import Entry, Tap


class PretendGuest:
    def __init__(self, hub, device):
        self._hub, self._device, self._ids = hub, device, count()
        self._last = {}
        self._phone = hub.connect_phone(device, self)

    def send(self, message):
        self._last[message["type"]] = message

    @property
    def scene(self):
        return self._last["page"]["scene"]

    def lock(self):
        self._hub.disconnect_phone(self._phone)

    def reconnect(self):
        self.lock()
        self._phone = self._hub.connect_phone(self._device, self)

    def tap(self, key, *texts):
        self._hub.receive(self._phone, Tap(next(self._ids), key, None, [Entry(text, False) for text in texts]))
        assert self._last["done"]["refusal"] == ""
