"""Which of the phones' requests is before the host. A click that was aimed at one must never answer another."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QWidget

from shlyapa_qt.model.phone_link import PhoneLink, Request

READING_MS = 800  # A request that follows another cannot be answered sooner.
WITHDRAWN_MS = 3000


class RequestDesk(QObject):
    changed = Signal()

    def __init__(self, phones: PhoneLink, banner: QWidget) -> None:
        super().__init__(banner)
        self._phones, self._banner = phones, banner
        self.request: Request | None = None
        self._reading = QTimer(self, singleShot=True, interval=READING_MS)
        self._reading.timeout.connect(self.changed)
        self._clearing = QTimer(self, interval=WITHDRAWN_MS)
        self._clearing.timeout.connect(self._clear_unless_pointed_at)
        phones.changed.connect(self._follow)
        self._follow()

    @property
    def withdrawn(self) -> bool:
        """The request keeps its place, since the host's hand may be on its way to it."""
        return self.request is not None and self.request not in self._phones.requests

    @property
    def takes_a_click(self) -> bool:
        return not self._reading.isActive()

    @property
    def waiting(self) -> int:
        return sum(request != self.request for request in self._phones.requests)

    def answer(self, allow: bool) -> None:
        if self.request:
            self._phones.answer(self.request.id, allow)
            self.clear()

    def clear(self) -> None:
        self.request = None
        self._reading.start()
        self._follow()

    def _clear_unless_pointed_at(self) -> None:
        # `underMouse` is lost whenever the button under the pointer is built again.
        if not self._banner.rect().contains(self._banner.mapFromGlobal(QCursor.pos())):
            self.clear()

    def _follow(self) -> None:
        requests = self._phones.requests
        if shown := self.request:
            self.request = next((request for request in requests if request.id == shown.id), shown)
        elif requests:
            self.request = requests[0]
        if not self.withdrawn:
            self._clearing.stop()
        elif not self._clearing.isActive():
            self._clearing.start()
        self.changed.emit()
