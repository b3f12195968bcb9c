"""What the host's controls work with."""

from collections.abc import Callable
from typing import NamedTuple

from shlyapa_qt.engine.terms import GameKind
from shlyapa_qt.model.browser_link import BrowserLink
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.phone_link import PhoneLink
from shlyapa_qt.ui.screens.mirror import Mirror
from shlyapa_qt.ui.screens.tracker import Screens
from shlyapa_qt.ui.sound.sounds import Sounds
from shlyapa_qt.ui.widgets.overlay import Overlay


class HelpPage(NamedTuple):
    title: str
    entries: list[tuple[str, str]]  # Each a term and its meaning.


class MenuStep(NamedTuple):
    name: str
    detail: str
    icon: str
    act: Callable[[], object]
    enabled: bool = True
    closes: bool = True  # The menu.


class Manual(NamedTuple):
    """A game's own part of the host's dialogs."""

    help_pages: Callable[[], dict[str, HelpPage]]
    supplies: Callable[[Evening], list[MenuStep]]  # What can be added between turns.
    paper_note: Callable[[Evening], str]  # Beside the switch to a real hat. Empty where there can be none.


class Context(NamedTuple):
    evening: Evening
    phones: PhoneLink
    browsers: BrowserLink
    screens: Screens
    mirror: Mirror
    sounds: Sounds
    overlay: Overlay
    manual_of: Callable[[GameKind], Manual]
    toggle_full: Callable[[], None]
    quit: Callable[[], None]
