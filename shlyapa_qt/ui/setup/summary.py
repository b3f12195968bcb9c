"""Two lines that say how things stand, beside the button that changes them."""

from PySide6.QtWidgets import QLayout

from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.widgets.basics import STRETCH, Line, column


def summary(title: str, line: str) -> QLayout:
    return column(STRETCH, Line(title, 17, face="strong"), Line(line, 15, theme.colours.muted), STRETCH, gap=0)
