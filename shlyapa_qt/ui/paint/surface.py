"""What the stage and the sheet are painted on."""

from typing import Protocol

from PySide6.QtCore import QRect


class Surface(Protocol):
    """The part of a widget that they need, so that a picture off the screen can stand in for one."""

    def width(self) -> int: ...

    def height(self) -> int: ...

    def rect(self) -> QRect: ...

    def devicePixelRatioF(self) -> float: ...

    def isVisible(self) -> bool: ...

    def update(self, rect: QRect, /) -> None:
        """This part has to be painted again."""
