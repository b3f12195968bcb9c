"""Tells a workbook from a document, and a damaged file from both."""

import zlib
from zipfile import BadZipFile

from python_calamine import CalamineError

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.archive import Members, unpack
from shlyapa_qt.words.importing.columns import Grid
from shlyapa_qt.words.importing.documents import document_grids
from shlyapa_qt.words.importing.limits import check_size
from shlyapa_qt.words.importing.remarks import Notes
from shlyapa_qt.words.importing.result import Choice, ImportRefused, Progress
from shlyapa_qt.words.importing.spreadsheets import workbook_grids

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_WORD_TEXTS = ("word/document.xml", "word/document2.xml")  # Word on the web writes the second.
_DAMAGE = (BadZipFile, zlib.error, CalamineError, SyntaxError, ValueError, LookupError, RuntimeError, EOFError, OSError)


def is_office_file(data: bytes) -> bool:
    return data.startswith((*_ZIP, _OLD_OFFICE))


def office_grids(data: bytes, choice: Choice, notes: Notes, progress: Progress) -> list[Grid]:
    try:
        return _grids(data, choice, notes, progress)
    except BaseException as error:
        # A panic in the spreadsheet library's Rust code is no Exception, and its class cannot be imported.
        if isinstance(error, _DAMAGE) or type(error).__name__ == "PanicException":
            raise ImportRefused(tr("The file is damaged, has a password or is an old Word document.")) from None
        raise


def _grids(data: bytes, choice: Choice, notes: Notes, progress: Progress) -> list[Grid]:
    if data.startswith(_OLD_OFFICE):
        return workbook_grids(data, {}, choice, notes, progress)
    members = unpack(data)
    if "xl/workbook.xml" in members or b"spreadsheet" in members.get("mimetype", b""):
        return workbook_grids(data, members, choice, notes, progress)
    check_size(sum(map(len, members.values())))
    return document_grids(_document_text(members), members.get("word/styles.xml"), choice, progress)


def _document_text(members: Members) -> bytes:
    is_odt = b".text" in members.get("mimetype", b"")
    for name in ["content.xml"] if is_odt else _WORD_TEXTS:
        if name in members:
            return members[name]
    raise ImportRefused(tr("The file is an archive or a kind of document that holds no word list."))
