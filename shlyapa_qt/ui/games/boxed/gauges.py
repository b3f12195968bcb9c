"""The small painted parts of the laptop's page in a turn."""

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import Condition
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.explainer.gauges import MOST_PIPS
from shlyapa_qt.ui.games.boxed.cards import condition_strip
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel, Piece
from shlyapa_qt.ui.paint.geometry import Box, around


def performer(easel: Easel, box: Box, mode: Mode, name: str, guessed: int, wanted: int, progress: str) -> None:
    colours = theme.colours
    game_pieces.mode_badge(easel, around(28, box.h / 2, 56), mode)
    words = Box(68, 0, box.w - 68, box.h / 2)
    title = [
        Piece(captions.mode_doing(mode), 22, colours.mode(mode), "display"),
        Piece(name, 22, colours.text, "display"),
    ]
    easel.row(words, title, 7, LEFT)
    pips = wanted if wanted <= MOST_PIPS else 0
    for index in range(pips):
        pip = Box(68 + 36 * index, box.h / 2 + 3, 31, 22)
        if index < guessed:
            easel.box(pip, colours.text, 4)
            easel.icon("check", *pip.centre, 16, colours.stage)
        elif index == guessed:
            easel.box(pip, None, 4, colours.mode(mode), 3)
            easel.text(pip, "?", 14, colours.mode(mode), "strong")
        else:
            easel.box(pip, None, 4, colours.outline, 1.5, dashed=True)
    easel.text(Box(72 + 36 * pips, box.h / 2, box.w - 72 - 36 * pips, 28), progress, 17, colours.muted, align=LEFT)


def conditions(easel: Easel, box: Box, held: tuple[Condition, ...], lost: bool) -> None:
    if held:
        condition_strip(easel, box, held, lost)


def question(easel: Easel, box: Box, heading: str, advice: str) -> None:
    colours = theme.colours
    easel.row(box, [Piece(heading, 26, colours.text, "display"), Piece(advice, 16, colours.muted)], 20, LEFT)
