"""On a single screen, the turn's words are corrected in a dialog over its summary."""

from collections.abc import Sequence

from shlyapa_qt.i18n import signed, tr
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.word_review import needs_two_columns, word_list
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, heading


class ReviewDialog(Dialog):
    designed_width = 960
    scene_bound = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.evening.broadcast.changed)
        if needs_two_columns(context.evening.broadcast.game):
            self.designed_width = 1334

    def title(self) -> str:
        return tr("Correct the turn")

    def body(self) -> Sequence[Item]:
        return [word_list(self.evening, self.refresh, wide=True)]

    def buttons(self) -> Sequence[Item]:
        turn = self.evening.broadcast.game.turn
        total = f"{tr('This turn')} {signed(turn.total if turn else 0)}"
        return heading(total, 24, theme.colours.accent), STRETCH, self.main_button(tr("Done"))
