"""Puts the broadcast's scenes on a surface of any size: a widget, or a picture for a browser."""

from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtGui import QPainter, QRegion, QTransform

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.engine.views import PublicView
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.terms import Act, Place
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.paint.surface import Surface
from shlyapa_qt.ui.stage import scenery
from shlyapa_qt.ui.stage.parts.photos import Album
from shlyapa_qt.ui.stage.parts.scoreboard import coins
from shlyapa_qt.ui.stage.props import Prop
from shlyapa_qt.ui.stage.scenes.current import Direction, scene
from shlyapa_qt.ui.stage.scenes.repertoire import ScenesOf
from shlyapa_qt.ui.stage.troupe import Troupe


class Production(QObject):
    arranged = Signal()  # The props have new places: whatever is laid over them should follow.

    def __init__(
        self, broadcast: Broadcast, scenes_of: ScenesOf, venue: str, surface: Surface, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.troupe = Troupe(surface, self)
        self._broadcast, self._venue, self._surface = broadcast, venue, surface
        self._scenes_of = scenes_of
        self._motion, self._margin, self._replays = False, 0, False
        self._theatre = scenery.Theatre.of(scenery.HEIGHT, 0)
        self._view = QTransform()
        self._scene: tuple[Place | Phase, Act] | None = None
        self._game: PublicView | None = None
        self._album, self._retouches = Album(broadcast.drawing), broadcast.retouches
        broadcast.changed.connect(self.refresh)
        broadcast.ticked.connect(self.refresh)

    def configure(self, venue: str, *, motion: bool, margin: int, replays: bool = False) -> None:
        """Also takes up a new theme or language. A still copy of the stage may have `replays` all the same."""
        self._venue, self._motion, self._margin, self._replays = venue, motion, margin, replays
        self.start_afresh()

    def place_of(self, prop: Prop) -> QRect:
        return self._view.mapRect(prop.box.rect).toRect()

    def refresh(self) -> None:
        if not self._surface.isVisible():
            return
        broadcast = self._broadcast
        name, game = broadcast.shown_scene, broadcast.view if broadcast.place == Place.GAME else None
        moment = name, broadcast.show.act
        moves = self._motion or (self._replays and broadcast.show.act == Act.GALLERY)
        new_scene, motion = moment != self._scene, moves and bool(self._scene)
        if new_scene or broadcast.retouches != self._retouches:
            self._scene, self._retouches, self._album = moment, broadcast.retouches, Album(broadcast.drawing)
        self._fit(len(game.sides) if game and name != Phase.OVER else 0)
        direction = Direction(self._scenes_of, self._theatre, self._venue, self._album, self.troupe.props)
        self.troupe.play(scene(broadcast, direction), motion=motion, new_scene=new_scene)
        if motion and game and self._game and game is not self._game:
            props = self.troupe.props
            source = props["total"].box.centre if "total" in props else (300, self._theatre.floor / 2)
            self.troupe.toss(coins(self._game, game, props, source))
        self._game = game
        self.arranged.emit()

    def paint(self, painter: QPainter, dirty: QRegion) -> None:
        self._paint_scenery(painter, dirty.boundingRect())
        self.troupe.paint(painter, dirty)

    def strike(self) -> None:
        """Frees the pictures, while nobody sees them."""
        self.troupe.dismiss(self._view)

    def start_afresh(self) -> None:
        self._scene = None
        self.troupe.dismiss(self._view)
        self.refresh()

    def _fit(self, sides: int) -> None:
        kept = 1 - 2 * self._margin / 100
        width, height = max(1, self._surface.width() * kept), max(1, self._surface.height() * kept)
        scale = min(width / scenery.WIDTH, height / scenery.HEIGHT)
        theatre = scenery.Theatre.of(min(height / scale, scenery.TALLEST), sides)
        left, top = (
            (self._surface.width() - scale * scenery.WIDTH) / 2,
            (self._surface.height() - scale * theatre.height) / 2,
        )
        view = QTransform(scale, 0, 0, scale, left, top)
        if (theatre, view) != (self._theatre, self._view):
            self._theatre, self._view = theatre, view
            self.troupe.dismiss(self._view)

    def _paint_scenery(self, painter: QPainter, dirty: QRect) -> None:
        """Afresh each time: it is cheap, and a picture of it would weigh as much as the window."""
        to_scene = self._view.inverted()[0]
        whole = to_scene.mapRect(self._surface.rect().toRectF().adjusted(0, 0, 1, 1))
        screen = Box(whole.x(), whole.y(), whole.width(), whole.height())
        painter.save()
        painter.setTransform(self._view, combine=True)
        scenery.paint_scenery(
            Easel(painter), screen, self._theatre.floor, 96 - screen.x, to_scene.mapRect(dirty.toRectF())
        )
        painter.restore()
