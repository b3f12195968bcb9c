"""The laptop at the end of a turn: every word can be put right, and the bill follows."""

from PySide6.QtWidgets import QLayout

from shlyapa_qt.engine.boxed.views import BoxedView
from shlyapa_qt.engine.terms import Move
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.games.boxed import captions as boxed_captions
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.dialogs.word_review import word_list
from shlyapa_qt.ui.explainer.review_page import ReviewPage
from shlyapa_qt.ui.games.boxed.bill import bill
from shlyapa_qt.ui.games.boxed.view import view_of
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.stage.props import paint_prop, placed
from shlyapa_qt.ui.widgets.basics import STRETCH, Line, Scroll, column, heading, row
from shlyapa_qt.ui.widgets.painted import Painted
from shlyapa_qt.ui.widgets.scale import px

_BILL_ZOOM = 0.6


class BoxedReviewPage(ReviewPage):
    def build(self) -> QLayout:
        view, turn = view_of(self._evening.broadcast), view_of(self._evening.broadcast).turn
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
            heading(boxed_captions.outcome(turn), 30),
            Line(advice, 18, theme.colours.accent if asks else theme.colours.muted),
            STRETCH,
            gap=18,
        )
        words = Scroll(word_list(self._evening, self.refresh, wide=False))
        layout = column(title, (row((words, 1), Painted(_bill, view, width=400), gap=20), 1), gap=16)
        layout.setContentsMargins(px(32), px(30), px(32), px(14))
        return layout


def _bill(easel: Easel, box: Box, view: BoxedView) -> None:
    assert view.turn
    paper = Box(
        0,
        0,
        box.w / _BILL_ZOOM,
        min(box.h / _BILL_ZOOM - 12, 280 + 90 * max(2, len(boxed_captions.bill_rows(view.turn)))),
    )
    for prop in placed(bill(view, view.turn, paper), 0, 0, _BILL_ZOOM):
        paint_prop(easel, prop)
