"""The shapes that strokes cover, as polygons measured in sheet widths."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, ceil, cos, hypot, pi, sin

from shlyapa_qt.drawing.strokes import SHEET_HEIGHT, Point

Polygon = list[tuple[float, float]]
_Disc = tuple[float, float, float]

# Every line is painted in pieces of this many segments, live or loaded, so both give the same pixels.
PIECE = 12
_ARC_STEP = pi / 10


def pieces(points: Sequence[Point]) -> Iterator[Sequence[Point]]:
    """Each piece starts on the last point of the one before."""
    for start in range(0, len(points), PIECE):
        yield points[start : start + PIECE + 1]


def line_outline(points: Sequence[Point], width: float) -> Polygon:
    """A line with round ends and joints, to be filled under the non-zero rule."""
    discs: list[_Disc] = []
    for x, y, thickness in points:
        if not discs or discs[-1][:2] != (x, y * SHEET_HEIGHT):
            discs.append((x, y * SHEET_HEIGHT, thickness * width / 2))
    if len(discs) < 2:
        return _arc(discs[0], 0, 2 * pi) if discs else []
    return _side(discs) + _side(discs[::-1])


def fill_rings(points: Sequence[Point]) -> list[Polygon]:
    """The borders of a fill, to be filled together under the even-odd rule."""
    rings: list[Polygon] = []
    for x, y, thickness in points:
        if thickness == 0 or not rings:
            rings.append([])
        rings[-1].append((x, y * SHEET_HEIGHT))
    return rings


def _arc(disc: _Disc, start: float, sweep: float) -> Polygon:
    x, y, radius = disc
    count = max(1, ceil(sweep / _ARC_STEP))
    angles = [start + sweep * index / count for index in range(count + 1)]
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _side(discs: list[_Disc]) -> Polygon:
    """One edge of a line, and the cap at its far end."""
    normals = []
    for (x0, y0, _), (x1, y1, _) in pairwise(discs):
        length = hypot(x1 - x0, y1 - y0)
        normals.append(((y1 - y0) / length, (x0 - x1) / length, length))
    edge: Polygon = []
    for disc, ((ax, ay, before), (bx, by, after)) in zip(discs[1:], pairwise(normals), strict=False):
        x, y, radius = disc
        turn, straightness = ax * by - ay * bx, ax * bx + ay * by
        if straightness > 0.95 and -turn * radius < min(before, after):
            mitre = radius / (1 + straightness)
            edge.append((x + (ax + bx) * mitre, y + (ay + by) * mitre))
        elif turn >= 0:
            edge += _arc(disc, atan2(ay, ax), atan2(abs(turn), straightness))
        else:
            # The inside of a tight turn goes through the centre, or its loop would cut a hole in the line.
            edge += [(x + ax * radius, y + ay * radius), (x, y), (x + bx * radius, y + by * radius)]
    return edge + _arc(discs[-1], atan2(normals[-1][1], normals[-1][0]), pi)
