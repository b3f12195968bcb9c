"""The stage with no window: it is painted into a picture, and only when somebody asks for one."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, QSize, Signal
from PySide6.QtGui import QImage, QPainter, QRegion

from shlyapa_qt.model.play.sketch import Sketch
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.ui.canvas.sheet import Sheet
from shlyapa_qt.ui.stage.parts.turn import CANVAS, SHEET_CORNER
from shlyapa_qt.ui.stage.production import Production
from shlyapa_qt.ui.stage.scenes.repertoire import ScenesOf


class _Patch:
    """A part of the picture, as a surface. It is empty while it is not shown."""

    def __init__(self, place: QRect, damage: Callable[[QRect], None]) -> None:
        self.place, self._damage = place, damage

    def width(self) -> int:
        return self.place.width()

    def height(self) -> int:
        return self.place.height()

    def rect(self) -> QRect:
        return QRect(0, 0, self.width(), self.height())

    def devicePixelRatioF(self) -> float:
        return 1

    def isVisible(self) -> bool:
        return not self.place.isEmpty()

    def update(self, rect: QRect, /) -> None:
        self._damage(rect.translated(self.place.topLeft()) & self.place)


class StageCamera(QObject):
    stirred = Signal()

    def __init__(self, broadcast: Broadcast, scenes_of: ScenesOf, sketch: Sketch, size: QSize, parent: QObject) -> None:
        super().__init__(parent)
        self.picture = QImage(size, QImage.Format.Format_RGB32)
        self._damaged = QRegion()
        self._whole, self._paper = _Patch(self.picture.rect(), self._damage), _Patch(QRect(), self._damage)
        self._sheet = Sheet(sketch, self._paper, self)
        self._production = Production(broadcast, scenes_of, "far", self._whole, self)
        self._production.arranged.connect(self._place_sheet)

    @property
    def moving(self) -> bool:
        return self._production.troupe.moving

    def configure(self, venue: str, *, motion: bool, margin: int) -> None:
        self._production.configure(venue, motion=motion, margin=margin)

    def shoot(self) -> QRegion:
        damaged, self._damaged = self._damaged, QRegion()
        paper = self._paper.place
        with QPainter(self.picture) as painter:
            if not (around := damaged - QRegion(paper)).isEmpty():
                painter.setClipRegion(around)
                self._production.paint(painter, around)
            if not (drawn := damaged & paper).isEmpty():
                painter.setClipRegion(drawn)
                painter.translate(paper.topLeft())
                self._sheet.paint(painter, drawn.boundingRect().translated(-paper.topLeft()))
        return damaged

    def close(self) -> None:
        self._whole.place = self._paper.place = QRect()
        self._production.strike()
        self._sheet.watch(False)
        self.deleteLater()

    def _damage(self, rect: QRect) -> None:
        if not rect.isEmpty():
            was_still = self._damaged.isEmpty()
            self._damaged += rect
            if was_still:
                self.stirred.emit()

    def _place_sheet(self) -> None:
        prop = self._production.troupe.props.get(CANVAS)
        place = self._production.place_of(prop) if prop else QRect()
        if place != self._paper.place:
            self._damage(self._paper.place | place)
            self._paper.place = place
            self._sheet.watch(prop is not None)
            self._sheet.set_corner(SHEET_CORNER * place.width())
