"""How the app looks and sounds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    language: str = ""  # Empty follows the system.
    light: bool = False
    motion: bool = True
    margin: int = 0  # Per cent of the stage on each side, for a TV that crops.
    volume: int = 80
    muted: bool = False
    word_size: int = 100  # Per cent of the largest.
    stage_screen: str = ""
