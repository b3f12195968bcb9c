"""Where a speed game stands."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from shlyapa_qt.engine.hat import Hat
from shlyapa_qt.engine.ledger import Ledger
from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.engine.pile import Pile
from shlyapa_qt.engine.state import Slip, State, Turn
from shlyapa_qt.engine.terms import Fate, GameKind, Mode


class Carry(NamedTuple):
    """The rest of a turn that ended a leg. It holds for as long as that side is up in that round."""

    side: str
    round: int
    guessers: tuple[str, ...]
    seconds: int
    skips: int = 0  # Those that the turn has used up.


@dataclass(frozen=True, kw_only=True)
class SpeedSlip(Slip):
    skipped: bool = False
    taken_by: str | None = None  # Another team, at an open last try.
    missed: bool = False  # It brings no point, and yet does not go back into the hat.
    returned: bool = False  # It went back into the hat when its turn was confirmed.

    @property
    def solved(self) -> bool:
        return self.guessed or self.taken_by is not None


@dataclass(frozen=True, kw_only=True)
class SpeedTurn(Turn):
    slips: Pile[SpeedSlip] = field(default_factory=Pile)
    leg: int
    filling: int  # How many times the hat had been refilled.
    continues: bool  # It is the rest of the turn before it.
    ended_at: float | None = None


@dataclass(frozen=True, kw_only=True)
class SpeedState(State):
    """A leg is one pass through the hat. Records call it a stage, and the screens a round."""

    kind: ClassVar[GameKind] = GameKind.SPEED

    turn: SpeedTurn | None = None
    history: Pile[SpeedTurn] = field(default_factory=Pile)

    legs: tuple[Mode, ...]
    seconds: int
    skips: int
    skip_cost: int
    open_last_try: bool
    target: int | None
    minutes: int | None
    refills: bool  # It was dealt for a length, and not until the hat is empty.
    words: Hat = field(repr=False)  # Every word of the game, in the record's order: the hat as a leg begins.
    all_told: Ledger  # The ledger of a game with all of those words out of the hat.
    leg: int = 1
    carry: Carry | None = None
    splits: int = 0  # How many of the confirmed turns were the rest of another.
    filling: int = 0
    played: float = 0.0  # The seconds since the first turn began, as far as the moves say.
    last_time: float | None = None
    refilled_at: int | None = None  # How many turns had been played when the words last went back into the hat.

    @property
    def mode(self) -> Mode:
        return self.legs[self.leg - 1]

    @property
    def current(self) -> SpeedTurn:
        return narrowed(self.turn, SpeedTurn)

    @property
    def turn_count(self) -> int:
        return len(self.history) - self.splits

    def goes_on_to(self, round_: int) -> bool:
        """A target counts only between rounds."""
        reached = self.target is not None and max(self.totals.values()) >= self.target
        return super().goes_on_to(round_) and not (reached and round_ > self.round)

    @property
    def carried(self) -> Carry | None:
        return self.carry if self.carry and (self.carry.side, self.carry.round) == (self.up, self.round) else None


def fate(slip: SpeedSlip) -> Fate:
    """Of a word that is no longer in the performer's hand."""
    if slip.guessed:
        return Fate.GUESSED
    if slip.taken_by:
        return Fate.STOLEN
    if slip.violation:
        return Fate.BURNT
    return Fate.MISSED if slip.missed else Fate.RETURNED
