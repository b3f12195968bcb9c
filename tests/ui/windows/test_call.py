"""The stage as an ordinary window, for sharing in a call."""

from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPoint, QRect, Qt

from shlyapa_qt.displays.base import Displays
from shlyapa_qt.ui.screens.placing import hosts_part, stages_part
from tests.engine.speed import games as speed
from tests.ui.room import Key, record


class Capture(Displays):
    def __init__(self):
        self.kept_out = []

    def keep_out_of_capture(self, window):
        self.kept_out.append(window)


def in_a_call(enter, **options):
    room = enter(one_screen=True, **options)
    room.clicks("Connect a TV", "Over a call")
    assert "Never share the whole screen" in room.seen
    room.click("Done")
    return room


def test_the_stage_stands_beside_the_word_and_stays_the_same_window(enter):
    room = in_a_call(enter)
    stage, screen = room.app.stage, room.app.screens.laptop.availableGeometry()
    shared = stage.windowHandle()
    assert "Share only the window" in room.seen and not stage.geometry().intersects(room.window.geometry())
    room.begin(record())
    assert room.window is room.app.explainer and room.secret and room.secret not in room.stage
    assert stage.windowTitle() == "Shlyapa: share this window" and stage.isVisible() and not stage.isFullScreen()
    assert not stage.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    assert screen.contains(stage.geometry()) and screen.contains(room.window.geometry())
    assert not stage.geometry().intersects(room.window.geometry())
    room.key(Key.Key_F11)
    assert room.secret and stage.windowHandle() is shared
    room.clicks("Menu", "New game")
    assert stage.isVisible() and stage.windowHandle() is shared


def test_the_host_is_told_what_matters_in_a_call(enter):
    room = in_a_call(enter)
    room.click("Screens")
    assert "private message" in room.seen
    call, add = (room.find(name).mapToGlobal(QPoint()).y() for name in ("Over a call", "Add a screen"))
    assert call < add
    room.click("Done")
    room.open(record())
    assert "do not share this window" in room.seen and "away from the room" not in room.seen


@pytest.mark.parametrize(("screen", "stage"), [((1366, 768), 598), ((1920, 1080), 952)])
def test_the_shared_window_gets_what_the_host_can_spare(screen, stage):
    laptop = Mock(availableGeometry=lambda: QRect(0, 0, *screen))
    assert stages_part(laptop).width() == stage and not stages_part(laptop).intersects(hosts_part(laptop))


def test_only_the_hosts_windows_are_kept_out_of_capture(enter):
    capture = Capture()
    room = in_a_call(enter, displays=capture)
    assert capture.kept_out[-1] is room.app.manager.setup.windowHandle()
    room.begin(record())
    assert capture.kept_out[-1] is room.app.explainer.windowHandle()
    assert room.app.stage.windowHandle() not in capture.kept_out
    room.clicks("Menu", "Screens")
    capture.kept_out.clear()
    room.clicks("Over a call", "Done", "Back to the game")
    assert room.window is room.app.stage and room.app.stage.isFullScreen() and not capture.kept_out
    assert room.broadcast.status.one_screen and not room.secret


def test_a_second_screen_gets_the_shared_window(room):
    room.clicks("Screens", "Over a call", "Done")
    stage = room.app.stage
    assert room.app.screens.tv.geometry().contains(stage.geometry()) and not stage.isFullScreen()


def test_a_restart_keeps_the_call(enter):
    room = in_a_call(enter)
    room.begin(record())
    room.restart()
    room.clicks("Continue", "Continue")
    assert room.secret and room.app.stage.windowTitle() == "Shlyapa: share this window"


@pytest.mark.parametrize(("call", "seconds"), [(False, 3), (True, 5)])
def test_the_last_try_allows_for_the_lag(enter, call, seconds):
    room = in_a_call(enter) if call else enter()
    room.open(speed.record())
    room.click("Start")
    while room.scene == "playing":
        room.wait(0.5)
    assert room.broadcast.status.last_try == seconds
    room.wait(seconds - 0.5)
    assert room.broadcast.status.late_guess
    room.wait(1)
    assert not room.broadcast.status.late_guess


@pytest.mark.parametrize(("call", "guessed"), [(False, 0), (True, 1)])
def test_space_means_guessed_for_longer_after_the_buzzer(enter, call, guessed):
    room = in_a_call(enter) if call else enter()
    room.begin(record())
    room.wait(60)
    room.wait(3.5)
    room.key(Key.Key_Space, text=" ")
    assert room.moves.count("guess") == guessed
