"""All that the model does differently from game to game."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.scoring import Reason
from shlyapa_qt.engine.state import Player, S
from shlyapa_qt.engine.terms import GameKind
from shlyapa_qt.engine.values import Word
from shlyapa_qt.engine.views import PublicView, SlipView, TurnView
from shlyapa_qt.model.dealing.dealer import Dealer
from shlyapa_qt.model.description.controls import Controls
from shlyapa_qt.model.description.tempo import Tempo
from shlyapa_qt.model.planning.plan import Plan
from shlyapa_qt.model.public.broadcast import Briefing
from shlyapa_qt.records.game import Game
from shlyapa_qt.words.filling import Mix

AnyView = TypeVar("AnyView", bound=PublicView)
AnyTurnView = TypeVar("AnyTurnView", bound=TurnView)


class Gauge(Protocol):
    def words_left(self) -> int | None:
        """None while the count would tell the room nothing."""


class Dealing(NamedTuple):
    """Where moves come one by one, each must be made before the next is asked for."""

    deal: Callable[[Dealer, Plan], dict[str, Any]]
    practice: Callable[[Dealer, Plan, list[str], Game | None], dict[str, Any]]
    fresh_words: Callable[[Dealer, Game, Mix], list[Word]]
    moves_for: Callable[[Json, Game, Dealer], Iterator[Json]]  # A player's move, with the dealer's around it.
    moves_for_more_turns: Callable[[Dealer, Game, Mix, int], Iterator[Json]]  # They supply so many.
    move_for_late_words: Callable[[Game, Sequence[Json]], Json]
    moves_for_a_newcomer: Callable[[Game, Plan, Player], Iterator[Json]]
    length_of_a_drill: Callable[[Game, int], Json]  # The record's fields for playing so many of its words again.
    gauge: Callable[[Game, Dealer], Gauge]


class Description(NamedTuple, Generic[S, AnyView, AnyTurnView]):
    dealing: Dealing
    tempo: Tempo[S]
    controls: Controls[AnyView, AnyTurnView]
    can_add_round: Callable[[AnyView], bool]
    brief_on_a_plan: Callable[[Plan], Briefing]
    brief_on_a_game: Callable[[AnyView], Briefing]
    notice: Callable[[Json, S, S], str]  # What the stage says of a move, given the states before and after it.
    fate: Callable[[AnyView, AnyTurnView, SlipView], str]  # What became of a word.
    bill_rows: Callable[[AnyTurnView], list[tuple[Reason, str, int]]]


Describe = Callable[[GameKind], Description[Any, Any, Any]]
