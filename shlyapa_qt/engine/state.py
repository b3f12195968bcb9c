"""Where a game stands: the result of folding its moves over its set-up."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, TypeVar

from shlyapa_qt.engine.hat import Hat
from shlyapa_qt.engine.ledger import Ledger
from shlyapa_qt.engine.pile import Pile
from shlyapa_qt.engine.terms import Ending, GameKind, Mode, Move, Phase, Presence
from shlyapa_qt.engine.values import NO_CARD, Card, Condition, TimeTable, Word
from shlyapa_qt.engine.variants import Variant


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
    """A word that has left the hat. `guessed` overrides `replaced` and `said`, so an amendment can be reversed."""

    serial: int
    word: Word = field(repr=False)
    barred: tuple[str, ...] = ()
    guessed: bool = False
    by: tuple[str, ...] = ()
    violation: bool = False
    replaced: bool = False
    unreached: bool = False  # It was still waiting when the turn ended, and counts as replaced.
    said: bool = False
    missed: bool = False  # It brings no point, and yet does not go back into the hat.
    returned: bool = False  # It went back into the hat when its turn was confirmed.
    drawn_at: float | None = None
    guessed_at: float | None = None

    @property
    def unfinished(self) -> bool:
        return not self.guessed and not self.replaced


@dataclass(frozen=True)
class Turn:
    performer: str
    side: str  # The player or team that takes the performer's points.
    mode: Mode
    seconds: int | None
    stage: int = 1
    contenders: tuple[str, ...] = ()  # In a play-off, the only sides that score.
    variants: frozenset[Variant] = frozenset()  # Those in force for this performer; the game's may change later.
    card: Card = NO_CARD
    wanted: int = 0
    rival: str | None = None  # The team that may steal.
    passed_by: str | None = None
    die: int | None = None
    fixed_two: bool = False
    conditions: tuple[Condition, ...] = ()
    guessers: tuple[str, ...] = ()
    slips: Pile[Slip] = field(default_factory=Pile)
    guessed: int = 0  # How many of the slips are; counted as they change, so that no move has to walk them all.
    replacements: int = 0  # Those that the performer asked for, and not those that an undo forced.
    waiting: tuple[Slip, ...] = ()  # Read ahead, or seen and then undone: only this performer may still play them.
    shown: frozenset[int] = frozenset()  # The serials that an undo or redo has named as seen by the room.
    emptied: bool = False  # No word was left after the last one drawn.
    ending: Ending | None = None
    ended_at: float | None = None
    steal: bool | None = None
    steal_answered: bool = False  # It outlasts an undo: the word has been told since, but the answer came first.

    @property
    def ahead(self) -> tuple[Slip, ...]:
        """The words after the one in play that the performer reads together with it."""
        return tuple(slip for slip in self.waiting if not slip.replaced) if Variant.ONE_LOOK in self.variants else ()

    def with_slip(self, index: int, slip: Slip) -> "Turn":
        guessed = self.guessed - self.slips[index].guessed + slip.guessed
        return replace(self, slips=self.slips.with_item(index, slip), guessed=guessed)


@dataclass(frozen=True)
class Adjustment:
    side: str
    points: int
    note: str
    after_turns: int


@dataclass(frozen=True)
class State:
    """A game without cards leaves the pieces of the box empty, and adds what it needs in a subclass."""

    kind: ClassVar[GameKind] = GameKind.BOXED

    players: tuple[Player, ...]  # In the order of their seats.
    teams: tuple[Team, ...]
    hat: Hat
    paper: bool  # The words are in a real hat.
    first: str  # The side that opens every round.
    up: str  # The side whose turn it is.
    totals: Mapping[str, int]  # Without the turn in play.
    last_round: int | None
    variants: frozenset[Variant] = frozenset()
    dealt_relaxed: bool = False  # The cards and the table hold the times of the relaxed pace.
    relaxed: bool = False  # The game is played at it now.
    time_table: TimeTable = field(default_factory=dict)
    cards: Pile[Card] = field(default_factory=Pile)
    conditions: Mapping[Mode, Pile[Condition]] = field(default_factory=dict)
    round: int = 1
    contenders: tuple[str, ...] = ()  # The tied sides, from a play-off until the game is next reopened.
    phase: Phase = Phase.READY
    turn: Turn | None = None
    history: Pile[Turn] = field(default_factory=Pile)
    adjustments: Pile[Adjustment] = field(default_factory=Pile)
    drawn: int = 0  # Slips so far, which is the next serial.
    ledger: Ledger = field(default_factory=Ledger)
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
        waiting = self.turn.waiting if self.turn and not self.paper else ()
        return len(self.hat) + sum(not slip.replaced for slip in waiting)

    @property
    def has_words(self) -> bool:
        return self.paper or self.words_left > 0

    @property
    def has_a_turn_left(self) -> bool:
        """The table holds all that another turn needs."""
        return bool(self.cards) and self.has_words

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
