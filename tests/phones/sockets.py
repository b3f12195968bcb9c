"""Real connections on the Qt event loop."""

import asyncio
import json
import struct
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import count
from urllib.parse import urlsplit

from aiohttp import ClientError, ClientSession, TraceConfig, WSMessage, WSMsgType

from shlyapa_qt.app.event_loop import EventLoop
from shlyapa_qt.phones.link.polling import GOODBYE, PICTURE

PATIENCE_SECONDS = 20


@contextmanager
def qt_loop(qapp):
    with EventLoop(qapp) as loop:
        asyncio.set_event_loop(loop)
        try:
            yield loop
        finally:
            asyncio.set_event_loop(None)


@asynccontextmanager
async def open_client(**options):
    """Closes the sockets and answers that a test leaves open, or they would warn in whichever test collects them."""
    responses, trace = [], TraceConfig()

    async def keep(client, context, request):
        responses.append(request.response)

    trace.on_request_end.append(keep)
    async with ClientSession(trace_configs=[trace], **options) as client:
        try:
            yield client
        finally:
            for response in responses:
                response.close()


def origin(url):
    return f"http://{urlsplit(url).netloc}"


async def by_socket(client, url, origin):
    return await client.ws_connect(url + "socket", origin=origin)


async def by_polling(client, url, origin):
    page = PollingPage(client, url + "poll", origin)
    page.url += "/" + (await page.post("")).decode()
    page.start()
    return page


class PollingPage:
    """Polls as wire.js does, and is used like aiohttp's WebSocket. It ends with its client."""

    def __init__(self, client, url, origin):
        self.url, self.closed = url, False
        self._client, self._headers = client, {"Origin": origin} if origin else {}
        self._inbox, self._unsent = asyncio.Queue(), asyncio.Queue()

    def start(self):
        self._saying, self._listening = asyncio.create_task(self._say()), asyncio.create_task(self._listen())

    async def post(self, path, body=None):
        async with self._client.post(self.url + path, data=body, headers=self._headers) as response:
            response.raise_for_status()
            return await response.read()

    async def send_bytes(self, line):
        self._unsent.put_nowait(line)

    async def send_str(self, text):
        await self.send_bytes(text.encode())

    async def send_json(self, message):
        await self.send_str(json.dumps(message))

    async def receive(self, timeout=PATIENCE_SECONDS):
        return await asyncio.wait_for(self._inbox.get(), timeout)

    async def receive_json(self, timeout):
        return (await self.receive(timeout)).json()

    async def close(self):
        await self.post("/leave")
        await self._listening

    async def _say(self):
        with suppress(ClientError, RuntimeError):
            for number in count():
                lines = [await self._unsent.get()]
                lines += [self._unsent.get_nowait() for _ in range(self._unsent.qsize())]
                await self.post(f"/say?n={number}", b"\n".join(lines))

    async def _listen(self):
        code, numbers = None, count()
        with suppress(ClientError, RuntimeError):
            while code is None:
                for kind, content in _frames(await self.post(f"/listen?n={next(numbers)}")):
                    if kind == GOODBYE:
                        code = int(content)
                    elif kind == PICTURE:
                        self._inbox.put_nowait(WSMessage(WSMsgType.BINARY, content, None))
                    else:
                        self._inbox.put_nowait(WSMessage(WSMsgType.TEXT, content.decode(), None))
        self.closed = True
        self._saying.cancel()
        self._inbox.put_nowait(WSMessage(WSMsgType.CLOSE, code, None))


def _frames(body):
    while body:
        kind, length = struct.unpack_from("!BI", body)
        yield kind, body[5 : 5 + length]
        body = body[5 + length :]


async def expect(ws, type_):
    while (message := await ws.receive_json(timeout=PATIENCE_SECONDS))["type"] != type_:
        pass
    return message


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.01)
