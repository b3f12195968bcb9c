"""After a change of screens, on a Windows that is imitated."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from shlyapa_qt.ui.windows import keyboard_focus
from tests.ui.room import record

OUR_THREAD, THEIR_THREAD = 1, 2


class Windows:
    """Another program is in front. It gives way only to a thread that shares its input."""

    def __init__(self, hung):
        self.user32 = self.kernel32 = self
        self.hung, self.shared, self.in_front = hung, False, "another program"

    def GetCurrentThreadId(self):
        return OUR_THREAD

    def GetForegroundWindow(self):
        return self.in_front

    def GetWindowThreadProcessId(self, window, process):
        return OUR_THREAD if isinstance(window, QWidget) else THEIR_THREAD

    def IsHungAppWindow(self, window):
        return self.hung

    def AttachThreadInput(self, thread, to, shared):
        assert {thread, to} == {OUR_THREAD, THEIR_THREAD} and not self.hung
        self.shared = shared

    def activate(self, window):
        if self.shared:
            self.in_front = window


@pytest.mark.parametrize(
    ("left_ago", "hung", "taken_back"),
    [(0, False, True), (4, False, True), (60, False, False), (0, True, False)],
    ids=["a cable", "Win+P", "the host works elsewhere", "the other program hangs"],
)
def test_the_keyboard_comes_back_if_the_game_had_it(room, monkeypatch, left_ago, hung, taken_back):
    room.open(record())
    windows = room.app.manager._keyboard._windows = Windows(hung)
    monkeypatch.setattr(type(room.window), "activateWindow", lambda window: windows.activate(window))
    monkeypatch.setattr(keyboard_focus, "time", SimpleNamespace(monotonic=lambda: room.now))
    for state in (Qt.ApplicationState.ApplicationActive, Qt.ApplicationState.ApplicationInactive):
        QApplication.instance().applicationStateChanged.emit(state)
    room.now += left_ago
    room.app.screens.unsettle()
    room.app.screens.settle()
    assert (windows.in_front is room.window, windows.shared) == (taken_back, False)
