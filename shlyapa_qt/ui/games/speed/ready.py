"""Between turns: who performs to whom, and the new rule when a stage begins."""

from shlyapa_qt.engine.terms import Fate, Mode
from shlyapa_qt.engine.views import TurnView
from shlyapa_qt.i18n import signed, tr
from shlyapa_qt.model.games.speed import captions as speed_captions
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import ON_THE_LAPTOP, Broadcast
from shlyapa_qt.ui.games.speed import parts
from shlyapa_qt.ui.games.speed.view import view_of
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import Easel, Piece
from shlyapa_qt.ui.paint.geometry import Box, around, tiles
from shlyapa_qt.ui.stage.parts import header
from shlyapa_qt.ui.stage.props import Prop, label
from shlyapa_qt.ui.stage.scenes import lobby
from shlyapa_qt.ui.stage.scenes.between_turns import CARD, SIDE, first_turn, next_up, panel


def ready(broadcast: Broadcast) -> list[Prop]:
    view, colours = view_of(broadcast), theme.colours
    if view.opens_leg and view.repeats_words and not view.contenders:
        return _new_leg(broadcast)
    practice = broadcast.status.practice
    whose = tr("For the team “{name}”", name=view.side_named(view.side).label) if view.in_teams else ""
    if view.refilled:
        whose = speed_captions.refill(view)
    start = tr("Go on: {time}", time=captions.seconds(view.seconds)) if view.carried else tr("Start")
    ink = colours.accent if view.refilled else colours.muted
    name = label("name", Box(570, 284, 780, 200), view.label(view.performer), 150, colours.text, "display")
    props = [
        *parts.top(broadcast, header.title(tr("Practice turn") if practice else captions.turn_number(view))),
        *_left(broadcast),
        label("whose", Box(560, 216, 800, 60), whose or captions.mode_doing(view.mode), 44, ink),
        name._replace(key=f"name:{view.performer}", enter="pop"),
        Prop("guessers", Box(550, 492, 820, 84), parts.guessers, speed_captions.guessers(view)),
        Prop("prompt", Box(610, 620, 700, 100), game_pieces.prompt, (start,), action="next"),
        _side(broadcast),
    ]
    return (
        props if practice else [*props, Prop("next", Box(560, 758, 800, 60), next_up, (speed_captions.next_up(view),))]
    )


def _left(broadcast: Broadcast) -> list[Prop]:
    view, left = view_of(broadcast), broadcast.status.words_left
    if left is None or broadcast.status.practice:
        return [Prop("leg", CARD.moved(0, 50), parts.leg_card, (view.mode, view.seconds), -2)]
    return [
        Prop("small-leg", Box(124, 204, 372, 290), parts.leg_card, (view.mode, view.seconds), -2),
        Prop("hat", Box(124, 530, 372, 300), parts.hat_gauge, (left, view.words)),
    ]


def _side(broadcast: Broadcast) -> Prop:
    view = view_of(broadcast)
    if broadcast.invitation:
        return Prop("invitation", Box(1412, 250, 384, 464), lobby.invite, (broadcast.invitation,))
    if turn := view.last_turn:
        return Prop(
            "last",
            SIDE,
            _last_turn,
            (turn, captions.together([view.label(name) for name in (turn.performer, *turn.partners)])),
        )
    steps = (
        tr("Take a slip from your hat and show it to nobody") if view.paper else tr("Only the performer sees the word"),
        tr("Guessed? Press Space, and on to the next word")
        if broadcast.status.marker in (None, ON_THE_LAPTOP)
        else tr("Guessed? Tap the phone, and on to the next word"),
        tr("Each word is +1 for the team") if view.in_teams else tr("Each word is +1 for both of you"),
    )
    return Prop("first", SIDE, first_turn, (steps,))


def _last_turn(easel: Easel, box: Box, turn: TurnView, names: str) -> None:
    colours = theme.colours
    panel(easel, box, tr("Previous turn"))
    total = Piece(signed(turn.guessed if turn.partners else turn.total), 56, colours.accent, "display")
    easel.row(box.band(78, 72, 24), [Piece(names, 40, colours.text, "strong"), total], 16)
    guessed = [slip for slip in turn.slips if slip.fate == Fate.GUESSED]
    area = box.band(168, box.h - 196, 26)
    if not guessed:
        easel.text(area, tr("No word was guessed"), 34, colours.muted)
    for slip, place in zip(guessed, tiles(len(guessed), area, 10, (356, 96), 3.4), strict=True):
        parts.guessed_slip(easel, place, slip.text or "", slip.level)


def _new_leg(broadcast: Broadcast) -> list[Prop]:
    view, colours = view_of(broadcast), theme.colours
    news = speed_captions.refill(view) if view.leg > 1 else tr("Remember the words: they will come back")
    name, time = view.label(view.performer), captions.seconds(view.seconds)
    opens = (
        tr("{name} goes on, with {time} left", name=name, time=time) if view.carried else tr("{name} starts", name=name)
    )
    middle = Box(560, 0, 1240, 0)
    props = [
        Prop("card", CARD.moved(0, 50), parts.leg_card, (view.mode, view.seconds), -3, "flip", back="hat"),
        label("news", middle.band(196, 56), news, 44, colours.muted),
        label(
            "rule", middle.band(256, 130), speed_captions.rule(view.mode), 92, colours.mode(view.mode), "display"
        )._replace(enter="pop", delay=300),
        label("bans", middle.band(388, 60), captions.mode_bans(view.mode), 42, colours.text, "strong"),
        Prop("opens", Box(640, 484, 1080, 196), _opens, (opens, *speed_captions.guessers(view))),
        Prop("prompt", Box(830, 720, 700, 100), game_pieces.prompt, (tr("Start"),), action="next"),
    ]
    return [
        header.LOGO,
        header.title(speed_captions.leg_number(view)),
        Prop("legs", Box(1488, 72, 320, 84), _legs, (view.legs, view.leg)),
        *(prop._replace(key=f"{prop.key}:{view.leg}") for prop in props),
    ]


def _opens(easel: Easel, box: Box, who: str, title: str, names: str) -> None:
    easel.raised(box, theme.colours.panel, 28)
    easel.text(box.band(20, 88, 32), who, 60, theme.colours.text, "display")
    parts.guessers(easel, box.band(108, 68, 32), title, names)


def _legs(easel: Easel, box: Box, legs: tuple[Mode, ...], leg: int) -> None:
    for number, (mode, place) in enumerate(zip(legs, tiles(len(legs), box, 10, (80, 80), 1), strict=True), 1):
        badge = around(*place.centre, min(place.w, place.h) * (1 if number == leg else 0.72))
        easel.painter.setOpacity(1 if number == leg else 0.5)
        game_pieces.badge(
            easel, badge, "check" if number < leg else captions.MODE_ICONS[mode], theme.MODE_COLOURS[mode]
        )
