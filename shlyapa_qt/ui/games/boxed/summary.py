"""The turn is over: its words, who guessed them, and the bill."""

from typing import NamedTuple

from shlyapa_qt.engine.boxed.views import BoxedTurnView, BoxedView
from shlyapa_qt.engine.terms import Fate, Level, Mode, Move
from shlyapa_qt.engine.views import SlipView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.games.boxed import captions as boxed_captions
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.public.pictures import told_picture
from shlyapa_qt.ui.games.boxed.bill import bill
from shlyapa_qt.ui.games.boxed.heading import top
from shlyapa_qt.ui.games.boxed.view import view_of
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel, Piece
from shlyapa_qt.ui.paint.geometry import Box, around, overflow, stack
from shlyapa_qt.ui.paint.pictured_word import beside_picture
from shlyapa_qt.ui.paint.theme import INK
from shlyapa_qt.ui.stage.parts import header, photos
from shlyapa_qt.ui.stage.parts.meaning import explained
from shlyapa_qt.ui.stage.props import Prop, label
from shlyapa_qt.ui.stage.scenes.between_turns import next_up

MOST_WORDS = 6


class _Places(NamedTuple):
    photo: Box
    paper: Box
    credit: Box


_WORDS = Box(116, 204, 950, 486)
_MORE = Box(116, 190, 950, 48)
_LONE = _Places(Box(120, 246, 624, 390), Box(762, 270, 304, 190), Box(776, 480, 290, 140))


def summary(broadcast: Broadcast, turn: BoxedTurnView, album: photos.Album) -> list[Prop]:
    view = view_of(broadcast)
    stealing = Move.STEAL in view.legal and turn.rival is not None
    heading = header.title(tr("A chance to steal!") if stealing else boxed_captions.outcome(turn), mode=turn.mode)
    props = top(view, broadcast.status, heading)
    told = [i for i, slip in enumerate(turn.slips) if slip.fate != Fate.REPLACED or slip.text is not None]
    # The rivals need to see the drawing.
    large = stealing and turn.mode == Mode.DRAW
    earlier, indexes = (told[:-1], told[-1:]) if large else overflow(told, MOST_WORDS)
    area = _WORDS.band(_MORE.h + 12, _WORDS.h - _MORE.h - 12) if earlier else _WORDS
    if earlier:
        texts = captions.more_words([captions.slip_text(turn.slips[index], index) for index in earlier])
        props.append(label("earlier", _MORE, texts, 32, theme.colours.text, "strong", LEFT))
    rows = stack(len(indexes), area, 18, 240)
    spare = (_WORDS.y + _WORDS.h - rows[-1].y - rows[-1].h) / 2
    for index, row in zip(indexes, rows, strict=True):
        photo = album.get(turn.slips[index].serial) if turn.mode == Mode.DRAW else None
        props += _word(
            broadcast, turn, index, photo, _LONE if photo and len(rows) == 1 else _in_row(row.moved(0, spare), photo)
        )
    foot = Box(116, 716, 950, 108)
    if stealing:
        props.append(Prop("foot", foot, _steal, (view.side_named(turn.rival or "").label,)))
    elif broadcast.status.practice:
        props.append(label("foot", foot._replace(w=540), tr("That is all. Now for real!"), 40, theme.colours.text))
    else:
        props.append(Prop("foot", foot, _next, (view.label(view.next_performer),)))
    if step := broadcast.offers.next:
        props.append(Prop("confirm", Box(676, 732, 370, 72), game_pieces.prompt, (step.label,), action="next"))
    return props + bill(view, turn, Box(1108, 200, 700, 624))


def _in_row(row: Box, photo: photos.Photo | None) -> _Places:
    width = min(300, 1.6 * row.h)
    frame = around(row.x + width / 2, row.centre[1], width, width / 1.6)
    taken, height = width + 16 if photo else 0, min(row.h, 190)
    paper = Box(row.x + taken, row.centre[1] - height / 2, 660 - taken, height)
    return _Places(frame, paper, Box(row.x + 684, row.y, row.w - 684, row.h))


