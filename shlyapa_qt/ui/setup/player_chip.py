"""One player in the set-up. A press opens their card, and a drag takes them to another seat or team."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.plan import Plan
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.widgets.button import Pressable
from shlyapa_qt.ui.widgets.scale import px


class PlayerChip(Pressable):
    def __init__(
        self,
        plan: Plan,
        name: str,
        height: float,
        *,
        open_card: Callable[[], object],
        step: Callable[[int], object],
        carried: Callable[[QPoint], object],
        dropped: Callable[[QPoint], object],
    ) -> None:
        """The points are its centre, in its parent."""
        super().__init__(name, open_card)
        self._step, self._carried, self._dropped = step, carried, dropped
        self._tint = theme.team_tint(plan.team(name)) if plan.teams else ""
        self._seat = plan.players.index(name) + 1
        self._marks = ["flag"] * (plan.owner == name) + ["baby"] * (name in plan.children)
        self._grabbed_at = QPoint()
        self._home: QPoint | None = None  # Where it stood, while it is being carried.
        self.setAccessibleDescription(tr("Drag, or press Up and Down, to change the order"))
        self.setFixedHeight(px(height))

    def sizeHint(self) -> QSize:
        return QSize(px(120), self.height())

    def paint(self, easel: Easel, box: Box) -> None:
        colours, middle = theme.colours, box.h / 2
        easel.box(box, colours.raised, 12, colours.text if self._home is not None else "", 3)
        self.paint_hover(easel, box, 12)
        if self._tint:
            easel.disc(16, middle, 6, self._tint)
        else:
            easel.disc(23, middle, 14, theme.INK)
            easel.text(around(23, middle, 24), str(self._seat), 13, theme.GOLD, "display")
        left, right = 29 if self._tint else 46, box.w - 8
        if not self._tint:
            easel.icon("ellipsis", right - 10, middle, 18, colours.muted)
            right -= 24
        for mark in self._marks:
            easel.icon(mark, right - 10, middle, 20, colours.accent)
            right -= 23
        easel.text(Box(left, 0, right - left, box.h), self.accessibleName(), 19, colours.text, "strong", LEFT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._step(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shift = event.position().toPoint() - self._grabbed_at
        far = shift.manhattanLength() >= QGuiApplication.styleHints().startDragDistance()
        if self._home is None and self.isDown() and far:
            self._home = self.pos()
            self.setDown(False)
            self.raise_()
        if self._home is None:
            super().mouseMoveEvent(event)
        else:
            self.move(self.pos() + shift)
            self._carried(self.geometry().center())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        home, self._home, centre = self._home, None, self.geometry().center()
        super().mouseReleaseEvent(event)
        if home is not None:
            self.move(home)
            self.update()
            self._dropped(centre)
