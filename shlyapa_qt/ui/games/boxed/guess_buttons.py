"""Who guessed: a numbered button for each player."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from shlyapa_qt.engine.boxed.views import BoxedView
from shlyapa_qt.engine.terms import Level, Presence
from shlyapa_qt.engine.views import PlayerView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.offer import Offers, control_key, digits_work
from shlyapa_qt.model.terms import Intent
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around, tiles
from shlyapa_qt.ui.widgets.button import Pressable
from shlyapa_qt.ui.widgets.painted import box_of, put


class GuessButton(Pressable):
    def __init__(self, player: PlayerView, actions: Actions, parent: QWidget, has_key: bool) -> None:
        super().__init__(player.label, partial(actions.press, control_key(Intent.GUESS, player.name)), parent)
        self.player, self._has_key = player, has_key
        self._excuse = "", ""

    def excuse(self, icon: str, words: str) -> None:
        """Why this player does not guess."""
        if (icon, words) != self._excuse:
            self._excuse = icon, words
            self.setAccessibleDescription(words)
            self.update()

    def paint(self, easel: Easel, box: Box) -> None:
        colours, edge = theme.colours, min(6, box.h / 12)
        face = box.band(edge - 1 if self.isDown() else 0, box.h - edge)
        side = min(52, 0.68 * face.h, face.w / 4.2)
        cap = around(0.72 * side, face.centre[1], side)
        name = Box(1.46 * side, face.y + 2, face.w - 1.6 * side, face.h - 4)
        icon, words = self._excuse
        if words:
            easel.box(face, None, 14, colours.outline, 2, dashed=True)
            easel.icon(icon, *cap.centre, 0.6 * side, colours.muted)
            tall = face.h > 44
            easel.text(
                name.band(0.1 * name.h, 0.48 * name.h) if tall else name,
                self.player.label,
                min(22, 0.6 * face.h),
                colours.muted,
                align=LEFT,
            )
            easel.text(name.band(0.54 * name.h, 0.34 * name.h), words * tall, 15, colours.muted, align=LEFT)
            return
        easel.painter.setOpacity(1 if self.isEnabled() else 0.42)
        if self.isChecked():
            easel.raised(face, theme.LEVEL_COLOURS[Level.HARD], min(14, face.h / 3), edge, "#4E8F4A")
        else:
            game_pieces.gold_plate(easel, face, min(14, face.h / 3), box.h - face.y - face.h)
        self.paint_hover(easel, face)
        if self._has_key or self.isChecked():
            easel.box(cap, theme.INK, side / 5)
        if self.isChecked():
            easel.icon("check", *cap.centre, 0.7 * side, theme.CREAM)
        elif self._has_key:
            easel.text(cap.inset(2), str(self.player.number), 0.54 * side, theme.GOLD, "display")
        else:
            easel.text(cap, str(self.player.number), 0.6 * side, theme.CAPTION, "strong")
        easel.text(name, self.player.label, min(36, 0.56 * face.h), theme.INK, "strong", LEFT)


class GuessButtons(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self._buttons: list[GuessButton] = []

    def show_for(self, view: BoxedView, offers: Offers) -> None:
        players = [player for player in view.players if player.status == Presence.PLAYING]
        if players != [button.player for button in self._buttons]:
            for button in self._buttons:
                button.hide()
                button.deleteLater()
            self._buttons = [GuessButton(player, self._actions, self, digits_work(view)) for player in players]
            self._arrange()
        names = {offer.press.value: offer for offer in offers.of(Intent.GUESS)}
        for button in self._buttons:
            if offer := names.get(button.player.name):
                button.excuse("pencil-line", offer.detail)
            elif view.turn:
                button.excuse(captions.MODE_ICONS[view.turn.mode], tr("performing"))
            button.setEnabled(offer is not None and offer.enabled)
            button.show_picked(offer is not None and bool(offer.on))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        count = len(self._buttons)
        boxes = tiles(count, box_of(self), 12 if count <= 12 else 5, (430, 104), 2.8)
        for button, box in zip(self._buttons, boxes, strict=True):
            put(button, box)
            button.show()
