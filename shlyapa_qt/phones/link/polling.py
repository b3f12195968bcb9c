"""Carries a connection over plain HTTP, for a browser whose WebSockets do not open.

The page keeps one `listen` waiting, which is answered as soon as there are frames for it. It sends its own messages,
one a line, by one `say` at a time. Both are numbered, since a browser may repeat a request by itself. Whatever is out
of order ends the connection, as a broken socket would, so nothing is ever skipped or done twice.
"""

import asyncio
import struct
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

from shlyapa_qt.phones.link.connection import MAX_BYTES, SILENCE_SECONDS, Connection, Frame, Goodbye

TEXT, PICTURE, GOODBYE = range(3)


class Polling:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._answered = {"listen": 0, "say": 0}
        self._under_way: set[str] = set()
        self.parted = asyncio.Event()  # The page knows that it is over.

    async def answer(self, request: web.BaseRequest, verb: str, number: str) -> bytes:
        if verb == "leave":
            self.parted.set()
            return b""
        with self._in_turn(verb, number):
            return await (self._listen() if verb == "listen" else self._say(request))

    @contextmanager
    def _in_turn(self, verb: str, number: str) -> Iterator[None]:
        try:
            if verb in self._under_way or number != str(self._answered[verb]):
                raise web.HTTPConflict
            self._under_way.add(verb)
            yield
        except BaseException:
            self._connection.close()
            raise
        self._under_way.remove(verb)
        self._answered[verb] += 1

    async def _listen(self) -> bytes:
        if self.parted.is_set():
            raise web.HTTPGone
        frames = await self._connection.outgoing()
        if isinstance(frames[-1], Goodbye):
            self.parted.set()
        return b"".join(map(_packed, frames))

    async def _say(self, request: web.BaseRequest) -> bytes:
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                lines = (await request.clone(client_max_size=MAX_BYTES).read()).decode().split("\n")
        except (TimeoutError, ConnectionError, UnicodeDecodeError, web.RequestPayloadError):
            raise web.HTTPBadRequest from None
        for line in lines:
            if not self._connection.closed:
                await self._connection.take(line)
        return b""


def _packed(frame: Frame) -> bytes:
    """Its kind, its length and its content."""
    if isinstance(frame, Goodbye):
        kind, content = GOODBYE, b"%d" % frame.code
    elif isinstance(frame, str):
        kind, content = TEXT, frame.encode()
    else:
        kind, content = PICTURE, frame
    return struct.pack("!BI", kind, len(content)) + content
