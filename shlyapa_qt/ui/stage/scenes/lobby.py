"""The stage while the game is being set up."""

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.i18n import number, tr, trn
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Entrant, Invitation
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel, Piece, icon_piece, key_piece
from shlyapa_qt.ui.paint.geometry import Box, around, stack, tiles
from shlyapa_qt.ui.paint.theme import INK
from shlyapa_qt.ui.stage.props import Prop, label, placed

MOST_COLUMNS = 4


def lobby(guests: tuple[Entrant, ...], invitation: Invitation | None) -> list[Prop]:
    colours = theme.colours
    if not guests and not invitation:
        return _sign()
    props = placed(_sign(), -185, 150, 0.64)
    if invitation:
        props = placed(_sign()[:2], -40, 30, 0.46)
        props.append(Prop("invitation", Box(210, 366, 384, 464), invite, (invitation,)))
    writing = [guest.ready for guest in guests if guest.ready is not None]
    heading = trn("{n} player", "{n} players", len(guests)) if guests else tr("Who is playing?")
    if writing:
        heading = tr("Words in the hat: {n} of {all}", n=sum(writing), all=len(writing))
    props.append(label("heading", Box(760, 76, 1040, 84), heading, 60, colours.text, "display"))
    teams = sorted({(guest.team_number, guest.team) for guest in guests})
    if len(teams) > MOST_COLUMNS:
        return props + _many_teams(guests, [index for index, _ in teams])
    for column, (index, team) in enumerate(teams):
        width = (1040 + 24) / len(teams)
        area = Box(760 + column * width, 184, width - 24, 640)
        members = [guest for guest in guests if guest.team_number == index]
        if team:
            props.append(label(f"team:{index}", area.band(0, 56), team, 44, colours.accent, "display"))
            area = area.band(68, min(572, 140 * len(members)))
        boxes = tiles(len(members), area, 20 if len(guests) <= 12 else 12, (500, 150), 3)
        for seat, (guest, box) in enumerate(zip(members, boxes, strict=True)):
            colour = theme.team_tint(index) if team else [*theme.LEVEL_COLOURS.values()][seat % 3]
            props.append(Prop(f"guest:{guest.name}", box, _guest, (guest, colour), (-1.4, 1, 0.4)[seat % 3], "pop"))
    return props


def _many_teams(guests: tuple[Entrant, ...], teams: list[int]) -> list[Prop]:
    props = []
    for index, area in zip(teams, tiles(len(teams), Box(760, 184, 1040, 640), 26, (330, 260), 1.5), strict=True):
        members = [guest for guest in guests if guest.team_number == index]
        for seat, (guest, box) in enumerate(zip(members, stack(len(members), area, 6, 130), strict=True)):
            face = guest, theme.team_tint(index)
            props.append(Prop(f"guest:{guest.name}", box, _guest, face, (-1.4, 1)[seat % 2], "pop"))
    return props


def interval() -> list[Prop]:
    words = label("interval", Box(260, 700, 1400, 120), captions.game_is_safe(), 56, theme.colours.accent, "strong")
    return [*_sign()[:2], words]


def _sign() -> list[Prop]:
    return [
        Prop("hat", around(960, 290, 400), game_pieces.hat),
        label("name", Box(510, 500, 900, 170), tr("Shlyapa"), 170, theme.colours.text, "display"),
        *(Prop(str(mode), Box(480 + 320 * n, 700, 320, 140), _mode, (mode,)) for n, mode in enumerate(MODES)),
    ]


def _mode(easel: Easel, box: Box, mode: Mode) -> None:
    game_pieces.mode_badge(easel, around(box.w / 2, 40, 80), mode)
    easel.text(box.band(92, 48), captions.mode_name(mode), 44, theme.colours.mode(mode), "strong")


def _guest(easel: Easel, box: Box, guest: Entrant, colour: str) -> None:
    waiting = guest.ready is False
    if waiting:
        game_pieces.empty_slip(easel, box)
    else:
        game_pieces.paper(easel, box, colour)
    ink, soft = (theme.colours.text, theme.colours.muted) if waiting else (INK, theme.CAPTION)
    progress = {None: "", True: tr("words are in"), False: tr("still writing")}[guest.ready]
    total = "" if guest.total is None else tr("this evening: {points}", points=number(guest.total))
    note = " · ".join(filter(None, (tr("starts") if guest.starts else "", progress or total)))
    inner = box.inset(22, 0.08 * box.h)
    easel.text(inner.band(0, inner.h * (0.64 if note else 1)), guest.name, 0.36 * box.h, ink, "display")
    size = min(28, 0.24 * box.h)
    mark = icon_piece("check" if guest.ready else "", size, INK)
    easel.row(inner.band(0.62 * inner.h, 0.36 * inner.h), [mark, Piece(note, size, soft)], 6)


def invite(easel: Easel, box: Box, invitation: Invitation) -> None:
    game_pieces.qr_code(easel, box.band(0, box.w), invitation.modules)
    caption = trn("{n} phone connected", "{n} phones connected", invitation.connected)
    text = caption if invitation.connected else tr("Point your phone's camera here")
    easel.text(box.band(box.w + 8, box.h - box.w - 8), text, 30, theme.colours.text, "strong")


def which_screen(easel: Easel, box: Box, can_swap: bool) -> None:
    colours = theme.colours
    mine = [icon_piece("tv", 52, colours.accent), Piece(tr("This screen is for everyone"), 44, colours.text, "display")]
    easel.row(box.band(box.h / 2 - (66 if can_swap else 35), 70), mine, 20)
    if can_swap:
        other = Piece(tr("The secret words will be on the laptop. The wrong way round? Press"), 32, colours.muted)
        easel.row(box.band(box.h / 2 + 10, 50), [other, key_piece("F10", 26, colours.text)], 14)


def steps(easel: Easel, box: Box, *lines: str) -> None:
    height = box.h / len(lines)
    for index, line in enumerate(lines):
        row = box.band(index * height, height)
        easel.disc(row.x + 26, row.centre[1], 26, theme.GOLD)
        easel.text(around(row.x + 26, row.centre[1], 40), str(index + 1), 28, INK, "display")
        easel.text(Box(row.x + 72, row.y + 6, row.w - 72, row.h - 12), line, 30, theme.colours.text, align=LEFT)
