"""While the clock runs, and in the moment after the buzzer."""

from shlyapa_qt.engine.terms import Fate, Level, Mode
from shlyapa_qt.engine.views import PublicView, SlipView, TurnView
from shlyapa_qt.i18n import signed, tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Broadcast, Status
from shlyapa_qt.model.terms import Hold, Intent, Pause
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, RIGHT, Easel, Piece, icon_piece
from shlyapa_qt.ui.paint.geometry import Box, around, stack
from shlyapa_qt.ui.paint.theme import INK
from shlyapa_qt.ui.stage.parts import cards, header, marquee
from shlyapa_qt.ui.stage.props import Prop, label

CANVAS, PEN_BAR = "canvas", "pen-bar"
SHEET_CORNER = 1 / 44  # Of its width.
MOST_SLIPS = 4
SIGN = Box(516, 196, 888, 628)
SMALL_SIGN = Box(104, 190, 440, 316)
SHEET = Box(584, 60, 1232, 770)


def play(broadcast: Broadcast, turn: TurnView) -> list[Prop]:
    view, status = broadcast.game, broadcast.status
    # A drawing stays in sight on pause. A sheet that nobody may look at yet gives way to the big sign.
    if turn.mode == Mode.DRAW and status.hold in (None, Hold.APPLAUSE):
        return _drawing(broadcast, turn)
    heading = header.title(captions.mode_doing(turn.mode), view.label(turn.performer), turn.mode)
    places = _places(turn)
    boxes = stack(len(places), Box(112, 276, 364, 548), 22, 168)
    return [
        *header.header(view, status, heading),
        label("progress", Box(112, 200, 364, 56), captions.progress(turn), 44, theme.colours.text, "strong"),
        *(_slip_prop(broadcast, turn, place, box) for place, box in zip(places, boxes, strict=True)),
        *_beyond(turn, around(294, 262, 24), around(294, 846, 24)),
        *marquee.sign(SIGN, broadcast.seconds, turn.seconds, alarm=status.late_guess),
        *(interruption(broadcast, turn) or marquee.digits(SIGN, broadcast.seconds, turn.seconds)),
        _reminder(turn),
        Prop("at-stake", Box(1444, 652, 364, 172), _stake, (turn.stake,)),
    ]


def interruption(broadcast: Broadcast, turn: TurnView) -> list[Prop]:
    status, name = broadcast.status, broadcast.game.label(turn.performer)
    held = tr("Clock stopped at {time}", time=captions.seconds(broadcast.seconds)) if turn.seconds else ""
    ink = theme.CREAM
    if status.late_guess:
        words, ink = ("timer", tr("Time!"), tr("Was it guessed before the buzzer?"), ""), INK
    elif status.paused:
        told = status.paused not in (Pause.HOST, Pause.UNDO, Pause.ERROR) or not held
        words = ("pause", tr("Pause"), *((captions.pause_reason(status.paused), held) if told else (held, "")))
    elif (status.lingers or status.hold == Hold.APPLAUSE) and (last := turn.last_guessed):
        words = ("sparkles", last.text or tr("Guessed!"), captions.credits(broadcast.game, last), "")
    elif status.hold == Hold.COUNTING:
        return marquee.count_in(SIGN, status.beat, tr("Get ready!") if status.counts_in else tr("You can look!"))
    elif status.hold == Hold.FETCHING:
        words = ("smartphone", tr("Get ready!"), tr("{name}, the word is on your phone", name=name), held)
    elif status.hold == Hold.READING:
        words = ("eye", tr("Get ready!"), tr("{name} is reading the word", name=name), held)
    elif status.hold:
        words = ("eye-off", tr("Look away!"), tr("Only {name} sees the word", name=name), held)
    else:
        return []
    prompt = step_prompt(broadcast, Box(680, 660, 560, 80))
    message = Prop(f"interruption:{words[0]}", Box(596, 270, 728, 380 if prompt else 470), _message, (*words, ink))
    return [message, prompt] if prompt else [message]


def step_prompt(broadcast: Broadcast, box: Box) -> Prop | None:
    """For a step that the room waits for. A guess has its own buttons, and they never lie here."""
    offers = broadcast.offers
    offer = offers.get(Intent.MISSED) or offers.next
    if offer is None or offer.intent in (Intent.GUESS, Intent.COVER) or broadcast.status.hold == Hold.FETCHING:
        return None
    return Prop("step", box, game_pieces.prompt, (offer.label, None if offer is offers.next else ""), action=offer.key)


def _message(easel: Easel, box: Box, icon: str, heading: str, detail: str, note: str, ink: str) -> None:
    top = (box.h - 380) / 2
    easel.icon(icon, box.w / 2, top + 50, 92, theme.GOLD if ink == theme.CREAM else ink)
    easel.text(box.band(top + 106, 116, 20), heading, 112, ink, "display")
    easel.text(box.band(top + 232, 92, 20), detail, 38, ink, "strong")
    easel.text(box.band(top + 330, 44), note, 32, theme.DARK.muted)


def _reminder(turn: TurnView) -> Prop:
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


