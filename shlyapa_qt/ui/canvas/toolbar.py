"""The strip of colours, widths and tools beside the sheet."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from shlyapa_qt.drawing.strokes import Tool
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.sketch import PEN_COLOURS, PEN_WIDTHS, Sketch
from shlyapa_qt.ui import theme
from shlyapa_qt.ui.canvas.buttons import BarButton, ColourButton, IconButton, WidthButton

MARGIN = 7
GAP = 7
ROOMY = 31  # redo gives way where it would make the buttons smaller than this


class PenBar(QWidget):
    """A column of buttons, or a row when it is wider than tall."""

    def __init__(self, sketch: Sketch, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._sketch = sketch
        self.colour_buttons = [ColourButton(self, colour) for colour in PEN_COLOURS]
        self.width_buttons = [WidthButton(self, width) for width in PEN_WIDTHS]
        self.eraser_button = IconButton(self, "eraser", checkable=True)
        self.fill_button = IconButton(self, "paint-bucket", checkable=True)
        self.hands_free_button = IconButton(self, "mouse-pointer-click", checkable=True)
        self.undo_button = IconButton(self, "undo-2")
        self.redo_button = IconButton(self, "redo-2")
        self.clear_button = IconButton(self, "trash-2")
        self._groups: list[list[BarButton]] = [
            [*self.colour_buttons],
            [*self.width_buttons],
            [self.eraser_button, self.fill_button, self.hands_free_button],
            [self.undo_button, self.redo_button, self.clear_button],
        ]
        self._dividers: list[QRect] = []
        for button in self.findChildren(BarButton):
            button.clicked.connect(self._act)
        sketch.controls_changed.connect(self._refresh)
        self.retranslate()
        self._refresh()

    def retranslate(self) -> None:
        self.setAccessibleName(tr("Drawing tools"))
        names = [
            [tr("Black"), tr("Red"), tr("Orange"), tr("Yellow"), tr("Green"), tr("Blue"), tr("Brown")],
            [tr("Thin line"), tr("Thick line")],
            [tr("Eraser"), tr("Fill with colour"), tr("Draw without holding the button")],
            [tr("Undo the stroke"), tr("Redo the stroke"), tr("Clear the sheet")],
        ]
        for group, group_names in zip(self._groups, names, strict=True):
            for button, name in zip(group, group_names, strict=True):
                button.setAccessibleName(name)
                button.setToolTip(name)
        hint = tr("Click to put the pen down, click again to lift it")
        self.hands_free_button.setAccessibleDescription(hint)
        self.hands_free_button.setToolTip(f"{self.hands_free_button.accessibleName()}\n{hint}")

    def sizeHint(self) -> QSize:
        """Upright, unless a layout is told to hold its height down."""
        return QSize(650, 52) if self.maximumHeight() < self.maximumWidth() else QSize(60, 530)

    def minimumSizeHint(self) -> QSize:
        return QSize(44, 44)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.retranslate()

    def showEvent(self, event: QShowEvent) -> None:
        self.retranslate()

    def resizeEvent(self, event: QResizeEvent) -> None:
        thickness, length = sorted((self.width(), self.height()))
        room = max(length - 2 * MARGIN - GAP * (len(self._groups) - 1), 0)
        self.redo_button.setVisible(room >= ROOMY * sum(map(len, self._groups)))
        groups = [[button for button in group if not button.isHidden()] for group in self._groups]
        count = sum(map(len, groups))
        pitch = min(room / count, thickness)
        along = MARGIN + (room - pitch * count) / 2
        self._dividers = []
        for group in groups:
            for button in group:
                button.lying = self._lying
                button.setGeometry(self._turned(0, round(along), thickness, round(along + pitch) - round(along)))
                along += pitch
            inset = round(0.2 * thickness)
            self._dividers.append(self._turned(inset, round(along + GAP / 2) - 1, thickness - 2 * inset, 2))
            along += GAP
        self._dividers.pop()

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = 0.3 * min(self.width(), self.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.colours.panel))
            painter.drawRoundedRect(self.rect(), radius, radius)
            for divider in self._dividers:
                painter.fillRect(divider, QColor(theme.colours.raised))

    @property
    def _lying(self) -> bool:
        return self.width() > self.height()

    def _turned(self, x: int, y: int, width: int, height: int) -> QRect:
        """A place on the upright bar, where it is on this one."""
        return QRect(y, x, height, width) if self._lying else QRect(x, y, width, height)

    def _act(self) -> None:
        button, sketch = self.sender(), self._sketch
        if isinstance(button, ColourButton):
            sketch.set_colour(button.colour)
        elif isinstance(button, WidthButton):
            sketch.set_width(button.line_width)
        elif button in (self.eraser_button, self.fill_button):
            tool: Tool = "eraser" if button is self.eraser_button else "fill"
            sketch.set_tool("pen" if sketch.tool == tool else tool)
        elif button is self.hands_free_button:
            sketch.set_hands_free(not sketch.hands_free)
        elif button is self.undo_button:
            sketch.undo()
        elif button is self.redo_button:
            sketch.redo()
        else:
            sketch.clear()

    def _refresh(self) -> None:
        sketch = self._sketch
        for pot in self.colour_buttons:
            pot.setChecked(pot.colour == sketch.colour and sketch.tool != "eraser")
        for nib in self.width_buttons:
            nib.setChecked(nib.line_width == sketch.width and sketch.tool != "fill")
        self.eraser_button.setChecked(sketch.tool == "eraser")
        self.fill_button.setChecked(sketch.tool == "fill")
        self.hands_free_button.setChecked(sketch.hands_free)
        self.undo_button.setEnabled(sketch.can_undo)
        self.redo_button.setEnabled(sketch.can_redo)
        self.clear_button.setEnabled(sketch.can_clear)
