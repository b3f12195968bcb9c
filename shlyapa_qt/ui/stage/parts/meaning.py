"""A word with its meaning, for the room to read."""

from shlyapa_qt.engine.terms import Level
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box

_LOW = 100  # On a slip that is no higher, the two stand side by side.


def explained(easel: Easel, box: Box, text: str, level: Level, meaning: str) -> None:
    game_pieces.slip(easel, box, level)
    word_and_meaning(easel, box.inset(22, 4), text, meaning, theme.INK)


def word_and_meaning(easel: Easel, box: Box, text: str, meaning: str, ink: str) -> None:
    if box.h <= _LOW and box.w > 5 * box.h:
        word, rest = box._replace(w=0.36 * box.w), Box(box.x + 0.38 * box.w, box.y, 0.62 * box.w, box.h)
    else:
        word, rest = box.band(0, 0.44 * box.h), box.band(0.42 * box.h, 0.56 * box.h)
    easel.text(word, text, min(62, 0.8 * word.h), ink, "display")
    easel.text(rest, meaning, min(44, 0.75 * word.h), ink, "strong")
