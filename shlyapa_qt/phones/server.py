"""Listens for phones on the app's own event loop, and says where."""

import asyncio
import errno
import logging
import socket
from contextlib import suppress
from dataclasses import dataclass

import segno
from aiohttp import web
from aiohttp.http import HttpProcessingError
from PySide6.QtCore import QObject, QTimer

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.phone_link import PhoneLink, remember_phones
from shlyapa_qt.model.public.broadcast import Invitation
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.phones.addresses import own_addresses
from shlyapa_qt.phones.hub import Hub
from shlyapa_qt.phones.site import Site

ALL_INTERFACES = "0.0.0.0"
MOST_CONNECTIONS = 160  # macOS lets a process open 256 files, and the game must still be saved.
IDLE_SECONDS = 5
ADDRESS_CHECK_MS = 3000

# A request that makes no sense is its sender's trouble, and is not worth a traceback.
_log = logging.getLogger(__name__)
_log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


@dataclass(frozen=True)
class Door:
    """Where phones last found the app."""

    port: int = 8642
    address: str = ""  # The host's own choice.


class PhoneServer(QObject):
    def __init__(self, evening: Evening, link: PhoneLink, bind: tuple[str, int] | None) -> None:
        """With no `bind` it listens on all interfaces, at the port of the last time."""
        super().__init__()
        self._evening, self._link, self._bind = evening, link, bind
        self._door = Stored(evening.library, "phone_door", Door())
        self._hub = Hub(evening, link)
        self._site = Site(self._hub)
        self._running: tuple[asyncio.Server, web.Server] | None = None
        self._port = 0
        self._invited = ""
        self._modules: tuple[tuple[bool, ...], ...] = ()
        # The laptop may join another network at any time.
        self._address_check = QTimer(self, interval=ADDRESS_CHECK_MS)
        self._address_check.timeout.connect(self._report_address)
        link.address_chosen.connect(self._choose_address)
        link.changed.connect(self._invite)

    async def start(self) -> None:
        """A failure is reported through the link."""
        if self._running:
            return
        if not self._addresses():
            self._link.report_failure(tr("This computer is on no network. Join the same Wi-Fi as the phones."))
            return
        try:
            listener = self._listen()
        except (OSError, TypeError) as error:  # A host name that cannot be encoded is a TypeError.
            self._link.report_failure(_explained(error))
            return
        self._port = listener.getsockname()[1]
        http = web.Server(
            self._site.handle, access_log=None, logger=_log, keepalive_timeout=IDLE_SECONDS, auto_decompress=False
        )

        def admit() -> asyncio.Protocol:
            return http() if len(http.connections) < MOST_CONNECTIONS else _TurnAway()

        self._hub.open()
        self._running = await asyncio.get_running_loop().create_server(admit, sock=listener, backlog=32), http
        if self._bind is None:
            self._door.update(port=self._port)
        remember_phones(self._evening.library, True)
        self._address_check.start()
        self._report_address()

    async def stop(self) -> None:
        remember_phones(self._evening.library, self._link.on)
        if self._running is None:
            return
        (listener, http), self._running = self._running, None
        self._address_check.stop()
        listener.close()
        self._hub.close()
        self._link.report_address("", "", ())
        await self._site.close()
        http.pre_shutdown()
        await http.shutdown(2)

    def _listen(self) -> socket.socket:
        host, port = self._bind or (ALL_INTERFACES, 0)
        if port == 0:
            # Any port will do, but only at the last one do phones come back by themselves.
            with suppress(OSError):
                return _listener(host, self._port if self._bind else self._door.value.port)
        return _listener(host, port)

    def _addresses(self) -> tuple[str, ...]:
        return own_addresses() if self._bind is None or self._bind[0] in ("", "0.0.0.0") else self._bind[:1]

    def _choose_address(self, address: str) -> None:
        self._door.update(address=address)
        self._report_address()

    def _report_address(self) -> None:
        if self._running and (addresses := self._addresses()):
            address = self._door.value.address if self._door.value.address in addresses else addresses[0]
            host = f"[{address}]" if ":" in address else address
            self._link.report_address(f"http://{host}:{self._port}/{self._hub.seating.token}/", address, addresses)

    def _invite(self) -> None:
        link = self._link
        if link.url and link.url != self._invited:
            self._invited = link.url
            self._modules = tuple(tuple(map(bool, row)) for row in segno.make_qr(link.url, error="m").matrix)
        invitation = Invitation(self._modules, sum(device.connected for device in link.devices)) if link.url else None
        self._evening.lobby.invite(invitation)


class _TurnAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _listener(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise OSError(errno.EINVAL, tr("there is no port {port}.", port=port))
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def _explained(error: Exception) -> str:
    code = getattr(error, "errno", None)
    if code == errno.EADDRINUSE:
        return tr("Phones cannot be switched on: another program is using this port.")
    if code == errno.EADDRNOTAVAIL:
        return tr("Phones cannot be switched on: this computer has no such address.")
    return tr("Phones cannot be switched on: {reason}", reason=getattr(error, "strerror", None) or error)
