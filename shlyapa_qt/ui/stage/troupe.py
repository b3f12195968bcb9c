"""The actors now on a surface. It compares each scene with the last, and repaints only the difference."""

import time
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QPainter, QRegion, QTransform

from shlyapa_qt.ui.paint.surface import Surface
from shlyapa_qt.ui.stage.actor import Actor
from shlyapa_qt.ui.stage.props import Prop

FRAME_MS = 16
FRAME_BUDGET_SECONDS = 0.006


class Troupe(QObject):
    def __init__(self, surface: Surface, parent: QObject) -> None:
        super().__init__(parent)
        self._surface = surface
        self._view = QTransform()
        self._cast: dict[str, Actor] = {}
        self._leaving: list[Actor] = []
        self._tossed: list[Actor] = []
        self._frames = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self.advance)

    @property
    def moving(self) -> bool:
        return self._frames.isActive()

    @property
    def props(self) -> dict[str, Prop]:
        return {key: actor.prop for key, actor in self._cast.items()}

    def dismiss(self, view: QTransform) -> None:
        """Forget every picture: the size, the colours or the language have changed."""
        self._view, self._cast, self._leaving, self._tossed = view, {}, [], []
        self._frames.stop()
        self._surface.update(self._surface.rect())

    def play(self, props: Sequence[Prop], *, motion: bool, new_scene: bool) -> None:
        now, old = time.monotonic(), self._cast
        self._cast = {}
        for prop in props:
            actor = old.pop(prop.key, None)
            if actor is None:
                actor = self._actor(prop)
                if motion and prop.paint and (entrance := prop.enter or ("fade" if new_scene else "")):
                    actor.enter(entrance, now)
                self._surface.update(actor.bounds)
            elif actor.prop[:5] != prop[:5]:
                self._surface.update(actor.bounds)
                actor.recast(prop)
                self._surface.update(actor.bounds)
            actor.prop = prop
            self._cast[prop.key] = actor
        for actor in old.values():
            self._surface.update(actor.bounds)
            if motion and new_scene and not actor.unpainted:
                actor.leave(now)
                self._leaving.append(actor)
        self._keep_moving()

    def toss(self, props: Iterable[Prop]) -> None:
        """Props that fly across the scene and are gone."""
        for prop in props:
            self._tossed.append(self._actor(prop))
            self._tossed[-1].enter("toss", time.monotonic())
        self._keep_moving()

    def advance(self) -> None:
        now = time.monotonic()
        for actor in self._all():
            if actor.moving:
                before = actor.bounds
                actor.advance(now)
                self._surface.update(before | actor.bounds)
        self._leaving = [actor for actor in self._leaving if not actor.gone]
        self._tossed = [actor for actor in self._tossed if not actor.gone]
        self._keep_moving()

    def paint(self, painter: QPainter, dirty: QRegion) -> None:
        deadline = time.monotonic() + FRAME_BUDGET_SECONDS
        for actor in self._all():
            # A newcomer can make its entrance a frame late, so that a whole new scene need not fit into one.
            late = actor.can_be_late and time.monotonic() > deadline
            if actor.prop.paint and not late and dirty.intersects(actor.bounds):
                actor.paint(painter)

    def _actor(self, prop: Prop) -> Actor:
        return Actor(prop, self._view, self._surface.devicePixelRatioF())

    def _all(self) -> list[Actor]:
        return [*self._leaving, *self._cast.values(), *self._tossed]

    def _keep_moving(self) -> None:
        if not any(actor.moving for actor in self._all()):
            self._frames.stop()
        elif not self._frames.isActive():
            self._frames.start()
