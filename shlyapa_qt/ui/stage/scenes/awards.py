"""The awards, handed over one at a time in the spotlight."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from shlyapa_qt.engine.awards import Award, Feat
from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.broadcast import Show
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel, gradient
from shlyapa_qt.ui.paint.geometry import Box, around, tiles
from shlyapa_qt.ui.stage.parts import header
from shlyapa_qt.ui.stage.parts.podium import confetti
from shlyapa_qt.ui.stage.props import Prop, label

_FEAT_ICONS = {
    Feat.GUESSER: "target",
    Feat.BOLD: "flame",
    Feat.FASTEST: "gauge",
    Feat.HARDEST: "mountain",
    Feat.PAIR: "heart-handshake",
    Feat.TURN: "rocket",
}
_PLEATS = 20


def handing_over(awards: Sequence[Award], show: Show) -> list[Prop]:
    won, colours = awards[show.item], theme.colours
    title, feat = captions.award(won)
    props = [
        label("title", Box(430, 62, 1060, 104), title, 84, colours.accent, "display")._replace(enter="fade"),
        label("reason", Box(360, 166, 1200, 50), captions.award_reason(won), 36, colours.muted)._replace(enter="fade"),
        Prop("rosette", around(960, 412, 290, 360), _rosette, (won.kind,), enter="pop"),
    ]
    name = Box(300, 604, 1320, 150)
    if show.named:
        winners = label("winners", name, captions.together(won.winners), 128, colours.text, "display")
        props = [
            Prop("confetti", Box(400, 236, 1120, 350), confetti, enter="shower"),
            *props,
            winners._replace(enter="pop"),
            label("feat", Box(560, 760, 800, 60), feat, 44, colours.accent, "strong")._replace(enter="fade", delay=300),
        ]
    else:
        suspense = tr("And the winners are…") if won.winners[1:] else tr("And the winner is…")
        props.append(label("suspense", name, suspense, 64, colours.muted, "display"))
    return [header.LOGO, *(prop._replace(key=f"{prop.key}:{won.kind}") for prop in props)]


def shelf(awards: Sequence[Award], area: Box, given: int | None = None) -> list[Prop]:
    """A card for each award that has been `given`, and an empty place for each of the rest."""
    boxes = tiles(len(awards), area, 14, (460, 132), 2.2)
    return [
        Prop(f"award:{won.kind}", box, _card, (won,), enter="pop", delay=500 * (given is not None))
        if given is None or index < given
        else Prop(f"place:{won.kind}", box, _empty_place)
        for index, (won, box) in enumerate(zip(awards, boxes, strict=True))
    ]


def _emblem(kind: Mode | Feat) -> tuple[str, str]:
    if isinstance(kind, Mode):
        return captions.MODE_ICONS[kind], theme.MODE_COLOURS[kind]
    return _FEAT_ICONS[kind], theme.GOLD


def _polygon(points: Sequence[tuple[float, float]]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    path.closeSubpath()
    return path


def _rosette(easel: Easel, box: Box, kind: Mode | Feat) -> None:
    radius = box.w / 2
    for side in (-1, 1):
        tail = ((4, 190), (84, 170), (132, 336), (82, 318), (50, 358))
        cloth = _polygon([(radius + side * x, y) for x, y in tail])
        easel.shape(cloth, gradient(box, theme.VELVET, "#C42A4D"), theme.TRIM, 3)
    turns = [(math.pi * step / _PLEATS, radius * (0.89 if step % 2 else 1)) for step in range(2 * _PLEATS)]
    pleats = _polygon([(radius + reach * math.sin(angle), radius - reach * math.cos(angle)) for angle, reach in turns])
    easel.shape(pleats.translated(0, 8), theme.colours.shadow)
    easel.shape(pleats, gradient(box._replace(h=box.w), theme.GOLD_TOP, theme.TRIM), theme.GOLD_EDGE, 3)
    easel.disc(radius, radius, 0.74 * radius, theme.VELVET)
    game_pieces.badge(easel, around(radius, radius, 1.34 * radius), *_emblem(kind))


def _empty_place(easel: Easel, box: Box) -> None:
    easel.box(box, None, 20, theme.colours.outline, 2, dashed=True)
    easel.icon("award", *box.centre, 56, theme.colours.outline)


def _card(easel: Easel, box: Box, won: Award) -> None:
    colours = theme.colours
    title, feat = captions.award(won)
    easel.box(box, colours.panel, 20)
    size = 48 if box.w < 340 else 76
    game_pieces.badge(easel, around(12 + size / 2, box.h / 2, size), *_emblem(won.kind))
    words = Box(size + 24, 0, box.w - size - 34, box.h)
    easel.text(words.band(0.08 * box.h, 0.24 * box.h), title, 26, colours.accent, "strong", LEFT)
    easel.text(words.band(0.32 * box.h, 0.36 * box.h), ", ".join(won.winners), 32, colours.text, "display", LEFT)
    easel.text(words.band(0.68 * box.h, 0.26 * box.h), feat, 24, colours.muted, align=LEFT)
