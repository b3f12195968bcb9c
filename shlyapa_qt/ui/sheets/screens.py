"""Which screen is which, how to get a second one, and how to play without."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui import theme
from shlyapa_qt.ui.desk import Desk
from shlyapa_qt.ui.easel import Easel, faded
from shlyapa_qt.ui.geometry import Box
from shlyapa_qt.ui.sheets.sheet import Sheet
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, heading, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.painted import Painted


def how_to_extend() -> str:
    if sys.platform == "win32":
        return tr("Plug in the TV, press Win+P and choose “Extend”.")
    if sys.platform == "darwin":
        return tr("Plug in the TV, open System Settings, Displays, and use it as an extended display.")
    return tr(
        "Plug in the TV, open the computer's Settings, Displays, and choose “Join” or “Extend” in place of “Mirror”."
    )


def room_plan(easel: Easel, box: Box) -> None:
    """From the side: the sofa sees the TV, and only the performer sees the laptop."""
    colours, labelled = theme.colours, box.h > 120
    size = 0.42 * box.h if labelled else 0.62 * box.h
    middle = 0.42 * box.h if labelled else box.h / 2
    tv, sofa, laptop, player = (box.w * share for share in (0.11, 0.37, 0.67, 0.9))
    for source, target, colour in ((tv + size / 2, sofa, theme.GOLD), (laptop, player, theme.MODE_COLOURS["explain"])):
        beam = QPainterPath(QPointF(source, middle - 0.3 * size))
        for x, y in ((target, -0.7), (target, 0.7), (source, 0.3)):
            beam.lineTo(x, middle + y * size)
        easel.shape(beam, faded(colour, 0.22))
    easel.line(laptop, middle - 0.36 * size, laptop + 0.08 * size, middle + 0.36 * size, colours.text, size / 11)
    easel.line(
        laptop + 0.08 * size, middle + 0.36 * size, laptop + 0.7 * size, middle + 0.36 * size, colours.text, size / 11
    )
    for x, icon in ((tv, "tv"), (sofa, "sofa"), (player, "user-round-check")):
        easel.icon(icon, x, middle, size, colours.text)
    if labelled:
        for left, words in ((0, tr("The TV faces everyone")), (0.52, tr("The laptop has its back to the room"))):
            easel.text(Box(left * box.w, 0.78 * box.h, 0.48 * box.w, 0.2 * box.h), words, 18, colours.muted)


class ScreensSheet(Sheet):
    designed_width = 860

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, desk.screens.settled)

    def title(self) -> str:
        return tr("The TV is connected") if self.desk.screens.tv else tr("There is one screen")

    def body(self) -> Sequence[Item]:
        plan = Painted(room_plan, height=170)
        if self.desk.screens.tv:
            words = tr(
                "The secret words appear on this screen. Turn it away from the room. "
                "If this is the TV, swap the screens."
            )
            return plan, text(words)
        advice = tr("The app was started with --one-screen.") if self.desk.screens.only_one else how_to_extend()
        mirror = tr("A TV that repeats the laptop counts as the same screen. The app notices a new one by itself.")
        return (
            plan,
            heading(tr("Two screens are best"), 19, theme.colours.accent),
            text(f"{advice} {mirror}"),
            heading(tr("One is enough to play"), 19, theme.colours.accent),
            text(
                tr(
                    "Before each word the clock waits and everyone looks away. With a real hat, or "
                    "with the words on a phone, nobody has to."
                )
            ),
        )

    def buttons(self) -> Sequence[Item]:
        swap = Button(tr("Swap the screens"), self.desk.screens.swap, icon="arrow-left-right", key="F10", height=54)
        return swap if self.desk.screens.tv else None, STRETCH, self.main_button(tr("Done"))
