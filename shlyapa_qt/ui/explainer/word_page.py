"""What the laptop shows while the clock runs in any game: the word, the clock, and the pad in a drawing turn."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar, cast

from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from shlyapa_qt.drawing.strokes import SHEET_HEIGHT
from shlyapa_qt.engine.terms import GameKind
from shlyapa_qt.engine.views import PublicView, TurnView
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.public.pictures import child_performs
from shlyapa_qt.model.terms import Place
from shlyapa_qt.ui.canvas.toolbar import PenBar
from shlyapa_qt.ui.canvas.view import CanvasView
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.explainer import gauges
from shlyapa_qt.ui.explainer.word_slip import WordSlip
from shlyapa_qt.ui.paint import game_pieces
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.widgets.painted import Painted, painting, put
from shlyapa_qt.ui.widgets.scale import px

View = TypeVar("View", bound=PublicView)
ViewOfTurn = TypeVar("ViewOfTurn", bound=TurnView)


def pad_and_side(room: Box, view: PublicView) -> tuple[Box, Box]:
    slip = 164 if child_performs(view) else 114  # A child's has a picture.
    tools = 164 if child_performs(view) else 72
    width = min(room.w - tools - 382, (room.h - slip - 32) / SHEET_HEIGHT)
    pad = Box(room.x + tools, slip + 20, width, width * SHEET_HEIGHT)
    return pad, Box(pad.x + pad.w + 28, 0, room.w - tools - 28 - width, room.h)


class WordPage(QWidget, Generic[View, ViewOfTurn]):
    kind: GameKind  # A page outlives its game for a moment, when one of another kind is opened.

    def __init__(self, evening: Evening, actions: Actions, in_private: Callable[[], bool]) -> None:
        super().__init__()
        self._broadcast = evening.broadcast
        self._arranged_for: object = None
        self.slip = WordSlip(evening, in_private)
        self.canvas = CanvasView(evening.session.sketch)
        self.canvas.set_corner(px(20))
        self._pen_bar = PenBar(evening.session.sketch)
        self._clock, self._bar, self._bans = Painted(gauges.clock), Painted(gauges.time_bar), Painted(gauges.bans)
        self._parts: list[QWidget] = []
        self._adopt(self.slip, self.canvas, self._pen_bar, self._clock, self._bar, self._bans)
        actions.changed.connect(self._refresh)
        self._broadcast.ticked.connect(self._refresh_clock)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        if event.rect().top() < px(20):
            with painting(self) as (easel, box):
                game_pieces.valance(easel, box.band(0, 14), 80)

    def _show_turn(self, view: View, turn: ViewOfTurn) -> None:
        raise NotImplementedError

    def _adopt(self, *parts: QWidget) -> None:
        self._parts += parts
        for part in parts:
            part.setParent(self)
            part.hide()

    def _arrange(self, places: Mapping[QWidget, Box]) -> None:
        """A part that has no place is hidden."""
        for part in self._parts:
            if part in places:
                put(part, places[part])
            part.setVisible(part in places)

    def _around_the_pad(self, room: Box) -> tuple[dict[QWidget, Box], Box]:
        """The places of a drawing turn, and the column beside the pad."""
        pad, side = pad_and_side(room, self._broadcast.game)
        top = 26 if child_performs(self._broadcast.game) else pad.y
        places: dict[QWidget, Box] = {
            self.slip: Box(pad.x - 8, 18, pad.w + 16, pad.y - 20),
            self._pen_bar: Box(room.x, top, pad.x - room.x - 12, pad.y + pad.h - top),
            self.canvas: pad,
            self._clock: side.band(24, 62),
            self._bar: side.band(92, 10),
            self._bans: side.band(176, 26),
        }
        return places, side

    def _refresh(self) -> None:
        view = self._broadcast.game if self._broadcast.place == Place.GAME else None
        if self.isVisible() and view and view.kind == self.kind and view.turn and view.turn.slips:
            self._bans.set(view.turn.mode)
            self._refresh_clock()
            self._show_turn(cast(View, view), cast(ViewOfTurn, view.turn))

    def _refresh_clock(self) -> None:
        broadcast = self._broadcast
        if self.isVisible() and broadcast.view and (turn := broadcast.view.turn):
            self._clock.set(broadcast.seconds, turn.seconds)
            self._bar.set(broadcast.seconds / turn.seconds if turn.seconds else 1, turn.mode)
