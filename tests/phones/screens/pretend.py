"""Screens with no browser, which speak as the page does and put its picture together."""

import asyncio
import json
import math
import secrets
import threading
from contextlib import AsyncExitStack, suppress
from urllib.parse import urljoin

import aiohttp
from PySide6.QtGui import QImage, QPainter

from shlyapa_qt.phones.screens.tiles import SIDE
from tests.phones.sockets import by_socket, open_client, origin
from tests.processes import until


class Network:
    """A thread with a client on it."""

    def __init__(self):
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        self._screens = []
        self.client = self.run(self._open())

    async def _open(self):
        self._closing = AsyncExitStack()
        return await self._closing.enter_async_context(open_client(connector=aiohttp.TCPConnector(force_close=True)))

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    def get(self, url, **options):
        """The status and the text."""

        async def get():
            async with self.client.get(url, **options) as response:
                return response.status, (await response.read()).decode(errors="replace")

        return self.run(get())

    def screen(self, url, **options):
        self._screens.append(PretendScreen(self, url, **options))
        self.run(self._screens[-1].connect())
        return self._screens[-1]

    def close(self):
        async def close():
            await self._closing.aclose()
            for task in (tasks := asyncio.all_tasks() - {asyncio.current_task()}):
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        self.run(close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


class PretendScreen:
    def __init__(self, network, url, size=(960, 540), way=by_socket, device=None, from_origin=None):
        self._network, self.url, self._size, self._way, self._origin = network, url, size, way, from_origin
        self.device, self._visit = device or secrets.token_hex(12), secrets.token_hex(12)
        self.messages, self.frames = [], []
        self.picture = QImage()
        self.draws = True  # Otherwise it never says that it has.
        self.close_code = None

    async def connect(self):
        self.close_code, self._pings, self._pongs = None, 0, 0
        self._socket = socket = await self._way(self._network.client, self.url, self._origin or origin(self.url))
        await socket.send_json({"type": "hello", "device": self.device, "visit": self._visit})
        await socket.send_json({"type": "size", "width": self._size[0], "height": self._size[1]})
        self._tasks = asyncio.create_task(self._listen(socket)), asyncio.create_task(self._ping(socket))

    def come_back(self):
        self._network.run(self.connect())

    def leave(self):
        self._network.run(self._socket.close())

    def say(self, **message):
        self._network.run(self._socket.send_json(message))

    def hear_out(self):
        """Until the app has heard all that was said, and all that it has sent so far has come."""
        pings = self._pings = self._pings + 1
        self.say(type="ping")
        until(lambda: self._pongs >= pings)

    def catch_up(self):
        self.draws = True
        self.say(type="drawn")

    def told(self, type_, field):
        return [message[field] for message in self.messages if message["type"] == type_]

    async def _ping(self, socket):
        with suppress(ConnectionError):
            while not socket.closed:
                self._pings += 1
                await socket.send_json({"type": "ping"})
                await asyncio.sleep(1.5)

    async def _listen(self, socket):
        with suppress(ConnectionError):
            while (frame := await socket.receive()).type in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY):
                if frame.type == aiohttp.WSMsgType.BINARY:
                    await self._draw(socket, frame.data)
                    continue
                message = json.loads(frame.data)
                if message["type"] == "pong":
                    self._pongs += 1
                else:
                    self.messages.append(message)
                if message["type"] == "admitted":
                    self.url = urljoin(self.url, message["address"])
                    await socket.receive()  # The app hangs up.
                    return await self.connect()
                if message["type"] == "frame":
                    self._frame = message
                    if not message["tiles"]:
                        await self._draw(socket, b"")
            if socket is self._socket:
                self.close_code = frame.data or 0
        return None

    async def _draw(self, socket, content):
        frame, sheet = self._frame, QImage.fromData(content)
        picture = self.picture.copy()
        if picture.size().toTuple() != (frame["width"], frame["height"]):
            picture = QImage(frame["width"], frame["height"], QImage.Format.Format_RGB32)
        columns = math.ceil(frame["width"] / SIDE)
        with QPainter(picture) as painter:
            for index, tile in enumerate(frame["tiles"]):
                places = (SIDE * part for number in (tile, index) for part in reversed(divmod(number, columns)))
                x, y, left, top = places
                painter.drawImage(x, y, sheet, left, top, SIDE, SIDE)
        self.picture = picture
        self.frames.append((frame, content))
        if self.draws:
            await socket.send_json({"type": "drawn"})
