"""The one place in the windows that knows which games there are."""

from typing import Any, assert_never

from shlyapa_qt.engine.terms import GameKind
from shlyapa_qt.ui.explainer.window import TurnPages
from shlyapa_qt.ui.games.boxed import look as boxed
from shlyapa_qt.ui.games.look import Look
from shlyapa_qt.ui.games.speed import look as speed
from shlyapa_qt.ui.stage.scenes.repertoire import Scenes


def look_of(kind: GameKind) -> Look:
    match kind:
        case GameKind.BOXED:
            return boxed.LOOK
        case GameKind.SPEED:
            return speed.LOOK
        case _:
            assert_never(kind)


def scenes_of(kind: GameKind) -> Scenes[Any]:
    return look_of(kind).scenes


def pages_of(kind: GameKind) -> TurnPages:
    return look_of(kind).pages
