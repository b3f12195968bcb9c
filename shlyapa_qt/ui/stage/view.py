"""The widget that shows the scenes."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.ui.stage.production import Production
from shlyapa_qt.ui.stage.scenes.repertoire import ScenesOf


class StageView(QWidget):
    def __init__(self, broadcast: Broadcast, scenes_of: ScenesOf, venue: str) -> None:
        super().__init__()
        self.venue = venue
        self._production = production = Production(broadcast, scenes_of, venue, self, self)
        self.troupe, self.arranged, self.place_of = production.troupe, production.arranged, production.place_of
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def configure(self, *, motion: bool, margin: int, replays: bool = False) -> None:
        """Also takes up a new theme, language or venue."""
        self.setAccessibleName(tr("Stage"))
        self._production.configure(self.venue, motion=motion, margin=margin, replays=replays)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._production.start_afresh()
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._production.start_afresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._production.strike()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._production.paint(painter, event.region())
