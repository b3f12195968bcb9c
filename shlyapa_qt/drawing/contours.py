"""Traces the borders of a bitmap into a few polygons."""

from collections import defaultdict
from collections.abc import Sequence
from math import hypot

Corner = tuple[int, int]

TOLERANCE = 0.9  # cells by which a polygon may stray from the staircase that it replaces


def trace(rows: Sequence[int], limit: int) -> list[list[Corner]]:
    """Rings that cover the set bits under the even-odd rule, with at most `limit` corners in all."""
    rings = sorted(_staircases(rows), key=len, reverse=True)
    tolerance = TOLERANCE
    while True:
        rings = [simple for ring in rings if len(simple := _simplify(ring, tolerance)) > 2]
        if sum(map(len, rings)) <= limit:
            return rings
        tolerance *= 1.5


def _staircases(rows: Sequence[int]) -> list[list[Corner]]:
    # Along any row or column, a border runs from the first corner to the second, the third to the fourth, and so on.
    across: dict[Corner, Corner] = {}
    columns: defaultdict[int, list[Corner]] = defaultdict(list)
    for y, (above, below) in enumerate(zip([0, *rows], [*rows, 0], strict=True)):
        change = above ^ below
        bits = change ^ change << 1
        corners = []
        while bits:
            x = bits.bit_length() - 1
            bits ^= 1 << x
            corners.append((x, y))
            columns[x].append((x, y))
        across |= _pairs(corners)
    down = _pairs([corner for column in columns.values() for corner in column])
    rings = []
    for corner in list(across):
        ring = []
        while corner in across:
            other = across.pop(corner)
            del across[other]
            ring += [corner, other]
            corner = down[other]
        if ring:
            rings.append(ring)
    return rings


def _pairs(corners: list[Corner]) -> dict[Corner, Corner]:
    return {corner: corners[index ^ 1] for index, corner in enumerate(corners)}


def _simplify(ring: list[Corner], tolerance: float) -> list[Corner]:
    """Douglas-Peucker, on the two halves of a ring."""
    closed = [*ring, ring[0]]
    half = len(ring) // 2
    kept = {0, half}
    spans = [(0, half), (half, len(ring))]
    while spans:
        first, last = spans.pop()
        (x0, y0), (x1, y1) = closed[first], closed[last]
        dx, dy = x1 - x0, y1 - y0
        strays = [abs((x - x0) * dy - (y - y0) * dx) for x, y in closed[first + 1 : last]]
        if strays and (worst := max(strays)) > tolerance * hypot(dx, dy):
            split = first + 1 + strays.index(worst)
            kept.add(split)
            spans += [(first, split), (split, last)]
    return [ring[index] for index in sorted(kept)]
