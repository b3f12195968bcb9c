"""The one port on the app's own event loop, and the address at which it is found."""

import asyncio
import errno
import logging
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from aiohttp import web
from aiohttp.http import HttpProcessingError

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.phones.addresses import own_addresses

ALL_INTERFACES = "0.0.0.0"
MOST_CONNECTIONS = 160  # macOS lets a process open 256 files, and the game must still be saved.
IDLE_SECONDS = 5

# A request that makes no sense is its sender's trouble, and is not worth a traceback.
_log = logging.getLogger(__name__)
_log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


class NoNetworkError(Exception):
    pass


class ListenError(Exception):
    """Its text is the reason, to end a sentence with."""


@dataclass(frozen=True)
class LastPlace:
    """Where phones and screens last found the app."""

    port: int = 8642
    address: str = ""  # The host's own choice.
    picked_port: int = 0  # For port 0 on the command line.


class Whereabouts(NamedTuple):
    url: str
    address: str
    addresses: tuple[str, ...]


class Listener:
    def __init__(self, library: Library) -> None:
        self.bind: tuple[str, int] | None = None
        self._last = Stored(library, "phone_door", LastPlace())
        self._running: tuple[asyncio.Server, web.Server] | None = None
        self._port = 0

    async def open(
        self, handle: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]], bind: tuple[str, int] | None
    ) -> None:
        """With no `bind` it listens on all interfaces, at the port of the last time."""
        if self._running:
            return
        self.bind = bind
        if not self._addresses():
            raise NoNetworkError
        try:
            listener = self._listen()
        except (OSError, TypeError) as error:  # A host name that cannot be encoded is a TypeError.
            raise ListenError(_reason(error)) from None
        self._port = listener.getsockname()[1]
        http = web.Server(handle, access_log=None, logger=_log, keepalive_timeout=IDLE_SECONDS, auto_decompress=False)

        def admit() -> asyncio.Protocol:
            return http() if len(http.connections) < MOST_CONNECTIONS else _TurnAway()

        self._running = await asyncio.get_running_loop().create_server(admit, sock=listener, backlog=32), http
        if self.bind is None:
            self._last.update(port=self._port)
        elif self.bind[1] == 0:
            self._last.update(picked_port=self._port)

    async def close(self) -> None:
        if self._running:
            (listener, http), self._running = self._running, None
            listener.close()
            http.pre_shutdown()
            await http.shutdown(2)

    def choose_address(self, address: str) -> None:
        self._last.update(address=address)

    def whereabouts(self) -> Whereabouts | None:
        """None while it is closed, or on no network."""
        if not (self._running and (addresses := self._addresses())):
            return None
        address = self._last.value.address if self._last.value.address in addresses else addresses[0]
        host = f"[{address}]" if ":" in address else address
        return Whereabouts(f"http://{host}:{self._port}/", address, addresses)

    def _listen(self) -> socket.socket:
        host, port = self.bind or (ALL_INTERFACES, 0)
        if port == 0:
            # Any port will do, but only at the last one do pages come back by themselves.
            with suppress(OSError):
                return _listener(host, self._last.value.picked_port if self.bind else self._last.value.port)
        return _listener(host, port)

    def _addresses(self) -> tuple[str, ...]:
        return own_addresses() if self.bind is None or self.bind[0] in ("", "0.0.0.0") else self.bind[:1]


class _TurnAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _listener(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise OSError(errno.EINVAL, tr("there is no port {port}.", port=port))
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def _reason(error: Exception) -> str:
    code = getattr(error, "errno", None)
    if code == errno.EADDRINUSE:
        return tr("another program is using this port.")
    if code == errno.EADDRNOTAVAIL:
        return tr("this computer has no such address.")
    return str(getattr(error, "strerror", None) or error)
