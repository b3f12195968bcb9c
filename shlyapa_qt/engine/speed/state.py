"""Where a speed game stands."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from shlyapa_qt.engine.hat import Hat
from shlyapa_qt.engine.ledger import Ledger
from shlyapa_qt.engine.state import Slip, State
from shlyapa_qt.engine.terms import Fate, GameKind, Mode


class Carry(NamedTuple):
    """The rest of a turn that ended a stage. It holds for as long as that side is up in that round."""

    side: str
    round: int
    guessers: tuple[str, ...]
    seconds: int


@dataclass(frozen=True, kw_only=True)
class SpeedState(State):
    kind: ClassVar[GameKind] = GameKind.SPEED

    stages: tuple[Mode, ...]
    seconds: int
    skips: int
    words: Hat = field(repr=False)  # Every word of the game, in the record's order: the hat as a stage begins.
    all_told: Ledger  # The ledger of a game with all of those words out of the hat.
    stage: int = 1
    carry: Carry | None = None
    refilled_at: int | None = None  # How many turns had been played when the words last went back into the hat.

    @property
    def mode(self) -> Mode:
        return self.stages[self.stage - 1]

    @property
    def has_a_turn_left(self) -> bool:
        return self.has_words

    @property
    def carried(self) -> Carry | None:
        return self.carry if self.carry and (self.carry.side, self.carry.round) == (self.up, self.round) else None


def fate(slip: Slip) -> Fate:
    """Of a word that is no longer in the performer's hand."""
    if slip.guessed:
        return Fate.GUESSED
    if slip.violation:
        return Fate.BURNT
    return Fate.MISSED if slip.missed else Fate.RETURNED
