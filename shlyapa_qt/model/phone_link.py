"""Where the windows and the phone server meet, so that neither imports the other."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal

from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.service import Service

_WAS_ON = "phones_on"


class Device(NamedTuple):
    id: str
    label: str
    connected: bool


class Request(NamedTuple):
    """A phone asks for what only the host can allow."""

    id: str
    question: str
    consequence: str


class PhoneLink(Service):
    # What the host asks of the server.
    address_chosen = Signal(str)
    removal_asked = Signal(str)
    answered = Signal(str, bool)

    def __init__(self) -> None:
        super().__init__()
        self.url = ""  # The join address with its token; empty until the server listens.
        self.local_url = ""  # Where a tunnel has to lead.
        self.addresses: tuple[str, ...] = ()  # This machine's, best first.
        self.address = ""
        self.devices: tuple[Device, ...] = ()
        self.requests: tuple[Request, ...] = ()  # Oldest first.
        self.picture: Callable[[], bytes] | None = None  # Paints the open game's tall poster as a PNG.

    def choose_address(self, address: str) -> None:
        if address in self.addresses:
            self.address_chosen.emit(address)

    def remove(self, device_id: str) -> None:
        self.removal_asked.emit(device_id)

    def answer(self, request_id: str, allow: bool) -> None:
        self.answered.emit(request_id, allow)

    def report_address(self, url: str, address: str, addresses: tuple[str, ...]) -> None:
        if (url, address, addresses) != (self.url, self.address, self.addresses):
            self.url, self.address, self.addresses = url, address, addresses
            self.changed.emit()

    def report_devices(self, devices: tuple[Device, ...], requests: tuple[Request, ...]) -> None:
        if (devices, requests) != (self.devices, self.requests):
            self.devices, self.requests = devices, requests
            self.changed.emit()

    def report_failure(self, error: str) -> None:
        self.error = error
        self.switch(False)


def phones_were_on(library: Library) -> bool:
    """Whether the host left phones switched on. Quitting the app does not switch them off."""
    return library.preferences.get(_WAS_ON) is True


def remember_phones(library: Library, on: bool) -> None:
    if on != phones_were_on(library):
        library.preferences.put(_WAS_ON, on)
        library.commit()
