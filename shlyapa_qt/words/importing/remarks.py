"""What the importer has to say about a list: what it left out, changed or doubts."""

from collections import defaultdict
from enum import Enum, auto

from shlyapa_qt.i18n import tr
from shlyapa_qt.words.importing.columns import shortened
from shlyapa_qt.words.text import MAX_MEANING_LENGTH


class Remark(Enum):
    GUESSED_ENCODING = auto()
    HIDDEN_SHEETS = auto()
    OTHER_COLUMNS = auto()
    COLUMNS_TOGETHER = auto()
    MEANING_COLUMNS = auto()
    TITLE = auto()
    DOUBTFUL_TITLE = auto()
    COLUMN_NAMES = auto()
    BLANK_ROWS = auto()
    HEADINGS = auto()
    NUMBERS_TAKEN_OFF = auto()
    NUMBERS_KEPT = auto()
    LINES_SPLIT = auto()
    COMMAS_KEPT = auto()
    MEANINGS_IN_LINES = auto()
    DASHES_KEPT = auto()
    MEANINGS_SHORTENED = auto()
    LOOKALIKES = auto()
    UNKNOWN_LEVEL = auto()
    TOO_LONG = auto()
    CODE = auto()
    DAMAGED = auto()
    NO_LETTERS = auto()
    REPEATS = auto()


Notes = defaultdict[Remark, list[str]]  # The texts that each remark is about.

_SENTENCES = (Remark.GUESSED_ENCODING, Remark.DOUBTFUL_TITLE)  # The others are captions over a count.


def worded(remark: Remark, texts: list[str], examples: int) -> str:
    """With no examples it gives away no word of the list."""
    line = _wordings()[remark]
    if remark not in _SENTENCES:
        line += f": {len(texts)}"
    if not examples:
        return line
    shown = [shortened(text, 100) for text in texts[:examples]]
    if len(texts) > examples:
        shown.append("…")
    return f"{line} ({', '.join(shown)})"


def _wordings() -> dict[Remark, str]:
    return {
        Remark.GUESSED_ENCODING: tr("The file is in an old encoding: check that the words are readable."),
        Remark.HIDDEN_SHEETS: tr("Sheets left out as hidden or as notes"),
        Remark.OTHER_COLUMNS: tr("Other columns left out"),
        Remark.COLUMNS_TOGETHER: tr("Columns or sheets taken together"),
        Remark.MEANING_COLUMNS: tr("Columns kept as meanings"),
        Remark.TITLE: tr("Left out as a title"),
        Remark.DOUBTFUL_TITLE: tr("The first line may be a title, but was kept as an entry."),
        Remark.COLUMN_NAMES: tr("Left out as column names"),
        Remark.BLANK_ROWS: tr("Rows left out as blank in the picked column"),
        Remark.HEADINGS: tr("Left out as headings, comments or totals"),
        Remark.NUMBERS_TAKEN_OFF: tr("Entries whose leading number was taken for numbering"),
        Remark.NUMBERS_KEPT: tr("Entries that keep their leading number"),
        Remark.LINES_SPLIT: tr("Lines split into several entries"),
        Remark.COMMAS_KEPT: tr("Entries with commas, kept whole unless you choose to split them"),
        Remark.MEANINGS_IN_LINES: tr("Lines parted into a word and its meaning"),
        Remark.DASHES_KEPT: tr("Entries with a dash, kept whole unless you choose to part them"),
        Remark.MEANINGS_SHORTENED: tr("Meanings shortened to {most} characters", most=MAX_MEANING_LENGTH),
        Remark.LOOKALIKES: tr("Entries in which look-alike letters of another alphabet were mended"),
        Remark.UNKNOWN_LEVEL: tr("Entries of an unknown level, counted as simple words or phrases"),
        Remark.TOO_LONG: tr("Left out as longer than 80 characters"),
        Remark.CODE: tr("Left out as links, formulas or code"),
        Remark.DAMAGED: tr("Left out for unreadable characters"),
        Remark.NO_LETTERS: tr("Left out as having no letters"),
        Remark.REPEATS: tr("Left out as repeats"),
    }