def _places(turn: TurnView) -> range:
    """The words of the card that there is room for, around the one in play."""
    count = max(turn.wanted, 1)
    first = max(0, min(turn.guessed - MOST_SLIPS + 2, count - MOST_SLIPS))
    return range(first, min(count, first + MOST_SLIPS))


def _beyond(turn: TurnView, before: Box, after: Box) -> list[Prop]:
    """Dots where the row of slips goes on out of sight."""
    places = _places(turn)
    ends = (("words-before", before, places.start > 0), ("words-after", after, places.stop < turn.wanted))
    return [Prop(key, box.inset(-12, 0), _dots) for key, box, goes_on in ends if goes_on]


def _dots(easel: Easel, box: Box) -> None:
    for step in (-1, 0, 1):
        easel.disc(box.w / 2 + 17 * step, box.h / 2, 5, theme.colours.muted)


def _slip_prop(broadcast: Broadcast, turn: TurnView, place: int, box: Box) -> Prop:
    view, status = broadcast.game, broadcast.status
    slips = [slip for slip in turn.slips if slip.fate != Fate.REPLACED]
    tilt = 1.5 if place % 2 else -2
    if place >= len(slips):
        return Prop(f"place:{place}:{box.h}", box, _coming, (place + 1,), tilt)
    slip = slips[place]
    key = f"slip:{slip.serial}:{box.h}"
    if slip.fate == Fate.GUESSED:
        text = "" if slip.text is None else captions.slip_text(slip, place)
        return Prop(key, box, _guessed, (text, slip.level, captions.credits(view, slip)), tilt)
    running = not (status.hold or status.paused or status.looks_in_play)
    call = tr("take a slip!") if view.paper and running else tr("guess it!") if running else ""
    if view.phrase:
        return Prop(key, box, _phrase, (_warning(view, slip),), tilt, "slide")
    return Prop(key, box, _secret, (turn.mode, _warning(view, slip), call), tilt, "slide")


def _warning(view: PublicView, slip: SlipView) -> str:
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
    caption = " · ".join(filter(None, (tr("Phrase"), warning if box.w >= 250 else "")))
    easel.text(box.band(0.58 * box.h, 0.32 * box.h, min(22, box.w / 7)), caption, 36, INK, "strong")


def _guessed(easel: Easel, box: Box, text: str, level: Level, credit: str) -> None:
    """Without its text, while a wrong press can still be undone unseen."""
    game_pieces.slip(easel, box, level)
    tall = box.h >= 110
    words = box.band(0.08 * box.h, (0.55 if tall else 0.84) * box.h, 22 if tall else 16)
    if text:
        easel.text(words, text, min(56, 0.4 * box.h), INK, "display")
    else:
        easel.icon("check", *words.centre, 0.45 * box.h)
    if tall:
        pieces = [icon_piece("check" if text else "", 32, INK), Piece(credit or tr("guessed"), 32, INK)]
        easel.row(box.band(0.6 * box.h, 0.3 * box.h, 22), pieces, 8)


def _drawing(broadcast: Broadcast, turn: TurnView) -> list[Prop]:
    view, status = broadcast.game, broadcast.status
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
        Prop("tally", Box(104, 534, 440, 44), _tally, (captions.progress(turn), turn.stake)),
        *slips,
        *_beyond(turn, around(120, 584, 24), around(528, 700, 24)),
        _under_the_slips(broadcast, turn),
        Prop(CANVAS, SHEET, None),
        Prop(PEN_BAR, Box(1828, 60, 80, 770), None),
    ]


def _small_news(status: Status) -> str:
    if status.late_guess:
        return tr("Time!")
    return tr("Pause") if status.paused else tr("Guessed!") if status.hold or status.lingers else ""


def _under_the_slips(broadcast: Broadcast, turn: TurnView) -> Prop:
    box = Box(104, 712, 440, 116)
    if prompt := step_prompt(broadcast, box.inset(0, 12)):
        return prompt
    if turn.conditions:
        return Prop("strip", box, cards.condition_strip, (turn.conditions, turn.forfeited))
    return label("strip", box, captions.mode_bans(Mode.DRAW), 32, theme.colours.muted)


def artist(easel: Easel, box: Box, name: str) -> None:
    game_pieces.mode_badge(easel, around(46, box.h / 2, 92), Mode.DRAW)
    words = Box(112, 0, box.w - 112, box.h)
    easel.text(words.band(0, 40), captions.mode_doing(Mode.DRAW), 36, theme.colours.draw, "display", LEFT)
    easel.text(words.band(42, 70), name, 64, theme.colours.text, "display", LEFT)


def _tally(easel: Easel, box: Box, progress: str, stake: int) -> None:
    colours = theme.colours
    easel.text(box._replace(w=230), progress, 32, colours.text, "strong", LEFT)
    worth = [Piece(tr("At stake").lower(), 28, colours.muted), Piece(signed(stake), 32, colours.accent, "display")]
    easel.row(Box(240, 0, box.w - 240, box.h), worth, 8, RIGHT)
