"""An office file is a zip archive of XML files. Neither may unfold beyond the limits."""

import io
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from shlyapa_qt.words.importing.limits import MAX_WORKBOOK_BYTES, check_size
from shlyapa_qt.words.importing.result import Progress

Members = dict[str, bytes]


def unpack(data: bytes) -> Members:
    with ZipFile(io.BytesIO(data)) as archive:
        check_size(sum(member.file_size for member in archive.filelist), MAX_WORKBOOK_BYTES)
        # Only a read of stated length, and only of these two methods, stops where a member says that it ends.
        members = [each for each in archive.filelist if each.compress_type in (ZIP_STORED, ZIP_DEFLATED)]
        return {each.filename.replace("\\", "/"): archive.open(each).read(each.file_size) for each in members}


def elements(xml: bytes, progress: Progress) -> Iterator[Element]:
    """Each element as it ends, so the root is the last, with no namespace on its name or its attributes."""
    if b"<!ENTITY" in xml:
        raise ValueError("Entities could blow the text up.")
    source = io.BytesIO(xml)
    for count, (_, element) in enumerate(iterparse(source)):
        element.tag = _local(element.tag)
        element.attrib = {_local(name): value for name, value in element.items()}
        yield element
        if count % 10_000 == 0:
            progress(0.3 * source.tell() / len(xml))


def _local(name: str) -> str:
    return name.rpartition("}")[2]
