"""The performer's points, line by line."""

from shlyapa_qt.engine.boxed.views import BoxedTurnView, BoxedView
from shlyapa_qt.engine.scoring import Reason
from shlyapa_qt.i18n import number, signed, tr
from shlyapa_qt.model.games.boxed import captions as boxed_captions
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import LEFT, RIGHT, Easel, faded, gradient
from shlyapa_qt.ui.paint.geometry import Box, stack
from shlyapa_qt.ui.paint.theme import INK
from shlyapa_qt.ui.stage.props import Prop

MOST_LINES = 10
_FOOT = 160
_ICONS = {
    Reason.CARD: "layers",
    Reason.DIE: "dices",
    Reason.CONDITION: "zap",
    Reason.FORFEITED: "zap",
    Reason.HARD: "palette",
    Reason.PHRASE: "palette",
    Reason.UNFINISHED: "x",
    Reason.SAID: "message-circle-x",
    Reason.VIOLATION: "triangle-alert",
    Reason.PLAY_OFF: "swords",
}


def bill(view: BoxedView, turn: BoxedTurnView, box: Box) -> list[Prop]:
    side = view.side_named(turn.side)
    lines = [(_ICONS[reason], words, points) for reason, words, points in boxed_captions.bill_rows(turn)]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = [("plus", tr("The rest"), sum(line[2] for line in lines[MOST_LINES - 1 :]))]
    rows = stack(len(lines), box.band(98, box.h - 108 - _FOOT, 40), 0, 90)
    change = tr("was {old}, now {new}", old=number(side.score - side.gain), new=number(side.score))
    heading = tr("Team “{name}”", name=side.label) if view.in_teams else tr("{name} gets", name=side.label)
    total = box.band(box.h - _FOOT, _FOOT)
    return [
        Prop("bill", box, _paper, (heading,)),
        *(
            Prop(f"line:{index}", row, _line, line, enter="slide", delay=120 * (index + 1))
            for index, (line, row) in enumerate(zip(lines, rows, strict=True))
        ),
        Prop("total", total, _total, (turn.total, change), enter="fade", delay=120 * (len(lines) + 1)),
    ]


def _paper(easel: Easel, box: Box, heading: str) -> None:
    easel.raised(box, theme.PARCHMENT, 28)
    easel.text(box.band(18, 68, 40), heading, 44, INK, "display", LEFT)


def _line(easel: Easel, box: Box, icon: str, text: str, points: int) -> None:
    ink, size = theme.CRIMSON if points < 0 else INK, min(36, 0.66 * box.h)
    easel.line(0, 0, box.w, 0, faded(INK, 0.25), 2, dashed=True)
    easel.icon(icon, 0.6 * size, box.h / 2, 1.2 * size, ink)
    easel.text(Box(1.7 * size, 4, box.w - 1.7 * size - 90, box.h - 8), text, size, ink, "strong", LEFT)
    easel.text(box, signed(points), 1.2 * size, ink, "display", RIGHT)


def _total(easel: Easel, box: Box, points: int, change: str) -> None:
    fill = gradient(box, theme.GOLD_TOP, theme.GOLD) if points >= 0 else gradient(box, "#FFA3A3", theme.DARK.penalty)
    easel.box(box.band(0, 60), fill)
    easel.box(box, fill, 28)
    words = Box(40, 0, box.w - 330, box.h)
    easel.text(words.band(30, 56), tr("This turn"), 44, INK, "display", LEFT)
    easel.text(words.band(88, 40), change, 32, INK, align=LEFT)
    easel.text(Box(box.w - 280, 0, 240, box.h), signed(points), 108, INK, "display", RIGHT)
