"""Where a game stands: the result of folding its moves over its set-up."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self, TypeVar

from shlyapa_qt.engine.hat import Hat
from shlyapa_qt.engine.ledger import Ledger
from shlyapa_qt.engine.pile import Pile, pile_of
from shlyapa_qt.engine.terms import Ending, GameKind, Mode, Move, Phase, Presence
from shlyapa_qt.engine.values import Word


@dataclass(frozen=True)
class Player:
    name: str  # The permanent id; people see the label.
    label: str
    number: int
    child: bool = False
    status: Presence = Presence.PLAYING


@dataclass(frozen=True)
class Team:
    name: str
    label: str
    members: tuple[str, ...]
    up: str  # The rotation goes on from this member.


@dataclass(frozen=True)
class Slip:
    """A word that has left the hat."""

    serial: int
    word: Word = field(repr=False)
    guessed: bool = False
    violation: bool = False
    drawn_at: float | None = None
    guessed_at: float | None = None

    @property
    def solved(self) -> bool:
        """By anybody, whoever got the point."""
        return self.guessed


@dataclass(frozen=True, kw_only=True)
class Turn:
    performer: str
    side: str  # The player or team that takes the performer's points.
    mode: Mode
    seconds: int | None
    contenders: tuple[str, ...] = ()  # In a play-off, the only sides that score.
    guessers: tuple[str, ...] = ()
    slips: Pile[Slip] = field(default_factory=Pile)
    guessed: int = 0  # How many of the slips are; counted as they change, so that no move has to walk them all.
    replacements: int = 0  # The words that the performer chose not to play.
    emptied: bool = False  # No word was left after the last one drawn.
    ending: Ending | None = None

    @property
    def given(self) -> tuple[Slip, ...]:
        """All that the performer has been given, played or not."""
        return tuple(self.slips)

    def with_slip(self, index: int, slip: Slip) -> Self:
        guessed = self.guessed - self.slips[index].guessed + slip.guessed
        return replace(self, slips=self.slips.with_item(index, slip), guessed=guessed)

    def masked(self, shown: Collection[int]) -> Self:
        """Everything public is worked out from this copy, in which a word that is not `shown` has only its authors."""
        blanked = (
            slip if slip.serial in shown else replace(slip, word=Word("", authors=slip.word.authors))
            for slip in self.slips
        )
        return replace(self, slips=pile_of(blanked))


@dataclass(frozen=True)
class Adjustment:
    side: str
    points: int
    note: str
    after_turns: int


@dataclass(frozen=True, kw_only=True)
class State:
    """What every game has. Each adds its own in a subclass, as it does to its turns and slips."""

    kind: ClassVar[GameKind]

    players: tuple[Player, ...]  # In the order of their seats.
    teams: tuple[Team, ...]
    hat: Hat
    paper: bool  # The words are in a real hat.
    first: str  # The side that opens every round.
    up: str  # The side whose turn it is.
    totals: Mapping[str, int]  # Without the turn in play.
    last_round: int | None
    round: int = 1
    contenders: tuple[str, ...] = ()  # The tied sides, from a play-off until the game is next reopened.
    phase: Phase = Phase.READY
    turn: Turn | None = None
    history: Pile[Turn] = field(default_factory=Pile)
    adjustments: Pile[Adjustment] = field(default_factory=Pile)
    drawn: int = 0  # Slips so far, which is the next serial.
    ledger: Ledger = field(default_factory=Ledger)
    unplayed: Pile[Word] = field(default_factory=Pile, repr=False)  # They were still in the hat when all was told.
    last_move: Move | None = None
    steps: int = field(default=0, compare=False)  # How many moves can be undone.
    before: "State | None" = field(default=None, compare=False, repr=False)
    after: "State | None" = field(default=None, compare=False, repr=False)

    @property
    def current(self) -> Turn:
        assert self.turn is not None, "the phase has no turn"
        return self.turn

    @property
    def words_left(self) -> int:
        return len(self.hat)

    @property
    def has_words(self) -> bool:
        return self.paper or self.words_left > 0

    @property
    def has_a_turn_left(self) -> bool:
        """The table holds all that another turn needs."""
        return self.has_words

    @property
    def turn_count(self) -> int:
        """As people count them."""
        return len(self.history)

    def goes_on_to(self, round_: int) -> bool:
        return self.last_round is None or round_ <= self.last_round

    @property
    def playing_off(self) -> tuple[str, ...]:
        return () if self.phase == Phase.OVER else self.contenders

    def player(self, name: str) -> Player:
        return next(player for player in self.players if player.name == name)

    def team(self, name: str) -> Team:
        return next(team for team in self.teams if team.name == name)

    def side_label(self, side: str) -> str:
        return self.team(side).label if self.teams else self.player(side).label


S = TypeVar("S", bound=State)
AnyTurn = TypeVar("AnyTurn", bound=Turn)
AnySlip = TypeVar("AnySlip", bound=Slip)
