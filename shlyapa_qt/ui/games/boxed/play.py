"""While the clock runs, and in the moment after the buzzer."""

from shlyapa_qt.engine.boxed.views import BoxedTurnView, BoxedView
from shlyapa_qt.engine.terms import Fate, Level, Mode
from shlyapa_qt.engine.views import SlipView
from shlyapa_qt.i18n import signed, tr
from shlyapa_qt.model.games.boxed import captions as boxed_captions
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Broadcast, Status
from shlyapa_qt.model.public.pictures import told_picture
from shlyapa_qt.model.terms import Hold
from shlyapa_qt.ui.games.boxed import cards
from shlyapa_qt.ui.games.boxed.heading import top
from shlyapa_qt.ui.games.boxed.view import view_of
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, RIGHT, Easel, Piece, icon_piece
from shlyapa_qt.ui.paint.geometry import Box, around, stack
from shlyapa_qt.ui.paint.pictured_word import beside_picture
from shlyapa_qt.ui.paint.theme import INK
from shlyapa_qt.ui.stage.parts import header, marquee
from shlyapa_qt.ui.stage.parts.turn import SIGN, SMALL_SIGN, artist, interruption, sheet_and_tools, step_prompt
from shlyapa_qt.ui.stage.props import Prop, label

MOST_SLIPS = 4


def play(broadcast: Broadcast, turn: BoxedTurnView) -> list[Prop]:
    view, status = view_of(broadcast), broadcast.status
    # A drawing stays in sight on pause. A sheet that nobody may look at yet gives way to the big sign.
    if turn.mode == Mode.DRAW and status.hold in (None, Hold.APPLAUSE):
        return _drawing(broadcast, turn)
    heading = header.title(captions.mode_doing(turn.mode), view.label(turn.performer), turn.mode)
    places = _places(turn)
    boxes = stack(len(places), Box(112, 276, 364, 548), 22, 168)
    return [
        *top(view, status, heading),
        label("progress", Box(112, 200, 364, 56), boxed_captions.progress(turn), 44, theme.colours.text, "strong"),
        *(_slip_prop(broadcast, turn, place, box) for place, box in zip(places, boxes, strict=True)),
        *_beyond(turn, around(294, 262, 24), around(294, 846, 24)),
        *marquee.sign(SIGN, broadcast.seconds, turn.seconds, alarm=status.late_guess),
        *(interruption(broadcast, turn) or marquee.digits(SIGN, broadcast.seconds, turn.seconds)),
        _reminder(turn),
        Prop("at-stake", Box(1444, 652, 364, 172), _stake, (turn.stake,)),
    ]


def _reminder(turn: BoxedTurnView) -> Prop:
    box = Box(1448, 206, 356, 410)
    if turn.conditions:
        return Prop("held", box, cards.condition_card, (turn.conditions, turn.forfeited), 2.5)
    return Prop("bans", box, _bans, (turn.mode,), 2.5)


def _bans(easel: Easel, box: Box, mode: Mode) -> None:
    game_pieces.card(easel, box, theme.MODE_COLOURS[mode])
    easel.icon(captions.MODE_ICONS[mode], box.w / 2, 92, 92)
    easel.text(box.band(154, 50, 30), captions.mode_name(mode), 40, INK, "display")
    easel.text(box.band(214, 160, 32), captions.mode_bans(mode), 32, INK)


def _stake(easel: Easel, box: Box, stake: int) -> None:
    easel.raised(box, theme.colours.panel, 28)
    easel.text(box.band(14, 40), tr("At stake").upper(), 28, theme.colours.muted, "strong")
    easel.text(box.band(58, 96, 20), signed(stake), 96, theme.colours.accent, "display")


def _places(turn: BoxedTurnView) -> range:
    """The words of the card that there is room for, around the one in play."""
    count = max(turn.wanted, 1)
    first = max(0, min(turn.guessed - MOST_SLIPS + 2, count - MOST_SLIPS))
    return range(first, min(count, first + MOST_SLIPS))


def _beyond(turn: BoxedTurnView, before: Box, after: Box) -> list[Prop]:
    """Dots where the row of slips goes on out of sight."""
    places = _places(turn)
    ends = (("words-before", before, places.start > 0), ("words-after", after, places.stop < turn.wanted))
    return [Prop(key, box.inset(-12, 0), _dots) for key, box, goes_on in ends if goes_on]


def _dots(easel: Easel, box: Box) -> None:
    for step in (-1, 0, 1):
        easel.disc(box.w / 2 + 17 * step, box.h / 2, 5, theme.colours.muted)


def _slip_prop(broadcast: Broadcast, turn: BoxedTurnView, place: int, box: Box) -> Prop:
    view, status = view_of(broadcast), broadcast.status
    slips = [slip for slip in turn.slips if slip.fate != Fate.REPLACED]
    tilt = 1.5 if place % 2 else -2
    if place >= len(slips):
        return Prop(f"place:{place}:{box.h}", box, _coming, (place + 1,), tilt)
    slip = slips[place]
    key = f"slip:{slip.serial}:{box.h}"
    if slip.fate == Fate.GUESSED:
        text = "" if slip.text is None else captions.slip_text(slip, place)
        face = (text, slip.level, captions.credits(view, slip), told_picture(view, turn, slip))
        return Prop(key, box, _guessed, face, tilt)
    running = not (status.hold or status.paused or status.looks_in_play)
    call = tr("take a slip!") if view.paper and running else tr("guess it!") if running else ""
    if view.phrase:
        return Prop(key, box, _phrase, (_warning(view, slip),), tilt, "slide")
    return Prop(key, box, _secret, (turn.mode, _warning(view, slip), call), tilt, "slide")


