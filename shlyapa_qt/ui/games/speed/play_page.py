"""The laptop in a speed game: the word with one big button, and then the turn's words to put right."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from shlyapa_qt.engine.speed.views import SpeedTurnView, SpeedView
from shlyapa_qt.engine.terms import GameKind, Mode
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.games.speed import captions as speed_captions
from shlyapa_qt.model.presses.gate import NEXT
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.public.pictures import child_performs
from shlyapa_qt.model.terms import Pause, Spot
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.explainer.word_page import WordPage
from shlyapa_qt.ui.games.speed.view import view_of
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import CENTRE, LEFT, Easel, Piece, icon_piece
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.widgets.basics import STRETCH, Line, Panel, column, grid, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.painted import Painted, box_of
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt

_RIVALS_IN_A_ROW = 5


def button_height(room: Box) -> float:
    return 170 + max(0, room.h - 700) / 3


class SpeedPlayPage(WordPage[SpeedView, SpeedTurnView]):
    kind = GameKind.SPEED

    def __init__(self, evening: Evening, actions: Actions, in_private: Callable[[], bool]) -> None:
        super().__init__(evening, actions, in_private)
        self._performer, self._count = Painted(_performer), Painted(_count)
        self._guessed = Button("", None, "gold", size=44).follow(actions[NEXT])
        self._guessed.rapid = True  # The gate tells a double press from the next word.
        self._elsewhere, self._question = Painted(_elsewhere), _WhichWord(evening.broadcast, actions)
        self._rivals = _Rivals(evening.broadcast, actions)
        self._adopt(self._performer, self._count, self._guessed, self._elsewhere, self._question, self._rivals)

    def _show_turn(self, view: SpeedView, turn: SpeedTurnView) -> None:
        status, offers = self._broadcast.status, self._broadcast.offers
        self._performer.set(turn.mode, view.label(turn.performer), " ".join(speed_captions.guessers(view)))
        self._count.set(turn.guessed, None if status.practice else status.words_left)
        self._elsewhere.set(captions.who_marks(status.marker) if status.marker else "")
        asking, has_button = bool(offers.at(Spot.QUESTION)), bool(offers.at(Spot.MAIN))
        rivals = len(offers.at(Spot.RIVALS))
        layout = (turn.mode == Mode.DRAW, child_performs(view), asking, has_button, rivals, self.size())
        if layout != self._arranged_for:
            self._arranged_for, room = layout, box_of(self).inset(32, 0)
            places = self._for_drawing(room) if turn.mode == Mode.DRAW else self._for_words(room)
            if not has_button:
                places[self._elsewhere] = places.pop(self._guessed)
            if rivals:
                self._make_room_for_rivals(places, rivals)
            if asking:
                places[self._question] = places.pop(self.canvas, places[self.slip])
                del places[self.slip]
                self._question.refresh()
            self._arrange(places)

    def _make_room_for_rivals(self, places: dict[QWidget, Box], count: int) -> None:
        """At the foot of the word or of its drawing, away from “Guessed”."""
        above = self.canvas if self.canvas in places else self.slip
        box, height = places[above], 30 + 62 * math.ceil(count / _RIVALS_IN_A_ROW)
        places[self._rivals] = box.band(box.h - height, height)
        if above is self.slip:
            places[above] = box.band(0, box.h - height)
        self._rivals.refresh()
        self._rivals.raise_()

    def _for_words(self, room: Box) -> dict[QWidget, Box]:
        button = button_height(room)
        slip = room.band(118, room.h - button - 172, 56)
        return {
            self._performer: Box(room.x, 30, room.w / 2 - 170, 60),
            self._count: around(room.centre[0], 60, 320, 60),
            self._clock: Box(room.x + room.w - 320, 26, 320, 66),
            self._bar: room.band(102, 10),
            self.slip: slip.inset(0, max(0, slip.h - 380) / 2),
            self._bans: room.band(room.h - button - 52, 28),
            self._guessed: room.band(room.h - button - 12, button),
        }

    def _for_drawing(self, room: Box) -> dict[QWidget, Box]:
        places, side = self._around_the_pad(room)
        pad = places[self.canvas]
        return places | {
            self._performer: side.band(112, 60),
            self._count: side.band(220, 70),
            self._guessed: side.band(310, pad.y + pad.h - 310),
        }


def _performer(easel: Easel, box: Box, mode: Mode, name: str, guessers: str) -> None:
    colours, words = theme.colours, Box(68, 0, box.w - 68, box.h / 2)
    game_pieces.mode_badge(easel, around(28, box.h / 2, 56), mode)
    title = Piece(captions.mode_doing(mode), 22, colours.mode(mode), "display")
    easel.row(words, [title, Piece(name, 22, colours.text, "display")], 7, LEFT)
    easel.text(words.moved(0, box.h / 2), guessers, 18, colours.muted, align=LEFT)


def _elsewhere(easel: Easel, box: Box, who_marks: str) -> None:
    colours = theme.colours
    easel.box(box, None, 14, colours.outline, 2, dashed=True)
    easel.text(box.inset(24, 12), who_marks, 30, colours.muted, "strong")


class _Rivals(Rebuilt):
    def __init__(self, broadcast: Broadcast, actions: Actions) -> None:
        super().__init__()
        self._broadcast, self._actions = broadcast, actions

    def build(self) -> QLayout:
        view, buttons = view_of(self._broadcast), []
        for offer in self._broadcast.offers.at(Spot.RIVALS):
            number, press = view.side_named(offer.press.value).number, partial(self._actions.press, offer.key)
            buttons.append(Button(offer.label, press, "choice", key=str(number) if number < 10 else "", height=54))
        title = Line(tr("Another team was first:"), 18, theme.colours.accent, "strong", CENTRE)
        body = column(title, grid(buttons, min(len(buttons), _RIVALS_IN_A_ROW), 8), gap=2)
        return column(Panel(body, theme.colours.stage, radius=0))


class _WhichWord(Rebuilt):
    """It takes the place of the word, so that a “guessed” that is on its way answers nothing."""

    def __init__(self, broadcast: Broadcast, actions: Actions) -> None:
        super().__init__()
        self._broadcast, self._actions = broadcast, actions

    def build(self) -> QLayout:
        answers = [
            (Button("", None, "choice", detail=offer.detail, height=96, size=20).follow(self._actions[offer.key]), 1)
            for offer in self._broadcast.offers.at(Spot.QUESTION)
        ]
        title = Line(captions.pause_title(Pause.VIOLATION), 44, theme.colours.penalty, "display", CENTRE)
        question = Line(captions.pause_reason(Pause.VIOLATION), 26, theme.colours.text, "strong", CENTRE)
        return column(STRETCH, title, question, row(*answers, gap=12), STRETCH, gap=14)


def _count(easel: Easel, box: Box, guessed: int, left: int | None) -> None:
    colours = theme.colours
    pieces = [icon_piece("check", 36, colours.accent), Piece(f"{guessed}  ", 48, colours.accent, "display")]
    if left is not None:
        pieces += [icon_piece("hat", 44, theme.INK), Piece(str(left), 32, colours.text, "display")]
    easel.row(box, pieces, 10)
