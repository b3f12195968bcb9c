"""Everything is in sight without scrolling, on a small screen too."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen

from shlyapa_qt.ui.widgets.basics import Scroll
from tests.engine.speed.games import record as speed_record
from tests.ui.room import NAMES, TEAMS, record

LONG_NAMES = [f"Константин Петрович {number}" for number in range(12)]
HAT = [{"text": f"достопримечательность {number}"} for number in range(30)]


def boxed_turn(room):
    room.begin(record(("explain", 4), players=LONG_NAMES, hat=HAT))
    for name in LONG_NAMES[1:4]:
        room.session.play("guess", by=[name])


def speed_turn(room):
    room.open(speed_record(players=NAMES, teams=TEAMS, stages=["explain"], hat=HAT))
    room.session.play("start")
    for _ in range(15):
        room.session.play("guess")


@pytest.mark.parametrize("one_screen", [False, True], ids=["two screens", "one screen"])
@pytest.mark.parametrize("turn", [boxed_turn, speed_turn])
def test_every_row_of_corrections_is_whole(enter, unpainted_stage, one_screen, turn):
    room = enter(one_screen=one_screen, language="ru")
    turn(room)
    room.session.play("give_up")
    room.wait(4)
    if one_screen:
        room.click("Исправить ход")
    (scroll,) = room.within_reach(Scroll)
    assert scroll.verticalScrollBar().maximum() == 0
    assert scroll.inner.width() <= scroll.viewport().width()


@pytest.mark.parametrize("one_screen", [False, True], ids=["two screens", "one screen"])
def test_the_window_can_be_as_narrow_as_its_screen(enter, monkeypatch, one_screen):
    monkeypatch.setattr(QScreen, "availableSize", lambda screen: QSize(608, 1080))
    room = enter(one_screen=one_screen)
    room.begin(record())
    assert 0 < room.window.minimumWidth() <= 608
