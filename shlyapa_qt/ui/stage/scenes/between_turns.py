"""What stands on the stage between the turns of any game."""

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import Easel, Piece, icon_piece
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.stage.scenes import lobby

CARD = Box(124, 204, 372, 500)
SIDE = Box(1400, 200, 408, 630)


def next_up(easel: Easel, box: Box, name: str) -> None:
    colours = theme.colours
    caption = Piece(tr("Next") if name else tr("This is the last turn"), 36, colours.muted)
    easel.row(
        box, [icon_piece("arrow-right", 44, colours.accent), caption, Piece(name, 48, colours.text, "display")], 18
    )


def panel(easel: Easel, box: Box, heading: str) -> None:
    easel.raised(box, theme.colours.panel, 28)
    easel.text(box.band(22, 44, 24), heading.upper(), 28, theme.colours.muted, "strong")


def first_turn(easel: Easel, box: Box, lines: tuple[str, ...]) -> None:
    panel(easel, box, tr("How it works"))
    lobby.steps(easel, box.band(80, box.h - 104, 26), *lines)
