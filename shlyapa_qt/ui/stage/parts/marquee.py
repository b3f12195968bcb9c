"""The big timer: a sign whose bulbs go out."""

import math
from functools import cache

from PySide6.QtGui import QPainterPath

from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.description.tempo import TICKING_SECONDS
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import Easel, faded, gradient
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.stage.props import Prop, label

_DARK = theme.DARK  # The sign is an object: it looks the same in a light room.


def rim(box: Box) -> float:
    return 54 if box.w > 600 else 34


def sign(box: Box, seconds: int, allowed: int | None, *, alarm: bool = False) -> list[Prop]:
    """The frame and its bulbs. Each bulb is a prop, so that a second of the clock repaints little."""
    sockets = _sockets(box)
    lit = len(sockets) if allowed is None or alarm else math.ceil(len(sockets) * seconds / allowed)
    bulbs = (Prop(f"bulb:{box.w}:{index}", socket, _bulb, (index < lit,)) for index, socket in enumerate(sockets))
    return [Prop(f"sign:{box.w}", box, _frame, (rim(box), alarm)), *bulbs]


@cache
def _sockets(box: Box) -> tuple[Box, ...]:
    """Clockwise from the top."""
    edge, track = rim(box), QPainterPath()
    track.addRoundedRect(box.inset(edge / 2).rect, 0.8 * edge, 0.8 * edge)
    count = 48 if box.w > 600 else 32
    top_middle = (box.w - edge) / 2 / track.length() + 0.01
    points = (track.pointAtPercent((top_middle + index / count) % 1) for index in range(count))
    return tuple(around(point.x(), point.y(), 0.72 * edge) for point in points)


def digits(box: Box, seconds: int, allowed: int | None, note: str = "") -> list[Prop]:
    inner = box.inset(rim(box) + 14)
    big = box.w > 600
    urgent = allowed is not None and seconds <= TICKING_SECONDS
    face = captions.clock_face(seconds, allowed)
    caption = trn("second left of {all}", "seconds left of {all}", seconds, all=allowed) if allowed else tr("no limit")
    size = (400 if big else 176) * (1 if len(face) < 3 else 0.72)
    colour = _DARK.penalty if urgent else _DARK.text
    figure = label("digits", inner.band(0.09 * inner.h, 0.68 * inner.h), face, size, colour, "display")
    return [
        figure._replace(key=f"digits:{seconds}", enter="swell") if urgent and not note else figure,
        label("unit", inner.band(0.8 * inner.h, 0.18 * inner.h), note or caption, 44 if big else 30, _DARK.muted),
    ]


def count_in(box: Box, count: int, call: str) -> list[Prop]:
    inner = box.inset(rim(box) + 14)
    figure = label(f"count:{count}", inner.band(0.26 * inner.h, 0.66 * inner.h), str(count), 340, theme.GOLD, "display")
    return [
        label("call", inner.band(0.04 * inner.h, 0.2 * inner.h, 20), call, 76, theme.CREAM, "display"),
        figure._replace(enter="pop"),
    ]


def _frame(easel: Easel, box: Box, edge: float, alarm: bool) -> None:
    easel.raised(box, gradient(box, theme.CRIMSON, "#74132C"), 1.25 * edge, 12)
    easel.box(box.inset(edge), _DARK.penalty if alarm else _DARK.floor, 0.42 * edge, theme.TRIM, 3)


def _bulb(easel: Easel, box: Box, lit: bool) -> None:
    rings = ((faded(theme.GOLD, 0.28), 0.5), (theme.GOLD, 0.33), (theme.CREAM, 0.19)) if lit else (("#3A0A1A", 0.27),)
    for colour, radius in rings:
        easel.disc(*box.centre, radius * box.w, colour)
