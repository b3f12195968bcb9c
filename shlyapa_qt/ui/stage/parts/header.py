"""The top of a scene, and the ribbon along its foot."""

from collections.abc import Iterable

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, RIGHT, Easel, Piece, icon_piece, row_width
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.stage.props import Prop
from shlyapa_qt.ui.stage.scenery import WIDTH

LOGO = Prop("logo", Box(112, 72, 300, 82), game_pieces.logo)


def title(coloured: str, plain: str = "", mode: Mode | None = None) -> Prop:
    return Prop("title", Box(430, 62, 1060, 104), _title, (coloured, plain, mode))


def _title(easel: Easel, box: Box, coloured: str, plain: str, mode: Mode | None) -> None:
    colours = theme.colours
    pieces = [
        Piece(coloured, 72, colours.mode(mode) if mode else colours.accent, "display"),
        Piece(plain, 72, colours.text, "display"),
    ]
    badge = 116 if mode else 0
    whole = around(*box.centre, min(box.w, badge + row_width(pieces, 20)), box.h)
    if mode:
        game_pieces.mode_badge(easel, around(whole.x + 46, box.h / 2, 92), mode)
    easel.row(Box(whole.x + badge, 0, whole.w - badge + 1, box.h), pieces, 20, LEFT)


def in_practice(heading: Prop) -> list[Prop]:
    return [LOGO, heading, counts([("", tr("Practice turn")), (tr("the points do not count"), "")])]


def counts(lines: Iterable[tuple[str, str]]) -> Prop:
    """Each line is a caption and a value."""
    return Prop("counts", Box(1504, 76, 304, 76), _counts, tuple(lines))


def _counts(easel: Easel, box: Box, *lines: tuple[str, str]) -> None:
    for index, (caption, value) in enumerate(lines):
        pieces = [Piece(caption, 28, theme.colours.muted), Piece(value, 28, theme.colours.text, "strong")]
        easel.row(box.band(38 * index, 38), pieces, 8, RIGHT)


def ribbon(text: str, icon: str, floor: float, *, loud: bool) -> Prop:
    """A line for the room, astride the edge of the floor."""
    width = min(1500, row_width(_ribbon_pieces(text, icon, theme.INK), 12) + 60)
    box = around(WIDTH / 2, floor - 2, width, 52)
    return Prop(f"ribbon:{text}", box, _ribbon, (text, icon, loud), enter="pop" if loud else "")


def phone_tag(text: str) -> Prop:
    """It hangs from the valance, where no other news can displace it."""
    width = min(1400, row_width(_ribbon_pieces(text, "smartphone", theme.INK), 12) + 60)
    return Prop("phone-tag", around(WIDTH / 2, 32, width, 48), _ribbon, (text, "smartphone", False))


def _ribbon_pieces(text: str, icon: str, colour: str) -> list[Piece]:
    return [icon_piece(icon, 30, colour), Piece(text, 29, colour, "strong")]


def _ribbon(easel: Easel, box: Box, text: str, icon: str, loud: bool) -> None:
    easel.box(box, theme.CREAM if loud else theme.colours.floor, 26, theme.GOLD_EDGE, 3)
    easel.row(box.inset(24, 0), _ribbon_pieces(text, icon, theme.INK if loud else theme.colours.text))
