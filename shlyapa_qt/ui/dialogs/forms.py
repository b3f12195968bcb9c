"""Where the performer of a form that is played at speed will see the words."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.phones import PhonesDialog
from shlyapa_qt.ui.dialogs.screens import ScreensDialog
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.widgets.basics import Item, text
from shlyapa_qt.ui.widgets.button import Pressable
from shlyapa_qt.ui.widgets.scale import px


class WhereDialog(Dialog):
    """At speed, the room cannot look away for every word."""

    designed_width = 860
    scene_bound = True

    def __init__(self, context: Context, start: Callable[[], object]) -> None:
        super().__init__(context)
        self._start = start

    def title(self) -> str:
        return tr("Where will the performer see the words?")

    def body(self) -> Sequence[Item]:
        screen, phone = partial(self._lead_to, ScreensDialog), partial(self._lead_to, PhonesDialog)
        return (
            text(tr("Here the words come too fast for everyone to look away. One of these is needed:")),
            _Option(tr("A second screen"), tr("The show is on the TV, and the words are on the laptop."), "tv", screen),
            _Option(tr("A phone"), tr("The performer sees the words on their own phone."), "smartphone", phone),
            _Option(
                tr("A real hat"),
                tr("The words are on paper slips. The app runs the clock and the score."),
                "scroll-text",
                self._use_paper,
            ),
        )

    def buttons(self) -> Sequence[Item]:
        return ()

    def _lead_to(self, dialog: Callable[[Context], Dialog]) -> None:
        self.dismiss()
        dialog(self.context).open()

    def _use_paper(self) -> None:
        self.dismiss()
        self.evening.planner.update(paper=True)
        self._start()


class _Option(Pressable):
    def __init__(self, name: str, line: str, icon: str, choose: Callable[[], object]) -> None:
        super().__init__(name, choose)
        self._icon = icon
        self.setAccessibleDescription(line)
        self.setFixedHeight(px(92))

    def sizeHint(self) -> QSize:
        return QSize(px(600), px(92))

    def paint(self, easel: Easel, box: Box) -> None:
        colours = theme.colours
        easel.box(box, colours.raised, 14)
        self.paint_hover(easel, box)
        game_pieces.badge(easel, around(48, box.h / 2, 60), self._icon, theme.GOLD)
        ink, soft = colours.text, colours.muted
        words = Box(96, 0, box.w - 110, box.h)
        easel.text(words.band(12, 32), self.accessibleName(), 22, ink, "display", LEFT)
        easel.text(words.band(42, 44), self.accessibleDescription(), 17, soft, align=LEFT)
