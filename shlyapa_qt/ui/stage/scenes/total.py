"""The running total of the evening: a row for each player or team, and a column for each game."""

import math
from collections.abc import Sequence

from shlyapa_qt.i18n import number, tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.tally import Total, game_names
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import LEFT, RIGHT, Easel, Piece
from shlyapa_qt.ui.paint.geometry import Box, around, overflow, stack
from shlyapa_qt.ui.stage.parts import header
from shlyapa_qt.ui.stage.props import Prop

_AREA = Box(124, 184, 1672, 656)
_HEAD = 60
_MOST_ROWS = 10
_GAMES_SHOWN = {1: 6, 2: 3, 3: 2}  # By how many tables stand side by side.

Column = tuple[str, tuple[int, ...]]  # Its heading, and the games that it sums.


def total(totals: Sequence[Total]) -> list[Prop]:
    tables = min(3, math.ceil(len(totals) / _MOST_ROWS))
    return [header.LOGO, header.title(tr("The evening so far")), *rows_in(_AREA, totals, tables, _GAMES_SHOWN[tables])]


def rows_in(room: Box, totals: Sequence[Total], tables: int, games_shown: int) -> list[Prop]:
    per_table, columns = math.ceil(len(totals) / tables), _columns(game_names(totals), games_shown)
    width = min((room.w + 24) / tables, 900 + 200 * len(columns))
    height = min(room.h, _HEAD + 160 * per_table)
    whole, props = around(*room.centre, tables * width - 24, height), []
    for table in range(tables):
        area = Box(whole.x + table * width, whole.y, width - 24, height)
        rows = stack(per_table, area.band(_HEAD, height - _HEAD), 14 if per_table < 6 else 7, 160)
        props.append(Prop(f"head:{table}", area.band(0, _HEAD), _head, (columns,)))
        for index, (one, row) in enumerate(zip(totals[table * per_table :], rows, strict=False), table * per_table):
            # From the last place up to the first.
            delay = min(300, 1500 // len(totals)) * (len(totals) - index)
            props.append(Prop(f"sum:{index}", row, _row, (one, columns), enter="slide", delay=delay))
    return props


def _columns(names: Sequence[str], most: int) -> tuple[Column, ...]:
    earlier, latest = overflow(range(len(names)), most)
    columns: list[Column] = [(names[game] or tr("Game {n}", n=game + 1), (game,)) for game in latest]
    return ((tr("Games 1–{n}", n=len(earlier)), tuple(earlier)), *columns) if earlier else tuple(columns)


def _cells(box: Box, count: int) -> list[Box]:
    """One for each column of games, and the last for their sum."""
    width = min(220, (0.54 + 0.03 * (count - 2)) * box.w / (count + 1))
    return [Box(box.w - 16 - (count + 1 - n) * width, 0, width, box.h) for n in range(count + 1)]


def _head(easel: Easel, box: Box, columns: tuple[Column, ...]) -> None:
    *cells, last = _cells(box, len(columns))
    size = min(28, last.w / 5)
    for (heading, _), cell in zip(columns, cells, strict=True):
        easel.text(cell.inset(4), heading, size, theme.colours.muted)
    easel.text(last.inset(4), tr("In all"), size, theme.colours.accent, "strong", RIGHT)


def _row(easel: Easel, box: Box, one: Total, columns: tuple[Column, ...]) -> None:
    colours, leads = theme.colours, one.place == 1
    ink, soft = (theme.INK, theme.INK) if leads else (colours.text, colours.muted)
    size = min(60, 0.56 * box.h, box.w / 19)
    *cells, last = _cells(box, len(columns))
    easel.box(box, theme.GOLD if leads else colours.panel, min(24, box.h / 3.5))
    easel.text(around(0.9 * size, box.h / 2, 1.3 * size), str(one.place), 0.74 * size, soft, "strong")
    name = Box(1.7 * size, 3, cells[0].x - 1.7 * size, box.h - 6)
    if one.members and box.h > 90:
        easel.text(name.band(0.54 * name.h, 0.42 * name.h), captions.listed(one.members), 26, soft, align=LEFT)
        name = name.band(0.08 * name.h, 0.46 * name.h)
    easel.text(name, one.label, size, ink, "strong", LEFT)
    for (_, games), cell in zip(columns, cells, strict=True):
        played = [placing for game in games if (placing := one.games[game])]
        brought = f"+{sum(placing.points for placing in played)}" if played else "—"
        pieces = [Piece(brought, 0.6 * size, soft)]
        if played and len(games) == 1:
            colour = colours.accent if played[0].place == 1 and not leads else ink
            pieces.insert(0, Piece(tr("#{place}", place=played[0].place), 0.74 * size, colour, "strong"))
        easel.row(cell.inset(6, 0), pieces, size / 5)
    easel.text(last.inset(4, 0), number(one.points), 1.1 * size, ink, "display", RIGHT)
