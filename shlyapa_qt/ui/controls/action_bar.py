"""The row of controls along the bottom of the host's window. Its places are of one size, so no label moves a button."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.presses.gate import NEXT
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.terms import Intent, Place, Spot
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.controls.commands import MENU
from shlyapa_qt.ui.controls.control import Control
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.widgets.basics import Panel, column, grid
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt
from shlyapa_qt.ui.widgets.scale import px

PLACES_ALONE, PLACES = 5, 6


def _menu_takes_the_rest(controls: list[Control], room: int) -> bool:
    """The menu has the rare controls too, so “More” never stands beside it."""
    usual = [control.key for control in controls if not control.rare]
    return MENU in usual and len(usual) <= room


class ActionBar(Rebuilt):
    def __init__(self, broadcast: Broadcast, actions: Actions, *, alone: bool) -> None:
        """`alone` is for a single screen, where there is no other place for the controls of a turn."""
        super().__init__()
        self._broadcast, self._actions, self._alone = broadcast, actions, alone
        self._drawer: Panel | None = None
        actions.changed.connect(self.refresh)
        actions.pressed.connect(self._close_drawer)
        self.refresh()

    def shows(self) -> object:
        return self._broadcast.shown_scene, self._has_next, [(c.key, c.detail) for c in self._controls]

    def build(self) -> QLayout:
        self._close_drawer()
        places, controls = PLACES_ALONE if self._alone else PLACES, self._controls
        last: list[QWidget] = (
            [Button("", None, "gold", height=52).follow(self._actions[NEXT])] if self._has_next else []
        )
        room = places - len(last)
        # On one screen a rare control never comes forward, so no place is harmless in one turn and fatal in the next.
        usual = sum(not control.rare for control in controls) if self._alone else len(controls)
        if _menu_takes_the_rest(controls, room):
            controls = controls[: min(room, usual)]
        elif len(controls) > min(room, usual):
            room -= 1
            controls, hidden = controls[: min(room, usual)], controls[min(room, usual) :]
            last.insert(0, Button(tr("More"), lambda: self._toggle_drawer(hidden), icon="ellipsis", height=52))
            self._more = last[0]
        buttons: list[QWidget] = [self._for(control) for control in controls]
        layout = grid([*buttons, *(QWidget() for _ in range(room - len(buttons))), *last], places)
        layout.setContentsMargins(px(32), px(2 if self._alone else 10), px(32), px(10))
        return layout

    def hideEvent(self, event: QHideEvent) -> None:
        self._close_drawer()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.colours.floor))

    @property
    def _controls(self) -> list[Control]:
        listed = (control for control in self._actions.controls.values() if control.in_bar and control.key != NEXT)
        # Undo answers at once, so it keeps one place through a turn and never comes to lie under a finger.
        first = str(Intent.UNDO) if self._broadcast.shown_scene in (Phase.PLAYING, Phase.REVIEW) else None
        return sorted(listed, key=lambda control: (control.key != first, control.rare))

    @property
    def _has_next(self) -> bool:
        """Unless the scene above has a prompt, or names, to press."""
        scene = self._broadcast.shown_scene
        if scene == Phase.PLAYING:
            return self._alone and not self._broadcast.offers.at(Spot.NAMES) and not self._broadcast.status.marker
        if scene == Phase.OVER:
            return NEXT in self._actions.controls and self._actions.controls[NEXT].in_bar
        return scene == Place.LESSON or (scene == Phase.REVIEW and not self._alone)

    def _for(self, control: Control) -> Button:
        tint = theme.DARK.penalty if control.grave else ""
        return Button("", None, detail=control.detail, tint=tint, height=52).follow(self._actions[control.key])

    def _toggle_drawer(self, controls: list[Control]) -> None:
        """It stays open through a change of word, or a press that was meant for it would land on what lies under it."""
        if self._drawer:
            self._close_drawer()
            return
        drawer = self._drawer = Panel(
            column(*map(self._for, controls), gap=8, margin=12), outline=theme.colours.outline
        )
        drawer.setParent(self.window())
        width, height = max(px(300), self._more.width()), drawer.sizeHint().height()
        corner = self._more.mapTo(self.window(), QPoint(self._more.width(), -px(8)))
        drawer.setGeometry(corner.x() - width, corner.y() - height, width, height)
        drawer.show()

    def _close_drawer(self) -> None:
        if drawer := self._drawer:
            self._drawer = None
            if drawer.isAncestorOf(self.window().focusWidget() or self):
                self.window().setFocus()
            drawer.hide()
            drawer.deleteLater()
