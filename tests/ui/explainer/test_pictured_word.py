import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from shlyapa_qt.engine.values import MODES
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.paint.pictured_word import paint_word
from shlyapa_qt.words.pictures import picture_of, picture_table
from tests.ui.room import record

# The picture of this word is a square of one colour, which nothing else in a window has.
SQUARE = {"text": "square"}
ITS_GREEN = QColor("#00d26a").rgb()
BACKDROP = QColor("#123456").rgb()


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return memoryview(bytes(image.constBits())).cast("I").tolist()


def side_of_square(window):
    return pixels(window.grab().toImage()).count(ITS_GREEN) ** 0.5 if window.isVisible() else 0


def start(room, mode, children):
    room.open(record((mode, 1), hat=[SQUARE, {"text": "echo"}], children=children))
    room.session.play("reveal")
    room.session.play("start")
    room.session.peek()
    room.settle()


@pytest.mark.parametrize("mode", MODES)
def test_a_child_sees_a_large_picture_for_as_long_as_the_word(any_room, mode):
    start(any_room, mode, ["Anna"])
    laptop = any_room.app.explainer
    assert side_of_square(laptop) >= 100
    any_room.wait(6)
    assert bool(side_of_square(laptop)) == bool(any_room.secret) == (not any_room.alone and mode != "show")
    any_room.session.pause()
    any_room.settle()
    assert side_of_square(laptop) == 0


def test_a_grown_up_sees_the_word_alone(room):
    start(room, "explain", ["Boris"])
    assert (room.secret, side_of_square(room.app.explainer)) == ("square", 0)


def test_qt_paints_every_picture_without_a_warning(qapp):
    for row in picture_table():
        image = QImage(80, 32, QImage.Format.Format_RGB32)
        image.fill(BACKDROP)
        with QPainter(image) as painter:
            paint_word(Easel(painter), Box(0, 0, 80, 32), " ", 12, picture_of(row["en"]))
        assert sum(pixel != BACKDROP for pixel in pixels(image)) > 60, row
