import pytest
import shiboken6
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT, RIGHT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.NoButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


@pytest.fixture
def view(views):
    return views[0]


def at(view, x, y):
    return QPointF(x * view.width(), y * view.height())


def mouse(view, kind, x, y, button, held):
    QApplication.sendEvent(view, QMouseEvent(kind, at(view, x, y), QPointF(), button, held, NO_KEYS))


def press(view, x, y, button=LEFT):
    mouse(view, QEvent.Type.MouseButtonPress, x, y, button, button)


def move(view, x, y, held=LEFT):
    mouse(view, QEvent.Type.MouseMove, x, y, NONE, held)


def release(view, x, y, button=LEFT):
    mouse(view, QEvent.Type.MouseButtonRelease, x, y, button, NONE)


def click(view, x, y):
    press(view, x, y)
    release(view, x, y)


def ends(sketch):
    assert sketch.live is None
    return [(stroke.points[0][:2], stroke.points[-1][:2]) for stroke in sketch.strokes]


@pytest.mark.parametrize("which", [0, 1])
def test_a_drag_in_either_window_draws_the_same_line(sketch, views, which):
    view = views[which]
    move(view, 0.9, 0.9, NONE)
    press(view, 0.1, 0.2)
    move(view, 0.3, 0.4)
    release(view, 0.5, 0.4)
    move(view, 0.9, 0.9, NONE)
    assert ends(sketch) == [((0.1, 0.2), (0.5, 0.4))]


def test_each_click_of_a_double_click_leaves_a_dot(sketch, view):
    QTest.mouseDClick(view.windowHandle(), LEFT, pos=QPoint(200, 100))
    assert [stroke.point_count for stroke in sketch.strokes] == [1, 1]
    assert ends(sketch)[0] == ((0.5, 0.4), (0.5, 0.4))


def test_the_right_button_draws_nothing(sketch, view):
    press(view, 0.1, 0.1, RIGHT)
    move(view, 0.5, 0.5, RIGHT)
    release(view, 0.5, 0.5, RIGHT)
    assert ends(sketch) == []


def test_a_line_stops_at_the_edge_and_starts_again_inside(sketch, view):
    press(view, 0.8, 0.2)
    for spot in [(1.2, 0.2), (1.2, 0.8), (0.9, 0.8)]:
        move(view, *spot)
    release(view, 0.5, 0.8)
    assert ends(sketch) == [((0.8, 0.2), (1, 0.2)), ((0.9, 0.8), (0.5, 0.8))]


@pytest.mark.parametrize("mishap", [lambda view: move(view, 0.9, 0.9, NONE), lambda view: view.hide()])
def test_a_lost_release_ends_the_line(sketch, view, mishap):
    press(view, 0.1, 0.2)
    move(view, 0.3, 0.4)
    mishap(view)
    assert ends(sketch) == [((0.1, 0.2), (0.3, 0.4))]


def test_quitting_with_the_pen_down_is_quiet(sketch, view, qtbot):
    press(view, 0.1, 0.2)
    shiboken6.delete(sketch)
    with qtbot.captureExceptions() as errors:
        view.hide()
    assert errors == []


def test_a_held_button_does_not_mark_the_next_sheet(sketch, view):
    press(view, 0.1, 0.2)
    sketch.load(())
    move(view, 0.3, 0.4)
    release(view, 0.3, 0.4)
    assert ends(sketch) == []


def test_a_click_with_the_fill_pours_once(sketch, view):
    sketch.set_tool("fill")
    sketch.set_hands_free(True)
    click(view, 0.5, 0.5)
    move(view, 0.6, 0.6, NONE)
    assert ([stroke.tool for stroke in sketch.strokes], sketch.live) == (["fill"], None)


def test_hands_free_draws_from_one_click_to_the_next(sketch, view):
    sketch.set_hands_free(True)
    click(view, 0.1, 0.2)
    move(view, 0.3, 0.4, NONE)
    assert sketch.live.tip == pytest.approx((0.3, 0.4))
    click(view, 0.5, 0.4)
    move(view, 0.9, 0.9, NONE)
    assert ends(sketch) == [((0.1, 0.2), (0.5, 0.4))]


