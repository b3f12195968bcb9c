"""The sheet as a widget. Any number of them can show, and draw on, one sketch."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.play.sketch import Sketch
from shlyapa_qt.ui.canvas.pencil import tool_cursor
from shlyapa_qt.ui.canvas.pointer import Pointer
from shlyapa_qt.ui.canvas.sheet import Sheet


class CanvasView(QWidget):
    def __init__(self, sketch: Sketch, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._sketch = sketch
        self._pointer = Pointer(sketch, self)
        self._sheet = Sheet(sketch, self, self, self._pen_in_hand)
        self._cursor_for: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.retranslate()
        sketch.loaded.connect(self._lift_pen)
        sketch.controls_changed.connect(self._update_cursor)

    def set_corner(self, radius_px: float, colour: QColor | str | None = None) -> None:
        """The view is opaque: outside its round corners it paints `colour`, by default the theme's stage."""
        self._sheet.set_corner(radius_px, None if colour is None else QColor(colour))

    def retranslate(self) -> None:
        self.setAccessibleName(tr("Drawing sheet"))

    @property
    def busy(self) -> bool:
        """Whether work is waiting for an idle moment, such as painting the rest of a huge sheet."""
        return self._sheet.busy

    def event(self, event: QEvent) -> bool:
        if (event.isPointerEvent() or event.type() == QEvent.Type.Leave) and self.isEnabled():
            return self._pointer.handle(event) or super().event(event)
        if event.type() == QEvent.Type.LanguageChange:
            self.retranslate()
        elif event.type() in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._update_cursor()
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._sheet.watch(True)
        self._update_cursor()
        self.retranslate()

    def hideEvent(self, event: QHideEvent) -> None:
        self._sheet.watch(False)
        self._lift_pen()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._sheet.paint(painter, event.rect())

    def _pen_in_hand(self) -> bool:
        """The pencil shows somebody else's pen, or that one's own is down although no button is held."""
        return self._pointer.drawing and not self._pointer.latched

    def _lift_pen(self) -> None:
        self._pointer.lift()

    def _update_cursor(self) -> None:
        if not self._sheet.watched:
            return
        sketch = self._sketch
        look = (sketch.tool, sketch.colour, sketch.line_width(sketch.tool) * self.width(), self.devicePixelRatioF())
        if (sketch.enabled, look) != self._cursor_for:
            self._cursor_for = (sketch.enabled, look)
            self.setCursor(tool_cursor(*look) if sketch.enabled else Qt.CursorShape.ArrowCursor)
