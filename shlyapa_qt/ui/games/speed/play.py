"""From the count to the last try."""

from shlyapa_qt.engine.speed.views import SpeedTurnView
from shlyapa_qt.engine.terms import Fate, Level, Mode
from shlyapa_qt.engine.views import PublicView, SlipView, TurnView
from shlyapa_qt.i18n import signed, tr
from shlyapa_qt.model.games.speed import captions as speed_captions
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.public.pictures import told_picture
from shlyapa_qt.model.terms import Hold, Intent, Pause, Spot
from shlyapa_qt.ui.games.speed import parts
from shlyapa_qt.ui.games.speed.view import view_of
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import Easel, key_piece
from shlyapa_qt.ui.paint.geometry import Box, around, stack, tiles
from shlyapa_qt.ui.paint.theme import INK
from shlyapa_qt.ui.stage.parts import header, marquee
from shlyapa_qt.ui.stage.parts.turn import SIGN, SMALL_SIGN, artist, interruption, sheet_and_tools, step_prompt
from shlyapa_qt.ui.stage.props import Prop, label

_COUNT = Box(112, 206, 364, 618)
_TO_WHOM, _UNDER = Box(1448, 206, 356, 290), Box(1444, 530, 364, 294)
_PILE = 12
_LISTED = 4


def play(broadcast: Broadcast, turn: SpeedTurnView) -> list[Prop]:
    view, status = view_of(broadcast), broadcast.status
    if turn.mode == Mode.DRAW and status.hold in (None, Hold.APPLAUSE) and status.paused != Pause.VIOLATION:
        return _drawing(broadcast, turn)
    heading = header.title(captions.mode_doing(turn.mode), view.label(turn.performer), turn.mode)
    button = _button(broadcast, _COUNT.band(_COUNT.h - 250, 250))
    count = _COUNT._replace(h=338) if button else _COUNT
    # Words that are told as play goes on need the room to be read.
    lists_words = not (button or view.repeats_words or view.paper)
    size = 150 if lists_words else 220
    figure = label(
        f"guessed:{turn.guessed}", count.band(66, size, 20), str(turn.guessed), size, theme.colours.accent, "display"
    )
    words = _latest(view, turn, count.band(256, 340, 20)) if lists_words else _pile(turn, count.band(320, 274, 44))
    return [
        *parts.top(broadcast, heading),
        Prop("total", count, _count_panel),
        figure._replace(enter="swell"),
        *_skips(turn, count.band(66 + size - 6, 38, 20)),
        *([button] if button else words),
        *marquee.sign(SIGN, broadcast.seconds, turn.seconds, alarm=status.late_guess),
        *(
            _last_try(broadcast, turn)
            or _which_word(broadcast)
            or interruption(broadcast, turn)
            or marquee.digits(SIGN, broadcast.seconds, turn.seconds)
        ),
        Prop("to-whom", _TO_WHOM, _to_whom, (turn.mode, *speed_captions.guessers(view)), 2.5),
        _hat(broadcast, turn),
        *_phrase(broadcast, turn, around(SIGN.centre[0], SIGN.y + 26, 480, 84)),
    ]


def _phrase(broadcast: Broadcast, turn: TurnView, box: Box) -> list[Prop]:
    slip = Prop(f"phrase:{turn.slips[-1].serial}", box, parts.guessed_slip, (tr("Phrase"), Level.PHRASE), -2, "slide")
    return [slip] if view_of(broadcast).phrase else []


def _button(broadcast: Broadcast, box: Box) -> Prop | None:
    """On a single screen the stage is where “guessed” is pressed."""
    offer = broadcast.offers.get(Intent.GUESS)
    if offer is None or not broadcast.status.one_screen:
        return None
    return Prop("guess", box, _plate, (offer.label, offer.enabled), action=offer.key)


def _plate(easel: Easel, box: Box, text: str, enabled: bool) -> None:
    easel.painter.setOpacity(1 if enabled else 0.42)
    if box.h < 200:
        game_pieces.prompt(easel, box, text)
        return
    game_pieces.gold_plate(easel, box, 28, 8)
    easel.icon("check", box.w / 2, 62, 76)
    easel.text(box.band(102, 70, 20), text, 52, INK, "display")
    easel.row(box.band(178, 52), [key_piece(tr("Space"), 28, INK)])


def _count_panel(easel: Easel, box: Box) -> None:
    easel.raised(box, theme.colours.panel, 28)
    easel.text(box.band(22, 44), tr("Guessed").upper(), 32, theme.colours.muted, "strong")


def _pile(turn: TurnView, area: Box) -> list[Prop]:
    """It grows from the bottom, and then stays as high as there is room for."""
    props = []
    for number in range(max(0, turn.guessed - _PILE), turn.guessed):
        height = number - max(0, turn.guessed - _PILE)
        box = area.band(area.h - 76 - 18 * height, 76).moved((0, 9, -8)[number % 3], 0)
        props.append(
            Prop(f"pile:{number}", box, parts.guessed_slip, ("", Level.SIMPLE), (-3, 2, -1, 3)[number % 4], "fly")
        )
    return props


def _latest(view: PublicView, turn: TurnView, area: Box) -> list[Prop]:
    """The newest on top. Each has a tick until it is told."""
    guessed = [slip for slip in reversed(turn.slips) if slip.fate == Fate.GUESSED][:_LISTED]
    rows = stack(_LISTED, area, 12, 80)
    return [_landed(view, turn, slip, row) for slip, row in zip(guessed, rows, strict=False)]


