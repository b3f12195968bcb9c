"""Getting the keyboard back after a change of screens, in which every window was hidden."""

import ctypes
import sys
import time
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

# The panel of Win+P has the keyboard while the host chooses. One who left longer ago is working in another program.
LATELY_SECONDS = 10


class KeyboardFocus(QObject):
    def __init__(self, application: QGuiApplication) -> None:
        super().__init__()
        self._windows: Any = None
        if sys.platform == "win32":
            self._windows = ctypes.windll
        self._active = application.applicationState() == Qt.ApplicationState.ApplicationActive
        self._left_at = -float("inf")
        application.applicationStateChanged.connect(self._follow)

    def take_back(self, window: QWidget) -> None:
        """Other systems give it to a window that asks. Windows gives it only to the program with the last input."""
        if self._windows is None or not (self._active or time.monotonic() - self._left_at < LATELY_SECONDS):
            return
        user32, ours = self._windows.user32, self._windows.kernel32.GetCurrentThreadId()
        in_front = user32.GetForegroundWindow()
        theirs = user32.GetWindowThreadProcessId(in_front, None)
        # Two threads that share their input count as one program. Sharing with one that hangs would hang us too.
        if theirs not in (0, ours) and not user32.IsHungAppWindow(in_front):
            user32.AttachThreadInput(theirs, ours, True)
            window.activateWindow()
            user32.AttachThreadInput(theirs, ours, False)

    def _follow(self, state: Qt.ApplicationState) -> None:
        if self._active:
            self._left_at = time.monotonic()
        self._active = state == Qt.ApplicationState.ApplicationActive
