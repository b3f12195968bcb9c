"""Follows the screens as they come and go, and knows whether the host has vouched for the private one."""

from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QMargins, QObject, QSize, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from shlyapa_qt.displays import Displays
from shlyapa_qt.displays.geometry import overlap
from shlyapa_qt.model.saving.settings import Settings
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.ui.screens.placing import hosts_part, on_wayland
from shlyapa_qt.ui.screens.roles import Cast, Monitor, Role, cast, with_choice, with_defaults

# A system reports one change of cable in several steps, and the window manager needs a moment too.
SETTLE_MS = 200
_NONE_TRUSTED = "-"
_TITLE_BAR = QMargins(0, 24, 0, 0)


class Elsewhere(NamedTuple):
    """The stages that need no cable."""

    call: bool = False
    browser: bool = False


class Screens(QObject):
    unsettled = Signal()  # Sent at once, before any window can have moved.
    settled = Signal()
    trust_changed = Signal()

    def __init__(
        self,
        application: QGuiApplication,
        displays: Displays,
        settings: Stored[Settings],
        elsewhere: Elsewhere,
        *,
        only_one: bool,
    ) -> None:
        super().__init__()
        self._displays, self._settings, self.only_one = displays, settings, only_one
        self._elsewhere = elsewhere
        self.settling = False
        self._all_public = False  # The host has said that the guests see every screen.
        self._timer = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._timer.timeout.connect(self.settle)
        application.screenAdded.connect(self._adopt)
        application.screenRemoved.connect(self._drop)
        application.primaryScreenChanged.connect(self.unsettle)
        # Qt lists the primary screen first, so its order cannot tell two screens of one name apart.
        self._arrived = sorted(application.screens(), key=lambda screen: screen.geometry().topLeft().toTuple())
        for screen in self._arrived:
            screen.geometryChanged.connect(self.unsettle)
        self._last_private = self.laptop
        if not settings.value.trusted_screen:
            self.trust()
        self._remember()

    @property
    def laptop(self) -> QScreen:
        return self.cast.private.screen

    @property
    def tv(self) -> QScreen | None:
        return self.cast.stage.screen if self.cast.stage else None

    @property
    def two(self) -> bool:
        """The room has a stage to look at, so the laptop can be the performer's."""
        return self.tv is not None or (any(self._elsewhere) and not (self._all_public or self.cast.private.mirrored))

    @property
    def over_a_call(self) -> bool:
        return self._elsewhere.call and self.two

    @property
    def only_in_browsers(self) -> bool:
        return self.two and self.tv is None and not self._elsewhere.call

    @property
    def can_fill(self) -> bool:
        """Whether F11 does anything. On Wayland a window stays on the screen it was sent to only while it fills it."""
        return not self.over_a_call and not (self.tv and on_wayland())

    @property
    def room(self) -> QSize:
        """What the host's windows have of the laptop's screen."""
        return hosts_part(self.laptop).size() if self.shared else self.laptop.availableSize().shrunkBy(_TITLE_BAR)

    @property
    def shared(self) -> bool:
        """The stage's window stands beside the host's, on the one screen."""
        return self.over_a_call and self.tv is None

    @property
    def in_doubt(self) -> bool:
        """The private screen is not the one that the host last vouched for."""
        return self.two and self._settings.value.trusted_screen != self.cast.private.identity

    @cached_property
    def monitors(self) -> list[Monitor]:
        """Screens that overlap show the same picture, and so count as one."""
        primary, mirror = QGuiApplication.primaryScreen(), self._displays.mirrored()
        screens = [screen for screen in self._arrived if screen in QGuiApplication.screens()] or [primary]
        panels = [screen for screen in screens if self._displays.is_built_in(screen)]
        found: list[Monitor] = []
        for screen in sorted(screens, key=lambda screen: (screen not in panels, screen is not primary)):
            overlapping = [other for other in screens if other is screen or overlap(other, screen)]
            if not any(monitor.screen in overlapping for monitor in found):
                # Windows and macOS show Qt a mirrored pair as one screen, and it is the laptop's.
                mirrored = len(overlapping) > 1 or (mirror and not found)
                found.append(Monitor(screen, _name(screen, screens), screen in panels, screen is primary, mirrored))
        return sorted(found, key=lambda monitor: screens.index(monitor.screen))

    @cached_property
    def cast(self) -> Cast:
        if self.only_one:
            return Cast(cast(self.monitors, {}).private, None)
        private, stage = cast(self.monitors, self._roles)
        return Cast(stage or private, None) if self._all_public else Cast(private, stage)

    def trust(self) -> None:
        self._set_trusted(self.cast.private.identity if self.two else _NONE_TRUSTED)

    def trust_beside_a_tv(self) -> None:
        """A cable is the host's own doing. A browser may have come without their noticing."""
        if self.tv:
            self.trust()

    def make_private(self) -> None:
        """The host says that only the performer sees the laptop."""
        if self._all_public:
            self._all_public = False
            self.unsettle()
        self.trust()

    def set_elsewhere(self, elsewhere: Elsewhere) -> None:
        if elsewhere != self._elsewhere:
            before, self._elsewhere = (self.two, self.over_a_call), elsewhere
            self.follow_mirror()
            if (self.two, self.over_a_call) != before:
                self.unsettle()

    def follow_mirror(self) -> None:
        """Qt may not notice a mirror of a single screen, which matters once that screen can hold the words."""
        known = any(monitor.mirrored for monitor in self.monitors)
        if self.tv is None and any(self._elsewhere) and self._displays.mirrored() != known:
            self.unsettle()

    def keep_out_of_a_call(self, window: QWidget) -> None:
        if self.over_a_call:
            self._displays.keep_out_of_capture(window.windowHandle())

    def swap(self) -> None:
        if self.cast.stage:
            self.assign(self.cast.stage, Role.PRIVATE)

    def assign(self, monitor: Monitor, role: Role) -> None:
        """A screen that has the other role changes places with the one that had this."""
        private, stage = cast(self.monitors, self._roles)
        if stage is None or monitor not in self.monitors:
            return
        if role == Role.PRIVATE:
            private, stage = monitor, private if monitor == stage else stage
        else:
            private, stage = stage if monitor == private else private, monitor
        roles = with_choice(self._roles, self.monitors, private, stage)
        self.unsettle()
        self._all_public = False
        self._settings.update(screen_roles=roles)
        self._look_again()

    def use_one(self) -> None:
        """Until a screen is plugged in, pulled, or given a role."""
        self._all_public = True
        self.unsettle()

    def unsettle(self) -> None:
        if self.signalsBlocked():
            return
        self._look_again()
        self.settling = True
        self._timer.start()
        self.unsettled.emit()

    def settle(self) -> None:
        self._look_again()
        if self.laptop is not self._last_private:
            self._last_private = self.laptop
            self._set_trusted(_NONE_TRUSTED)
        self._remember()
        self._timer.stop()
        self.settling = False
        self.settled.emit()

    def stop(self) -> None:
        self._timer.stop()
        self.settling = False
        self.blockSignals(True)

    @property
    def _roles(self) -> dict[str, str]:
        return self._settings.value.screen_roles

    def _remember(self) -> None:
        private, stage = self.cast
        if not self.two:
            self._set_trusted(_NONE_TRUSTED)  # A single screen is turned to the room.
        elif stage and not stage.mirrored:  # A mirrored laptop has the stage only for as long as it is mirrored.
            self._settings.update(screen_roles=with_defaults(self._roles, private, stage))

    def _set_trusted(self, identity: str) -> None:
        self._settings.update(trusted_screen=identity)
        self.trust_changed.emit()

    def _look_again(self) -> None:
        for cached in ("monitors", "cast"):
            vars(self).pop(cached, None)

    def _adopt(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self.unsettle)
        self._arrived.append(screen)
        self._all_public = False
        self.unsettle()

    def _drop(self, screen: QScreen) -> None:
        self._arrived = [other for other in self._arrived if other is not screen]
        self._all_public = False
        self.unsettle()


def _name(screen: QScreen, screens: list[QScreen]) -> str:
    """Two screens may have one name, or none."""
    twins = [other for other in screens if other.name() == screen.name()]
    return screen.name() if screen.name() and len(twins) == 1 else f"{screen.name()} #{twins.index(screen) + 1}"
