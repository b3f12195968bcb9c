"""Places that can be compared from one screen to another.

Qt scales a screen's size but not its corner. So at 150% its rectangles lie apart where the real screens touch, and a
window that is on both seems to be on one. Here everything is in the desktop's own units.
"""

from PySide6.QtCore import QMarginsF, QRect, QRectF
from PySide6.QtGui import QGuiApplication, QScreen


def on_desktop(area: QRect, screen: QScreen) -> QRectF:
    """`area` is as Qt gives it for something that belongs to `screen`."""
    corner, scale = screen.geometry().topLeft().toPointF(), _scale_of(screen)
    return QRectF(corner + (area.topLeft().toPointF() - corner) * scale, area.size().toSizeF() * scale)


def area_of(screen: QScreen) -> QRectF:
    """Less a pixel all round, because Qt has rounded its size, and that must not make neighbours overlap."""
    return on_desktop(screen.geometry(), screen).marginsRemoved(QMarginsF(1, 1, 1, 1) * _scale_of(screen))


def overlap(screen: QScreen, other: QScreen) -> bool:
    return area_of(screen).intersects(area_of(other))


def _scale_of(screen: QScreen) -> float:
    """macOS and Wayland scale by themselves, and their desktops are measured as Qt measures them."""
    return 1 if QGuiApplication.platformName().startswith(("cocoa", "wayland")) else screen.devicePixelRatio()
