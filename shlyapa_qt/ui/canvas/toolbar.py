"""The strip of colours, widths and tools beside the sheet."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from shlyapa_qt.drawing.strokes import Tool
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.play.sketch import PEN_COLOURS, PEN_WIDTHS, Sketch
from shlyapa_qt.ui.canvas.buttons import BarButton, ColourButton, IconButton, WidthButton
from shlyapa_qt.ui.paint import theme

MARGIN = 7
GAP = 7
ROOMY = 31  # redo gives way where it would make the buttons lower than this

WIDE = 0.18  # of its height


def _in_rows(buttons: list[BarButton], columns: int) -> list[list[BarButton]]:
    return [buttons[first : first + columns] for first in range(0, len(buttons), columns)]


class PenBar(QWidget):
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
        self._dividers: list[int] = []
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
        return QSize(60, 530)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.retranslate()

    def showEvent(self, event: QShowEvent) -> None:
        self.retranslate()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A wide bar, such as a child's, has two large buttons to a row."""
        columns = 2 if self.width() > WIDE * self.height() else 1
        room = self.height() - 2 * MARGIN - GAP * (len(self._groups) - 1)
        self.redo_button.setVisible(columns * room >= ROOMY * sum(map(len, self._groups)))
        groups = [_in_rows([button for button in group if not button.isHidden()], columns) for group in self._groups]
        pitch, width = max(room, 0) / sum(map(len, groups)), self.width() // columns
        top = float(MARGIN)
        self._dividers = []
        for group in groups:
            for buttons in group:
                left = (self.width() - width * len(buttons)) // 2
                for place, button in enumerate(buttons):
                    button.setGeometry(left + place * width, round(top), width, round(top + pitch) - round(top))
                top += pitch
            self._dividers.append(round(top + GAP / 2))
            top += GAP
        self._dividers.pop()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.colours.panel))
            radius = 0.3 * self.clear_button.width()
            painter.drawRoundedRect(self.rect(), radius, radius)
            for y in self._dividers:
                painter.fillRect(QRectF(0.2 * self.width(), y - 1, 0.6 * self.width(), 2), QColor(theme.colours.raised))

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
