"""Which screen is the laptop's, and which the TV's."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen

from shlyapa_qt.model.kept import Kept
from shlyapa_qt.model.settings import Settings

# A system reports one change of cable in several steps, and the window manager needs a moment too.
SETTLE_MS = 200
_BUILT_IN = re.compile(r"edp|lvds|dsi|built-in|color lcd|встроен", re.IGNORECASE)


class Screens(QObject):
    unsettled = Signal()  # Sent at once, before any window can have moved.
    settled = Signal()
    swapped = Signal()

    def __init__(self, application: QGuiApplication, settings: Kept[Settings], *, only_one: bool) -> None:
        super().__init__()
        self._settings, self.only_one = settings, only_one
        self._timer = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._timer.timeout.connect(self.settle)
        application.screenAdded.connect(self._adopt)
        application.screenRemoved.connect(self.unsettle)
        application.primaryScreenChanged.connect(self.unsettle)
        for screen in application.screens():
            screen.geometryChanged.connect(self.unsettle)

    @property
    def settling(self) -> bool:
        return self._timer.isActive()

    @property
    def laptop(self) -> QScreen:
        return self._pair()[0]

    @property
    def tv(self) -> QScreen | None:
        return self._pair()[1]

    def swap(self) -> None:
        if self.tv:
            name = _name(self.laptop)
            self.unsettle()
            self._settings.update(stage_screen=name)
            self.swapped.emit()

    def unsettle(self) -> None:
        self._timer.start()
        self.unsettled.emit()

    def settle(self) -> None:
        self._timer.stop()
        self.settled.emit()

    def stop(self) -> None:
        self._timer.stop()
        self.blockSignals(True)

    def _adopt(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self.unsettle)
        self.unsettle()

    def _pair(self) -> tuple[QScreen, QScreen | None]:
        primary = QGuiApplication.primaryScreen()
        screens = sorted(QGuiApplication.screens(), key=lambda s: (not _BUILT_IN.search(s.name()), s is not primary))
        screens = _unmirrored(screens) or [primary]
        if self.only_one or len(screens) == 1:
            return screens[0], None
        remembered = [screen for screen in screens if _name(screen) == self._settings.value.stage_screen]
        tv = remembered[0] if remembered else max(screens[1:], key=lambda screen: screen.physicalSize().width())
        return next(screen for screen in screens if screen is not tv), tv


def _name(screen: QScreen) -> str:
    """Two screens may have one name, or none."""
    twins = [other for other in QGuiApplication.screens() if other.name() == screen.name()]
    return screen.name() if screen.name() and len(twins) == 1 else f"{screen.name()} #{twins.index(screen) + 1}"


def _unmirrored(screens: Sequence[QScreen]) -> list[QScreen]:
    """Screens that overlap show the same picture, and so count as one."""
    kept: list[QScreen] = []
    for screen in screens:
        if not any(screen.geometry().intersects(other.geometry()) for other in kept):
            kept.append(screen)
    return kept
