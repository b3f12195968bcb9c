"""A sheet at one pixel size that follows a list of strokes, painting each only once."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter

from shlyapa_qt.drawing.outline import PIECE
from shlyapa_qt.drawing.smoothing import LiveStroke
from shlyapa_qt.drawing.strokes import Stroke, visible
from shlyapa_qt.ui.canvas.journal import Journal
from shlyapa_qt.ui.canvas.layers import Layers, Mark, marks

# Of a loaded sheet, only this many last strokes are made ready for undo.
UNDO_READY = 200


def effort(stroke: Stroke) -> int:
    """Roughly the work of painting a stroke, in points."""
    return stroke.point_count + PIECE


class Raster:
    def __init__(self, size: QSize, strokes: Sequence[Stroke]) -> None:
        self.size = size
        self.layers = Layers(size)
        self.journal = Journal(self.layers)
        self._painted = list(strokes[: len(strokes) - len(visible(strokes))])
        self._journal_from = len(strokes) - UNDO_READY
        self._live: LiveStroke | None = None
        self._live_painted = 0  # the point of the live stroke up to which it is in the layers
        self._loose: list[Mark] = []  # the rest of it, which may still change
        self._dirty = QRect()

    @property
    def count(self) -> int:
        """How many of the strokes are on the layers."""
        return len(self._painted)

    def rewind(self, strokes: Sequence[Stroke]) -> bool:
        """Take back what was undone. False if the journal does not reach that far, and this raster is no use."""
        while self.count > len(strokes) or (self.count and self._painted[-1] is not strokes[self.count - 1]):
            if not self.journal:
                return False
            self._dirty |= self.journal.roll_back()
            self._painted.pop()
        self._journal_from = min(self._journal_from, len(strokes) - UNDO_READY)
        return True

    def advance(self, strokes: Sequence[Stroke], most_effort: float) -> None:
        while self.count < len(strokes) and most_effort > 0:
            stroke = strokes[self.count]
            first = 0
            undoable = self.count >= self._journal_from
            if self._live is not None and self._live.finished is stroke:
                first, self._live = self._live_painted, None
            elif undoable:
                self.journal.open()
            for mark in marks(stroke, stroke.points_from(first), self.size):
                self._add(mark, undoable)
            self._painted.append(stroke)
            most_effort -= effort(stroke)

    def follow(self, strokes: Sequence[Stroke], live: LiveStroke | None) -> None:
        """Show the live stroke. While earlier strokes are still to be painted, all of it floats above the layers."""
        for mark in self._loose:
            self._dirty |= mark.bounds
        self._loose = []
        if live is None:
            return
        if self._live is None:
            self._live_painted = 0
            if self.count == len(strokes):
                self._live = live
                self.journal.open()
        while self._live is not None and self._live_painted + PIECE < len(live.settled):
            piece = live.settled[self._live_painted : self._live_painted + PIECE + 1]
            self._add(Mark(live.style, piece, self.size), undoable=True)
            self._live_painted += PIECE
        self._loose = marks(live.style, live.settled[self._live_painted :] + live.tail, self.size)
        for mark in self._loose:
            self._dirty |= mark.bounds

    def take_dirty(self) -> QRect:
        """The pixels that changed since the last call."""
        dirty, self._dirty = self._dirty, QRect()
        return dirty

    def paint(self, painter: QPainter, rect: QRect) -> None:
        self.layers.paint(painter, rect)
        for mark in self._loose:
            mark.paint(painter)

    def _add(self, mark: Mark, undoable: bool) -> None:
        if undoable:
            self.journal.save(mark)
        self.layers.add(mark)
        self._dirty |= mark.bounds
