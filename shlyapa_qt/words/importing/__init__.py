"""Reads a word list from a file or from pasted text. docs/importing.md gives the rules."""

from shlyapa_qt.words.importing.reader import SUFFIXES, read_file, read_text
from shlyapa_qt.words.importing.result import AmbiguousList, Choice, Imported, ImportRefused, Option, Remark
from shlyapa_qt.words.pack_format import Entry

__all__ = [
    "SUFFIXES",
    "AmbiguousList",
    "Choice",
    "Entry",
    "ImportRefused",
    "Imported",
    "Option",
    "Remark",
    "read_file",
    "read_text",
]
