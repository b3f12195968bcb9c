"""Collects what was left out, changed or assumed, and words it as remarks."""

from collections import defaultdict
from enum import Enum, auto

from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.words.importing.result import Remark
from shlyapa_qt.words.text import MAX_ENTRY_LENGTH, tidy

_LONGEST_ITEM = 200


class Note(Enum):
    """In the order of the remarks: first what was left out, then what was changed or assumed."""

    TITLE = auto()
    HEADER = auto()
    HEADING = auto()
    PART_LEFT_OUT = auto()
    COLUMN_LEFT_OUT = auto()
    FIELD_LEFT_OUT = auto()
    DUPLICATE = auto()
    TOO_LONG = auto()
    NO_LETTERS = auto()
    NOT_A_WORD = auto()
    DAMAGED = auto()
    ENCODING = auto()
    PARTS = auto()
    GRID = auto()
    MAYBE_TITLE = auto()
    SPLIT = auto()
    JOINED = auto()
    KEPT_WHOLE = auto()
    NUMBER_REMOVED = auto()
    MENDED = auto()
    RANKED = auto()
    UNKNOWN_LEVEL = auto()


class Notes:
    def __init__(self) -> None:
        self._items: defaultdict[Note, list[str]] = defaultdict(list)

    def add(self, note: Note, *texts: str) -> None:
        for text in texts:
            self._items[note].append(tidy(text[:_LONGEST_ITEM]) + "…" * (len(text) > _LONGEST_ITEM))

    def count(self, *notes: Note) -> int:
        return sum(len(self._items[note]) for note in notes)

    def title(self) -> str | None:
        return next(iter(self._items[Note.TITLE]), None)

    def remarks(self) -> tuple[Remark, ...]:
        return tuple(Remark(_message(note, len(items)), tuple(items)) for note in Note if (items := self._items[note]))


def _message(note: Note, n: int) -> str:
    match note:
        case Note.TITLE:
            return tr("The first line looks like a title and was left out.")
        case Note.HEADER:
            return trn("{n} row of column names was left out.", "{n} rows of column names were left out.", n)
        case Note.HEADING:
            return trn("{n} heading or comment was left out.", "{n} headings or comments were left out.", n)
        case Note.PART_LEFT_OUT:
            return trn(
                "{n} sheet or section was left out: it is hidden, holds notes or was not chosen.",
                "{n} sheets or sections were left out: they are hidden, hold notes or were not chosen.",
                n,
            )
        case Note.COLUMN_LEFT_OUT:
            return trn("{n} other column was left out.", "{n} other columns were left out.", n)
        case Note.FIELD_LEFT_OUT:
            return trn(
                "{n} field that describes the list was left out.", "{n} fields that describe the list were left out.", n
            )
        case Note.DUPLICATE:
            return trn("{n} repeat was left out.", "{n} repeats were left out.", n)
        case Note.TOO_LONG:
            return trn(
                "{n} entry longer than {limit} characters was left out.",
                "{n} entries longer than {limit} characters were left out.",
                n,
                limit=MAX_ENTRY_LENGTH,
            )
        case Note.NO_LETTERS:
            return trn("{n} entry without letters was left out.", "{n} entries without letters were left out.", n)
        case Note.NOT_A_WORD:
            return trn(
                "{n} entry that looks like a link, a formula or code was left out.",
                "{n} entries that look like links, formulas or code were left out.",
                n,
            )
        case Note.DAMAGED:
            return trn(
                "{n} entry with unreadable characters was left out.",
                "{n} entries with unreadable characters were left out.",
                n,
            )
        case Note.ENCODING:
            return tr("The encoding had to be guessed; if the words look wrong, save the list as UTF-8.")
        case Note.PARTS:
            return trn(
                "Words were taken from {n} sheet or section.", "Words were taken from {n} sheets or sections.", n
            )
        case Note.GRID:
            return trn(
                "Every cell of {n} column was taken as an entry.", "Every cell of {n} columns was taken as an entry.", n
            )
        case Note.MAYBE_TITLE:
            return tr("The first line may be a title, but was kept as an entry.")
        case Note.SPLIT:
            return trn("{n} line was split into several entries.", "{n} lines were split into several entries.", n)
        case Note.JOINED:
            return trn(
                "{n} cell of two lines was taken as one entry.",
                "{n} cells of two lines were taken as one entry each.",
                n,
            )
        case Note.KEPT_WHOLE:
            return trn(
                "{n} entry with a comma, a dash or brackets inside was kept whole.",
                "{n} entries with a comma, a dash or brackets inside were kept whole.",
                n,
            )
        case Note.NUMBER_REMOVED:
            return trn(
                "A number was taken for numbering and removed from {n} entry.",
                "A number was taken for numbering and removed from {n} entries.",
                n,
            )
        case Note.MENDED:
            return trn(
                "Look-alike letters of another alphabet were mended in {n} entry.",
                "Look-alike letters of another alphabet were mended in {n} entries.",
                n,
            )
        case Note.RANKED:
            return tr("Levels were worked out from numbers, grades or colours.")
        case Note.UNKNOWN_LEVEL:
            return trn(
                "{n} entry has an unknown level and counts as a simple word or a phrase.",
                "{n} entries have an unknown level and count as simple words or phrases.",
                n,
            )
