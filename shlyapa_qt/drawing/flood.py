"""Finds the area that a fill covers, on one fixed grid, forgiving the small gaps that a touchpad leaves.

A bitmap is one big integer, row after row, so that Python shifts and masks a million cells at C speed.
"""

from functools import cache

from shlyapa_qt.drawing.contours import trace
from shlyapa_qt.drawing.strokes import MAX_POINTS, Point

COLUMNS, ROWS = 1280, 800
STRIDE = COLUMNS + 32  # spare cells keep a shift from wrapping into the next row
GAP = 8  # openings up to twice this many cells hold the paint in
ROOM = 14  # but only before a place with this much space around its middle; a smaller one is a nook
TUCK = 2  # the paint goes this far under the lines, so that no paper shows between them

_ROW_BYTES = STRIDE // 8


def fill_area(lines: bytes, x: float, y: float) -> list[Point]:
    """The points of a fill poured at (x, y); none if that spot is on a line.

    `lines` holds ROWS rows of STRIDE bits, lowest bit first, set where there is ink.
    """
    ink = int.from_bytes(lines, "little") & _sheet()
    paper = _sheet() ^ ink
    seed = paper & 1 << (min(int(y * ROWS), ROWS - 1) * STRIDE + min(int(x * COLUMNS), COLUMNS - 1))
    if not seed:
        return []
    near_ink = _grow(ink, GAP, _sheet())
    roomy = _sheet() ^ near_ink
    # Paint keeps out of every roomy place but the one that was clicked in or beside; nooks it may enter.
    own = _flood(roomy, _nearest(seed, roomy, paper))
    middles = _sheet() ^ _grow(near_ink, ROOM - GAP, _sheet())
    others = _grow(_flood(roomy ^ own, middles), GAP, paper)
    area = _grow(_flood(paper ^ others | seed, seed | own & -own), TUCK, _sheet())
    rings = trace(_rows(area), MAX_POINTS)
    return [(cx / COLUMNS, cy / ROWS, min(index, 1)) for ring in rings for index, (cx, cy) in enumerate(ring)]


@cache
def _sheet() -> int:
    return _bitmap([(1 << COLUMNS) - 1] * ROWS)


def _rows(bitmap: int) -> list[int]:
    data = bitmap.to_bytes(ROWS * _ROW_BYTES, "little")
    return [int.from_bytes(data[start : start + _ROW_BYTES], "little") for start in range(0, len(data), _ROW_BYTES)]


def _bitmap(rows: list[int]) -> int:
    return int.from_bytes(b"".join(row.to_bytes(_ROW_BYTES, "little") for row in rows), "little")


def _grow(bitmap: int, steps: int, within: int) -> int:
    """Crosses and squares take turns, which grows a nearly round shape."""
    for step in range(steps):
        wide = bitmap | bitmap << 1 | bitmap >> 1
        tall = wide if step % 2 else bitmap
        bitmap = (wide | tall << STRIDE | tall >> STRIDE) & within
    return bitmap


def _nearest(seed: int, goal: int, within: int) -> int:
    """One cell of `goal` that is a short walk from `seed`, or 0."""
    for _ in range(GAP + 1):
        if found := seed & goal:
            return found & -found
        seed = _grow(seed, 2, within)
    return 0


def _flood(free: int, seeds: int) -> int:
    """The cells of `free` that connect to `seeds`, taken a horizontal run at a time."""
    left = _rows(free)
    pending = [(y, row) for y, row in enumerate(_rows(seeds)) if row]
    while pending:
        y, reached = pending.pop()
        while reached := reached & left[y]:
            cell = reached & -reached
            start = (~left[y] & (cell - 1)).bit_length()
            run = ((left[y] + (1 << start)) ^ left[y]) & left[y]
            left[y] ^= run
            pending += [(near, run) for near in (y - 1, y + 1) if 0 <= near < ROWS and run & left[near]]
    return free ^ _bitmap(left)
