"""The laptop's windows are designed for 1366×768, and scaled to the screen that they are on."""

from PySide6.QtCore import QSize

DESIGNED_FOR = QSize(1366, 768)
_LEAST = 0.25  # A screen that is being plugged in may give no size at all.

_factor = 1.0


def fit_to(room: QSize) -> None:
    global _factor
    _factor = max(_LEAST, min(room.width() / DESIGNED_FOR.width(), room.height() / DESIGNED_FOR.height()))


def factor() -> float:
    return _factor


def px(designed: float) -> int:
    return round(designed * _factor)
