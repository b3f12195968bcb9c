"""A picture for each form of the game, made of the things on the table. Each is about 250 by 80."""

from collections.abc import Callable
from typing import assert_never

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from shlyapa_qt.engine.terms import Level, Mode
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.forms import Form
from shlyapa_qt.model.public.captions import MODE_ICONS
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import Easel, faded
from shlyapa_qt.ui.paint.geometry import Box, around


def picture_of(form: Form) -> Callable[[Easel, float, float], None]:
    """It is painted around the point."""
    match form:
        case Form.BOXED:
            return _cards_and_a_die
        case Form.THREE_ROUNDS:
            return _one_word_three_ways
        case Form.PAIRS:
            return _a_word_to_a_partner
        case Form.SPRINT:
            return _slips_against_the_clock
        case _:
            assert_never(form)


def _cards_and_a_die(easel: Easel, x: float, y: float) -> None:
    for place, mode in zip((-1, 0, 1), MODES, strict=True):
        card = around(x - 24 + 48 * place, y - 3 + 5 * abs(place), 54, 70)
        with easel.turned(card, 13 * place):
            easel.raised(card, theme.MODE_COLOURS[mode], 9, 3)
            easel.box(card.inset(4), None, 6, faded(theme.INK, 0.3), 1.5)
            easel.icon(MODE_ICONS[mode], *card.centre, 29)
    die = around(x + 86, y + 12, 38)
    with easel.turned(die, -12):
        easel.raised(die, theme.CRIMSON, 8, 3)
        game_pieces.die_face(easel, die, 5, theme.CRIMSON, theme.CREAM)


def _one_word_three_ways(easel: Easel, x: float, y: float) -> None:
    for place, mode in enumerate((Mode.EXPLAIN, Mode.SHOW, Mode.ONE_WORD), -1):
        middle = x + 84 * place
        _slip(easel, around(middle, y + 17, 74, 38), 4 if place else -4, Level.SIMPLE, tr("cat"))
        game_pieces.mode_badge(easel, around(middle, y - 15, 42), mode)
        if place < 1:
            easel.icon("arrow-right", middle + 42, y - 15, 18, theme.colours.muted)


def _a_word_to_a_partner(easel: Easel, x: float, y: float) -> None:
    arc = QPainterPath(QPointF(x - 58, y - 10))
    arc.quadTo(x, y - 42, x + 58, y - 10)
    easel.shape(arc, None, theme.colours.accent, 2.5, dashed=True)
    for offset in (-24, 24):
        _person(easel, x + offset, y + 24, 0.55, theme.colours.outline)
    _person(easel, x - 80, y + 10, 1, theme.MODE_COLOURS[Mode.EXPLAIN])
    _person(easel, x + 80, y + 10, 1, theme.MODE_COLOURS[Mode.DRAW])
    _slip(easel, around(x, y - 22, 62, 32), -6, Level.SIMPLE, "?")


def _slips_against_the_clock(easel: Easel, x: float, y: float) -> None:
    watch, middle = x - 78, y + 5
    easel.box(around(watch, middle - 38, 20, 9), theme.GOLD_EDGE, 3)
    easel.disc(watch, middle, 32, theme.PAPER, theme.GOLD_EDGE, 5)
    gone = QPainterPath(QPointF(watch, middle))
    gone.arcTo(around(watch, middle, 50).rect, 90, -115)
    easel.shape(gone, theme.CRIMSON)
    easel.disc(watch, middle, 4, theme.INK)
    for row, level in enumerate((Level.PHRASE, Level.HARD, Level.SIMPLE)):
        slip = around(x + 16 + 22 * row, y + 22 - 22 * row, 64, 30)
        easel.line(slip.x - 22, slip.y + 12, slip.x - 8, slip.y + 11, theme.colours.muted, 2.5)
        _slip(easel, slip, -7, level, "")
    easel.icon("check", *slip.centre, 22)
    game_pieces.coin(easel, around(x + 96, y + 16, 38), 1)


def _slip(easel: Easel, box: Box, degrees: float, level: Level, word: str) -> None:
    with easel.turned(box, degrees):
        game_pieces.slip(easel, box, level)
        easel.text(box.inset(8, 4), word, 16, theme.INK, "display")


def _person(easel: Easel, x: float, y: float, size: float, colour: str) -> None:
    shoulders = QPainterPath(QPointF(x - 26 * size, y + 26 * size))
    shoulders.cubicTo(x - 26 * size, y - 6 * size, x + 26 * size, y - 6 * size, x + 26 * size, y + 26 * size)
    easel.shape(shoulders, colour)
    easel.disc(x, y - 16 * size, 15 * size, colour)
