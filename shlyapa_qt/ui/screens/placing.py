"""Putting a window on a screen, and finding out where it is."""

from PySide6.QtCore import QDeadlineTimer, QEventLoop, QMargins, QRect, QRectF, Qt, QThread
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from shlyapa_qt.displays.geometry import area_of, on_desktop

# A maximised window's border may lie over the next screen.
_OVERHANG = QMargins(16, 16, 16, 16)
# Room for the title bar of a window that is no longer maximised.
_FRAME = QMargins(32, 40, 32, 8)
# Beside the stage's window, the host's gets half of the screen, or more where its text would be too small to read.
_LEGIBLE_WIDTH, _HOSTS_MOST = 760, 0.64
_SIDE_BY_SIDE = QMargins(4, 40, 4, 8)
_FIRST_FRAME_MS = 500
# Spelt out, so that the green button zooms and does not open a Space.
_MAC_TITLE_BAR = (
    Qt.WindowType.CustomizeWindowHint
    | Qt.WindowType.WindowTitleHint
    | Qt.WindowType.WindowCloseButtonHint
    | Qt.WindowType.WindowMinMaxButtonsHint
)


def on_wayland() -> bool:
    """There a program is told no positions, and may choose the screen of a full-screen window only."""
    return QGuiApplication.platformName().startswith("wayland")


def _on_a_mac() -> bool:
    return QGuiApplication.platformName() == "cocoa"


def put(window: QWidget, screen: QScreen, full: bool) -> None:
    """`setScreen` alone does not move a window."""
    _prepare(window, screen, full)
    if full and _on_a_mac():
        # A true full screen is a Space of its own, which stays behind, black, when its window is hidden.
        window.setGeometry(screen.availableGeometry())
        window.show()
    elif full:
        window.setGeometry(screen.geometry())
        window.showFullScreen()
    else:
        window.setGeometry(screen.availableGeometry().marginsRemoved(_FRAME))
        # A window that opens maximised may land on the primary screen, whichever it was sent to.
        if screen is QGuiApplication.primaryScreen():
            window.showMaximized()
        else:
            window.show()


def _hosts_width(area: QRect) -> int:
    return max(area.width() // 2, min(_LEGIBLE_WIDTH, round(_HOSTS_MOST * area.width())))


def hosts_part(screen: QScreen) -> QRect:
    """Of a screen that holds the stage's window too."""
    area = screen.availableGeometry()
    area.setWidth(_hosts_width(area))
    area = area.marginsRemoved(_SIDE_BY_SIDE)
    area.setHeight(min(area.height(), area.width() * 2 // 3))
    return area


def stages_part(screen: QScreen) -> QRect:
    area = screen.availableGeometry()
    area.setLeft(area.left() + _hosts_width(area))
    area = area.marginsRemoved(_SIDE_BY_SIDE)
    area.setHeight(area.width() * 9 // 16)
    return area


def put_within(window: QWidget, screen: QScreen, part: QRect) -> None:
    _prepare(window, screen, full=False)
    window.setGeometry(part)
    window.show()


def _prepare(window: QWidget, screen: QScreen, full: bool) -> None:
    if _on_a_mac():
        kept = window.windowFlags() & (Qt.WindowType.WindowType_Mask | Qt.WindowType.WindowStaysOnTopHint)
        window.setWindowFlags(kept | (Qt.WindowType.FramelessWindowHint if full else _MAC_TITLE_BAR))
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setScreen(screen)


def fills_screen(window: QWidget) -> bool:
    return window.isFullScreen() or bool(window.windowFlags() & Qt.WindowType.FramelessWindowHint)


def wait_for_first_frame(window: QWidget) -> None:
    """A real desktop answers `show` a moment later, and work begun before that would hold the frame back."""
    deadline = QDeadlineTimer(_FIRST_FRAME_MS)
    while not window.windowHandle().isExposed() and not deadline.hasExpired():
        QThread.msleep(1)
        QGuiApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def forget_place(window: QWidget) -> None:
    """The system's window remembers its old screen and scale, and may go back there. A new one has no past."""
    if not window.isVisible():
        # One that stays above this window knows it by its old name, and would open under the new one.
        for child in window.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if child.isWindow():
                forget_place(child)
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.destroy()


def reaches(window: QWidget, screen: QScreen) -> bool:
    if on_wayland():
        return window.screen() is screen
    return _inside_of(window).intersects(area_of(screen))


def is_mostly_on(window: QWidget, screen: QScreen) -> bool:
    return area_of(screen).contains(_inside_of(window).center())


def _inside_of(window: QWidget) -> QRectF:
    # The system's window is always measured by the screen that it names. A widget may lag behind.
    shown = window.windowHandle() or window
    return on_desktop(shown.geometry().marginsRemoved(_OVERHANG), shown.screen())
