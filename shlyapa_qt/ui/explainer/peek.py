"""The word over a single screen, while the room looks away."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent, QShowEvent

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.public.offer import control_key
from shlyapa_qt.model.terms import Intent
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.explainer.word_slip import WordSlip
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import Easel, Piece, icon_piece
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.widgets.basics import STRETCH, Panel, column, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.painted import Painted
from shlyapa_qt.ui.widgets.scale import px

_REPLACE = control_key(Intent.REPLACE)


class Peek(Panel):
    """It may go at any moment, so none of its buttons lies over the scores or the bar: a late click finds nothing."""

    def __init__(
        self, evening: Evening, actions: Actions, in_private: Callable[[], bool], top_of_scores: Callable[[], int]
    ) -> None:
        done = Button("", None, "gold", height=64, size=24).follow(actions[control_key(Intent.COVER)])
        done.setMinimumWidth(px(300))
        replace = Button("", None, height=64).follow(actions[_REPLACE])
        warning = Painted(_warning)
        body = column((WordSlip(evening, in_private), 1), row(STRETCH, replace, done, STRETCH), warning, gap=16)
        body.setContentsMargins(px(96), px(48), px(96), 0)
        super().__init__(body, theme.colours.floor, radius=0)
        self._actions, self._top_of_scores = actions, top_of_scores
        self._replace, self._warning = replace, warning
        actions.changed.connect(self._follow_offers)

    def showEvent(self, event: QShowEvent) -> None:
        self._keep_off_the_scores()
        self._follow_offers()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._keep_off_the_scores()

    def _keep_off_the_scores(self) -> None:
        self._warning.setFixedHeight(max(0, self.height() - self._top_of_scores()))

    def _follow_offers(self) -> None:
        each_has_its_own = control_key(Intent.REPLACE, "1") in self._actions.controls
        self._replace.setVisible(_REPLACE in self._actions.controls and not each_has_its_own)


def _warning(easel: Easel, box: Box) -> None:
    accent = theme.colours.accent
    easel.row(box, [icon_piece("eye-off", 60, accent), Piece(tr("Look away!"), 56, accent, "display")], 20)
