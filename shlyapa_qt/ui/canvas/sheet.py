"""Paints the sketch on a surface as it is being drawn, with the pencil and the round corners."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from shlyapa_qt.model.play.sketch import Sketch
from shlyapa_qt.ui.canvas.pencil import paint_pencil, pencil_bounds
from shlyapa_qt.ui.canvas.picture import Picture
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.surface import Surface

PENCIL_LENGTH = 0.065  # in sheet widths


class Sheet(QObject):
    def __init__(
        self, sketch: Sketch, surface: Surface, parent: QObject, pen_in_hand: Callable[[], bool] = lambda: False
    ) -> None:
        """No pencil is painted while `pen_in_hand`."""
        super().__init__(parent)
        self._sketch, self._surface, self._pen_in_hand = sketch, surface, pen_in_hand
        self._picture = Picture(sketch, self)
        self._radius = 20.0
        self._surround: QColor | None = None
        self._pencil = QRect()
        self.watched = False  # Unlike a widget's isVisible(), false while it is minimised.
        self._picture.damaged.connect(self._repaint_pixels)
        sketch.loaded.connect(self._show_other_sheet)
        sketch.changed.connect(self._refresh)

    @property
    def busy(self) -> bool:
        return self._picture.busy

    def watch(self, watched: bool) -> None:
        self.watched = watched
        if not watched:
            self._picture.drop()

    def set_corner(self, radius_px: float, surround: QColor | None = None) -> None:
        if (radius_px, surround) != (self._radius, self._surround):
            self._radius, self._surround = radius_px, surround
            self._surface.update(self._surface.rect())

    def paint(self, painter: QPainter, dirty: QRect) -> None:
        ratio, width, height = self._surface.devicePixelRatioF(), self._surface.width(), self._surface.height()
        size = QSize(max(1, round(width * ratio)), max(1, round(height * ratio)))
        # Unwatched, this is a grab, which gets no second frame.
        raster = self._picture.raster(size, whole=not self.watched)
        painter.save()
        # One raster pixel to one device pixel, even where the surface starts between two of them.
        painter.scale(1 / ratio, 1 / ratio)
        origin = painter.deviceTransform().map(QPointF())
        painter.translate(QPointF(origin.toPoint()) - origin)
        raster.paint(painter, _scaled(dirty, ratio))
        painter.restore()
        if (tip := self._pencil_tip()) is not None and (live := self._sketch.live):
            colour = live.style.colour if live.style.tool == "pen" else None
            paint_pencil(painter, tip, PENCIL_LENGTH * width, colour)
            self._pencil = pencil_bounds(tip, PENCIL_LENGTH * width)
        self._paint_corners(painter, dirty)

    def _paint_corners(self, painter: QPainter, dirty: QRect) -> None:
        radius, width, height = self._radius, self._surface.width(), self._surface.height()
        corner = QPainterPath(QPointF(-1, -1))
        corner.lineTo(radius, -1)
        corner.arcTo(0, 0, 2 * radius, 2 * radius, 90, 90)
        corner.lineTo(-1, radius)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for x, y in ((0, 0), (width, 0), (0, height), (width, height)):
            if QRectF(x - radius, y - radius, 2 * radius, 2 * radius).intersects(QRectF(dirty)):
                mirrored = QTransform(-1 if x else 1, 0, 0, -1 if y else 1, x, y).map(corner)
                painter.fillPath(mirrored, self._surround or QColor(theme.colours.stage))
        # In a light room, paper needs an edge.
        inside = QRectF(self._surface.rect()).adjusted(radius, radius, -radius, -radius)
        if theme.colours is theme.LIGHT and not inside.contains(QRectF(dirty)):
            painter.setPen(QPen(QColor(theme.colours.outline), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(self._surface.rect()).adjusted(1, 1, -1, -1), radius, radius)

    def _pencil_tip(self) -> QPointF | None:
        live = self._sketch.live
        if live is None or self._pen_in_hand():
            return None
        return QPointF(live.tip[0] * self._surface.width(), live.tip[1] * self._surface.height())

    def _show_other_sheet(self) -> None:
        self._picture.drop()
        self._surface.update(self._surface.rect())

    def _refresh(self) -> None:
        if not self.watched:
            self._picture.drop()
            return
        self._picture.refresh()
        self._surface.update(self._pencil)
        tip = self._pencil_tip()
        self._pencil = QRect() if tip is None else pencil_bounds(tip, PENCIL_LENGTH * self._surface.width())
        self._surface.update(self._pencil)

    def _repaint_pixels(self, pixels: QRect) -> None:
        if not pixels.isEmpty():
            self._surface.update(_scaled(pixels, 1 / self._surface.devicePixelRatioF()))


def _scaled(rect: QRect, factor: float) -> QRect:
    """With a pixel to spare on every side, for rounding."""
    return QTransform.fromScale(factor, factor).mapRect(QRectF(rect)).toAlignedRect().adjusted(-1, -1, 1, 1)
