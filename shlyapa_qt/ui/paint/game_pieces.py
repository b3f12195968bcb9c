"""The things on the table, painted the same in every window: slips, coins, dice, cards and badges."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QLinearGradient, QPainterPath

from shlyapa_qt.engine.terms import Level, Mode
from shlyapa_qt.i18n import signed, tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel, Piece, faded, gradient, icon_piece, key_piece
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.paint.theme import INK

_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def slip_outline(box: Box) -> QPainterPath:
    teeth = max(2, min(6, round(box.h / 30)))
    depth = min(13, box.h / teeth / 2.4)
    path = QPainterPath(QPointF(box.x, box.y))
    for step in range(2 * teeth + 1):
        path.lineTo(box.x + box.w - depth * (step % 2), box.y + box.h * step / (2 * teeth))
    for step in range(2 * teeth + 1):
        path.lineTo(box.x + depth * (step % 2), box.y + box.h * (1 - step / (2 * teeth)))
    path.closeSubpath()
    return path


def slip(easel: Easel, box: Box, level: Level) -> None:
    paper(easel, box, theme.LEVEL_COLOURS[level])


def paper(easel: Easel, box: Box, colour: str) -> None:
    """A slip that was folded in the middle."""
    outline = slip_outline(box)
    easel.shape(outline.translated(0, min(8, box.h / 16)), theme.colours.shadow)
    easel.shape(outline, colour, theme.colours.outline if theme.colours is theme.LIGHT else "", 1.5)
    fold = Box(box.centre[0], box.y, box.w / 6, box.h)
    shade = QLinearGradient(fold.x, 0, fold.x + fold.w, 0)
    shade.setColorAt(0, QColor(faded(INK, 0.08)))
    shade.setColorAt(1, QColor(faded(INK, 0)))
    easel.box(fold, shade)


def secret_slip(easel: Easel, box: Box, colour: str) -> None:
    easel.shape(slip_outline(box), theme.colours.panel, colour, min(6, box.h / 10))


def empty_slip(easel: Easel, box: Box) -> None:
    easel.shape(slip_outline(box), None, theme.colours.outline, min(3, box.h / 14), dashed=True)


def coin(easel: Easel, box: Box, points: int) -> None:
    (x, y), radius = box.centre, box.h / 2
    face, edge = (theme.GOLD, theme.GOLD_EDGE) if points >= 0 else (theme.DARK.penalty, theme.CRIMSON)
    easel.disc(x, y + radius / 12, radius, edge)
    easel.disc(x, y, radius, face)
    easel.text(around(x, y, 1.55 * radius, radius), signed(points), 0.8 * radius, INK, "display")


def badge(easel: Easel, box: Box, icon: str, fill: str) -> None:
    easel.disc(*box.centre, box.h / 2, fill)
    easel.icon(icon, *box.centre, 0.6 * box.h)


def mode_badge(easel: Easel, box: Box, mode: Mode) -> None:
    badge(easel, box, captions.MODE_ICONS[mode], theme.MODE_COLOURS[mode])


def die_face(easel: Easel, box: Box, value: int, fill: str, pips: str) -> None:
    easel.box(box, fill, box.w / 4.6)
    for pip in _PIPS[value]:
        x, y = (0.26 + 0.24 * place for place in (pip % 3, pip // 3))
        easel.disc(box.x + x * box.w, box.y + y * box.h, box.w * 0.098, pips)


def card(easel: Easel, box: Box, colour: str, trim: str = faded(INK, 0.33)) -> None:
    easel.raised(box, gradient(box, QColor(colour).lighter(107).name(), colour), 28)
    easel.box(box.inset(13), None, 18, trim, 3)


def card_back(easel: Easel, box: Box, icon: str) -> None:
    card(easel, box, "#8A1733", theme.TRIM)
    for x, y in ((46, 46), (box.w - 46, 46), (46, box.h - 46), (box.w - 46, box.h - 46)):
        easel.icon("sparkles", box.x + x, box.y + y, 30, theme.TRIM)
    x, y = box.centre
    easel.icon(icon, x, y - 0.12 * box.h, box.w * (0.56 if icon == "hat" else 0.34), theme.GOLD)


def gold_plate(easel: Easel, box: Box, radius: float, drop: float) -> None:
    easel.raised(box, gradient(box, theme.GOLD_TOP, theme.GOLD), radius, drop, theme.GOLD_EDGE)


def prompt(easel: Easel, box: Box, text: str, key: str | None = None) -> None:
    """The next step, with its key: Space, unless another or none is named."""
    gold_plate(easel, box, 18, 6)
    size, key = min(40, 0.44 * box.h), tr("Space") if key is None else key
    easel.row(box.inset(22, 0), [Piece(text, size, INK, "display"), key_piece(key, 0.68 * size, INK)], 18)


def hat(easel: Easel, box: Box) -> None:
    easel.icon("hat", *box.centre, box.h)


def logo(easel: Easel, box: Box) -> None:
    name = Piece(tr("Shlyapa"), 0.44 * box.h, theme.colours.text, "display")
    easel.row(box, [icon_piece("hat", box.h, INK), name], 0.18 * box.h, LEFT)


def valance(easel: Easel, box: Box, swag: float) -> None:
    count = max(1, round(box.w / swag))
    step = box.w / count
    hem = QPainterPath(QPointF(box.x, box.y + 0.4 * box.h))
    for index in range(count):
        hem.quadTo(box.x + (index + 0.5) * step, box.y + 1.6 * box.h, box.x + (index + 1) * step, box.y + 0.4 * box.h)
    cloth = QPainterPath(hem)
    cloth.lineTo(box.x + box.w, box.y)
    cloth.lineTo(box.x, box.y)
    easel.shape(cloth, gradient(box, theme.VELVET, theme.CRIMSON))
    easel.shape(hem, None, theme.TRIM, max(1.5, box.h / 12))


def qr_code(easel: Easel, box: Box, modules: tuple[tuple[bool, ...], ...]) -> None:
    easel.box(box, "#FFFFFF", box.w / 20)
    cell = box.w / (len(modules) + 6)
    path = QPainterPath()
    for row, line in enumerate(modules, 3):
        for column, dark in enumerate(line, 3):
            if dark:
                path.addRect(box.x + column * cell, box.y + row * cell, cell, cell)
    easel.shape(path, "#000000")
