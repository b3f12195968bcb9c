"""The one QApplication."""

import os
import sys

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from shlyapa_qt.resources import resource


def has_screen() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))


def application(platform: str = "") -> QApplication:
    existing = QApplication.instance()
    if isinstance(existing, QApplication):
        return existing
    created = QApplication(["shlyapa", *(["-platform", platform] if platform else [])])
    created.setApplicationName("Shlyapa")
    created.setDesktopFileName("shlyapa")
    created.setStyle("Fusion")
    created.setWindowIcon(QIcon(str(resource("icons", "hat.svg"))))
    # Every window is hidden for a moment when the screens change.
    created.setQuitOnLastWindowClosed(False)
    return created
