"""The two windows of a game, on their shared actions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeyEvent

from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.controls import game_keys
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.explainer.peek import Peek
from shlyapa_qt.ui.explainer.window import Explainer, Pages
from shlyapa_qt.ui.games.kinds import pages_of, scenes_of
from shlyapa_qt.ui.widgets.toast import Toast
from shlyapa_qt.ui.windows.stage_window import Stage


class GameWindows(QObject):
    def __init__(self, context: Context, in_private: Callable[[], bool]) -> None:
        super().__init__()
        self._evening, self._screens = context.evening, context.screens
        self.actions = Actions(context)
        self.stage = Stage(context.evening.broadcast, context.evening.session.sketch, self.actions)
        self.explainer = Explainer(
            partial(Pages, context, self.actions, in_private, scenes_of, pages_of),
            partial(Peek, context.evening, self.actions, in_private, self.stage.top_of_scores),
        )
        self._on_stage, self._on_laptop = Toast(self.stage), Toast(self.explainer)
        context.evening.gate.refused.connect(self._tell_the_host)

    def configure(self, *, alone: bool) -> None:
        self.actions.refresh()
        self.stage.configure(self._evening.settings.value, self._screens)
        self.explainer.configure(alone=alone)

    def press(self, event: QKeyEvent) -> None:
        game_keys.press(event, self._evening, self.actions)

    def release(self, event: QKeyEvent) -> None:
        game_keys.release(event, self._evening)

    def _tell_the_host(self, reason: str) -> None:
        (self._on_laptop if self._evening.session.two_screens else self._on_stage).say(reason)
