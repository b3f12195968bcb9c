"""The way in. The content tells the format, since pasted text has no name and names mislead."""

import re
from pathlib import Path

from shlyapa_qt.i18n import tr
from shlyapa_qt.records.files import cause
from shlyapa_qt.words.importing.decoding import decode
from shlyapa_qt.words.importing.entries import import_grids, import_pack
from shlyapa_qt.words.importing.limits import MAX_BYTES, check_cells, check_size
from shlyapa_qt.words.importing.lines import grid_from_lines
from shlyapa_qt.words.importing.office import is_office_file, office_grids
from shlyapa_qt.words.importing.remarks import Notes, Remark
from shlyapa_qt.words.importing.result import AmbiguousList, Choice, Imported, ImportRefused, Progress
from shlyapa_qt.words.importing.structured import parse_structure
from shlyapa_qt.words.importing.trees import grid_from_tree
from shlyapa_qt.words.pack_format import MEANINGS, parse_header

SUFFIXES = ("txt", "csv", "tsv", "md", "json", "jsonl", "yaml", "yml", "xlsx", "xls", "ods", "docx", "odt")
_NO_CHOICE = Choice()
_LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"
_MARKUP = re.compile(r"(?i)<(?:\?xml|!doctype|html|svg)")


def _unwatched(share_done: float) -> None:
    pass


def read_file(path: Path, choice: Choice = _NO_CHOICE, progress: Progress = _unwatched) -> Imported:
    """Raises ImportRefused, or AmbiguousList when it takes a `choice` to read the file."""
    data, notes = _load(path), Notes(list)
    if is_office_file(data):
        return import_grids(office_grids(data, choice, notes, progress), choice, notes, progress)
    if data.startswith((b"%PDF-", b"{\\rtf")):
        raise ImportRefused(tr("PDF and RTF files cannot be read; copy the words and paste them instead."))
    text, code_page = decode(data, choice.encoding)
    if code_page:
        notes[Remark.GUESSED_ENCODING].append(code_page)
    return _import_text(text, path.suffix.lower(), choice._replace(encoding=code_page), notes, progress)


def read_text(text: str, choice: Choice = _NO_CHOICE, progress: Progress = _unwatched) -> Imported:
    check_size(len(text[: MAX_BYTES + 1].encode(errors="replace")))
    return _import_text(text, "", choice, Notes(list), progress)


def read_pasted(text: str, choice: Choice = _NO_CHOICE) -> Imported | AmbiguousList:
    """The entries with their meanings, or a question, which `Choice(option.key)` answers.

    Raises ImportRefused if the text is no word list.
    """
    try:
        return read_text(text, choice)
    except AmbiguousList as question:
        return question


def _load(path: Path) -> bytes:
    try:
        if path.exists() and not (path.is_file() or path.is_dir()):  # A pipe or a device might never end.
            raise ImportRefused(tr("“{name}” is not an ordinary file.", name=path.name))
        check_size(path.stat().st_size)
        data = path.read_bytes()
    except OSError as error:
        raise ImportRefused(tr("“{name}” cannot be read: {cause}.", name=path.name, cause=cause(error))) from None
    if not data:
        raise ImportRefused(tr("The file “{name}” is empty.", name=path.name))
    return data


def _import_text(text: str, suffix: str, choice: Choice, notes: Notes, progress: Progress) -> Imported:
    check_cells(max(map(text.count, _LINE_ENDS)))
    # Text copied from a chat brings its code fence along.
    lines = ["" if line.startswith("```") else line for line in text.lstrip("\ufeff").splitlines()]
    first = _first_line(lines)
    if _MARKUP.match(first):
        raise ImportRefused(tr("This is a web page or XML; copy the words from it and paste them instead."))
    if first.startswith("[") and any(_is_pack_header(line.strip()) for line in lines):
        return import_pack(lines, choice, notes)
    documents = parse_structure("\n".join(lines), first, suffix, progress)
    grid = grid_from_tree(documents) if documents else grid_from_lines(lines, choice)
    return import_grids([grid], choice, notes, progress)


def _first_line(lines: list[str]) -> str:
    """The first that is neither blank nor a comment."""
    for line in map(str.strip, lines):
        if line and not line.startswith(("#", "//")):
            return line
    return ""


def _is_pack_header(line: str) -> bool:
    return line == MEANINGS or parse_header(line) is not None
