"""Colours and fonts. Read `theme.colours` when painting: the host can change it at any moment."""

from functools import cache, lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QFont, QFontDatabase

from shlyapa_qt.engine.terms import Level, Mode
from shlyapa_qt.resources import resource

# Objects keep their colours in both themes; only the room around them changes.
INK = "#24101F"
CAPTION = "#5E4256"
PAPER = "#FFFAF0"
CREAM = "#FFF3DF"
PARCHMENT = "#F3DDB3"
CRIMSON = "#A81E3E"
VELVET = "#5C0F26"
TRIM = "#E0A638"
GOLD = "#FFC94D"
GOLD_TOP = "#FFD978"
GOLD_EDGE = "#B07A1A"
MODE_COLOURS = {Mode.EXPLAIN: "#62C9FF", Mode.DRAW: "#FF9552", Mode.SHOW: "#C2A3FF", Mode.ONE_WORD: "#FFD08A"}
# One for each of the most teams that there can be. The earlier two colours stand, the further apart they are.
TEAM_TINTS = (
    "#4DB2FF", "#FF6E66", "#69DF78", "#FFEB57", "#D68CFF", "#FFA133", "#5FF2F2", "#FFB1D7",
    "#1FA394", "#B07F52", "#F04FC0", "#9FAA24", "#8478FF", "#A8A8B4", "#B9C8FF",
)  # fmt: skip
LEVEL_COLOURS = {Level.SIMPLE: PAPER, Level.HARD: "#A5E8A0", Level.PHRASE: "#FFB3CF"}


class Colours(NamedTuple):
    stage: str
    floor: str
    panel: str
    raised: str
    outline: str
    text: str
    muted: str
    accent: str
    penalty: str
    shadow: str
    beam: tuple[str, str]  # The spotlight on the wall, at its top and its foot.
    explain: str
    draw: str
    show: str
    one_word: str

    def mode(self, mode: Mode) -> str:
        """The colour of a mode as text on the stage."""
        return {Mode.EXPLAIN: self.explain, Mode.DRAW: self.draw, Mode.SHOW: self.show, Mode.ONE_WORD: self.one_word}[
            mode
        ]


DARK = Colours(
    stage=INK, floor="#160912", panel="#3A1B33", raised="#522848", outline="#9A6C8B",
    text=CREAM, muted="#D6B6C6", accent=GOLD, penalty="#FF8585", shadow="#66000000",
    beam=("#492F27", "#2B1621"), explain=MODE_COLOURS[Mode.EXPLAIN], draw=MODE_COLOURS[Mode.DRAW],
    show=MODE_COLOURS[Mode.SHOW], one_word=MODE_COLOURS[Mode.ONE_WORD],
)  # fmt: skip
LIGHT = Colours(
    stage="#FBEFDC", floor="#EBD7BC", panel="#FFFFFF", raised="#F1E0CE", outline="#85607A",
    text=INK, muted=CAPTION, accent="#7A4A00", penalty=CRIMSON, shadow="#4024101F",
    beam=("#FEFBF6", "#FCF1E1"), explain="#075A8C", draw="#943C00", show="#5B35B5", one_word="#6E4A00",
)  # fmt: skip

colours = DARK

Face = Literal["display", "body", "strong"]
_FONT_FILES: dict[Face, str] = {
    "display": "Unbounded-Bold.ttf",
    "body": "Nunito-Bold.ttf",
    "strong": "Nunito-Black.ttf",
}


def team_tint(index: int) -> str:
    return TEAM_TINTS[index % len(TEAM_TINTS)]


def use_light(light: bool) -> None:
    global colours
    colours = LIGHT if light else DARK


@cache
def font_data(face: Face) -> QByteArray:
    """Read here, because on Windows Qt cannot always open a font under a Cyrillic path."""
    return QByteArray(resource("fonts", _FONT_FILES[face]).read_bytes())


@cache
def load_fonts() -> None:
    for face in _FONT_FILES:
        QFontDatabase.addApplicationFontFromData(font_data(face))


@lru_cache(maxsize=512)
def font(face: Face, pixels: int) -> QFont:
    load_fonts()
    result = QFont("Unbounded" if face == "display" else "Nunito")
    result.setWeight(QFont.Weight.Black if face == "strong" else QFont.Weight.Bold)
    result.setPixelSize(max(1, pixels))
    # Unhinted widths scale linearly, so a layout measured once holds at every window size.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result
