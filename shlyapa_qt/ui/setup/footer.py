"""What the screens are, and the button that starts the game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.screens import ScreensDialog, end_the_mirror, offers_to_extend, room_plan, without_a_cable
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.widgets.basics import STRETCH, Line, Panel, column, complaint, row, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.painted import Painted
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt
from shlyapa_qt.ui.widgets.scale import px


class Footer(Rebuilt):
    def __init__(self, context: Context, start: Callable[[], object]) -> None:
        super().__init__()
        self._context, self._start = context, start
        self.error = ""

    def shows(self) -> object:
        plan = self._context.evening.planner.value
        return (
            plan.paper,
            plan.description.room_can_look_away,
            self._context.screens.tv is None,
            without_a_cable(self._context),
            offers_to_extend(self._context),
            self._context.mirror.found,
            self._context.phones.on,
            self.error,
        )

    def build(self) -> QLayout:
        start = Button(tr("Start the game"), self._start, "gold", icon="play", key="Ctrl+Enter", height=72, size=30)
        start.setFixedWidth(px(440))
        return row((self._refusal() if self.error else self._screens(), 1), start, gap=12)

    def _refusal(self) -> Panel:
        body = row(complaint(self.error))
        body.setContentsMargins(px(20), 0, px(20), 0)
        return Panel(body, outline=theme.colours.penalty)

    def _open_screens(self) -> None:
        ScreensDialog(self._context).open()

    def _screens(self) -> Panel:
        act: Callable[[], object] = self._open_screens
        if offers_to_extend(self._context):
            advice = tr("The guests would see the words. It is put back when you quit.")
            words = tr("The TV repeats the laptop"), advice, tr("Make it a second screen")
            act = partial(end_the_mirror, self._context)
        elif news := without_a_cable(self._context):
            words = *news, tr("Screens")
        elif self._context.screens.tv and self._context.evening.planner.value.paper:
            words = tr("The TV is connected"), tr("The buttons and the drawing pad will be here."), tr("Screens")
        elif self._context.screens.tv:
            words = (
                tr("The TV is connected"),
                tr("The words will be here. Turn the laptop away from the room."),
                tr("Screens"),
            )
        elif self._context.evening.planner.value.paper:
            words = tr("There is one screen"), tr("That is enough: no word will be shown on it."), tr("Connect a TV")
        elif self._context.phones.on:
            advice = tr("A performer with a phone sees the word there. For the others, everyone looks away.")
            words = tr("There is one screen"), advice, tr("Connect a TV")
        elif not self._context.evening.planner.value.description.room_can_look_away:
            advice = tr("This game needs a second screen, a phone or a real hat.")
            words = tr("There is one screen"), advice, tr("Connect a TV")
        else:
            advice = tr("Everyone looks away for each word, unless you use a real hat, phones or “One look”.")
            words = tr("There is one screen"), advice, tr("Connect a TV")
        title, line, label = words
        title = tr("The TV repeats the laptop") if self._context.mirror.found else title
        body = row(
            Painted(room_plan, width=150, height=42) if self._context.screens.tv else None,
            (column(STRETCH, Line(title, 17, face="strong"), text(line, theme.colours.muted, 15), STRETCH, gap=0), 1),
            Button(label, act, icon="tv", height=42, size=16),
            gap=14,
        )
        body.setContentsMargins(px(20), px(2), px(16), px(2))
        return Panel(body)
