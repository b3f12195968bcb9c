"""The choice of game: a picture and a line for each."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout

from shlyapa_qt.model.planning.forms import Form, describe
from shlyapa_qt.model.planning.planner import Planner
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.setup.game_pictures import picture_of
from shlyapa_qt.ui.widgets.basics import grid
from shlyapa_qt.ui.widgets.button import Pressable
from shlyapa_qt.ui.widgets.controls import radio_icon
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt
from shlyapa_qt.ui.widgets.scale import px

_HEIGHT = 172


class Games(Rebuilt):
    def __init__(self, planner: Planner) -> None:
        super().__init__()
        self._planner = planner

    def shows(self) -> object:
        return self._planner.value.form

    def build(self) -> QLayout:
        tiles = grid([_Tile(form, self._planner) for form in Form], len(Form), 12)
        tiles.setContentsMargins(0, 0, 0, 0)
        return tiles


class _Tile(Pressable):
    def __init__(self, form: Form, planner: Planner) -> None:
        description = describe(form)
        super().__init__(description.name, partial(planner.choose_form, form))
        self._picture = picture_of(form)
        self.setAccessibleDescription(description.line)
        self.show_state(form == planner.value.form)
        self.setFixedHeight(px(_HEIGHT))

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(_HEIGHT))

    def paint(self, easel: Easel, box: Box) -> None:
        colours, chosen = theme.colours, self.isChecked()
        easel.box(box, colours.raised if chosen else colours.panel, 20, colours.accent if chosen else "", 4)
        self.paint_hover(easel, box, 20)
        self._picture(easel, box.w / 2 + 4, 57)
        easel.icon(radio_icon(chosen), 26, 26, 26, colours.accent if chosen else colours.outline)
        easel.text(
            box.band(105, 30, 14), self.accessibleName(), 23, colours.accent if chosen else colours.text, "display"
        )
        easel.text(box.band(136, 22, 12), self.accessibleDescription(), 15, colours.text if chosen else colours.muted)
