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


def tab_within(parent: QWidget, forward: bool) -> None:
    """Qt's own order is that of creation, which every rebuilding would shuffle."""
    stops = [widget for widget in focusable(parent) if widget.isEnabled()][:: 1 if forward else -1]
    if not stops:
        return
    focused = parent.window().focusWidget()
    target = stops[(stops.index(focused) + 1) % len(stops) if focused in stops else 0]
    target.setFocus(Qt.FocusReason.TabFocusReason)
    for scroll in parent.findChildren(Scroll):
        if scroll.isAncestorOf(target):
            scroll.ensureWidgetVisible(target)


class Rebuilt(QWidget):
    """What was typed, the focus and the scrolling all carry over."""

    def __init__(self) -> None:
        super().__init__()
        self.typed: dict[str, str] = {}
        self.fields: dict[str, Field | TextBox] = {}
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
        box = self.fields[key] = TextBox(name, self.typed.setdefault(key, ""), height)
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
            self._refocus(focused, before.index(focused))

    def _refocus(self, old: QWidget, place: int) -> None:
        """On the control of the same name nearest to the old place, or failing that on the nearest of its kind."""
        ranked = [
            (widget.accessibleName() != old.accessibleName(), abs(index - place), index, widget)
            for index, widget in enumerate(focusable(self.content))
            if widget.isEnabled() and type(widget) is type(old)
        ]
        if ranked:
            new = min(ranked)[-1]
            new.setFocus()
            if isinstance(new, Field | TextBox) and isinstance(old, Field | TextBox):
                new.set_caret(old.caret())
