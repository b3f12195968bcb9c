"""Where a boxed game stands."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.engine.pile import Pile
from shlyapa_qt.engine.state import Slip, State, Turn
from shlyapa_qt.engine.terms import GameKind, Mode
from shlyapa_qt.engine.values import Card, Condition, TimeTable


@dataclass(frozen=True, kw_only=True)
class BoxedSlip(Slip):
    """`guessed` overrides `replaced` and `said`, so an amendment can be reversed."""

    barred: tuple[str, ...] = ()
    by: tuple[str, ...] = ()
    replaced: bool = False
    unreached: bool = False  # It was still waiting when the turn ended, and counts as replaced.
    said: bool = False

    @property
    def unfinished(self) -> bool:
        return not self.guessed and not self.replaced


@dataclass(frozen=True, kw_only=True)
class BoxedTurn(Turn):
    slips: Pile[BoxedSlip] = field(default_factory=Pile)
    card: Card
    variants: frozenset[Variant] = frozenset()  # Those in force for this performer; the game's may change later.
    wanted: int = 0
    rival: str | None = None  # The team that may steal.
    passed_by: str | None = None
    die: int | None = None
    fixed_two: bool = False
    conditions: tuple[Condition, ...] = ()
    waiting: tuple[BoxedSlip, ...] = ()  # Read ahead, or seen and then undone: only this performer may still play them.
    shown: frozenset[int] = frozenset()  # The serials that an undo or redo has named as seen by the room.
    steal: bool | None = None
    # It outlasts an undo: the word has been told since, but the answer came first.
    steal_answered: bool = field(default=False, compare=False)

    @property
    def ahead(self) -> tuple[BoxedSlip, ...]:
        """The words after the one in play that the performer reads together with it."""
        return tuple(slip for slip in self.waiting if not slip.replaced) if Variant.ONE_LOOK in self.variants else ()

    @property
    def given(self) -> tuple[BoxedSlip, ...]:
        return *self.slips, *self.waiting

    def masked(self, shown: Collection[int]) -> Self:
        return replace(super().masked(shown), waiting=())


@dataclass(frozen=True, kw_only=True)
class BoxedState(State):
    kind: ClassVar[GameKind] = GameKind.BOXED

    turn: BoxedTurn | None = None
    history: Pile[BoxedTurn] = field(default_factory=Pile)
    variants: frozenset[Variant]
    dealt_relaxed: bool  # The cards and the table hold the times of the relaxed pace.
    relaxed: bool  # The game is played at it now.
    time_table: TimeTable
    cards: Pile[Card]
    conditions: Mapping[Mode, Pile[Condition]]

    @property
    def current(self) -> BoxedTurn:
        return narrowed(self.turn, BoxedTurn)

    @property
    def words_left(self) -> int:
        waiting = self.turn.waiting if self.turn and not self.paper else ()
        return len(self.hat) + sum(not slip.replaced for slip in waiting)

    @property
    def has_a_turn_left(self) -> bool:
        return bool(self.cards) and self.has_words
