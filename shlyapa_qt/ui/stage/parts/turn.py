"""What a turn in play has in any game: the sign with its interruptions, and the sheet of a drawing."""

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.views import TurnView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.public.pictures import child_performs, told_picture
from shlyapa_qt.model.terms import Hold, Intent, Pause
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.paint.pictured_word import paint_picture
from shlyapa_qt.ui.paint.theme import INK
from shlyapa_qt.ui.stage.parts import marquee
from shlyapa_qt.ui.stage.props import Prop

CANVAS, PEN_BAR = "canvas", "pen-bar"
SHEET_CORNER = 1 / 44  # Of its width.
SIGN = Box(516, 196, 888, 628)
SMALL_SIGN = Box(104, 190, 440, 316)
SHEET = Box(584, 60, 1232, 770)


def sheet_and_tools(broadcast: Broadcast) -> list[Prop]:
    """A child who draws on the stage itself gives up a little of the sheet for larger tools."""
    if broadcast.status.one_screen and child_performs(broadcast.game):
        return [Prop(CANVAS, Box(584, 99, 1108, 692.5), None), Prop(PEN_BAR, Box(1704, 60, 204, 770), None)]
    return [Prop(CANVAS, SHEET, None), Prop(PEN_BAR, Box(1828, 60, 80, 770), None)]


def interruption(broadcast: Broadcast, turn: TurnView) -> list[Prop]:
    status, name = broadcast.status, broadcast.game.label(turn.performer)
    held = tr("Clock stopped at {time}", time=captions.seconds(broadcast.seconds)) if turn.seconds else ""
    ink, picture = theme.CREAM, None
    if status.late_guess:
        words, ink = ("timer", tr("Time!"), tr("Was it guessed before the buzzer?"), ""), INK
    elif status.paused:
        told = status.paused not in (Pause.HOST, Pause.UNDO, Pause.ERROR) or not held
        words = ("pause", tr("Pause"), *((captions.pause_reason(status.paused), held) if told else (held, "")))
    elif (status.lingers or status.hold == Hold.APPLAUSE) and (last := turn.last_guessed):
        words = ("sparkles", last.text or tr("Guessed!"), captions.credits(broadcast.game, last), "")
        picture = told_picture(broadcast.game, turn, last)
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
    box = Box(596, 270, 728, 380 if prompt else 470)
    message = Prop(f"interruption:{words[0]}", box, _message, (*words, ink))
    if picture:
        message = message._replace(paint=_pictured, args=(picture, *words[1:3]))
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


def _pictured(easel: Easel, box: Box, picture: bytes, word: str, credit: str) -> None:
    side = box.h - 170
    plate = around(box.w / 2, side / 2, side)
    easel.box(plate, theme.PAPER, side / 7)
    paint_picture(easel, plate.inset(side / 10), picture)
    easel.text(box.band(side + 6, 100, 20), word, 92, theme.CREAM, "display")
    easel.text(box.band(side + 110, 56, 20), credit, 38, theme.CREAM, "strong")


def artist(easel: Easel, box: Box, name: str) -> None:
    game_pieces.mode_badge(easel, around(46, box.h / 2, 92), Mode.DRAW)
    words = Box(112, 0, box.w - 112, box.h)
    easel.text(words.band(0, 40), captions.mode_doing(Mode.DRAW), 36, theme.colours.draw, "display", LEFT)
    easel.text(words.band(42, 70), name, 64, theme.colours.text, "display", LEFT)
