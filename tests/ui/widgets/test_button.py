"""When a button is lit."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor

from tests.ui.room import Key


def point_at(room, button, shift=0):
    QCursor.setPos(button.mapToGlobal(button.rect().center() + QPoint(shift, 0)))
    room.settle()


@pytest.fixture(autouse=True)
def pointer_put_back(qapp):
    before = QCursor.pos()
    yield
    QCursor.setPos(before)


def test_a_button_is_dark_after_its_dialog_until_the_pointer_moves_on_it(room):
    button = room.find("Phones")
    point_at(room, room.find("How to play"))
    dark = button.grab().toImage()
    point_at(room, button)
    assert button.grab().toImage() != dark
    room.click(button)
    room.key(Key.Key_Escape)
    assert button.underMouse() and button.grab().toImage() == dark
    point_at(room, button, 3)
    assert button.grab().toImage() != dark
