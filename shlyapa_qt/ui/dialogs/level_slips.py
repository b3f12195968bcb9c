"""The levels of words, each a slip of its own colour that is in the hat or not."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout

from shlyapa_qt.engine.terms import Level
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.planner import Planner
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.widgets.basics import grid
from shlyapa_qt.ui.widgets.button import Pressable
from shlyapa_qt.ui.widgets.controls import tick_icon
from shlyapa_qt.ui.widgets.scale import px


def level_slips(planner: Planner) -> QLayout:
    notes = {
        Level.SIMPLE: tr("guessed in a clue or two"),
        Level.HARD: tr("take several tries"),
        Level.PHRASE: tr("two words or more"),
    }
    slips = [_LevelSlip(level, note, partial(planner.toggle_level, level)) for level, note in notes.items()]
    for slip in slips:
        slip.show_state(slip.level in planner.value.picked_mix.levels)
    return grid(slips, len(slips), 6)


class _LevelSlip(Pressable):
    def __init__(self, level: Level, note: str, toggle: Callable[[], object]) -> None:
        super().__init__(captions.level_plural(level), toggle)
        self.level = level
        self.setAccessibleDescription(note)
        self.setFixedHeight(px(88))

    def sizeHint(self) -> QSize:
        return QSize(px(280), px(88))

    def paint(self, easel: Easel, box: Box) -> None:
        paper, chosen = box.inset(8, 9), self.isChecked()
        ink, soft = (theme.INK, theme.CAPTION) if chosen else (theme.colours.muted,) * 2
        with easel.turned(paper, 0.8 if self.level == Level.HARD else -0.8):
            if chosen:
                game_pieces.slip(easel, paper, self.level)
            else:
                game_pieces.empty_slip(easel, paper)
            easel.icon(tick_icon(chosen), paper.x + 36, paper.centre[1], 28, ink)
            easel.text(paper.band(paper.h / 2 - 28, 34, 56), self.accessibleName(), 22, ink, "display")
            easel.text(paper.band(paper.h / 2 + 5, 22, 56), self.accessibleDescription(), 16, soft)
