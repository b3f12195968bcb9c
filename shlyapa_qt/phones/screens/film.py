"""One off-screen stage, shown to every page of its size at that page's own pace.

A page is sent a frame only when it has drawn the last, with all that has changed meanwhile, so a slow one skips frames.
A large change goes as JPEG, which is quick, and is made exact once it has come to rest. While the clock runs, the
frames of an animation and the making exact share a budget; news never waits for it.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, Qt, QTimer

from shlyapa_qt.model.browser_link import Camera
from shlyapa_qt.phones.screens.tiles import Tiles, packed

FRAME_MS = 33
LAPTOP_FIRST_MS = 4  # The secret word and the host's own pen are painted before any browser's picture.
REST_MS = 300
MOST_EXACT = 64  # Tiles in a frame. On a slow link more would hold up whatever comes next.
MOST_EXACT_IN_MOTION = 12  # Or beside a pen that is moving.
BYTES_A_SECOND = 200_000
SAVED_SECONDS = 1.5  # Of the budget, for a burst.


class Frame(NamedTuple):
    tiles: tuple[int, ...]
    exact: bool


class Audience(Protocol):
    @property
    def ready(self) -> bool:
        """It has drawn all that it was given."""

    def show(self, frame: Frame, picture: "asyncio.Future[bytes] | None") -> None: ...


class _Debt:
    """What one page lacks."""

    def __init__(self, count: int) -> None:
        self.stale = set(range(count))
        self.rough: set[int] = set()
        self.heartbeat = self.news = False
        self.spent_until = 0.0

    def charge(self, picture: "asyncio.Future[bytes]") -> None:
        start = max(self.spent_until, time.monotonic() - SAVED_SECONDS)
        self.spent_until = start + len(picture.result()) / BYTES_A_SECOND


class Film(QObject):
    def __init__(self, camera: Camera, encoders: Executor, clock_runs: Callable[[], bool]) -> None:
        super().__init__()
        self._camera, self._encoders, self._clock_runs = camera, encoders, clock_runs
        self._tiles = Tiles(camera.picture.width(), camera.picture.height())
        self._changed_at: dict[int, float] = {}
        self._debts: dict[Audience, _Debt] = {}
        self._shot_at = 0.0
        self._soon = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._soon.timeout.connect(self._shoot)
        self._resting = QTimer(self, singleShot=True, interval=REST_MS)
        self._resting.timeout.connect(self.wake)
        camera.stirred.connect(self.wake)

    @property
    def watched(self) -> bool:
        return bool(self._debts)

    def add(self, audience: Audience) -> None:
        self._debts[audience] = _Debt(len(self._tiles.pictures))
        self.wake()

    def remove(self, audience: Audience) -> None:
        del self._debts[audience]

    def beat(self) -> None:
        """Every page gets a frame, even an empty one."""
        for debt in self._debts.values():
            debt.heartbeat = True
        self.hurry()

    def hurry(self) -> None:
        """Something has happened in the game."""
        for debt in self._debts.values():
            debt.news = True
        self.wake()

    def wake(self) -> None:
        if self._debts and not self._soon.isActive():
            since = 1000 * (time.monotonic() - self._shot_at)
            self._soon.start(round(max(LAPTOP_FIRST_MS, FRAME_MS - since)))

    def close(self) -> None:
        self._soon.stop()
        self._resting.stop()
        self._camera.close()
        self.deleteLater()

    def _shoot(self) -> None:
        ready = [audience for audience in self._debts if audience.ready]
        if not ready:
            return
        now = time.monotonic()
        changed = self._tiles.renew(self._camera.picture, self._camera.shoot())
        self._changed_at |= dict.fromkeys(changed, now)
        for debt in self._debts.values():
            debt.stale |= changed
        pictures: dict[Frame, asyncio.Future[bytes] | None] = {}  # Pages that are in step share one.
        for audience in ready:
            debt = self._debts[audience]
            if frame := self._pay(debt, now):
                if frame not in pictures:
                    pictures[frame] = self._encode(frame)
                if (picture := pictures[frame]) and self._clock_runs():
                    picture.add_done_callback(debt.charge)
                audience.show(frame, picture)
        if pictures:
            self._shot_at = now
        if any(debt.rough or debt.stale for debt in self._debts.values()):
            self._resting.start()

    def _pay(self, debt: _Debt, now: float) -> Frame | None:
        moving, can_spend = self._camera.moving, now >= debt.spent_until or not self._clock_runs()
        if moving and not (can_spend or debt.news):
            return None
        if len(debt.stale) > (MOST_EXACT_IN_MOTION if moving else MOST_EXACT):
            frame = Frame(tuple(sorted(debt.stale)), exact=False)
            debt.rough |= debt.stale
        else:
            rested = [tile for tile in sorted(debt.rough - debt.stale) if now - self._changed_at[tile] > REST_MS / 1000]
            room = MOST_EXACT_IN_MOTION if debt.stale else MOST_EXACT
            tiles = debt.stale.union(rested[:room] if can_spend and not moving else ())
            frame = Frame(tuple(sorted(tiles)), exact=True)
            debt.rough -= tiles
        is_due = bool(frame.tiles) or debt.heartbeat
        debt.stale, debt.heartbeat, debt.news = set(), False, False
        return frame if is_due else None

    def _encode(self, frame: Frame) -> "asyncio.Future[bytes] | None":
        if not frame.tiles:
            return None
        tiles = [self._tiles.pictures[number] for number in frame.tiles]
        return asyncio.wrap_future(self._encoders.submit(packed, tiles, self._tiles.columns, exact=frame.exact))
