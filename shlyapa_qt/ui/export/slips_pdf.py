"""Slips to print on A4 and cut out."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from shlyapa_qt.engine.terms import Level
from shlyapa_qt.engine.values import MODES, Word
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import LEFT, RIGHT, Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.paint.lettering import width_of

COLUMNS, ROWS = 3, 12
SLIPS_PER_PAGE = COLUMNS * ROWS
_DPI = 254  # Ten units to a millimetre.
_GREY = "#555555"


def slips_pdf(words: Sequence[Word], blanks: int = 0, *, with_levels: bool = True) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(tr("Shlyapa"))
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_DPI)
    page = Box(0, 0, writer.width(), writer.height()).inset(100, 120)
    width, height = page.w / COLUMNS, page.h / ROWS
    with QPainter(writer) as painter:
        easel = Easel(painter, least_size=8)
        for index, word in enumerate([*words, *[None] * blanks]):
            if index and index % SLIPS_PER_PAGE == 0:
                writer.newPage()
            row, column = divmod(index % SLIPS_PER_PAGE, COLUMNS)
            box = Box(page.x + column * width, page.y + row * height, width, height)
            easel.box(box.inset(-1), None, 0, "#999999", 2)
            if word:
                _slip(easel, box, word, with_levels)
            else:
                _blank(easel, box)
    return bytes(buffer.data().data())


def _slip(easel: Easel, box: Box, word: Word, with_level: bool) -> None:
    """The level is a thin stripe and a caption, which spares ink and survives a black-and-white printer."""
    if with_level and word.level != Level.SIMPLE:
        easel.box(Box(box.x + 12, box.y + 12, 18, box.h - 24), theme.LEVEL_COLOURS[word.level], 6)
    if word.meaning:
        easel.text(box.band(10, box.h - 134, 44), word.text, 62, "#000000", "strong")
        easel.text(box.band(box.h - 122, 72, 44), word.meaning, 30, "#000000")
    else:
        easel.text(box.band(14, box.h - 64, 44), word.text, 62, "#000000", "strong")
    footer = box.band(box.h - 48, 34, 44)
    level = captions.level_name(word.level) if with_level else ""
    caption = _signature(", ".join(word.authors)) if word.authors else level
    modes = ", ".join(captions.mode_name(mode).lower() for mode in word.modes) if word.modes != MODES else ""
    easel.text(footer, modes, 27, _GREY, align=RIGHT)
    room = footer.w - 27 * width_of(f" {modes}", "body")
    easel.text(Box(footer.x, footer.y, room, footer.h), caption, 27, _GREY, align=LEFT)


def _blank(easel: Easel, box: Box) -> None:
    easel.box(box.band(box.h - 70, 2, 44), "#BBBBBB")
    easel.text(box.band(box.h - 48, 34, 44), _signature(""), 27, _GREY, align=LEFT)


def _signature(names: str) -> str:
    return tr("author: {names}", names=names)
