import random

import pytest

from shlyapa_qt.drawing.contours import trace
from shlyapa_qt.drawing.flood import COLUMNS, GAP, ROWS, STRIDE, fill_area
from shlyapa_qt.drawing.outline import fill_rings


def frame(left, top, right, bottom, gap=0):
    """Bars of ink around a box, with a gap in the middle of its right side."""
    middle = (top + bottom) // 2
    return [
        *((left, y, right + 4, y + 4) for y in (top, bottom)),
        (left, top, left + 4, bottom),
        (right, top, right + 4, middle),
        (right, middle + gap, right + 4, bottom),
    ]


def pour(bars, x, y):
    rows = [0] * ROWS
    for left, top, right, bottom in bars:
        for row in range(top, bottom):
            rows[row] |= (1 << right) - (1 << left)
    return fill_area(b"".join(row.to_bytes(STRIDE // 8, "little") for row in rows), x / COLUMNS, y / ROWS)


def covers(points, x, y):
    x, y = (x + 0.5) / COLUMNS, (y + 0.5) / COLUMNS
    edges = [edge for ring in fill_rings(points) for edge in zip(ring, ring[1:] + ring[:1], strict=True)]
    return sum((y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges) % 2


def test_an_empty_sheet_fills_to_its_corners():
    assert {point[:2] for point in pour([], COLUMNS, ROWS)} == {(0, 0), (0, 1), (1, 0), (1, 1)}


def test_paint_reaches_the_corners_of_a_shape_and_spares_its_hole():
    area = pour(frame(200, 200, 600, 600) + frame(350, 350, 450, 450), 250, 250)
    assert all(covers(area, *spot) for spot in [(204, 204), (599, 599), (500, 400)])
    assert not any(covers(area, *spot) for spot in [(400, 400), (199, 400), (700, 400)])


@pytest.mark.parametrize(("gap", "leaks"), [(2 * GAP - 1, False), (3 * GAP, True)])
def test_a_small_gap_holds_the_paint_in_and_out(gap, leaks):
    bars = frame(200, 200, 600, 600, gap)
    assert covers(pour(bars, 400, 400), 900, 400) == leaks
    assert covers(pour(bars, 900, 400), 400, 400) == leaks


def test_a_nook_behind_a_narrow_place_is_not_left_white():
    bars = [*frame(200, 200, 600, 600), (224, 200, 228, 228), (200, 224, 214, 228)]
    assert covers(pour(bars, 400, 400), 213, 213)


def test_a_tiny_shape_can_be_filled():
    area = pour(frame(200, 200, 210, 210), 207, 207)
    assert covers(area, 207, 207)
    assert not covers(area, 220, 207)


def test_a_click_on_a_line_fills_nothing():
    assert pour(frame(200, 200, 600, 600), 202, 400) == []


def test_a_ragged_area_is_simplified_to_the_limit():
    chance = random.Random(1)
    rows = [(1 << 100 + chance.randrange(30)) - 1 for _ in range(300)]
    assert 3 <= sum(map(len, trace(rows, 40))) <= 40 < sum(map(len, trace(rows, 4000)))
