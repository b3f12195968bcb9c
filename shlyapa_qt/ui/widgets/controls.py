"""Switches, steppers and rows of choices."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import CENTRE, LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.widgets.basics import Line, row
from shlyapa_qt.ui.widgets.button import Button, Pressable
from shlyapa_qt.ui.widgets.scale import px

T = TypeVar("T")


class Switch(Pressable):
    def __init__(
        self, name: str, detail: str, on: bool, change: Callable[[bool], object], enabled: bool = True
    ) -> None:
        super().__init__(name, lambda: change(not on))
        self.setAccessibleDescription(detail)
        self.setEnabled(enabled)
        self.show_state(on)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(72 if self.accessibleDescription() else 50))

    def paint(self, easel: Easel, box: Box) -> None:
        colours, on, detail = theme.colours, self.isChecked(), self.accessibleDescription()
        if self.isEnabled():
            easel.box(box, colours.raised, 14)
            track = Box(14, box.h / 2 - 15, 54, 30)
            easel.box(track, theme.GOLD if on else colours.floor, 15, theme.GOLD_EDGE if on else colours.outline)
            knob = track.x + (39 if on else 15), track.centre[1]
            easel.disc(*knob, 11, theme.INK if on else colours.muted)
            if on:
                easel.icon("check", *knob, 15, theme.GOLD)
        else:
            easel.box(box, None, 14, colours.outline, 1.5, dashed=True)
            easel.icon("lock", 41, box.h / 2, 24, colours.muted)
        self.paint_hover(easel, box)
        words = Box(82, 0, box.w - 94, box.h)
        ink = colours.text if self.isEnabled() else colours.muted
        easel.text(words.band(8, 26) if detail else words, self.accessibleName(), 19, ink, "strong", LEFT)
        easel.text(words.band(32, 36), detail, 15, colours.muted, align=LEFT)


def stepper(name: str, shown: str, value: int, values: range, change: Callable[[int], object]) -> QBoxLayout:
    """`name` tells a screen reader what the two buttons change."""

    def step(label: str, icon: str, target: int) -> Button:
        possible = values[0] <= target <= values[-1]
        button = Button(
            f"{name}: {label}", lambda: change(target), "choice", icon=icon, bare=True, enabled=possible, height=42
        )
        button.rapid = True
        return button

    figure = Line(shown, 19, face="strong", align=CENTRE)
    figure.setMinimumWidth(px(70))
    less, more = step(tr("less"), "minus", value - values.step), step(tr("more"), "plus", value + values.step)
    return row(less, (figure, 1), more, gap=4)


def choices(
    options: Mapping[T, str], chosen: T | None, change: Callable[[T], object], height: float = 44
) -> QBoxLayout:
    """A choice of one. Its marks are round, where those of a choice of several are ticks."""

    def option(value: T) -> Button:
        on = value == chosen
        return Button(
            options[value], lambda: change(value), "choice", icon=radio_icon(on), checked=on, height=height, size=17
        )

    return row(*map(option, options), gap=6)


def radio_icon(on: bool) -> str:
    return "radio-on" if on else "radio-off"


def tick_icon(on: bool) -> str:
    return "tick-on" if on else "tick-off"
