"""The one place in the model that knows which games there are."""

from typing import Any, assert_never

from shlyapa_qt.engine.terms import GameKind
from shlyapa_qt.model.description.game import Description
from shlyapa_qt.model.games.boxed import description as boxed
from shlyapa_qt.model.games.speed import description as speed


def describe(kind: GameKind) -> Description[Any, Any, Any]:
    match kind:
        case GameKind.BOXED:
            return boxed.DESCRIPTION
        case GameKind.SPEED:
            return speed.DESCRIPTION
        case _:
            assert_never(kind)