def _word(
    broadcast: Broadcast, turn: BoxedTurnView, index: int, photo: photos.Photo | None, places: _Places
) -> list[Prop]:
    view, slip, tilt, props = view_of(broadcast), turn.slips[index], 1 if index % 2 else -1.2, []
    frame, paper, credit = places
    if photo:
        props.append(Prop(f"photo:{slip.serial}", frame, photos.thumbnail, (photo,), -tilt, "sketch", 200 * index))
    if slip.text is None:
        props.append(Prop(f"word:{slip.serial}", paper, _hidden, (turn.mode,), tilt))
    else:
        level = captions.level_caption(slip.level, broadcast.status) if slip.text or slip.level != Level.SIMPLE else ""
        caption = captions.written_by(view, slip.authors) if slip.authors else level
        text = captions.slip_text(slip, index)
        face = (text, slip.level, caption, slip.violation, told_picture(view, turn, slip))
        word = Prop(f"shown:{slip.serial}", paper, _shown, face, tilt, "slide")
        props.append(word._replace(paint=explained, args=(text, slip.level, slip.meaning)) if slip.meaning else word)
    return [*props, Prop(f"credit:{slip.serial}", credit, _credit, _verdict(view, turn, slip, index))]


def _verdict(view: BoxedView, turn: BoxedTurnView, slip: SlipView, index: int) -> tuple[str, str]:
    """An icon or "coin", and the words beside it."""
    if slip.fate == Fate.STOLEN:
        return "coin", tr("Stolen: {name}", name=view.side_named(turn.rival or "").label)
    if slip.fate != Fate.GUESSED:
        return {Fate.SAID: "message-circle-x", Fate.REPLACED: "refresh-cw"}.get(slip.fate, "x"), captions.fate(slip)
    if slip.by and not view.in_teams:
        return "coin" if any(map(view.scores_by_guessing, slip.by)) else "check", captions.listed(
            map(view.label, slip.by)
        )
    return ("user-round-check", tr("Who guessed?")) if view.uncredited == index else ("check", captions.fate(slip))


def _credit(easel: Easel, box: Box, icon: str, text: str) -> None:
    colours, size = theme.colours, min(60, 0.8 * box.h)
    ink = {"coin": colours.text, "check": colours.text, "user-round-check": colours.accent}.get(icon, colours.muted)
    if icon == "coin":
        game_pieces.coin(easel, around(size / 2, box.h / 2, size), 1)
    else:
        easel.icon(icon, size / 2, box.h / 2, 0.8 * size, ink)
    easel.text(Box(size + 14, 0, box.w - size - 14, box.h), text, 0.68 * size, ink, "strong", LEFT)


def _hidden(easel: Easel, box: Box, mode: Mode) -> None:
    game_pieces.secret_slip(easel, box, theme.colours.mode(mode))
    easel.text(box, "?", 0.5 * box.h, theme.colours.mode(mode), "display")


def _shown(
    easel: Easel, box: Box, text: str, level: Level, caption: str, violation: bool, picture: bytes | None
) -> None:
    game_pieces.slip(easel, box, level)
    box = beside_picture(easel, box, picture)
    size, noted = min(28, 0.28 * box.h), bool(caption or violation)
    words = box.band(0.06 * box.h, (0.6 if noted else 0.88) * box.h, 28)
    easel.text(words, text, min(68, 0.42 * box.h), INK, "display")
    fault = Piece(tr("Violation").lower() if violation else "", size, "#8C1530", "strong")
    easel.row(box.band(0.64 * box.h, 0.28 * box.h, 24), [Piece(caption, size, theme.CAPTION), fault], 16)


def _next(easel: Easel, box: Box, name: str) -> None:
    easel.raised(box, theme.colours.panel, 28)
    next_up(easel, Box(28, 8, 510, box.h - 16), name)


def _steal(easel: Easel, box: Box, team: str) -> None:
    easel.raised(box, theme.colours.panel, 28)
    easel.icon("swords", 56, box.h / 2, 48, theme.colours.accent)
    text = tr("“{name}”, your one answer!", name=team)
    easel.text(Box(100, 8, 440, box.h - 16), text, 38, theme.colours.text, "strong", LEFT)
