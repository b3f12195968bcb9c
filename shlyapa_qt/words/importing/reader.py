"""The way in: a file or a text goes to the reader of its format, and comes out as entries."""

import stat
from pathlib import Path

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.archive import not_a_document, unpack
from shlyapa_qt.words.importing.choosing import gather
from shlyapa_qt.words.importing.decoding import decode, unscramble
from shlyapa_qt.words.importing.document import read_document
from shlyapa_qt.words.importing.finishing import entries_from, finish
from shlyapa_qt.words.importing.limits import MAX_BYTES, check_size
from shlyapa_qt.words.importing.notes import Note, Notes
from shlyapa_qt.words.importing.result import Choice, Imported, ImportRefused
from shlyapa_qt.words.importing.sheet_size import measure_ods, measure_xlsx
from shlyapa_qt.words.importing.spreadsheet import read_workbook
from shlyapa_qt.words.importing.table import Table
from shlyapa_qt.words.importing.text_formats import read_pack, read_tables, split_into_lines

SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".json", ".jsonl", ".yaml", ".yml", ".xlsx", ".ods", ".docx", ".odt")

_NO_CHOICE = Choice()
_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def read_file(path: Path, choice: Choice = _NO_CHOICE) -> Imported:
    """Raises ImportRefused, or AmbiguousList when it takes a `choice` to read the file."""
    data = _load(path)
    notes = Notes()
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _from_tables(_office_tables(unpack(data), notes), choice, notes)
    if data.startswith(_OLD_OFFICE):
        raise ImportRefused(tr("The file is in an old Office format or has a password; save it as plain xlsx or docx."))
    if data.startswith((b"%PDF-", b"{\\rtf")):
        raise ImportRefused(tr("PDF and RTF files cannot be read; copy the words and paste them instead."))
    return _from_text(decode(data, notes), path.suffix.lower(), choice, notes)


def read_text(text: str, choice: Choice = _NO_CHOICE) -> Imported:
    """Like `read_file`, for pasted text."""
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    return _from_text(text, "", choice, Notes())


def _load(path: Path) -> bytes:
    try:
        about = path.stat()
        if stat.S_ISDIR(about.st_mode):
            raise ImportRefused(tr("“{name}” is a folder, not a file.", name=path.name or path))
        if not stat.S_ISREG(about.st_mode):  # a pipe or a device might never end
            raise ImportRefused(tr("“{name}” is not an ordinary file.", name=path.name))
        check_size(about.st_size)
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise ImportRefused(tr("The file “{name}” does not exist.", name=path.name)) from None
    except PermissionError:
        raise ImportRefused(tr("Access to “{name}” is denied, or another program holds it.", name=path.name)) from None
    except OSError as error:
        raise ImportRefused(tr("“{name}” cannot be read: {cause}.", name=path.name, cause=error.strerror)) from None
    check_size(len(data))
    if not data:
        raise ImportRefused(tr("The file “{name}” is empty.", name=path.name))
    return data


def _office_tables(members: dict[str, bytes], notes: Notes) -> list[Table]:
    kind = members.get("mimetype", b"")
    if "xl/workbook.xml" in members:
        measure_xlsx(members)
        return read_workbook(members, notes)
    if "content.xml" in members and b"opendocument.spreadsheet" in kind:
        measure_ods(members["content.xml"])
        return read_workbook({name: members[name] for name in members if not name.lower().startswith("xl/")}, notes)
    if "content.xml" in members and b"opendocument.text" in kind:
        return read_document(members["content.xml"], None)
    for name in ("word/document.xml", "word/document2.xml"):  # Word on the web writes the second
        if name in members:
            return read_document(members[name], members.get("word/styles.xml", b""))
    raise not_a_document()


def _from_text(text: str, suffix: str, choice: Choice, notes: Notes) -> Imported:
    if (mended := unscramble(text)) is not text:
        notes.add(Note.ENCODING, "utf-8")
    lines = split_into_lines(mended)
    if (pack := read_pack(lines)) is not None:
        return finish(pack, notes)
    return _from_tables(read_tables(lines, suffix, notes), choice, notes)


def _from_tables(tables: list[Table], choice: Choice, notes: Notes) -> Imported:
    return finish(entries_from(gather(tables, choice, notes), notes), notes)
