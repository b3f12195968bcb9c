"""The laptop at the end of a turn: every word can be put right, and the bill follows."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout

from shlyapa_qt.engine.terms import Move
from shlyapa_qt.engine.views import PublicView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.dialogs.word_review import word_reviews
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.stage.parts.bill import bill
from shlyapa_qt.ui.stage.props import paint_prop, placed
from shlyapa_qt.ui.widgets.basics import STRETCH, Line, Scroll, column, heading, row
from shlyapa_qt.ui.widgets.painted import Painted, painting
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt
from shlyapa_qt.ui.widgets.scale import px

_BILL_ZOOM = 0.6


class ReviewPage(Rebuilt):
    def __init__(self, evening: Evening, actions: Actions) -> None:
        super().__init__()
        self._evening, self._actions = evening, actions

    def shows(self) -> object:
        broadcast, word_store = self._evening.broadcast, self._evening.library.word_store
        return broadcast.view, broadcast.status.asks_for_guesser, len(word_store.banned)

    def build(self) -> QLayout:
        view, turn = self._evening.broadcast.game, self._evening.broadcast.game.turn
        assert turn is not None
        advice = tr("Anything wrong? Put it right before confirming")
        if asks := Move.STEAL in view.legal:
            advice = tr(
                "“{name}” may give one answer. Do not say the word yet!", name=view.side_named(turn.rival or "").label
            )
        elif asks := self._evening.broadcast.status.asks_for_guesser:
            advice = captions.unowned_point()
        title = row(
            Painted(game_pieces.mode_badge, turn.mode, width=52, height=52),
            heading(captions.outcome(turn), 30),
            Line(advice, 18, theme.colours.accent if asks else theme.colours.muted),
            STRETCH,
            gap=18,
        )
        words = Scroll(column(*word_reviews(self._evening, self.refresh), STRETCH))
        layout = column(title, (row((words, 1), Painted(_bill, view, width=400), gap=20), 1), gap=16)
        layout.setContentsMargins(px(32), px(30), px(32), px(14))
        return layout

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (easel, box):
            game_pieces.valance(easel, box.band(0, 14), 80)


def _bill(easel: Easel, box: Box, view: PublicView) -> None:
    assert view.turn
    paper = Box(
        0, 0, box.w / _BILL_ZOOM, min(box.h / _BILL_ZOOM - 12, 280 + 90 * max(2, len(captions.bill_rows(view.turn))))
    )
    for prop in placed(bill(view, view.turn, paper), 0, 0, _BILL_ZOOM):
        paint_prop(easel, prop)
