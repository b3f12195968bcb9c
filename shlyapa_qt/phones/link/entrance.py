"""Lets pages in by either way, with the same checks and one limit for both."""

import asyncio
import logging
import re
import secrets
from collections.abc import Callable, Coroutine

from aiohttp import web

from shlyapa_qt.phones.link import websocket
from shlyapa_qt.phones.link.connection import Connection, Peer
from shlyapa_qt.phones.link.outside import Outside
from shlyapa_qt.phones.link.polling import Polling

# On the refusal of a token, this tells a page that its address is out of date, and that it is no use trying again.
WRONG_ADDRESS = {"Shlyapa-Address": "wrong"}

_ADDRESSES = re.compile(r"socket|poll(/(?P<key>[\w-]+)/(?P<verb>listen|say|leave))?")
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_log = logging.getLogger(__name__)


MakePeer = Callable[[Connection], Peer]


class Entrance:
    """For one kind of page. Whoever calls `handle` has checked the token."""

    def __init__(self, most: int, outside: Outside) -> None:
        self._most, self._outside = most, outside
        self._connections: dict[Connection, asyncio.Task[None]] = {}
        self._polls: dict[str, Polling] = {}
        self._closing = False

    async def handle(self, request: web.BaseRequest, name: str, make_peer: MakePeer) -> web.StreamResponse | None:
        """`name` is the address within the page's folder. None if it is not one of the link's."""
        if not (address := _ADDRESSES.fullmatch(name)):
            return None
        method = "GET" if name == "socket" else "POST"
        if request.method != method:
            raise web.HTTPMethodNotAllowed(request.method, [method])
        if not self._outside.is_own_origin(request):
            raise web.HTTPForbidden
        if address["key"]:
            if not (polling := self._polls.get(address["key"])):
                raise web.HTTPGone
            body = await polling.answer(request, address["verb"], request.query.get("n", ""))
            return web.Response(body=body, content_type="application/octet-stream", headers=_HEADERS)
        if self._closing or len(self._connections) >= self._most:
            raise web.HTTPServiceUnavailable
        return await self._open_socket(request, make_peer) if name == "socket" else self._open_polling(make_peer)

    async def close(self) -> None:
        """Returns when every page has had its last messages, or the time to fetch them."""
        self._closing = True
        for connection in self._connections:
            connection.close()
        await asyncio.gather(*self._connections.values(), return_exceptions=True)
        self._closing = False

    async def _open_socket(self, request: web.BaseRequest, make_peer: MakePeer) -> web.StreamResponse:
        socket = websocket.new_socket()
        if not socket.can_prepare(request):
            raise web.HTTPBadRequest
        connection = Connection(make_peer)
        await asyncio.wait([self._serve(connection, websocket.carry(socket, request, connection))])
        if request.transport:
            request.transport.close()
        return socket

    def _open_polling(self, make_peer: MakePeer) -> web.Response:
        connection, key = Connection(make_peer), secrets.token_urlsafe(16)
        self._polls[key] = polling = Polling(connection)
        self._serve(connection, polling.parted.wait()).add_done_callback(lambda _: self._polls.pop(key))
        return web.Response(text=key, headers=_HEADERS)

    def _serve(self, connection: Connection, carry: Coroutine[None, None, object]) -> asyncio.Task[None]:
        async def serve() -> None:
            try:
                await connection.serve(carry)
            except Exception:
                _log.exception("A page's connection failed")
            finally:
                del self._connections[connection]

        self._connections[connection] = asyncio.create_task(serve())
        return self._connections[connection]
