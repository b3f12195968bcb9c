"""The picture to keep. It is painted from the scores at a fixed size, never grabbed from a window."""

import math
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from PySide6.QtCore import QBuffer, QDate, QLocale
from PySide6.QtGui import QImage, QImageWriter, QPainter

from shlyapa_qt.engine.finale import Finale, finale
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import language, tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.exhibits import Exhibit, exhibits_of
from shlyapa_qt.model.public.tally import Total
from shlyapa_qt.model.terms import Act
from shlyapa_qt.records.files import write_file
from shlyapa_qt.records.game import Game
from shlyapa_qt.ui.export.names import write_new
from shlyapa_qt.ui.paint import game_pieces, theme
from shlyapa_qt.ui.paint.easel import RIGHT, Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.stage.parts.photos import Album
from shlyapa_qt.ui.stage.parts.podium import podium
from shlyapa_qt.ui.stage.props import Prop, label, paint_prop, placed
from shlyapa_qt.ui.stage.scenery import FLOOR, paint_scenery
from shlyapa_qt.ui.stage.scenes import finale as parts
from shlyapa_qt.ui.stage.scenes import total
from shlyapa_qt.ui.stage.scenes.awards import shelf

WIDE, TALL = (1920, 1080), (1080, 1920)


def long_date(day: date) -> str:
    return QLocale(language()).toString(QDate(day.year, day.month, day.day), "d MMMM yyyy")


def poster(game: Game, size: tuple[int, int] = WIDE, *, awards: bool = True) -> QImage:
    result = finale(game.state)
    if not awards:
        result = result._replace(awards=())
    layout = _wide if size == WIDE else _tall
    floor, props = layout(result, exhibits_of(game), Album(game.strokes), long_date(game.day))
    if game.state.phase != Phase.OVER:
        heading = next(prop for prop in props if prop.key == "headline")
        props[props.index(heading)] = heading._replace(args=(tr("The score so far"), ""))
    return _painted(size, floor, props)


def evening_poster(totals: Sequence[Total], day: date, size: tuple[int, int] = WIDE) -> QImage:
    width, height = size
    if size == WIDE:
        props = total.total(totals)
    else:
        title = label("title", Box(80, 80, 920, 130), captions.act_name(Act.TOTAL), 96, theme.colours.accent, "display")
        props = [title, *total.rows_in(Box(70, 220, 940, 1450), totals, tables=1, games_shown=4)]
    margin, floor, muted = 112 if size == WIDE else 52, height - 212, theme.colours.muted
    footer = Box(margin, height - 88, width - 2 * margin, 64)
    props = [prop for prop in props if prop.key != "logo"] + [
        label("note", footer._replace(y=floor + 20, h=92), captions.games_so_far(totals), 32, muted),
        Prop("logo", footer._replace(w=260), game_pieces.logo),
        label("day", footer, long_date(day), 30, muted, align=RIGHT),
    ]
    return _painted(size, floor, props)


def _painted(size: tuple[int, int], floor: float, props: Sequence[Prop]) -> QImage:
    image = QImage(*size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        easel = Easel(painter)
        paint_scenery(easel, Box(0, 0, *size), floor, 96 if size == WIDE else 60)
        for prop in props:
            paint_prop(easel, prop)
    return image


def _wide(result: Finale, shots: Sequence[Exhibit], album: Album, day: str) -> tuple[float, list[Prop]]:
    floor = FLOOR if result.awards else FLOOR + 72
    props = parts.finale_scene(result, shots, album, floor)
    if not result.awards:
        return floor, props + _footer(result, day, Box(112, 968, 1696, 72))
    return FLOOR, props + shelf(result.awards, Box(96, 886, 1728, 120)) + _footer(result, day, Box(112, 1016, 1696, 54))


def _tall(result: Finale, shots: Sequence[Exhibit], album: Album, day: str) -> tuple[float, list[Prop]]:
    count = len(result.standings)
    parted = bool(result.standings[0].parts)
    columns = 3 if count > 16 and not parted else 2 if count > (8 if parted else 4) else 1
    rows = math.ceil(count / columns)
    table = min(28 + rows * (130 if result.standings[0].members else 78), 470) + 96 * parted
    awards = min(2, math.ceil(len(result.awards) / 2)) * 140
    gallery = 250 if shots else 0
    below = 36 + table + 30 + awards + gallery + 110
    floor = min(1180, TALL[1] - below)
    zoom = min(1, (floor - 280) / 640)
    steps = podium(result.standings, Box(0, 0, 900 / zoom, (floor - 282) / zoom))
    top = floor + 36 + (TALL[1] - floor - below) / 2
    return floor, [
        parts.headline(result, Box(80, 66, 920, 200)),
        *placed(steps, 90, 280, zoom),
        parts.standings(result, Box(48, top, 984, table), columns),
        *(shelf(result.awards, Box(48, top + table + 30, 984, awards - 14)) if awards else ()),
        *parts.best_drawings(shots, album, Box(48, top + table + 40 + awards, 984, gallery - 20)),
        Prop("logo", Box(52, 1826, 260, 64), game_pieces.logo),
        label("day", Box(340, 1820, 688, 40), day, 30, theme.colours.text, "strong", RIGHT),
        label("totals", Box(340, 1858, 688, 36), parts.totals(result), 26, theme.colours.muted, align=RIGHT),
    ]


def _footer(result: Finale, day: str, box: Box) -> list[Prop]:
    muted = theme.colours.muted
    return [
        Prop("logo", box._replace(w=300), game_pieces.logo),
        label("totals", box.inset(400, 0), parts.totals(result), 30, muted),
        label("day", box, day, 30, muted, align=RIGHT),
    ]


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def write_png(image: QImage, path: Path) -> None:
    """Raises `WriteError`."""
    write_file(path, png_bytes(image))


def save_in(folder: Path, image: QImage, day: date, subject: str = "") -> Path:
    """Raises `WriteError`."""
    name = ", ".join(filter(None, (f"{tr('Shlyapa')} {day.isoformat()}", subject)))
    return write_new(folder, name, ".png", png_bytes(image))
