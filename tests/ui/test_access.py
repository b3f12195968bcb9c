"""Everything can be done without a mouse, and told by a screen reader."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QPlainTextEdit

from shlyapa_qt.ui.explainer.word_slip import WordSlip
from tests.ui.room import SHIFT, Key
from tests.ui.walk import walk

pytestmark = pytest.mark.usefixtures("unpainted_stage")


def controls(room):
    """Left out are the slip and the peek over a single screen, which have keys of their own."""
    kinds = (QAbstractButton, QLineEdit, QPlainTextEdit)
    found = [w for w in room.within_reach() if isinstance(w, kinds) and w.isEnabled()]
    return [w for w in found if w.window() is room.window and not isinstance(w, WordSlip)]


def tab_round(room):
    """Yields each control once, while it has the focus."""
    met = []
    while True:
        room.key(Key.Key_Tab)
        if (focused := room.window.focusWidget()) in met:
            return
        met.append(focused)
        yield focused


@pytest.mark.parametrize("one_screen", [False, True])
def test_every_control_has_a_name_is_reached_by_tab_and_shows_the_focus(enter, qtbot, one_screen):
    room, faults, compared = enter(one_screen=one_screen), [], set()
    for stop in walk(room, qtbot):
        room.window.activateWindow()  # The offscreen platform gives the keys even to a window that refuses them.
        room.settle()
        wanted, resting = controls(room), room.window.focusWidget()
        if not wanted:
            faults.append((stop, "nothing to press"))
        faults += [(stop, "no name", type(control)) for control in wanted if not control.accessibleName()]
        focused = {}
        for control in tab_round(room):
            look = type(control), control.accessibleName(), control.property("checked")
            focused[control] = None if look in compared else control.grab().toImage()
            compared.add(look)
            if control.visibleRegion().isEmpty():
                faults.append((stop, "out of sight", control.accessibleName()))
        faults += [(stop, "Tab", control.accessibleName()) for control in set(wanted) ^ set(focused)]
        room.window.focusWidget().clearFocus()
        faults += [(stop, "no focus", c.accessibleName()) for c, seen in focused.items() if seen == c.grab().toImage()]
        (resting or room.window).setFocus()
    assert faults == []


def test_tab_keeps_the_order_of_the_set_up_whatever_was_changed(room):
    def order():
        room.window.setFocus()
        return [control.accessibleName() for control in tab_round(room)]

    room.seat()
    before = order()
    room.clicks("Sprint", "With cards", "A real hat", "Our packs", "By rounds", "The whole deck")
    assert order() == before
    first, last = before.index("Our packs"), before.index("Start the game")
    assert first < before.index("The whole deck") < last


def test_the_focus_brings_a_long_list_into_sight_from_either_end(room):
    room.evening.planner.update(players=[f"Guest {n}" for n in range(30)])
    room.settle()
    room.find("Each for themselves").setFocus()
    room.key(Key.Key_Backtab, SHIFT)
    assert room.window.focusWidget().accessibleName() == "Guest 29"
    assert not room.window.focusWidget().visibleRegion().isEmpty()
