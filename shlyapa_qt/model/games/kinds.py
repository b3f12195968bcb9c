"""The one place in the model that knows which games there are."""

from functools import cache
from typing import Any, assert_never

from shlyapa_qt.engine.terms import GameKind
from shlyapa_qt.model.description.game import Description


@cache
def describe(kind: GameKind) -> Description[Any, Any, Any]:
    """A game is loaded when it is first played, so that the set-up does not wait for any."""
    match kind:
        case GameKind.BOXED:
            from shlyapa_qt.model.games.boxed import description as boxed

            return boxed.DESCRIPTION
        case GameKind.SPEED:
            from shlyapa_qt.model.games.speed import description as speed

            return speed.DESCRIPTION
        case _:
            assert_never(kind)