def _landed(view: PublicView, turn: TurnView, slip: SlipView, box: Box) -> Prop:
    face, tilt = (slip.text or "", slip.level, told_picture(view, turn, slip)), 1 if slip.serial % 2 else -1.2
    return Prop(f"word:{slip.serial}:{bool(slip.text)}", box, parts.guessed_slip, face, tilt, "pop")


def _skips(turn: TurnView, box: Box) -> list[Prop]:
    if not (lost := speed_captions.skips_cost(turn)):
        return []
    return [label("skips", box, f"{tr('Skips')}: {signed(lost)}", 32, theme.colours.penalty, "strong")]


def _last_try(broadcast: Broadcast, turn: SpeedTurnView) -> list[Prop]:
    if not (seconds := broadcast.status.last_try):
        return []
    inner = SIGN.inset(90, 76)
    title = label("last-try", inner.band(0, 170), tr("Last try!"), 84, INK, "display")
    figure = label(f"try:{seconds}", inner.band(170, 300), str(seconds), 280, INK, "display")._replace(enter="swell")
    if not turn.rivals:
        return [title, figure]
    props = [
        title._replace(box=inner.band(0, 110)),
        label("open", inner.band(110, 64), tr("Any team may answer"), 50, INK, "strong"),
    ]
    offers = broadcast.offers.at(Spot.RIVALS) if broadcast.status.one_screen else []
    if not offers:
        return [*props, figure]
    for offer, box in zip(offers, tiles(len(offers), inner.band(200, 270), 14, (520, 86), 4), strict=True):
        key = str(view_of(broadcast).side_named(offer.press.value).number)
        props.append(
            Prop(offer.key, box, game_pieces.prompt, (offer.label, key if len(key) == 1 else ""), action=offer.key)
        )
    return props


def _which_word(broadcast: Broadcast) -> list[Prop]:
    answers = broadcast.offers.at(Spot.QUESTION)
    if not answers:
        return []
    inner = SIGN.inset(90, 70)
    return [
        label("violation", inner.band(0, 104), captions.pause_title(Pause.VIOLATION), 92, theme.CREAM, "display"),
        label("which-word", inner.band(104, 60), captions.pause_reason(Pause.VIOLATION), 44, theme.CREAM, "strong"),
        *(
            Prop(offer.key, box, game_pieces.prompt, (offer.label, offer.press.value), action=offer.key)
            for offer, box in zip(answers, stack(len(answers), inner.band(184, 290, 30), 16, 86), strict=True)
        ),
    ]


def _to_whom(easel: Easel, box: Box, mode: Mode, title: str, names: str) -> None:
    game_pieces.card(easel, box, theme.MODE_COLOURS[mode])
    easel.text(box.band(32, 44, 30), title, 34, INK, "strong")
    easel.text(box.band(80, box.h - 112, 32), names, 60, INK, "display")


def _hat(broadcast: Broadcast, turn: TurnView) -> Prop:
    left = broadcast.status.words_left
    if left is None or broadcast.status.practice:
        return Prop("bans", _UNDER, _bans, (turn.mode,))
    return Prop("hat", _UNDER, parts.hat_gauge, (left, view_of(broadcast).words))


def _bans(easel: Easel, box: Box, mode: Mode) -> None:
    easel.raised(box, theme.colours.panel, 28)
    easel.icon("ban", box.w / 2, 62, 60, theme.colours.penalty)
    easel.text(box.band(104, box.h - 128, 28), captions.mode_bans(mode), 34, theme.colours.text)


def _drawing(broadcast: Broadcast, turn: TurnView) -> list[Prop]:
    view, status = view_of(broadcast), broadcast.status
    note = tr("Last try!") if status.last_try else tr("Pause") if status.paused else ""
    foot = Box(104, 730, 440, 96)
    told = next((slip for slip in reversed(turn.slips) if slip.text and slip.fate == Fate.GUESSED), None)
    under = step_prompt(broadcast, foot) or _button(broadcast, foot) or (told and _landed(view, turn, told, foot))
    return [
        Prop("artist", Box(108, 62, 436, 112), artist, (view.label(turn.performer),)),
        *marquee.sign(SMALL_SIGN, broadcast.seconds, turn.seconds),
        *marquee.digits(SMALL_SIGN, status.last_try or broadcast.seconds, turn.seconds, note),
        Prop("total", Box(104, 536, 440, 168), _tally, (turn.guessed, status.words_left)),
        under or Prop("guessers", foot.inset(0, 12), parts.guessers, speed_captions.guessers(view)),
        *_phrase(broadcast, turn, around(SMALL_SIGN.centre[0], SMALL_SIGN.y + 16, 340, 56)),
        *sheet_and_tools(broadcast),
    ]


def _tally(easel: Easel, box: Box, guessed: int, left: int | None) -> None:
    colours = theme.colours
    easel.raised(box, colours.panel, 28)
    figures = [(tr("Guessed"), guessed, colours.accent), *[(tr("In the hat"), left, colours.text)] * (left is not None)]
    for (title, figure, ink), place in zip(figures, tiles(len(figures), box, 0, (box.w, box.h), 1), strict=True):
        easel.text(place.band(14, 40, 10), title.upper(), 28, colours.muted, "strong")
        easel.text(place.band(54, 100, 10), str(figure), 96, ink, "display")
