"""What the scenes of the speed game share: the header, the hat that empties, and the card of a leg."""

from shlyapa_qt.engine.terms import Level, Mode
from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.games.speed import captions as speed_captions
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.ui.games.speed.view import view_of
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import Easel, Piece, icon_piece
from shlyapa_qt.ui.paint.geometry import Box, tiles
from shlyapa_qt.ui.paint.pictured_word import beside_picture
from shlyapa_qt.ui.paint.theme import INK
from shlyapa_qt.ui.stage.parts import header
from shlyapa_qt.ui.stage.props import Prop


def top(broadcast: Broadcast, heading: Prop) -> list[Prop]:
    view = view_of(broadcast)
    if broadcast.status.practice:
        return header.in_practice(heading)
    lines = speed_captions.length(view)
    return [header.LOGO, heading, header.counts([*lines, *[("", tr("A real hat"))] * view.paper][:2])]


def hat_gauge(easel: Easel, box: Box, left: int, total: int) -> None:
    """A little slip for every word of the leg; those that have left the hat are outlines."""
    colours = theme.colours
    easel.raised(box, colours.panel, 28)
    count = [icon_piece("hat", 84, INK), Piece(str(left), 72, colours.text, "display")]
    easel.row(box.band(14, 90, 20), count, 16)
    easel.text(box.band(102, 34, 20), trn("word in the hat", "words in the hat", left), 28, colours.muted)
    shown = min(total, 200)
    for index, place in enumerate(tiles(shown, box.band(148, box.h - 170, 26), 6 if shown <= 60 else 3, (72, 40), 1.7)):
        if index * total < left * shown:
            easel.box(place, colours.accent, 4)
        else:
            easel.box(place, colours.raised, 4)


def leg_card(easel: Easel, box: Box, mode: Mode, seconds: int) -> None:
    game_pieces.card(easel, box, theme.MODE_COLOURS[mode])
    easel.icon(captions.MODE_ICONS[mode], box.w / 2, 0.27 * box.h, 0.28 * box.h)
    easel.text(box.band(0.46 * box.h, 0.24 * box.h, 34), captions.mode_name(mode), 46, INK, "display")
    if seconds:
        easel.row(
            box.band(0.74 * box.h, 56, 34), [icon_piece("timer", 44, INK), Piece(captions.seconds(seconds), 44, INK)]
        )


def guessed_slip(easel: Easel, box: Box, text: str, level: Level, picture: bytes | None = None) -> None:
    """With a tick in place of a text that is not told."""
    game_pieces.slip(easel, box, level)
    box = beside_picture(easel, box, picture)
    if text:
        easel.text(box.inset(min(22, box.w / 12), 4), text, min(56, 0.44 * box.h), INK, "display")
    else:
        easel.icon("check", *box.centre, 0.6 * box.h)


def guessers(easel: Easel, box: Box, title: str, names: str) -> None:
    colours = theme.colours
    easel.row(
        box, [Piece(title, 0.46 * box.h, colours.muted), Piece(names, 0.62 * box.h, colours.accent, "display")], 16
    )
