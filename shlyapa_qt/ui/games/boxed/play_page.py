"""The laptop while the clock runs: the word, the pad in a drawing turn, and who guessed."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from shlyapa_qt.engine.boxed.views import BoxedTurnView, BoxedView
from shlyapa_qt.engine.terms import GameKind, Mode
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.games.boxed import captions as boxed_captions
from shlyapa_qt.model.presses.gate import NEXT
from shlyapa_qt.model.public.offer import control_key
from shlyapa_qt.model.public.pictures import child_performs
from shlyapa_qt.model.terms import Intent
from shlyapa_qt.ui.controls import last_guess
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.controls.last_guess import LastGuess
from shlyapa_qt.ui.explainer.word_page import WordPage
from shlyapa_qt.ui.games.boxed import gauges
from shlyapa_qt.ui.games.boxed.guess_buttons import GuessButtons
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.painted import Painted, box_of


class PlayPage(WordPage[BoxedView, BoxedTurnView]):
    kind = GameKind.BOXED

    def __init__(self, evening: Evening, actions: Actions, in_private: Callable[[], bool]) -> None:
        super().__init__(evening, actions, in_private)
        self._performer = Painted(gauges.performer)
        self._conditions = Painted(gauges.conditions)
        self._question = Painted(gauges.question)
        self._names = GuessButtons(actions)
        self._last_guess = LastGuess(evening.broadcast, actions)
        self._missed = Button("", None, "choice", height=42).follow(actions[control_key(Intent.MISSED)])
        self._next = Button("", None, height=42, size=16).follow(actions[NEXT])
        self._team_next = Button("", None, "gold", size=36).follow(actions[NEXT])
        self._adopt(self._performer, self._conditions, self._question, self._names)
        self._adopt(self._missed, self._next, self._team_next, self._last_guess)

    def _show_turn(self, view: BoxedView, turn: BoxedTurnView) -> None:
        broadcast, drawing = self._broadcast, turn.mode == Mode.DRAW
        self._performer.set(
            turn.mode, view.label(turn.performer), turn.guessed, turn.wanted, boxed_captions.progress(turn)
        )
        self._conditions.set(turn.conditions, turn.forfeited)
        self._question.set(
            tr("Who guessed?"), "" if drawing else tr("All at once? Press their names one after another")
        )
        layout = (drawing, view.in_teams, len(view.players), bool(turn.conditions), child_performs(view), self.size())
        if layout != self._arranged_for:
            self._arranged_for = layout
            page = box_of(self).inset(32, 0)
            room = page.band(0, page.h - last_guess.HEIGHT - 4)
            places = (
                self._for_drawing(room, bool(turn.conditions)) if drawing else self._for_words(room, len(view.players))
            )
            places[self._last_guess] = page.band(room.h, last_guess.HEIGHT)
            if view.in_teams:
                names = places.pop(self._names)
                places[self._team_next] = names.band(0, min(names.h, 170))
                del places[self._question], places[self._next]
            self._arrange(places)
        self._missed.setVisible(broadcast.status.late_guess)
        if not view.in_teams:
            self._names.show_for(view, broadcast.offers)

    def _for_words(self, room: Box, players: int) -> dict[QWidget, Box]:
        right, names = room.x + room.w, (150 if players <= 12 else 196) + max(0, room.h - 700) / 3
        asking = room.h - names - 66
        slip = room.band(118, asking - 152, 56)
        return {
            self._performer: Box(room.x, 30, 400, 60),
            self._conditions: Box(room.x + 420, 34, room.w - 760, 52),
            self._clock: Box(right - 320, 26, 320, 66),
            self._bar: room.band(102, 10),
            self.slip: slip.inset(0, max(0, slip.h - 380) / 2),
            self._bans: room.band(asking - 34, 28),
            self._question: Box(room.x, asking, room.w - 540, 42),
            self._missed: Box(right - 522, asking, 260, 42),
            self._next: Box(right - 250, asking, 250, 42),
            self._names: room.band(asking + 54, names),
        }

    def _for_drawing(self, room: Box, has_conditions: bool) -> dict[QWidget, Box]:
        places, side = self._around_the_pad(room)
        asking = 260 if has_conditions else 206
        places |= {
            self._performer: side.band(112, 60),
            self._question: side.band(asking, 40),
            self._names: side.band(asking + 44, room.h - asking - 108),
            self._missed: side.band(room.h - 54, 42)._replace(w=side.w / 2 - 4),
            self._next: Box(side.centre[0] + 4, room.h - 54, side.w / 2 - 4, 42),
        }
        return {**places, self._conditions: side.band(206, 50)} if has_conditions else places