def test_hands_free_lifts_the_pen_when_the_pointer_leaves(sketch, view):
    sketch.set_hands_free(True)
    click(view, 0.1, 0.2)
    move(view, 0.3, 0.4, NONE)
    QApplication.sendEvent(view, QEvent(QEvent.Type.Leave))
    move(view, 0.9, 0.9, NONE)
    assert ends(sketch) == [((0.1, 0.2), (0.3, 0.4))]


@pytest.fixture(scope="module")
def touchscreen(qapp):
    return QTest.createTouchDevice()


def touch(view, device, *fingers):
    """Each finger is (id, what it does, x, y)."""
    sequence = QTest.touchEvent(view, device, False)
    for finger, action, x, y in fingers:
        getattr(sequence, action)(finger, at(view, x, y).toPoint(), view)
    sequence.commit()


@pytest.mark.parametrize("hands_free", [False, True])
def test_the_first_finger_draws_and_a_second_does_not(sketch, view, touchscreen, hands_free):
    sketch.set_hands_free(hands_free)
    touch(view, touchscreen, (0, "press", 0.1, 0.2))
    touch(view, touchscreen, (0, "move", 0.3, 0.4), (1, "press", 0.8, 0.8))
    touch(view, touchscreen, (0, "release", 0.5, 0.4), (1, "move", 0.9, 0.8))
    touch(view, touchscreen, (1, "release", 0.9, 0.6))
    assert ends(sketch) == [((0.1, 0.2), (0.5, 0.4))]


def pen(view, kind, x, y, pressure, end=QPointingDevice.PointerType.Pen):
    device = QPointingDevice("pen", 1, QInputDevice.DeviceType.Stylus, end, QInputDevice.Capability.Pressure, 1, 1)
    button = NONE if kind == QEvent.Type.TabletMove else LEFT
    held = LEFT if pressure else NONE
    event = QTabletEvent(kind, device, at(view, x, y), QPointF(), pressure, 0, 0, 0, 0, 0, NO_KEYS, button, held)
    QApplication.sendEvent(view, event)
    assert event.isAccepted(), "or Qt would send it again as a mouse event"


def pen_line(view, pressures, **end):
    pen(view, QEvent.Type.TabletMove, 0.9, 0.9, 0, **end)
    pen(view, QEvent.Type.TabletPress, 0.1, 0.5, pressures[0], **end)
    for step, pressure in enumerate(pressures, 1):
        pen(view, QEvent.Type.TabletMove, 0.1 + step / 50, 0.5, pressure, **end)
    pen(view, QEvent.Type.TabletRelease, 0.1 + len(pressures) / 50, 0.5, 0, **end)


def test_a_pen_presses_harder_and_the_line_swells(sketch, view):
    pen_line(view, [0.1] * 15 + [1] * 15)
    assert ends(sketch) == [((0.1, 0.5), (0.7, 0.5))]
    light, hard = (next(size for x, _, size in sketch.strokes[0].points if x > spot) for spot in (0.25, 0.55))
    assert hard > 2 * light


@pytest.mark.parametrize("tool", ["pen", "fill"])
def test_the_other_end_of_a_pen_erases_and_leaves_the_tool_alone(sketch, view, tool):
    sketch.set_tool(tool)
    pen_line(view, [0.5] * 5, end=QPointingDevice.PointerType.Eraser)
    assert ([stroke.tool for stroke in sketch.strokes], sketch.tool) == (["eraser"], tool)


def test_a_palm_or_a_mouse_does_not_disturb_the_pen(sketch, view, touchscreen):
    pen(view, QEvent.Type.TabletPress, 0.1, 0.2, 0.5)
    touch(view, touchscreen, (0, "press", 0.8, 0.8))
    touch(view, touchscreen, (0, "release", 0.9, 0.8))
    click(view, 0.9, 0.9)
    pen(view, QEvent.Type.TabletRelease, 0.5, 0.4, 0)
    assert ends(sketch) == [((0.1, 0.2), (0.5, 0.4))]


def test_a_palm_that_lands_before_the_pen_leaves_no_mark(sketch, view, touchscreen):
    touch(view, touchscreen, (0, "press", 0.8, 0.8))
    pen(view, QEvent.Type.TabletPress, 0.1, 0.2, 0.5)
    touch(view, touchscreen, (0, "release", 0.9, 0.8))
    pen(view, QEvent.Type.TabletRelease, 0.5, 0.4, 0)
    assert ends(sketch) == [((0.1, 0.2), (0.5, 0.4))]
