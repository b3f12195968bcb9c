"""One page's connection, however it travels: kept from flooding the game, from piling up and from lingering."""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from aiohttp import WSCloseCode

MAX_BYTES = 16_384  # Of a message from the page.
SILENCE_SECONDS = 6.0  # A page pings every 1.5 s, so one that is silent for this long has lost its network.
GOODBYE_SECONDS = 1.0
MOST_UNSENT = 200
# A point of a line costs 1, and anything else a step. A finger makes up to 240 points a second.
STEP_COST = 25
EARNED_PER_SECOND = 600
MOST_SAVED = 1200


class Errand(NamedTuple):
    """What a message asks for. It is run once the page's allowance covers it."""

    run: Callable[[], object]
    cost: int = STEP_COST


class Peer(Protocol):
    """What a page talks to. It must answer `{"type": "ping"}` with something, or the page connects again."""

    def read(self, text: str) -> Errand | None:
        """None if it makes no sense, and then it is no sign of life either."""

    def leave(self) -> None:
        """Called once, and never from inside `send` or `close`."""


class Goodbye(NamedTuple):
    code: int


Frame = str | bytes | Goodbye


class Allowance:
    def __init__(self, now: float) -> None:
        self._left, self._at = float(MOST_SAVED), now

    def spend(self, cost: int, now: float) -> float:
        """The seconds to wait before going on. Waiting, unlike refusing, loses nothing of an honest burst."""
        self._left = min(MOST_SAVED, self._left + (now - self._at) * EARNED_PER_SECOND) - cost
        self._at = now
        return max(0.0, -self._left / EARNED_PER_SECOND)


class Connection:
    """Its peer uses `send` and `close`. The rest is for whatever carries it."""

    def __init__(self, make_peer: Callable[["Connection"], Peer]) -> None:
        self._outbox: asyncio.Queue[Frame] = asyncio.Queue()
        self._closed = asyncio.Event()
        self._heard = time.monotonic()
        self._allowance = Allowance(self._heard)
        self._outbox.put_nowait(_write({"type": "open"}))  # The page trusts a way only once something has come by it.
        self.peer = make_peer(self)

    @property
    def closed(self) -> bool:
        return self._closed.is_set()

    def send(self, message: dict[str, Any] | bytes) -> None:
        if self._outbox.qsize() >= MOST_UNSENT:
            self.close(WSCloseCode.TRY_AGAIN_LATER)
        elif not self.closed:
            self._outbox.put_nowait(message if isinstance(message, bytes) else _write(message))

    def close(self, code: int = WSCloseCode.GOING_AWAY) -> None:
        """What has been sent still goes out first."""
        if not self.closed:
            self._closed.set()
            self._outbox.put_nowait(Goodbye(code))

    async def take(self, text: str) -> None:
        errand = self.peer.read(text)
        if wait := self._allowance.spend(errand.cost if errand else STEP_COST, time.monotonic()):
            await self._wait_while_open(wait)
        if errand and not self.closed:
            errand.run()
            self._heard = time.monotonic()

    async def outgoing(self) -> list[Frame]:
        """All that waits to be sent, as soon as there is something."""
        frames = [await self._outbox.get()]
        while not self._outbox.empty():
            frames.append(self._outbox.get_nowait())
        return frames

    async def serve(self, carry: Coroutine[None, None, object]) -> None:
        """Until the connection is over. `carry` ends when it has delivered the goodbye, or cannot."""
        carrying = asyncio.create_task(carry)
        carrying.add_done_callback(lambda _: self.close())
        try:
            while not self.closed and time.monotonic() - self._heard < SILENCE_SECONDS:
                await self._wait_while_open(SILENCE_SECONDS / 6)
        finally:
            self.close()
            self.peer.leave()
            with suppress(TimeoutError, ConnectionError):
                await asyncio.wait_for(carrying, GOODBYE_SECONDS)

    async def _wait_while_open(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._closed.wait()


def _write(message: dict[str, Any]) -> str:
    return json.dumps(message, separators=(",", ":"))
