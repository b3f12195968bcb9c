"""Carries a connection over a WebSocket."""

import asyncio

from aiohttp import WSMsgType, web

from shlyapa_qt.phones.link.connection import GOODBYE_SECONDS, MAX_BYTES, Connection, Goodbye


def new_socket() -> web.WebSocketResponse:
    return web.WebSocketResponse(timeout=GOODBYE_SECONDS, autoping=False, compress=False, max_msg_size=MAX_BYTES)


async def carry(socket: web.WebSocketResponse, request: web.BaseRequest, connection: Connection) -> None:
    await socket.prepare(request)
    reading = asyncio.create_task(_read(socket, connection))
    reading.add_done_callback(lambda _: connection.close())
    try:
        goodbye = await _write(socket, connection)
    finally:
        reading.cancel()
        (failure,) = await asyncio.gather(reading, return_exceptions=True)
        if isinstance(failure, Exception):
            raise failure
    await socket.close(code=goodbye.code)


async def _read(socket: web.WebSocketResponse, connection: Connection) -> None:
    async for frame in socket:
        await connection.take(frame.data if frame.type is WSMsgType.TEXT else "")
        if frame.type is WSMsgType.PING:
            await socket.pong(frame.data)


async def _write(socket: web.WebSocketResponse, connection: Connection) -> Goodbye:
    while True:
        for frame in await connection.outgoing():
            if isinstance(frame, Goodbye):
                return frame
            await (socket.send_str(frame) if isinstance(frame, str) else socket.send_bytes(frame))
