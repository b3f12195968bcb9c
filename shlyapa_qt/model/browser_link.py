"""Where the windows and the server meet about the stage in a browser, so that neither imports the other."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from PySide6.QtCore import QSize, Signal, SignalInstance
from PySide6.QtGui import QImage, QRegion

from shlyapa_qt.model.arrangement import Arrangement
from shlyapa_qt.model.service import Service

MOST_SCREENS = 4


class Camera(Protocol):
    """The stage, off the screen."""

    picture: QImage

    @property
    def stirred(self) -> SignalInstance:
        """Sent when something first changes after a `shoot`."""

    @property
    def moving(self) -> bool:
        """An animation is under way."""

    def shoot(self) -> QRegion:
        """Brings the picture up to date, and says which part was painted."""

    def close(self) -> None: ...


class Screen(NamedTuple):
    """A browser that has been let in."""

    key: str
    present: bool = False
    far: bool = False  # It came through the public address.
    can_sound: bool = False
    sounds: bool = False
    size: tuple[int, int] | None = None


class Addresses(NamedTuple):
    """Empty until the server listens."""

    short: str = ""  # It is typed on a TV, and needs the host's consent.
    code: tuple[tuple[bool, ...], ...] = ()  # The same, as a QR code.
    secret: str = ""  # It needs none.
    own: tuple[str, ...] = ()  # This machine's, best first.
    chosen: str = ""


class BrowserLink(Service):
    # What the host and the game ask of the server.
    adding_changed = Signal()
    address_chosen = Signal(str)
    answered = Signal(str, bool)  # An applicant's digits, and whether it may come in.
    sounded = Signal(str, float)  # A sound's name, and its gain.

    def __init__(self, arrangement: Arrangement, *, on: bool = False) -> None:
        super().__init__(on=on or bool(arrangement.value.screens))
        self.arrangement = arrangement
        self.adding = False  # The short address answers.
        self.addresses = Addresses()
        self.applicants: tuple[str, ...] = ()  # The four digits of each browser that waits to be let in.
        self.camera: Callable[[QSize], Camera] | None = None
        self.last_drawn = 0.0  # When any screen last drew a frame, by the session's clock.
        self._seen: dict[str, Screen] = {}
        self._done_without: set[str] = set()
        self._secret_is_out = self.on

    @property
    def screens(self) -> tuple[Screen, ...]:
        """In the order in which they were let in. While the server cannot start, they are away."""
        return tuple(self._seen.get(key, Screen(key)) for key in self.arrangement.value.screens)

    @property
    def counted_on(self) -> tuple[Screen, ...]:
        return tuple(screen for screen in self.screens if screen.key not in self._done_without)

    def do_without_the_absent(self) -> None:
        """Until each of them comes back."""
        self._done_without = {screen.key for screen in self.screens if not screen.present}
        self.changed.emit()

    @property
    def has_the_sound(self) -> bool:
        """A far screen plays for those who sit at it, and so does not silence the laptop."""
        return any(screen.sounds and not screen.far for screen in self.screens)

    def set_adding(self, adding: bool) -> None:
        self.adding = adding
        self.adding_changed.emit()
        if adding:
            self.switch(True)
        self._rest_if_unused()

    def hand_out_secret(self) -> str:
        """From now on a browser may come at any time."""
        self._secret_is_out = True
        return self.addresses.secret

    def remove(self, key: str) -> None:
        screens = dict(self.arrangement.value.screens)
        if key in screens:
            device = screens.pop(key)
            self.arrangement.update(screens=screens, removed=[*self.arrangement.value.removed, device])
            self.changed.emit()
            self._rest_if_unused()

    def forget_all(self) -> None:
        """Every address that has been given out stops working."""
        self._secret_is_out = False
        self.arrangement.update(host="", port=None, token="", screens={}, removed=[])
        self.switch(False)
        self.changed.emit()

    def report_addresses(self, addresses: Addresses) -> None:
        if addresses != self.addresses:
            self.addresses = addresses
            self.changed.emit()

    def admit(self, screens: dict[str, str], removed: list[str]) -> None:
        self.arrangement.update(screens=screens, removed=removed)
        self.changed.emit()

    def report_screens(self, screens: tuple[Screen, ...]) -> None:
        if (seen := {screen.key: screen for screen in screens}) != self._seen:
            self._seen = seen
            self._done_without -= {screen.key for screen in screens if screen.present}
            self.changed.emit()

    def report_applicants(self, applicants: tuple[str, ...]) -> None:
        if applicants != self.applicants:
            self.applicants = applicants
            self.changed.emit()

    def report_failure(self, error: str) -> None:
        self.error = error
        self.switch(False)

    def _rest_if_unused(self) -> None:
        if self.on and not (self.adding or self.screens or self._secret_is_out):
            self.forget_all()
