import pytest
from hypothesis import given
from hypothesis import strategies as st

from shlyapa_qt.drawing.smoothing import LiveStroke


def line(positions, tool="pen", pressure=None, pace=0.008):
    live = LiveStroke(tool, "#24101F", 0.007, *positions[0], pressure, 0)
    for tick, position in enumerate(positions[1:], 1):
        live.extend(*position, pressure, tick * pace)
    return live.finish().points


def middle_thickness(points):
    return points[len(points) // 2][2]


STRAIGHT = [(0.1 + step / 100, 0.5) for step in range(61)]


@pytest.mark.parametrize("repeats", [1, 50])
def test_a_click_leaves_one_plump_dot(repeats):
    [(x, y, thickness)] = line([(0.3, 0.4)] * repeats)
    assert (x, y) == (0.3, 0.4)
    assert thickness > middle_thickness(line(STRAIGHT))


def test_repeated_points_change_nothing():
    assert line([position for position in STRAIGHT for _ in range(3)], pace=0) == line(STRAIGHT, pace=0)


def test_a_pen_tapers_at_both_ends_and_an_eraser_does_not():
    points = line(STRAIGHT, pressure=0.5)
    assert max(points[0][2], points[-1][2]) < 0.6 * middle_thickness(points)
    assert {thickness for _, _, thickness in line(STRAIGHT, "eraser", pressure=0.1)} == {1}


def test_pressure_thickens_a_line_and_speed_thins_it():
    assert middle_thickness(line(STRAIGHT, pressure=1)) > 2 * middle_thickness(line(STRAIGHT, pressure=0.1))
    assert middle_thickness(line(STRAIGHT, pace=0.005)) < 0.7 * middle_thickness(line(STRAIGHT, pace=0.05))


def test_a_shaky_hand_gives_a_calm_line():
    shaky = [(0.1 + step / 500, 0.5 + 0.004 * (-1) ** step) for step in range(200)]
    assert max(abs(y - 0.5) for x, y, _ in line(shaky) if 0.15 < x < 0.45) < 0.001


def test_a_rest_makes_a_sharp_corner():
    live = LiveStroke("pen", "#24101F", 0.007, 0.1, 0.5, None, 0)
    for step in range(1, 41):
        live.extend(0.1 + step / 100, 0.5, None, step * 0.008)
    for step in range(1, 21):
        live.extend(0.5, 0.5 + step / 100, None, 1 + step * 0.008)
    assert min(abs(x - 0.5) + abs(y - 0.5) for x, y, _ in live.finish().points) < 0.004


unit = st.floats(0, 1)


@given(st.lists(st.tuples(unit, unit, st.none() | unit, unit), min_size=1, max_size=25))
def test_what_has_settled_never_changes_and_the_line_reaches_the_pointer(events):
    live = LiveStroke("pen", "#24101F", 0.02, *events[0])
    for event in events[1:]:
        settled = list(live.settled)
        live.extend(*event)
        assert live.settled[: len(settled)] == settled
        assert live.tail[-1][:2] == pytest.approx(event[:2], abs=1e-4)
    points = live.finish().points
    assert points == (*live.settled, *live.tail)
    assert points[0][:2] == pytest.approx(events[0][:2], abs=1e-4)
