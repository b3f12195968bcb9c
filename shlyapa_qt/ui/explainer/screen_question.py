"""Stands in for every page of the explainer until the host has said who can see this screen."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.dialogs.screens import room_plan
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import CENTRE
from shlyapa_qt.ui.screens.tracker import Screens
from shlyapa_qt.ui.widgets.basics import STRETCH, Line, column, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.overlay import Overlay
from shlyapa_qt.ui.widgets.painted import Painted


class ScreenQuestion(QWidget):
    """No answer is the default, so no key that is pressed from habit gives one."""

    def __init__(self, screens: Screens, overlay: Overlay, pick_another: Callable[[], object]) -> None:
        super().__init__()
        self._overlay, self._body = overlay, QWidget()
        answers = [
            (tr("Only the performer"), tr("show the words here"), "user-round-check", screens.trust),
            (tr("Everyone: this is the TV"), tr("move the words to another screen"), "tv", pick_another),
            (tr("Everyone sees every screen"), tr("play on one, and look away"), "eye-off", screens.use_one),
        ]
        buttons = [
            (Button(name, act, "choice", icon=icon, detail=detail, height=96, size=20), 1)
            for name, detail, icon, act in answers
            if act is not pick_another or screens.tv
        ]
        reason = tr("The screens have changed, and the secret words would now appear here.")
        self._body.setLayout(
            column(
                STRETCH,
                Line(tr("Who can see this screen?"), 52, theme.colours.accent, "display", CENTRE),
                Line(reason, 22, theme.colours.muted, align=CENTRE),
                row(STRETCH, Painted(room_plan, width=800, height=190), STRETCH),
                row(*buttons, gap=16),
                STRETCH,
                gap=26,
                margin=48,
            )
        )
        self.setLayout(column(self._body))
        overlay.changed.connect(self._give_way)
        self._give_way()

    def _give_way(self) -> None:
        """A dialog may be asking the same."""
        self._body.setVisible(self._overlay.top is None)
