"""The hat as a Windows and a macOS icon. Both formats are lists of PNGs; Qt's own writers hold only one size."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
_MACOS_MARGIN = 0.1


def ico(svg: Path) -> bytes:
    pictures = [_png(svg, size) for size in _ICO_SIZES]
    header = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(header) + 16 * len(pictures)
    for size, picture in zip(_ICO_SIZES, pictures, strict=True):
        header += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return header + b"".join(pictures)


def icns(svg: Path) -> bytes:
    def block(name: bytes, data: bytes) -> bytes:
        return name + struct.pack(">I", 8 + len(data)) + data

    return block(b"icns", b"".join(block(name, _png(svg, size, _MACOS_MARGIN)) for name, size in _ICNS_SIZES.items()))


def _png(svg: Path, size: int, margin: float = 0) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    inset = size * margin
    with QPainter(image) as painter:
        QSvgRenderer(str(svg)).render(painter, QRectF(inset, inset, size - 2 * inset, size - 2 * inset))
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # The stub asks for bytes, which the call refuses.
    return bytes(buffer.data().data())
