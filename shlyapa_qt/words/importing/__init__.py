"""Reads a word list, in four steps.

1. `reader` tells the format. Text goes through `decoding`, then `lines` (with `cards` and `pairs`) or `structured` and
   `trees`. An `office` file goes to `spreadsheets` or `documents`. Rows of cells go through `table`.
2. Every format is now grids of `columns`, and `picking` finds those with the words, and `meanings` what they mean.
3. `cells` rids the picked cells of their `numbering` and `headings`, and leaves one entry in each by `splitting`.
4. `entries` does the `cleaning` and gives each entry its level. All that was left out on the way is in the `remarks`.
"""

from shlyapa_qt.words.importing.reader import SUFFIXES, read_file, read_pasted, read_text
from shlyapa_qt.words.importing.remarks import Remark
from shlyapa_qt.words.importing.result import AmbiguousList, Answer, Choice, Imported, ImportRefused, Option

__all__ = [
    "SUFFIXES",
    "AmbiguousList",
    "Answer",
    "Choice",
    "ImportRefused",
    "Imported",
    "Option",
    "Remark",
    "read_file",
    "read_pasted",
    "read_text",
]
