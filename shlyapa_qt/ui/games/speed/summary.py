"""The turn is over: the words that were guessed or burnt, and a blank for each that goes back."""

from shlyapa_qt.engine.terms import Fate, Mode
from shlyapa_qt.engine.views import SlipView, TurnView
from shlyapa_qt.i18n import signed, tr
from shlyapa_qt.model.games.speed import captions as speed_captions
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Broadcast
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


def summary(broadcast: Broadcast, turn: TurnView, album: photos.Album) -> list[Prop]:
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
            _word(slip, index, turn.mode, box, album)
            for index, (slip, box) in enumerate(zip(turn.slips, places, strict=True))
        ),
        Prop("foot", Box(116, 716, 1250, 108), _follows, (follows,)),
        Prop("confirm", Box(976, 732, 370, 72), game_pieces.prompt, (tr("Confirm"), "Enter"), action="next"),
        Prop("total", Box(1408, 204, 400, 620), total, (turn.guessed, *speed_captions.scorers(view, turn))),
    ]


def _word(slip: SlipView, index: int, mode: Mode, box: Box, album: photos.Album) -> Prop:
    key, tilt, delay = f"{slip.fate}:{slip.serial}", 1 if index % 2 else -1.2, min(1200, 60 * index)
    # A drawing is as secret as its word.
    if mode == Mode.DRAW and slip.text is not None and not slip.meaning and (photo := album.get(slip.serial)):
        note = captions.fate(slip) if slip.fate == Fate.BURNT else "+1"
        return Prop(f"photo:{key}", box, photos.captioned, (photo, slip.text, note), tilt, "sketch", delay)
    box = around(*box.centre, box.w, min(box.h, box.w / 2))
    if slip.fate == Fate.GUESSED:
        return Prop(key, box, parts.guessed_slip, (slip.text or "", slip.level), tilt, "slide", delay)
    face = (slip.text or "?", slip.meaning, captions.fate(slip), slip.fate == Fate.BURNT)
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


def total(easel: Easel, box: Box, guessed: int, title: str, scorers: str) -> None:
    game_pieces.card(easel, box, theme.PARCHMENT)
    easel.text(box.band(0.07 * box.h, 0.08 * box.h, 30), tr("This turn").upper(), 32, INK, "strong")
    easel.text(
        box.band(0.18 * box.h, 0.34 * box.h, 34), signed(guessed) if guessed else "0", 190, theme.CRIMSON, "display"
    )
    easel.line(44, 0.57 * box.h, box.w - 44, 0.57 * box.h, theme.CAPTION, 2, dashed=True)
    easel.text(box.band(0.6 * box.h, 0.08 * box.h, 30), title, 32, INK)
    easel.text(box.band(0.68 * box.h, 0.26 * box.h, 34), scorers, 52, INK, "display")
