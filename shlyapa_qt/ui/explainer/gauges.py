"""The small displays around the word: who performs, how far they are, and the clock."""

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.description.tempo import TICKING_SECONDS
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import RIGHT, Easel, Piece, icon_piece
from shlyapa_qt.ui.paint.geometry import Box

MOST_PIPS = 5


def clock(easel: Easel, box: Box, seconds: int, allowed: int | None) -> None:
    colours = theme.colours
    urgent = allowed is not None and seconds <= TICKING_SECONDS
    face = captions.clock_face(seconds, allowed)
    rest = Piece(tr("of {all} s", all=allowed) if allowed else tr("no limit"), 20, colours.muted)
    easel.row(box, [Piece(face, 0.98 * box.h, colours.penalty if urgent else colours.text, "display"), rest], 10, RIGHT)


def time_bar(easel: Easel, box: Box, share: float, mode: Mode) -> None:
    easel.box(box, theme.colours.raised, 5)
    easel.box(box._replace(w=share * box.w), theme.colours.mode(mode), 5)


def bans(easel: Easel, box: Box, mode: Mode) -> None:
    colours = theme.colours
    easel.row(box, [icon_piece("ban", 18, colours.penalty), Piece(captions.mode_bans(mode), 17, colours.muted)], 8)
