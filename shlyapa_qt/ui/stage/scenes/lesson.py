"""How to play, in six pages of ten seconds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from shlyapa_qt.engine.terms import Level, Mode
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.lesson import LESSON_PAGES
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.stage.parts import header
from shlyapa_qt.ui.stage.props import Prop, label, placed


class Page(NamedTuple):
    heading: str
    caption: str
    build: Callable[[], list[Prop]]


def practice_page() -> Page:
    return Page(tr("Try it!"), tr("The highest total wins. A practice turn does not count"), _practice)


def lesson(every: Sequence[Page], page: int, floor: Box) -> tuple[list[Prop], list[Prop]]:
    """The scene, and what stands on the floor."""
    heading, caption, build = every[page]
    props = [prop._replace(key=f"{page}:{prop.key}") for prop in build()]
    return [header.LOGO, header.title(heading), *props], [
        label("caption", floor.band(floor.h / 2 - 66, 84), caption, 44, theme.colours.text, "strong"),
        Prop("pages", around(floor.centre[0], floor.centre[1] + 44, 44 * LESSON_PAGES, 24), _dots, (page,)),
    ]


def _dots(easel: Easel, box: Box, page: int) -> None:
    for index in range(LESSON_PAGES):
        easel.disc(22 + 44 * index, 12, 11, theme.GOLD if index <= page else None, theme.colours.outline)


def bans(modes: Sequence[Mode]) -> list[Prop]:
    zoom = min(1, 3 / len(modes))
    top = 220 + 102 * max(0, 3 - len(modes))
    rows = [
        Prop(str(mode), Box(0, 204 * n, 1660, 176), _ban, (mode,), enter="slide", delay=300 * n)
        for n, mode in enumerate(modes)
    ]
    return placed(rows, 960 - 830 * zoom, top, zoom)


def _ban(easel: Easel, box: Box, mode: Mode) -> None:
    easel.raised(box, theme.colours.panel, 28)
    game_pieces.mode_badge(easel, around(96, box.h / 2, 112), mode)
    easel.text(Box(180, 0, 420, box.h), captions.mode_name(mode), 56, theme.colours.mode(mode), "display", LEFT)
    for top, icon, fill, text in (
        (16, "x", theme.DARK.penalty, captions.mode_bans(mode)),
        (92, "check", theme.LEVEL_COLOURS[Level.HARD], captions.mode_allows(mode)),
    ):
        game_pieces.badge(easel, around(640, top + 34, 48), icon, fill)
        easel.text(Box(682, top, box.w - 706, 68), text, 38, theme.colours.text, "strong", LEFT)


def _practice() -> list[Prop]:
    return [
        Prop("hat", around(960, 420, 420), game_pieces.hat, (), -5, "pop"),
        Prop("prompt", around(960, 730, 760, 100), game_pieces.prompt, (tr("Practice turn"),), action="next"),
    ]
