"""The laptop at the end of a speed turn: its words to put right, and their total."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QMouseEvent, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from shlyapa_qt.engine.terms import Mode, Phase
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.games.speed import captions as speed_captions
from shlyapa_qt.model.games.speed.captions import Takings
from shlyapa_qt.model.public.offer import control_key
from shlyapa_qt.model.terms import Intent
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.dialogs.word_review import word_list
from shlyapa_qt.ui.explainer.review_page import ReviewPage
from shlyapa_qt.ui.explainer.word_page import pad_and_side
from shlyapa_qt.ui.games.speed.play_page import button_height
from shlyapa_qt.ui.games.speed.view import view_of
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box, tiles
from shlyapa_qt.ui.widgets.basics import STRETCH, Line, Scroll, column, heading, row
from shlyapa_qt.ui.widgets.painted import Painted, box_of, painting
from shlyapa_qt.ui.widgets.scale import px


class SpeedReviewPage(ReviewPage):
    """The turn's total lies where “Guessed” was, so a late click changes no word."""

    def shows(self) -> object:
        return super().shows(), self.size()

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._turn_to_the_last_word)

    def _turn_to_the_last_word(self) -> None:
        """It is the likeliest to be wrong."""
        for scroll in self.content.findChildren(Scroll):
            scroll.verticalScrollBar().setValue(scroll.verticalScrollBar().maximum())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._evening.broadcast.shown_scene == Phase.REVIEW:
            self.refresh()

    def build(self) -> QLayout:
        broadcast, room = self._evening.broadcast, box_of(self).inset(32, 0)
        view, turn = view_of(broadcast), view_of(broadcast).turn
        assert turn is not None
        title = row(
            Painted(game_pieces.mode_badge, turn.mode, width=52, height=52),
            heading(speed_captions.outcome(view, turn), 30),
            Line(tr("Anything wrong? Put it right before confirming"), 18, theme.colours.muted),
            STRETCH,
            gap=18,
        )
        words = Scroll(word_list(self._evening, self.refresh, wide=turn.mode != Mode.DRAW))
        follows = "" if broadcast.status.practice else speed_captions.what_follows(view)
        tally = _Tally(self._actions, speed_captions.takings(view, turn), follows)
        if turn.mode == Mode.DRAW:
            tally.setFixedWidth(px(pad_and_side(room, view)[1].w))
            layout = column(title, (row((words, 1), tally, gap=20), 1), gap=16)
        else:
            tally.setFixedHeight(px(button_height(room)))
            layout = column(title, (words, 1), tally, gap=12)
        layout.setContentsMargins(px(32), px(30), px(32), px(12))
        return layout


class _Tally(QWidget):
    """It is no control, but a click on it is a late “guessed”, and is told so."""

    def __init__(self, actions: Actions, takings: Takings, follows: str) -> None:
        super().__init__()
        self._actions = actions
        self._takings, self._follows = takings, follows
        self.setAccessibleName(tr("This turn"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._actions.press(control_key(Intent.GUESS))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (easel, box):
            self._paint(easel, box)

    def _paint(self, easel: Easel, box: Box) -> None:
        colours = theme.colours
        easel.box(box, colours.panel, 20)
        figure, whose, follows = tiles(3, box.inset(24, 16), 12, (box.w, 170), 2.2)
        points, title, scorers, note = self._takings
        easel.text(figure.band(0, figure.h - 28 * bool(note)), points, 96, colours.accent, "display")
        easel.text(figure.band(figure.h - 28, 28), note, 18, colours.muted)
        easel.text(whose.band(0.08 * whose.h, 0.26 * whose.h), title, 20, colours.muted)
        easel.text(whose.band(0.34 * whose.h, 0.54 * whose.h), scorers, 32, colours.text, "display")
        easel.text(follows, self._follows, 24, colours.text, "strong")
