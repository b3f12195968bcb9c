"""The stage's picture, cut into squares, so that only those that have changed are sent."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QRect
from PySide6.QtGui import QImage, QPainter, QRegion

SIDE = 64  # A multiple of JPEG's blocks, so that a tile does not smear into its neighbour in a sheet.
_PNG_QUALITY = 80  # Lossless, and packed for speed.
_JPEG_QUALITY = 55


class Tiles:
    """Numbered along the rows."""

    def __init__(self, width: int, height: int) -> None:
        self.columns = math.ceil(width / SIDE)
        self.pictures = [QImage()] * (self.columns * math.ceil(height / SIDE))

    def renew(self, picture: QImage, painted: QRegion) -> set[int]:
        """Returns those that differ from what they were."""
        changed = set()
        bounds = painted.boundingRect()
        for row in range(bounds.top() // SIDE, bounds.bottom() // SIDE + 1):
            for column in range(bounds.left() // SIDE, bounds.right() // SIDE + 1):
                number, place = row * self.columns + column, QRect(column * SIDE, row * SIDE, SIDE, SIDE)
                if painted.intersects(place) and (tile := picture.copy(place)) != self.pictures[number]:
                    self.pictures[number] = tile
                    changed.add(number)
        return changed


def packed(tiles: Sequence[QImage], columns: int, *, exact: bool) -> bytes:
    """Side by side in one PNG or JPEG, since a browser takes a while over each picture. It runs on any thread."""
    size = min(len(tiles), columns) * SIDE, math.ceil(len(tiles) / columns) * SIDE
    sheet = QImage(*size, QImage.Format.Format_RGB32)
    sheet.fill(0)  # New memory may hold any old picture.
    with QPainter(sheet) as painter:
        for index, tile in enumerate(tiles):
            painter.drawImage(index % columns * SIDE, index // columns * SIDE, tile)
    file = QBuffer()
    file.open(QIODevice.OpenModeFlag.WriteOnly)
    format_, quality = ("PNG", _PNG_QUALITY) if exact else ("JPEG", _JPEG_QUALITY)
    if not sheet.save(file, format_, quality):  # type: ignore[call-overload]
        raise RuntimeError(f"Qt cannot write {format_}.")
    return bytes(file.data().data())