def _warning(view: BoxedView, slip: SlipView) -> str:
    if not slip.violation:
        return ""
    return f"{tr('Violation')} {signed(view.penalty)}" if view.penalty else tr("Violation")


def _coming(easel: Easel, box: Box, number: int) -> None:
    game_pieces.empty_slip(easel, box)
    easel.text(box, str(number), min(56, box.h / 2), theme.colours.muted, "display")


def _secret(easel: Easel, box: Box, mode: Mode, warning: str, call: str) -> None:
    colours = theme.colours
    game_pieces.secret_slip(easel, box, colours.penalty if warning else colours.mode(mode))
    if box.w < 250 or box.h < 110 or not (warning or call):
        easel.text(box, "?!" if warning else "?", 0.6 * box.h, colours.mode(mode), "display")
        return
    easel.text(box.band(0.08 * box.h, 0.55 * box.h), "?", 0.46 * box.h, colours.mode(mode), "display")
    caption = warning or call
    easel.text(box.band(0.6 * box.h, 0.3 * box.h, 22), caption, 32, colours.penalty if warning else colours.text)


def _phrase(easel: Easel, box: Box, warning: str) -> None:
    game_pieces.slip(easel, box, Level.PHRASE)
    easel.text(box.band(0.06 * box.h, 0.54 * box.h), "?!" if warning else "?", 0.46 * box.h, INK, "display")
    caption = " · ".join(filter(None, (tr("Phrase"), warning) if box.w >= 250 else (tr("A phrase"),)))
    easel.text(box.band(0.58 * box.h, 0.32 * box.h, min(22, box.w / 7)), caption, 36, INK, "strong")


def _guessed(easel: Easel, box: Box, text: str, level: Level, credit: str, picture: bytes | None) -> None:
    """Without its text, while a wrong press can still be undone unseen."""
    game_pieces.slip(easel, box, level)
    box = beside_picture(easel, box, picture)
    tall = box.h >= 110
    words = box.band(0.08 * box.h, (0.55 if tall else 0.84) * box.h, 22 if tall else 16)
    if text:
        easel.text(words, text, min(56, 0.4 * box.h), INK, "display")
    else:
        easel.icon("check", *words.centre, 0.45 * box.h)
    if tall:
        pieces = [icon_piece("check" if text else "", 32, INK), Piece(credit or tr("guessed"), 32, INK)]
        easel.row(box.band(0.6 * box.h, 0.3 * box.h, 22), pieces, 8)


def _drawing(broadcast: Broadcast, turn: BoxedTurnView) -> list[Prop]:
    view, status = view_of(broadcast), broadcast.status
    places = _places(turn)
    # A word that has been guessed needs room for its text, and a phrase for saying so.
    shares = [2.4 if place < turn.guessed + view.phrase else 1 for place in places]
    unit, x, slips = (440 - 12 * (len(places) - 1)) / sum(shares), 104.0, []
    for place, share in zip(places, shares, strict=True):
        slips.append(_slip_prop(broadcast, turn, place, Box(x, 596, unit * share, 92)))
        x += unit * share + 12
    return [
        Prop("artist", Box(108, 62, 436, 112), artist, (view.label(turn.performer),)),
        *marquee.sign(SMALL_SIGN, broadcast.seconds, turn.seconds),
        *marquee.digits(SMALL_SIGN, broadcast.seconds, turn.seconds, _small_news(status)),
        Prop("tally", Box(104, 534, 440, 44), _tally, (boxed_captions.progress(turn), turn.stake)),
        *slips,
        *_beyond(turn, around(120, 584, 24), around(528, 700, 24)),
        _under_the_slips(broadcast, turn),
        *sheet_and_tools(broadcast),
    ]


def _small_news(status: Status) -> str:
    if status.late_guess:
        return tr("Time!")
    return tr("Pause") if status.paused else tr("Guessed!") if status.hold or status.lingers else ""


def _under_the_slips(broadcast: Broadcast, turn: BoxedTurnView) -> Prop:
    box = Box(104, 712, 440, 116)
    if prompt := step_prompt(broadcast, box.inset(0, 12)):
        return prompt
    if turn.conditions:
        return Prop("strip", box, cards.condition_strip, (turn.conditions, turn.forfeited))
    return label("strip", box, captions.mode_bans(Mode.DRAW), 32, theme.colours.muted)


def _tally(easel: Easel, box: Box, progress: str, stake: int) -> None:
    colours = theme.colours
    easel.text(box._replace(w=230), progress, 32, colours.text, "strong", LEFT)
    worth = [Piece(tr("At stake").lower(), 28, colours.muted), Piece(signed(stake), 32, colours.accent, "display")]
    easel.row(Box(240, 0, box.w - 240, box.h), worth, 8, RIGHT)
