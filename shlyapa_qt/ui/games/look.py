"""What the windows ask of a game. Each folder here answers in its own `look.py`."""

from typing import Any, NamedTuple

from shlyapa_qt.ui.context import Manual
from shlyapa_qt.ui.explainer.window import TurnPages
from shlyapa_qt.ui.stage.scenes.repertoire import Scenes


class Look(NamedTuple):
    scenes: Scenes[Any]
    pages: TurnPages
    manual: Manual
