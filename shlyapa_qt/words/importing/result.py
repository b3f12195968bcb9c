"""What the importer is asked, and what it answers."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from shlyapa_qt.words.importing.columns import alphabet, sample
from shlyapa_qt.words.importing.remarks import Notes, worded
from shlyapa_qt.words.pack_format import Entry

Progress = Callable[[float], object]  # Is told the share of the work that is done. It may raise to stop the work.


class Answer(StrEnum):
    """The answers that name no column."""

    ALL = "all"
    LINES = "lines"
    SPLIT = "split"
    DASHES = "dashes"


class Choice(NamedTuple):
    """What the host has said. None leaves the matter to the importer."""

    column: str | None = None  # a name, an `Answer`, or the keys of options with commas between them
    keep_title: bool = False
    header: bool | None = None  # the first row holds no entries
    split: bool | None = None  # commas part the entries, or spaces in a list that has no commas
    encoding: str | None = None
    meanings: str | None = None  # the keys of the columns that hold them; empty for no such column
    dashes: bool | None = None  # a dash in a line leads to a meaning, even one in the same alphabet


class Option(NamedTuple):
    key: str
    label: str
    cells: tuple[str, ...] = ()  # a few of a column's, to know it by


class Imported(NamedTuple):
    entries: tuple[Entry, ...]
    notes: Notes
    options: tuple[Option, ...]  # all that could be picked
    choice: Choice  # as it was settled, with None where the list leaves nothing to choose
    title: str = ""  # the first line, if it was left out as a title
    separator: str = ","  # what `choice.split` is about: a comma or a space

    @property
    def language(self) -> str:
        return alphabet([entry.text for entry in sample(self.entries)])

    @property
    def swapped(self) -> Choice | None:
        """The reading in which the words and their meanings change places, if each have columns of their own."""
        if not self.choice.meanings:
            return None
        return self.choice._replace(column=self.choice.meanings, meanings=self.choice.column)

    def remarks(self, examples: int) -> list[str]:
        return [worded(remark, texts, examples) for remark, texts in self.notes.items() if texts]


class ImportRefused(Exception):
    """Its text is one sentence that names the cause."""


class AmbiguousList(ImportRefused):
    """The list can be read in several ways: read it again with the key of one of the options."""

    def __init__(self, message: str, options: tuple[Option, ...]) -> None:
        super().__init__(message)
        self.options = options
