"""A part of a window that is simply built again whenever what it shows has changed."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QLayout, QWidget

from shlyapa_qt.ui.widgets.basics import Field, Scroll, TextBox, column


def focusable(parent: QWidget) -> list[QWidget]:
    """In the order in which they were added."""
    return [
        widget
        for widget in parent.findChildren(QWidget)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isVisibleTo(parent) and not widget.focusProxy()
    ]


class Rebuilt(QWidget):
    """What was typed, the focus and the scrolling all carry over."""

    def __init__(self) -> None:
        super().__init__()
        self.typed: dict[str, str] = {}
        self.fields: dict[str, Field] = {}
        self.content = QWidget()
        self._frame = column(self.content)
        self._shown: object = None
        self.setLayout(self._frame)

    def build(self) -> QLayout:
        raise NotImplementedError

    def shows(self) -> object:
        """Everything that `build` depends on, to save building in vain; None if that is not worth listing."""
        return None

    def field(self, key: str, name: str, submit: Callable[[], object] | None = None, height: float = 50) -> Field:
        field = self.fields[key] = Field(name, submit, height)
        field.setText(self.typed.setdefault(key, ""))
        field.textChanged.connect(lambda text: self.typed.update({key: text}))
        return field

    def text_box(self, key: str, name: str, height: float) -> TextBox:
        box = TextBox(name, self.typed.setdefault(key, ""), height)
        box.textChanged.connect(lambda: self.typed.update({key: box.toPlainText()}))
        return box

    def refresh(self) -> None:
        shown = self.shows()
        if shown is not None and shown == self._shown:
            return
        self._shown, old = shown, self.content
        offsets = [scroll.verticalScrollBar().value() for scroll in old.findChildren(Scroll)]
        before, focused = focusable(old), self.window().focusWidget()
        if focused in before:
            self.setFocus()
        self.fields, self.content = {}, QWidget()
        self.content.setLayout(self.build())
        self._frame.replaceWidget(old, self.content)
        old.hide()
        old.deleteLater()
        self.content.show()
        if any(offsets):
            self._frame.activate()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            for scroll, offset in zip(self.content.findChildren(Scroll), offsets, strict=False):
                scroll.verticalScrollBar().setValue(offset)
        if focused in before:
            self._refocus(focused.accessibleName(), before.index(focused))

    def _refocus(self, name: str, place: int) -> None:
        """On the control of the same name nearest to the old place, or failing that on the nearest."""
        ranked = [
            (widget.accessibleName() != name, abs(index - place), index, widget)
            for index, widget in enumerate(focusable(self.content))
            if widget.isEnabled()
        ]
        if ranked:
            min(ranked)[-1].setFocus()
