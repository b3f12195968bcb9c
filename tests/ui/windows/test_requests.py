"""Phones ask for seats in a running game, and the host answers in the real window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from shlyapa_qt.phones.hub import Hub
from shlyapa_qt.ui.windows.banner import Banner
from shlyapa_qt.ui.windows.request_desk import WITHDRAWN_MS
from tests.phones.pretend_guest import PretendGuest
from tests.ui.reading import words_in
from tests.ui.room import TEAMS, record


class Door:
    def __init__(self, room):
        room.open(record(teams=TEAMS))
        self.room, self.hub = room, Hub(room.evening, room.app.phones)
        self.hub.open()

    def guest(self, device, seat):
        guest = PretendGuest(self.hub, device)
        guest.tap(f"seat:{seat}")
        self.room.settle()
        return guest

    @property
    def asked(self):
        self.room.settle()
        banner = self.room.window.findChild(Banner)
        return words_in(banner) if banner.isVisible() else ""

    @property
    def seats(self):
        return self.hub.seating.holders

    def point_at(self, name):
        button = self.room.find(name)
        point = button.mapTo(self.room.window, button.rect().center())
        QCursor.setPos(self.room.window.mapToGlobal(point))
        return point

    def click_at(self, point):
        QTest.mouseClick(self.room.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point, delay=600)
        self.room.settle()


@pytest.fixture
def door(room):
    door = Door(room)
    yield door
    door.hub.close()


def test_requests_keep_their_order_through_a_lock_and_a_second_click_answers_none(door, qtbot):
    early = PretendGuest(door.hub, "early")
    first = door.guest("first", "Vera")
    early.tap("seat:Vera")
    first.reconnect()
    assert "1 more request is waiting" in door.asked
    allow = door.point_at("Allow")
    door.click_at(allow)
    door.click_at(allow)
    assert door.seats == {"Vera": "first"}
    assert "Another phone has this seat, and will lose it. This one will show the secret words." in door.asked
    qtbot.waitUntil(lambda: door.room.offers("Refuse"))
    door.room.click("Refuse")
    assert (door.seats, door.asked) == ({"Vera": "first"}, "")


def test_a_request_that_is_changed_is_not_replaced_under_the_pointer(door):
    fickle = door.guest("fickle", "Vera")
    allow = door.point_at("Allow")
    door.guest("patient", "Gleb")
    assert door.point_at("Allow") == allow
    fickle.tap("withdraw")
    fickle.tap("seat:Anna")
    QTest.qWait(WITHDRAWN_MS + 300)
    door.click_at(allow)
    assert door.seats == {}
    assert "“Vera”" in door.asked and "withdrawn" in door.asked
    door.room.click("Close")
    assert "“Gleb”" in door.asked


def test_a_withdrawn_request_goes_by_itself_when_the_pointer_is_elsewhere(door):
    guest = door.guest("guest", "Vera")
    QCursor.setPos(door.room.window.mapToGlobal(QPoint(5, 400)))
    guest.tap("withdraw")
    assert "withdrawn" in door.asked
    QTest.qWait(WITHDRAWN_MS + 300)
    assert door.asked == ""
