"""A word as it is written on a slip, with its picture if it has one."""

from functools import lru_cache

from PySide6.QtCore import QByteArray
from PySide6.QtSvg import QSvgRenderer

from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.paint.lettering import fit, width_of

_LEAST_SIZE = 12


def paint_word(easel: Easel, box: Box, text: str, size: float, picture: bytes | None) -> None:
    """The picture is what a child reads, so it takes all the height that it can, and the letters take what is left."""
    if picture is None:
        easel.text(box, text, size, theme.INK, "display")
        return
    side = min(box.h, 0.45 * box.w)
    gap = side / 6
    pixels, lines = fit(text, "display", min(size, side / 2), box.w - side - gap, box.h, _LEAST_SIZE)
    width = pixels * max(width_of(line, "display") for line in lines) + 1
    both = around(*box.centre, side + gap + width, side)
    paint_picture(easel, both._replace(w=side), picture)
    easel.text(Box(both.x + side + gap, box.y, width, box.h), text, pixels, theme.INK, "display", LEFT)


def beside_picture(easel: Easel, paper: Box, picture: bytes | None) -> Box:
    """Paints the picture at the left end of a slip, and returns the room that is left for its letters."""
    if picture is None:
        return paper
    side, edge = min(0.84 * paper.h, 0.34 * paper.w), min(26, paper.w / 12)
    paint_picture(easel, Box(paper.x + edge, paper.centre[1] - side / 2, side, side), picture)
    taken = edge / 2 + side
    return Box(paper.x + taken, paper.y, paper.w - taken, paper.h)


def paint_picture(easel: Easel, square: Box, picture: bytes) -> None:
    _renderer(picture).render(easel.painter, square.rect)


@lru_cache(maxsize=8)
def _renderer(picture: bytes) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(picture))
