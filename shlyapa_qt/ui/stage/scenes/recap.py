"""A page of a list's words with their meanings, after the game."""

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.recap import ON_A_PAGE, RecapLine, RecapPage, Verdict
from shlyapa_qt.model.terms import Act
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box, stack
from shlyapa_qt.ui.stage.parts import header
from shlyapa_qt.ui.stage.props import Prop

_AREA = Box(124, 184, 1672, 650)
_SLIP_WIDTH, _VERDICT_WIDTH = 600, 250


def recap(page: RecapPage, number: int) -> list[Prop]:
    rows = stack(ON_A_PAGE, _AREA, 12, _AREA.h)
    lines = (
        Prop(f"recap:{number}:{index}", row, _line, (line,), enter="slide", delay=70 * index)
        for index, (line, row) in enumerate(zip(page, rows, strict=False))
    )
    return [header.LOGO, header.title(captions.act_name(Act.RECAP)), *lines]


def _line(easel: Easel, box: Box, line: RecapLine) -> None:
    colours = theme.colours
    icon, verdict, ink = {
        Verdict.MISSED: ("x", tr("not guessed"), colours.penalty),
        Verdict.GUESSED_LATER: ("repeat", tr("not at once"), colours.accent),
        Verdict.GUESSED: ("check", tr("guessed"), colours.muted),
        Verdict.UNPLAYED: ("minus", tr("did not come up"), colours.muted),
    }[line.verdict]
    easel.box(box, colours.panel, 20)
    slip = Box(12, 8, _SLIP_WIDTH, box.h - 20)
    game_pieces.paper(easel, slip, theme.PAPER)
    easel.text(slip.inset(26, 2), line.text, 50, theme.INK, "display")
    left, right = slip.x + slip.w + 32, box.w - _VERDICT_WIDTH
    easel.text(Box(left, 4, right - left - 16, box.h - 8), line.meaning, 48, colours.text, "strong", LEFT)
    easel.icon(icon, right + 20, box.h / 2, 36, ink)
    easel.text(Box(right + 48, 0, _VERDICT_WIDTH - 64, box.h), verdict, 28, ink, align=LEFT)
