"""What the importer is asked, and what it answers."""

from dataclasses import dataclass
from typing import Literal

from shlyapa_qt.words.pack_format import Entry

Language = Literal["ru", "en"]

# The keys of the options that are not columns.
EVERYTHING = "all"
WHOLE_LINES = "lines"
SPLIT_LINES = "split"


@dataclass(frozen=True)
class Choice:
    column: str | None = None  # a column's name, its number from 1, or the key of an Option
    keep_title: bool = False


@dataclass(frozen=True)
class Remark:
    message: str  # never holds a word of the list
    items: tuple[str, ...]


@dataclass(frozen=True)
class Imported:
    entries: tuple[Entry, ...]
    remarks: tuple[Remark, ...]
    title: str | None  # the first line, if it was left out as a title
    language: Language


@dataclass(frozen=True)
class Option:
    key: str
    label: str


class ImportRefused(Exception):
    """Its text is one sentence that names the cause."""


class AmbiguousList(ImportRefused):
    """The list can be read in several ways: read it again with the key of one of the options."""

    def __init__(self, message: str, options: tuple[Option, ...]) -> None:
        super().__init__(message)
        self.options = options
