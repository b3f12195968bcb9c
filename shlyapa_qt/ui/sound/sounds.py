"""The show's sounds. Without a sound library or a device the game is simply silent."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QTimer, Signal

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices

    from shlyapa_qt.ui.sound.speaker import Speaker

_log = logging.getLogger(__name__)

NAMES = (
    "card",
    "die",
    "condition",
    "start",
    "coin",
    "penalty",
    "crown",
    "tick",
    "tick_high",
    "buzzer",
    "chime",
    "success",
    "failure",
    "podium",
)

# Qt can announce a restarted sound server before it can use it, and opening a stream then aborts the process.
_SETTLE_MS = 100
_QUIET_MULTIMEDIA = "qt.multimedia.*=false"


class Sounds(QObject):
    available_changed = Signal(bool)
    played = Signal(str, float)  # A name and a gain, for the other devices.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.elsewhere = False  # Another device sounds in the place of this one.
        self._load_tried = False
        self._devices: QMediaDevices | None = None
        self._output_id: object = None
        self._speaker: Speaker | None = None
        self._available = False
        self._percent = 100
        self._muted = False
        self._awake = False
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._follow_default_output)

    @property
    def available(self) -> bool:
        """Whether there is a device with sounds ready for it, muted or not. Turns true a moment after `load`."""
        return self._available

    def load(self) -> None:
        """Call after the first frame: QtMultimedia takes a while to import. The files are read in the background."""
        if self._load_tried:
            return
        self._load_tried = True
        with _without_warnings():
            try:
                from PySide6.QtMultimedia import QMediaDevices
            except ImportError as error:
                _log.info("The game is silent: %s", error)
                return
            with _without_plugins():
                self._devices = QMediaDevices(self)
                self._devices.audioOutputsChanged.connect(self._settling.start)
                self._follow_default_output()

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"There is no sound named {name!r}.")
        if gain := self._gain():
            self.played.emit(name, gain)
            if self._speaker is not None and not self.elsewhere:
                self._speaker.play(name)

    def set_volume(self, percent: int) -> None:
        self._percent = max(0, min(100, percent))
        self._apply_settings()

    def set_muted(self, muted: bool) -> None:
        self._muted = muted
        self._apply_settings()

    def keep_awake(self, awake: bool) -> None:
        """Keeps the device running between sounds, unless they are muted, so that a TV misses none of them."""
        self._awake = awake
        self._apply_settings()

    def _gain(self) -> float:
        # Squared, so that the middle of a slider sounds about half as loud.
        return 0.0 if self._muted else (self._percent / 100) ** 2

    def _apply_settings(self) -> None:
        if self._speaker is not None:
            self._speaker.set_gain(self._gain())
            self._speaker.keep_awake(self._awake and self._gain() > 0)

    def _follow_default_output(self) -> None:
        from PySide6.QtMultimedia import QMediaDevices

        from shlyapa_qt.ui.sound.speaker import Speaker

        output = QMediaDevices.defaultAudioOutput()
        if self._speaker is not None and self._speaker.ready and output.id() == self._output_id:
            self._speaker.reopen()  # The sound server may have restarted, and dead sinks look alive.
            return
        self._output_id = output.id()
        if self._speaker is not None:
            self._speaker.close()
        self._speaker = None if output.isNull() else Speaker(output, NAMES, self)
        if self._speaker is not None:
            self._speaker.ready_changed.connect(self._update_available)
        self._apply_settings()
        self._update_available()

    def _update_available(self) -> None:
        available = self._speaker is not None and self._speaker.ready
        if available != self._available:
            self._available = available
            self.available_changed.emit(available)


@contextmanager
def _without_warnings() -> Iterator[None]:
    """Qt reports each sound server that it fails to find, partly outside any category. QT_LOGGING_RULES still wins."""
    QLoggingCategory.setFilterRules(f"{_QUIET_MULTIMEDIA}\ndefault.warning=false")
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules(_QUIET_MULTIMEDIA)


@contextmanager
def _without_plugins() -> Iterator[None]:
    """The first use of QtMultimedia loads FFmpeg, 12 MB that QAudioSink does not need.

    No setting turns that off, but Qt looks for the plugin only once, and does without if it finds none.
    """
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    try:
        yield
    finally:
        QCoreApplication.setLibraryPaths(paths)
