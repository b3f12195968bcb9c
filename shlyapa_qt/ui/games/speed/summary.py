"""The turn is over: the words that were guessed or burnt, and a blank for each that goes back."""

from shlyapa_qt.engine.speed.views import SpeedTurnView, SpeedView
from shlyapa_qt.engine.terms import Fate, Mode
from shlyapa_qt.engine.views import SlipView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.games.speed import captions as speed_captions
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.public.pictures import told_picture
from shlyapa_qt.ui.games.speed import parts
from shlyapa_qt.ui.games.speed.view import view_of
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around, tiles
from shlyapa_qt.ui.paint.theme import INK
from shlyapa_qt.ui.stage.parts import header, photos
from shlyapa_qt.ui.stage.parts.meaning import word_and_meaning
from shlyapa_qt.ui.stage.props import Prop

_WORDS = Box(116, 204, 1250, 486)


def summary(broadcast: Broadcast, turn: SpeedTurnView, album: photos.Album) -> list[Prop]:
    view, drawn = view_of(broadcast), turn.mode == Mode.DRAW
    places = tiles(
        len(turn.slips),
        _WORDS,
        18 if len(turn.slips) <= 20 else 10,
        *(((560, 420), 1.35) if drawn else ((560, 170), 3)),
    )
    follows = tr("That is all. Now for real!") if broadcast.status.practice else speed_captions.what_follows(view)
    return [
        *parts.top(broadcast, header.title(speed_captions.outcome(view, turn), mode=turn.mode)),
        *(
            _word(view, turn, slip, index, box, album)
            for index, (slip, box) in enumerate(zip(turn.slips, places, strict=True))
        ),
        Prop("foot", Box(116, 716, 1250, 108), _follows, (follows,)),
        Prop("confirm", Box(976, 732, 370, 72), game_pieces.prompt, (tr("Confirm"), "Enter"), action="next"),
        Prop("total", Box(1408, 204, 400, 620), total, speed_captions.takings(view, turn)),
    ]


def _word(view: SpeedView, turn: SpeedTurnView, slip: SlipView, index: int, box: Box, album: photos.Album) -> Prop:
    key, tilt, delay = f"{slip.fate}:{slip.serial}", 1 if index % 2 else -1.2, min(1200, 60 * index)
    # A drawing is as secret as its word.
    if view.mode == Mode.DRAW and slip.text is not None and not slip.meaning and (photo := album.get(slip.serial)):
        note = "+1" if slip.fate == Fate.GUESSED else speed_captions.fate(view, turn, slip)
        return Prop(f"photo:{key}", box, photos.captioned, (photo, slip.text, note), tilt, "sketch", delay)
    box = around(*box.centre, box.w, min(box.h, box.w / 2))
    if slip.fate == Fate.GUESSED:
        picture = told_picture(view, view.turn, slip) if view.turn else None
        return Prop(key, box, parts.guessed_slip, (slip.text or "", slip.level, picture), tilt, "slide", delay)
    face = (slip.text or "?", slip.meaning, speed_captions.fate(view, turn, slip), slip.fate == Fate.BURNT)
    return Prop(key, box, _lost, face, tilt, "slide", delay)


def _lost(easel: Easel, box: Box, text: str, meaning: str, fate: str, burnt: bool) -> None:
    colours = theme.colours
    game_pieces.secret_slip(easel, box, colours.penalty if burnt else colours.outline)
    if meaning:
        word_and_meaning(easel, box.inset(20, 6), text, meaning, colours.text)
        return
    easel.text(box.band(0.08 * box.h, 0.54 * box.h, 20), text, min(56, 0.4 * box.h), colours.text, "display")
    easel.text(
        box.band(0.6 * box.h, 0.3 * box.h, 20), fate, min(30, 0.26 * box.h), colours.penalty if burnt else colours.muted
    )


def _follows(easel: Easel, box: Box, text: str) -> None:
    easel.raised(box, theme.colours.panel, 28)
    easel.icon("arrow-right", 56, box.h / 2, 44, theme.colours.accent)
    easel.text(Box(96, 8, 744, box.h - 16), text, 42, theme.colours.text, "strong", LEFT)


def total(easel: Easel, box: Box, points: str, title: str, scorers: str, note: str) -> None:
    game_pieces.card(easel, box, theme.PARCHMENT)
    easel.text(box.band(0.07 * box.h, 0.08 * box.h, 30), tr("This turn").upper(), 32, INK, "strong")
    easel.text(box.band(0.16 * box.h, 0.32 * box.h, 34), points, 190, theme.CRIMSON, "display")
    easel.text(box.band(0.47 * box.h, 0.09 * box.h, 30), note, 28, INK)
    easel.line(44, 0.57 * box.h, box.w - 44, 0.57 * box.h, theme.CAPTION, 2, dashed=True)
    easel.text(box.band(0.6 * box.h, 0.08 * box.h, 30), title, 32, INK)
    easel.text(box.band(0.68 * box.h, 0.26 * box.h, 34), scorers, 52, INK, "display")
