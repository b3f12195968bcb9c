"""A sample game that plays itself in the real windows, and saves nothing."""

from shlyapa_qt.demo.player import run

__all__ = ["run"]
