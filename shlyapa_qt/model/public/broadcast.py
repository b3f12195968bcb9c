"""All that the room may know. The stage is handed this and never the session."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from shlyapa_qt.drawing.strokes import Stroke
from shlyapa_qt.engine.awards import Award
from shlyapa_qt.engine.finale import Finale
from shlyapa_qt.engine.terms import GameKind, Phase
from shlyapa_qt.engine.views import PublicView
from shlyapa_qt.model.public.exhibits import Exhibit
from shlyapa_qt.model.public.offer import Offers
from shlyapa_qt.model.public.recap import RecapPage
from shlyapa_qt.model.public.tally import Total
from shlyapa_qt.model.terms import Act, Hold, Pause, Place

LAPTOP = "laptop"  # As a device. A phone goes by its id.


class Marker(NamedTuple):
    """A device that may have the buttons “Guessed” and “Skip”."""

    device: str
    owner: str = ""  # Empty for the laptop and the shared phone.


ON_THE_LAPTOP = Marker(LAPTOP)


class Status(NamedTuple):
    """The state of a turn that is not in the record."""

    paused: Pause | None = None
    hold: Hold | None = None
    beat: int = 0  # 3, 2, 1 while the room is counted in.
    can_peek: bool = False
    looking: bool = False  # The word is up for a few seconds.
    word_read: bool = False
    hint_taken: bool = False  # For the word in play.
    one_screen: bool = False
    on_phone: bool = False
    phone_owner: str = ""  # Empty for the shared phone.
    marker: Marker | None = None  # In a game where one device marks the words.
    markers: tuple[Marker, ...] = ()  # Those to which it can be handed.
    cut_short: bool = False  # The clock or a violation has ended the turn, and a “guessed” may still be on its way.
    late_guess: bool = False  # The buzzer has rung, and nobody has said yet whether the word was guessed in time.
    last_try: int = 0  # The seconds that are left for it, in a game that gives one after the buzzer.
    just_rang: bool = False
    lingers: bool = False  # The guess that ended the turn has only just been made.
    asks_for_guesser: bool = False  # The turn was to be confirmed with a point that has no owner.
    asks_about_screen: bool = False  # The game waits until the host has said who can see the private screen.
    notice: str = ""
    practice: bool = False
    of_a_list: bool = False  # The words are from a list of the host's, so no level is printed under them.
    words_left: int | None = None  # Only while the hat may be empty before the game is over.

    @property
    def word_known(self) -> bool:
        return self.word_read or self.looking

    @property
    def named_marker(self) -> Marker | None:
        """Unless there is only the laptop, which goes without saying."""
        return None if self.markers == (self.marker,) else self.marker

    @property
    def counts_in(self) -> bool:
        """The first word is about to appear."""
        return self.hold == Hold.COUNTING and not self.word_read

    @property
    def looks_in_play(self) -> bool:
        """The turn has ended, but its controls stay where they were."""
        return self.late_guess or self.lingers


class Entrant(NamedTuple):
    name: str
    team: str
    team_number: int  # From 0, and 0 without teams.
    starts: bool
    ready: bool | None  # Whether their own words are in the hat; None if nobody writes any.
    total: int | None = None  # From the evening's games so far.


@dataclass(frozen=True)
class Briefing:
    """What a newcomer has to be told. A game may add to it in a subclass."""

    kind: GameKind
    in_teams: bool


class Invitation(NamedTuple):
    """The QR code by which phones join."""

    modules: tuple[tuple[bool, ...], ...]
    connected: int


class Show(NamedTuple):
    """How far the finale has got."""

    act: Act = Act.PODIUM
    item: int = 0  # Which award or drawing is up.
    named: bool = False  # Its winner or its word has been told.
    held: bool = False  # It stays up until the host goes on.
    seen: frozenset[Act] = frozenset()


class Programme(NamedTuple):
    """What the finale has to show besides the podium."""

    awards: tuple[Award, ...] = ()
    totals: tuple[Total, ...] = ()  # Empty in the first game of an evening.
    exhibits: tuple[Exhibit, ...] = ()  # Of the whole evening.
    own_exhibits: tuple[Exhibit, ...] = ()
    recap: tuple[RecapPage, ...] = ()  # Only after a game of a list.

    def length(self, act: Act) -> int:
        lengths = {Act.AWARDS: len(self.awards), Act.TOTAL: bool(self.totals), Act.GALLERY: len(self.exhibits)}
        return {**lengths, Act.RECAP: len(self.recap)}.get(act, 1)

    def ends(self, show: Show) -> bool:
        """Whether the act has nothing more to show."""
        return show.act in (Act.PODIUM, Act.TOTAL) or (show.named and show.item + 1 == self.length(show.act))

    def after(self, show: Show) -> Act | None:
        """The first act that has not been seen yet."""
        return next((act for act in Act if act != Act.PODIUM and act not in show.seen and self.length(act)), None)


class Broadcast(QObject):
    """Only `Publisher` writes it."""

    changed = Signal()
    ticked = Signal()
    cue = Signal(object)  # A `Move` or a `Cue`, for the sounds alone.

    def __init__(self) -> None:
        super().__init__()
        self.place = Place.SETUP
        self.lobby: tuple[Entrant, ...] = ()
        self.resuming = False  # The host is being asked whether to continue the last game.
        self.lesson_page = 0
        self.briefing: Briefing | None = None
        self.invitation: Invitation | None = None
        self.view: PublicView | None = None
        self.status = Status()
        self.offers = Offers()
        self.seconds = 0
        self.finale: Finale | None = None
        self.programme = Programme()
        self.show = Show()
        self.given: frozenset[Award] = frozenset()  # The awards whose winners the stage has named.
        self.day = ""
        self.retouches = 0  # It grows when a finished drawing changes.
        self.drawing: Callable[[int], tuple[Stroke, ...]] = lambda serial: ()

    @property
    def game(self) -> PublicView:
        assert self.view is not None, "no game is open"
        return self.view

    @property
    def scene(self) -> Place | Phase:
        """The set-up, the lesson, or the phase of the game."""
        return self.game.phase if self.place == Place.GAME else self.place

    @property
    def all_awards_given(self) -> bool:
        return self.given.issuperset(self.programme.awards)

    @property
    def shown_scene(self) -> Place | Phase:
        return Phase.PLAYING if self.status.looks_in_play else self.scene
