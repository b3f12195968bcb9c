"""How the app looks and sounds."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Settings:
    language: str = ""  # Empty follows the system.
    light: bool = False
    motion: bool = True
    margin: int = 0  # Per cent of the stage on each side, for a TV that crops.
    volume: int = 80
    muted: bool = False
    word_size: int = 100  # Per cent of the largest.
    screen_roles: dict[str, str] = field(default_factory=dict)  # By the screen's name.
    trusted_screen: str = ""  # The private screen that the host last vouched for; empty before the first run.
