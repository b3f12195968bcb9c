"""The button on the secret slip with which the performer asks what the word means."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import Easel, Piece, icon_piece, key_piece
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.widgets.button import Pressable

WIDTH, HEIGHT = 196, 42


class HintButton(Pressable):
    def __init__(self, take: Callable[[], object], in_private: Callable[[], bool], slip: QWidget) -> None:
        super().__init__(tr("Hint"), take, slip)
        self._in_private = in_private
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hide()

    def paint(self, easel: Easel, box: Box) -> None:
        if self._in_private():
            easel.box(box.inset(1), theme.GOLD if self.lit else theme.CREAM, box.h / 2, theme.CAPTION, 2)
            name = Piece(self.accessibleName(), 19, theme.INK, "strong")
            easel.row(
                box.inset(10, 0), [icon_piece("lightbulb", 22, theme.INK), name, key_piece("H", 13, theme.INK)], 7
            )
