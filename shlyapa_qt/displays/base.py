"""What is the same on every system."""

import logging
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QGuiApplication, QScreen, QWindow

from shlyapa_qt.displays.geometry import overlap

_log = logging.getLogger(__name__)

_PANEL_CONNECTOR = re.compile(r"edp|lvds|dsi", re.IGNORECASE)

Layout = TypeVar("Layout")


class DisplayError(Exception):
    """The system refused or could not be asked. The text is for the log."""


class Displays:
    """Knows only what Qt tells, and can change nothing."""

    def is_built_in(self, screen: QScreen) -> bool:
        return is_panel(screen.name())

    def mirrored(self) -> bool:
        """Whether another screen shows the laptop's picture. Cheap enough to poll, and never raises."""
        screens = QGuiApplication.screens()
        laptop = next(filter(self.is_built_in, screens), QGuiApplication.primaryScreen())
        return any(screen is not laptop and overlap(screen, laptop) for screen in screens)

    def extend(self) -> None:
        """Makes the mirror a second screen and the laptop the primary one, or raises `DisplayError`."""
        raise DisplayError("The app cannot arrange this system's screens.")

    def restore(self) -> None:
        """Undoes `extend`, unless the screens have been rearranged or unplugged since. Never raises."""

    def keep_out_of_capture(self, window: QWindow) -> None:
        """Where the system can, until the window is destroyed. Never raises."""


class ArrangedDisplays(Displays, ABC, Generic[Layout]):
    """A system whose layout can be read and set. Two readings are equal if nothing has changed between them."""

    _change: tuple[Layout, Layout] | None = None

    def mirrored(self) -> bool:
        return self._ask(self._has_mirror)

    def extend(self) -> None:
        before = self._read()
        if not self._has_mirror(before):
            return
        self._spread(before)
        after = self._read()
        self._change = before, after
        if self._has_mirror(after):
            self.restore()
            raise DisplayError("The system agreed, but the mirror is still there.")

    def restore(self) -> None:
        if self._change is None:
            return
        (before, after), self._change = self._change, None
        try:
            if before != after == self._read():
                self._arrange(before)
        except DisplayError as error:
            _log.info("Could not put the screens back: %s", error)

    def _ask(self, question: Callable[[Layout], bool]) -> bool:
        """No, if the system does not answer, as in a locked or remote session."""
        try:
            return question(self._read())
        except DisplayError as error:
            _log.debug("Could not ask about the screens: %s", error)
            return False

    @abstractmethod
    def _read(self) -> Layout: ...

    @abstractmethod
    def _has_mirror(self, layout: Layout) -> bool: ...

    @abstractmethod
    def _spread(self, layout: Layout) -> None: ...

    @abstractmethod
    def _arrange(self, layout: Layout) -> None: ...


def is_panel(connector: str) -> bool:
    """Linux names a screen after its connector, and these kinds are found only inside a laptop or a tablet."""
    return bool(_PANEL_CONNECTOR.match(connector))
