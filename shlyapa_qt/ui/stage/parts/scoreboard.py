"""The live scores, in the order of play, with the crown and the coins that fly to them."""

from collections.abc import Mapping

from shlyapa_qt.engine.terms import Mode, Presence
from shlyapa_qt.engine.views import PublicView, SideView
from shlyapa_qt.i18n import number, signed
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.offer import Offers
from shlyapa_qt.model.terms import Spot
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, RIGHT, Easel, faded
from shlyapa_qt.ui.paint.geometry import Box, around, tiles
from shlyapa_qt.ui.paint.lettering import width_of
from shlyapa_qt.ui.paint.theme import INK
from shlyapa_qt.ui.stage.props import Prop

MOST_COINS = 5
ROOM_FOR_MEMBERS = 330


def scoreboard(view: PublicView, area: Box, before: Mapping[str, Prop], buttons: Offers) -> list[Prop]:
    """`before` is what stood on the stage until now: a crown flies from its last owner. Names can be `buttons`."""
    crowded = len(view.sides) > 8
    largest = (560 if view.in_teams else 440, 180)
    boxes = tiles(len(view.sides), area, 8 if crowded else 16, largest, 2.6 if crowded else 1.5)
    leaders = {f"crown:{side.name}" for side in view.sides if side.leads}
    deposed = [prop.box.centre for key, prop in before.items() if key.startswith("crown:") and key not in leaders]
    pressable = {offer.press.value: offer.key for offer in buttons.at(Spot.NAMES) if offer.enabled}
    props, crowns = [], []
    for side, box in zip(view.sides, boxes, strict=True):
        up = side.name in view.sides_up
        mode = view.turn.mode if view.turn and up else None
        members = captions.listed(
            view.label(name) for name in side.members if view.player(name).status == Presence.PLAYING
        )
        action = pressable.get(side.name, "")
        props.append(Prop(f"tile:{side.name}", box, _tile, (side, members, up, mode, bool(action)), action=action))
        if side.leads:
            size = min(46, 0.5 * box.h)
            place = around(box.x + box.w - size / 3, box.y + size / 3, size)
            origin = deposed[0] if deposed else None
            crowns.append(Prop(f"crown:{side.name}", place, _crown, enter="fly", origin=origin))
    return props + crowns


def coins(old: PublicView, new: PublicView, props: Mapping[str, Prop], source: tuple[float, float]) -> list[Prop]:
    """One for each point that has changed hands."""
    had = {side.name: side.score for side in old.sides}
    result = []
    for side in new.sides:
        change = side.score - had.get(side.name, side.score)
        if tile := props.get(f"tile:{side.name}"):
            coin = Prop(
                "coin", around(*tile.box.centre, 64), game_pieces.coin, (1 if change > 0 else -1,), origin=source
            )
            result += [coin._replace(delay=90 * index) for index in range(min(abs(change), MOST_COINS))]
    return result


def _crown(easel: Easel, box: Box) -> None:
    easel.disc(*box.centre, box.h / 2 + 3, theme.colours.floor)
    game_pieces.badge(easel, box, "crown", theme.GOLD)


def _tile(easel: Easel, box: Box, side: SideView, members: str, up: bool, mode: Mode | None, button: bool) -> None:
    colours = theme.colours
    radius = min(20, box.h / 4.5)
    if mode:
        easel.box(box, theme.team_tint(side.number - 1) if members else theme.MODE_COLOURS[mode], radius)
    elif button:
        game_pieces.gold_plate(easel, box.band(0, box.h - 6), radius, 6)
    elif side.able:
        easel.box(box, colours.panel, radius, colours.accent if up else "", 5)
    else:
        easel.box(box, None, radius, colours.outline, 2, dashed=True)
    ink = INK if mode or button else colours.text if side.able else colours.muted
    score_ink = colours.penalty if side.score < 0 and ink != INK else ink
    if members and box.w >= ROOM_FOR_MEMBERS:
        _team(easel, box, side, members, ink, score_ink, bool(mode))
    elif box.h < 120:
        _small(easel, box, side, ink, score_ink)
    else:
        _large(easel, box, side, captions.MODE_ICONS[mode] if mode else "" if side.able else "armchair", ink, score_ink)


def _seat(easel: Easel, box: Box, side: SideView, ink: str) -> None:
    easel.disc(*box.centre, box.h / 2, theme.team_tint(side.number - 1) if side.members else faded(ink, 0.14))
    easel.text(box.inset(1), str(side.number), 0.66 * box.h, INK if side.members else ink, "strong")


def _large(easel: Easel, box: Box, side: SideView, icon: str, ink: str, score_ink: str) -> None:
    unit = min(box.h, box.w / 1.45) / 100
    pad, top, bottom = 11 * unit, 0.27 * box.h, 0.72 * box.h
    _seat(easel, around(pad + 14 * unit, top, 28 * unit), side, ink)
    name = Box(pad + 34 * unit, top - 0.22 * box.h, box.w - 2 * pad - (54 if side.leads else 36) * unit, 0.44 * box.h)
    easel.text(name, side.label, (34 if box.w > 2 * box.h else 28) * unit, ink, "strong", LEFT)
    score = Box(pad, bottom, box.w - 2 * pad - 46 * unit, 0)
    easel.text(score, number(side.score), 42 * unit, score_ink, "display", LEFT)
    if side.gain:
        _gain(easel, box.w - pad, bottom, 29 * unit, side.gain)
    elif icon:
        easel.icon(icon, box.w - pad - 16 * unit, bottom, 32 * unit, ink)


def _small(easel: Easel, box: Box, side: SideView, ink: str, score_ink: str) -> None:
    """In a crowd the name takes the whole top line."""
    line, bottom = 0.36 * box.h, 0.74 * box.h
    name = Box(9, 2, box.w - (18 + 0.34 * box.h * side.leads), 0.52 * box.h)
    easel.text(name, side.label, 0.39 * box.h, ink, "strong", LEFT)
    _seat(easel, around(8 + line / 2, bottom, line), side, ink)
    easel.text(
        Box(0.58 * box.w, bottom, 0.42 * box.w - 10, 0), number(side.score), 1.2 * line, score_ink, "display", RIGHT
    )
    if side.gain:
        _gain(easel, 0.56 * box.w, bottom, line, side.gain)


def _team(easel: Easel, box: Box, side: SideView, members: str, ink: str, score_ink: str, filled: bool) -> None:
    easel.box(Box(14, 16, 14, box.h - 32), INK if filled else theme.team_tint(side.number - 1), 7, INK)
    words = Box(42, 0, box.w - 216, box.h)
    easel.text(words.band(0.08 * box.h, 0.4 * box.h), side.label, 0.32 * box.h, ink, "display", LEFT)
    easel.text(words.band(0.49 * box.h, 0.42 * box.h), members, 26, ink, align=LEFT)
    score = Box(box.w - 164, (0.36 if side.gain else 0.5) * box.h, 122, 0)
    easel.text(score, number(side.score), 0.5 * box.h, score_ink, "display", RIGHT)
    if side.gain:
        _gain(easel, box.w - 42, 0.77 * box.h, 0.27 * box.h, side.gain)


def _gain(easel: Easel, right: float, middle: float, height: float, points: int) -> None:
    size = 0.68 * height
    width = size * width_of(signed(points), "display") + 0.5 * height
    chip = Box(right - width, middle - height / 2, width, height)
    easel.box(chip, theme.GOLD if points > 0 else theme.DARK.penalty, height / 3.2, INK, 2)
    easel.text(chip, signed(points), size, INK, "display")
