"""Undo without repainting: the pixels that the latest strokes covered up, kept within a memory budget."""

import zlib
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter

from shlyapa_qt.ui.canvas.layers import FORMAT, Layer, Layers, Mark

CELLS_ACROSS = 80
# Bytes kept for each pixel of the sheet. The newest stroke is kept whatever it takes.
BUDGET = 4


@dataclass(slots=True)
class _Strip:
    layer: Layer
    rect: QRect
    data: bytes


@dataclass(slots=True)
class _Patch:
    raw: list[_Strip] = field(default_factory=list)
    packed: list[_Strip] = field(default_factory=list)


class Journal:
    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        self._sheet = QRect(0, 0, layers.size.width(), layers.size.height())
        self._cell = max(8, layers.size.width() // CELLS_ACROSS)
        self._patches: deque[_Patch] = deque()
        self._saved: dict[tuple[Layer, int], int] = {}  # for each row, a bit for each cell that the newest patch holds
        self.bytes = 0

    def __len__(self) -> int:
        return len(self._patches)

    def open(self) -> None:
        """Start the patch of the next stroke."""
        self._patches.append(_Patch())
        self._saved = {}

    def save(self, mark: Mark) -> None:
        """Call before `mark` is painted."""
        rows = self._cells_under(mark)
        for layer in self._layers.touched_by(mark.style):
            image = self._layers.image(layer)
            for row, cells in rows.items():
                saved = self._saved.get((layer, row), 0)
                self._saved[layer, row] = saved | cells
                for first, count in _runs(cells & ~saved):
                    rect = QRect(first * self._cell, row * self._cell, count * self._cell, self._cell) & self._sheet
                    if not rect.isEmpty():
                        pixels = image.copy(rect)
                        self._patches[-1].raw.append(_Strip(layer, rect, bytes(pixels.constBits())))
                        self.bytes += pixels.sizeInBytes()
        # Twice the budget, because what is still raw will shrink when there is a moment to pack it.
        self._trim(2 * BUDGET)

    def roll_back(self) -> QRect:
        """Restore the newest patch, and return the part of the sheet that changed."""
        patch = self._patches.pop()
        changed = QRect()
        for strips, packed in ((patch.raw, False), (patch.packed, True)):
            for strip in strips:
                self.bytes -= len(strip.data)
                data = zlib.decompress(strip.data) if packed else strip.data
                pixels = QImage(data, strip.rect.width(), strip.rect.height(), FORMAT)
                with QPainter(self._layers.image(strip.layer)) as painter:
                    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                    painter.drawImage(strip.rect.topLeft(), pixels)
                changed |= strip.rect
        return changed

    def pack(self, most_bytes: int) -> bool:
        """Compress a little, and say whether all is done. The newest patch, the likeliest to be undone, stays raw."""
        for patch in list(self._patches)[:-1]:
            while patch.raw:
                if most_bytes <= 0:
                    return False
                strip = patch.raw.pop()
                data = zlib.compress(strip.data, 1)
                patch.packed.append(_Strip(strip.layer, strip.rect, data))
                most_bytes -= len(strip.data)
                self.bytes += len(data) - len(strip.data)
        self._trim(BUDGET, spare_newest=True)
        return True

    def _trim(self, bytes_per_pixel: int, spare_newest: bool = False) -> None:
        limit = bytes_per_pixel * self._sheet.width() * self._sheet.height()
        if spare_newest and self._patches:
            limit += sum(len(strip.data) for strip in self._patches[-1].raw)
        while self.bytes > limit and len(self._patches) > 1:
            oldest = self._patches.popleft()
            self.bytes -= sum(len(strip.data) for strip in oldest.raw + oldest.packed)

    def _cells_under(self, mark: Mark) -> dict[int, int]:
        rows: dict[int, int] = {}
        for box in self._boxes(mark):
            left, top, right, bottom = (max(int(edge) // self._cell, 0) for edge in box)
            for row in range(top, bottom + 1):
                rows[row] = rows.get(row, 0) | (2 << right) - (1 << left)
        return rows

    def _boxes(self, mark: Mark) -> Iterator[tuple[float, float, float, float]]:
        """Boxes that cover a mark: one for each segment, since a slanted line leaves most of its bounds alone."""
        if mark.style.tool in ("fill", "clear") or len(mark.points) < 2:
            yield mark.bounds.left() - 1, mark.bounds.top() - 1, mark.bounds.right() + 1, mark.bounds.bottom() + 1
            return
        width, height = self._sheet.width(), self._sheet.height()
        # A little over the radius, for mitres and antialiasing; a sheet that is not 16:10 stretches the pen.
        reach = 0.52 * mark.style.width * max(point[2] for point in mark.points) * max(width, 1.6 * height) + 1
        for (x0, y0), (x1, y1) in pairwise([(x * width, y * height) for x, y, _ in mark.points]):
            yield min(x0, x1) - reach, min(y0, y1) - reach, max(x0, x1) + reach, max(y0, y1) + reach


def _runs(bits: int) -> Iterator[tuple[int, int]]:
    """The first bit and the length of each run of ones."""
    while bits:
        lowest = bits & -bits
        run = bits & ~(bits + lowest)
        yield lowest.bit_length() - 1, run.bit_count()
        bits ^= run
