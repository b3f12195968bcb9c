"""A control as data, and a press as what it was aimed at. Every device lays out the same offers."""

from collections.abc import Collection
from types import MappingProxyType
from typing import NamedTuple

from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.terms import Move
from shlyapa_qt.engine.views import PublicView
from shlyapa_qt.model.terms import Duty, Intent, Spot

HOST = frozenset({Duty.HOST})
LEADERS = HOST | {Duty.PERFORMER}
HELPERS = LEADERS | {Duty.TIMEKEEPER, Duty.MARKER}
MOST_NUMBERED = 10


def digits_work(view: PublicView) -> bool:
    return not view.in_teams and len(view.players) <= MOST_NUMBERED


class Target(NamedTuple):
    """What was on the screen."""

    game: str
    turn: int
    word: int | None = None  # A serial.
    step: int = 0  # Tells apart what can be done again and again, such as a second condition from the first.


class Press(NamedTuple):
    """It names the result that is wanted, so the same press made twice is one press."""

    intent: Intent
    target: Target
    value: str = ""  # Which player, mode or level.
    wanted: bool = True  # False takes a mark off.


class Offer(NamedTuple):
    press: Press
    label: str
    icon: str = ""
    spot: Spot = Spot.BAR
    enabled: bool = True
    on: bool | None = None  # None unless it shows a mark.
    cost: str = ""
    detail: str = ""  # What it leads to, or why it is dimmed.
    group: str = ""  # The title under which it is one of several choices.
    grave: bool = False  # It ends the turn at a loss, and must not look like its neighbours.
    guarded: bool = True  # False if it never takes the place of anything, and so is live at once.
    duties: frozenset[Duty] = LEADERS
    move: Move | None = None
    fields: Json = MappingProxyType({})
    refusal: str = ""  # If it is there only to catch a press, and to say why that does not count.

    @property
    def intent(self) -> Intent:
        return self.press.intent

    @property
    def key(self) -> str:
        """It names the control, which stays in its place while one target follows another."""
        word = self.press.target.word if self.spot == Spot.SUMMARY else None
        return control_key(self.intent, self.press.value, word)


def control_key(intent: Intent, value: str = "", word: int | None = None) -> str:
    return f"{intent}{'' if word is None else word}{':' * bool(value)}{value}"


class Offers(NamedTuple):
    every: tuple[Offer, ...] = ()
    next: Offer | None = None  # What Space does.

    def get(self, intent: Intent, value: str = "") -> Offer | None:
        return next((offer for offer in self.of(intent) if offer.press.value == value), None)

    def of(self, intent: Intent) -> list[Offer]:
        return [offer for offer in self.every if offer.intent == intent]

    def at(self, *spots: Spot) -> list[Offer]:
        return [offer for offer in self.every if offer.spot in spots]

    def to(self, duties: Collection[Duty]) -> "Offers":
        every = tuple(offer for offer in self.every if offer.duties.intersection(duties))
        return Offers(every, self.next if self.next in every else None)

    @property
    def main(self) -> Offer | None:
        """For the one big button. At the buzzer it goes on meaning “guessed”, however long the answer takes."""
        if self.at(Spot.LATE):
            return self.get(Intent.CONFIRM)
        return self.get(Intent.GUESS) if self.at(Spot.BUZZER) else self.next
