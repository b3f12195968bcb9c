"""The one QApplication."""

import atexit
import os
import signal
import sys

from PySide6.QtCore import QMessageLogContext, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from shlyapa_qt.console import CommandError, remark
from shlyapa_qt.i18n import tr
from shlyapa_qt.resources import resource


class NoScreenError(CommandError):
    pass


def application_on_screen() -> QApplication:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, names)):
        raise NoScreenError(
            tr("There is no screen to show the game on; `shlyapa demo --out DIR` plays one into pictures.")
        )
    return application()


def application(platform: str = "") -> QApplication:
    existing = QApplication.instance()
    if isinstance(existing, QApplication):
        return existing
    # Python's own handler would raise inside some paint event, where the interrupt is printed and lost.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Offscreen on Windows, Qt knows none of the system's fonts, and complains unless it is shown some.
    os.environ.setdefault("QT_QPA_FONTDIR", str(resource("fonts")))
    # Not `setStyle`: its result makes PySide build every enum of QStyle, which is a twentieth of the start.
    created = _started(["shlyapa", "-style", "Fusion", *(["-platform", platform] if platform else [])])
    if created.platformName() == "offscreen":
        qInstallMessageHandler(_unless_about_the_platform)
        atexit.register(qInstallMessageHandler, None)
    created.setApplicationName("Shlyapa")
    created.setDesktopFileName("shlyapa")
    created.setWindowIcon(QIcon(str(resource("icons", "hat.svg"))))
    # Every window is hidden for a moment when the screens change.
    created.setQuitOnLastWindowClosed(False)
    # A Mac's default is text fields only, which would leave out every button of a game.
    created.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    return created


def _unless_about_the_platform(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Offscreen, Qt remarks on everything that only a real window could do."""
    if not message.startswith("This plugin does not support"):
        remark(message)


def _started(arguments: list[str]) -> QApplication:
    """Qt aborts the process if it cannot reach the screen. Its other remarks on starting mean nothing to a host."""
    reasons: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if context.category.startswith("qt.qpa") or kind == QtMsgType.QtFatalMsg:
            reasons.append(message.strip().partition("\n")[0].rstrip(". "))
        if kind == QtMsgType.QtFatalMsg:
            remark(tr("The screen cannot be opened ({reason}).", reason=reasons[0]))
            os._exit(2)

    if os.environ.get("QT_DEBUG_PLUGINS"):
        return QApplication(arguments)
    qInstallMessageHandler(listen)
    try:
        return QApplication(arguments)
    finally:
        qInstallMessageHandler(None)
