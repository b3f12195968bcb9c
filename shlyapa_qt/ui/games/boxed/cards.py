"""The faces of the cards, and the die."""

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import Condition
from shlyapa_qt.i18n import signed, tr, trn
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import LEFT, RIGHT, Easel, Piece, faded, icon_piece, row_width
from shlyapa_qt.ui.paint.geometry import Box, around, overflow, stack
from shlyapa_qt.ui.paint.lettering import fit
from shlyapa_qt.ui.paint.theme import CRIMSON, INK

MOST_LISTED = 8


def task_card(easel: Easel, box: Box, mode: Mode, words: int, seconds: int | None, rolled: bool) -> None:
    game_pieces.card(easel, box, theme.MODE_COLOURS[mode])
    easel.icon(captions.MODE_ICONS[mode], box.w / 2, 135, 128)
    easel.text(box.band(214, 56, 34), captions.mode_name(mode), 44, INK, "display")
    easel.text(box.band(286, 70, 34), captions.words(words), 56, INK, "display")
    time = [icon_piece("timer", 42, INK), Piece(captions.seconds(seconds) if seconds else tr("no limit"), 42, INK)]
    easel.row(box.band(372, 56, 34), time)
    if rolled:
        half = row_width(time, 12) / 2
        easel.line(box.w / 2 - half + 50, 405, box.w / 2 + half + 4, 395, CRIMSON, 5)


def condition_deck(easel: Easel, box: Box) -> None:
    game_pieces.card_back(easel, box, "zap")
    easel.text(box.band(280, 56, 36), tr("Condition"), 44, theme.CREAM, "display")
    easel.text(box.band(344, 80, 44), tr("harder, but worth more points"), 30, theme.CREAM)


def no_condition(easel: Easel, box: Box) -> None:
    easel.box(box, None, 28, theme.colours.outline, 3, dashed=True)
    easel.text(box.inset(40), tr("No conditions are left in this deck"), 32, theme.colours.muted)


def condition_card(easel: Easel, box: Box, held: tuple[Condition, ...], lost: bool) -> None:
    game_pieces.card(easel, box, theme.PARCHMENT)
    points = sum(condition.points for condition in held)
    worth = trn("+{n} point", "+{n} points", points)
    easel.text(box.band(box.h - 84, 50, 30), tr("lost to a violation") if lost else worth, 34, CRIMSON, "strong")
    if len(held) == 1:
        easel.icon("zap", box.w / 2, 0.2 * box.h, 0.19 * box.h, CRIMSON)
        easel.text(box.band(0.32 * box.h, 36), tr("Condition").upper(), 28, INK, "strong")
        easel.text(box.band(0.32 * box.h + 42, 0.68 * box.h - 130, 32), held[0].text, 42, INK, "display")
        return
    easel.row(box.band(30, 44), [icon_piece("zap", 36, CRIMSON), Piece(tr("Conditions").upper(), 28, INK, "strong")])
    earlier, latest = overflow(held, MOST_LISTED)
    rest = Condition(captions.more_conditions(len(earlier)), sum(condition.points for condition in earlier))
    listed = [*latest, rest] if earlier else latest
    for condition, row in zip(listed, stack(len(listed), box.band(84, box.h - 170, 30), 0, 150), strict=True):
        size = min(32, 0.7 * row.h)
        easel.line(row.x, row.y, row.x + row.w, row.y, faded(INK, 0.25), 2, dashed=True)
        easel.text(row.inset(0, row.h / 12)._replace(w=row.w - 56), condition.text, size, INK, "strong", LEFT)
        easel.text(row, signed(condition.points), min(size, 30), CRIMSON, "display", RIGHT)


def condition_strip(easel: Easel, box: Box, held: tuple[Condition, ...], lost: bool) -> None:
    """Where there is no room for a card."""
    easel.box(box, theme.PARCHMENT, min(20, box.h / 3.5))
    size = min(32, 0.42 * box.h)
    easel.icon("zap", box.x + 1.1 * size, box.centre[1], 1.15 * size, CRIMSON)
    words = Box(box.x + 2 * size, box.y + box.h / 12, box.w - 4.4 * size, box.h * 5 / 6)
    easel.text(words, _as_many_as_fit(held, words, size), size, INK, "strong", LEFT)
    points = 0 if lost else sum(condition.points for condition in held)
    easel.text(box.inset(0.55 * size, 0), signed(points), size, CRIMSON, "display", RIGHT)


def _as_many_as_fit(held: tuple[Condition, ...], box: Box, size: float) -> str:
    """The latest conditions, as long as they stay legible, and a count of the others."""
    for skipped in range(len(held)):
        rest = [captions.more_conditions(skipped)] if skipped else []
        text = " · ".join([condition.text for condition in held[skipped:]] + rest)
        pixels, lines = fit(text, "strong", size, box.w, box.h, 1)
        if pixels >= max(12, size / 2) and not lines[-1].endswith("…"):
            break
    return text


def die(easel: Easel, box: Box, value: int | None, progress: float = 1) -> None:
    easel.raised(box, theme.CREAM, box.w / 4.6, 12, "#CDB58E")
    if value is None:
        easel.text(box, "?", 0.62 * box.h, CRIMSON, "display")
    else:
        turns_left = int(max(0, 0.95 - progress) * 9)
        game_pieces.die_face(easel, box, (value - 1 + 5 * turns_left) % 6 + 1, theme.CREAM, CRIMSON)
    if theme.colours is theme.LIGHT:
        easel.box(box, None, box.w / 4.6, theme.colours.outline)


def time_row(easel: Easel, box: Box, times: tuple[int, ...], value: int | None) -> None:
    colours, step = theme.colours, box.w / 6
    for index, seconds in enumerate(times):
        cell = Box(box.x + index * step + 2, box.y, step - 4, box.h)
        rolled = index + 1 == value
        easel.box(cell, colours.text if rolled else colours.floor, 12)
        ink, paper = (colours.stage, colours.text) if rolled else (colours.muted, colours.floor)
        game_pieces.die_face(easel, around(cell.centre[0], cell.y + 30, 38), index + 1, ink, paper)
        easel.text(cell.band(54, 36, 3), str(seconds), 28, ink, "strong")
