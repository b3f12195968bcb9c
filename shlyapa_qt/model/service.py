"""What the host switches on and the server then provides: phones, or the stage in a browser."""

from PySide6.QtCore import QObject, Signal


class Service(QObject):
    changed = Signal()
    switched = Signal(bool)

    def __init__(self, *, on: bool = False) -> None:
        super().__init__()
        self.on = on
        self.error = ""  # Why the server could not start.

    def switch(self, on: bool) -> None:
        if on != self.on:
            self.on = on
            if on:
                self.error = ""
            self.switched.emit(on)
            self.changed.emit()
