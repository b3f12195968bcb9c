"""Putting a window on a screen, and finding out where it is."""

from PySide6.QtCore import QDeadlineTimer, QEventLoop, QMargins, Qt, QThread
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

# A maximised window's border may lie over the next screen.
_OVERHANG = QMargins(16, 16, 16, 16)
# Room for the title bar of a window that is no longer maximised.
_FRAME = QMargins(32, 40, 32, 8)
_FIRST_FRAME_MS = 500


def on_wayland() -> bool:
    """There a program is told no positions, and may choose the screen of a full-screen window only."""
    return QGuiApplication.platformName().startswith("wayland")


def put(window: QWidget, screen: QScreen, full: bool) -> None:
    """`setScreen` alone does not move a window."""
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setScreen(screen)
    window.setGeometry(screen.geometry() if full else screen.availableGeometry().marginsRemoved(_FRAME))
    window.showFullScreen() if full else window.showMaximized()


def wait_for_first_frame(window: QWidget) -> None:
    """A real desktop answers `show` a moment later, and work begun before that would hold the frame back."""
    deadline = QDeadlineTimer(_FIRST_FRAME_MS)
    while not window.windowHandle().isExposed() and not deadline.hasExpired():
        QThread.msleep(1)
        QGuiApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def forget_place(window: QWidget) -> None:
    """The system's window remembers its old screen and scale, and may go back there. A new one has no past."""
    if not window.isVisible():
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.destroy()


def reaches(window: QWidget, screen: QScreen) -> bool:
    if on_wayland():
        return window.screen() is screen
    return window.geometry().marginsRemoved(_OVERHANG).intersects(screen.geometry())
