"""The scenes that the stage asks of a game."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from shlyapa_qt.engine.terms import GameKind
from shlyapa_qt.engine.views import TurnView
from shlyapa_qt.model.public.broadcast import Briefing, Broadcast
from shlyapa_qt.ui.stage.parts.photos import Album
from shlyapa_qt.ui.stage.props import Prop
from shlyapa_qt.ui.stage.scenes.lesson import Page

ViewOfTurn = TypeVar("ViewOfTurn", bound=TurnView)


class Aside(NamedTuple):
    """A line for the room, on the ribbon."""

    icon: str
    text: str
    is_news: bool


class Scenes(NamedTuple, Generic[ViewOfTurn]):
    lesson: Callable[[Briefing], Sequence[Page]]
    before_the_start: Callable[[Broadcast], list[Prop]]
    play: Callable[[Broadcast, ViewOfTurn], list[Prop]]
    summary: Callable[[Broadcast, ViewOfTurn, Album], list[Prop]]
    aside: Callable[[Broadcast, ViewOfTurn], Aside | None]  # On its turn, if nothing more urgent has to be said.
    corrects_last_guess: bool  # On a single screen, the last guess stays in view to be put right.


ScenesOf = Callable[[GameKind], Scenes[Any]]
