"""Opens the zip and the XML that office files are made of, within the limits."""

import io
import zipfile
import zlib
from typing import Protocol
from xml.parsers import expat

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.limits import check_unpacked_size
from shlyapa_qt.words.importing.result import ImportRefused

_MOST_MEMBERS = 5000
_CHUNK = 1 << 20


class XmlReader(Protocol):
    """Names come without their prefixes."""

    def start(self, name: str, attributes: dict[str, str]) -> None: ...
    def end(self, name: str) -> None: ...
    def text(self, text: str) -> None: ...


def damaged() -> ImportRefused:
    return ImportRefused(tr("The file is damaged or protected by a password."))


def not_a_document() -> ImportRefused:
    return ImportRefused(tr("The file is an archive or a kind of document that holds no word list."))


def unpack(data: bytes) -> dict[str, bytes]:
    if data.count(b"PK\x01\x02") > _MOST_MEMBERS:
        raise not_a_document()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            check_unpacked_size(sum(member.file_size for member in members))
            return {member.filename.replace("\\", "/"): _read(archive, member) for member in members}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError, OverflowError):
        raise damaged() from None


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # Only a read of stated length, and only of these two methods, stops where a member says that it ends.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise not_a_document()
    with archive.open(member) as file:
        return file.read(member.file_size)


def repack(members: dict[str, bytes]) -> io.BytesIO:
    """An archive of exactly what was measured, for a library that would unpack without limits."""
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    result.seek(0)
    return result


def read_xml(data: bytes, reader: XmlReader) -> None:
    def refuse_entities(*_: object) -> None:
        raise damaged()

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.EntityDeclHandler = refuse_entities
    parser.StartElementHandler = lambda name, attributes: reader.start(name.rpartition(":")[2], attributes)
    parser.EndElementHandler = lambda name: reader.end(name.rpartition(":")[2])
    parser.CharacterDataHandler = reader.text
    try:
        for start in range(0, len(data), _CHUNK):
            parser.Parse(data[start : start + _CHUNK], False)
        parser.Parse(b"", True)
    except (expat.ExpatError, ValueError, LookupError):
        raise damaged() from None


def attribute(attributes: dict[str, str], name: str, default: str = "") -> str:
    return next((value for key, value in attributes.items() if key.rpartition(":")[2] == name), default)
