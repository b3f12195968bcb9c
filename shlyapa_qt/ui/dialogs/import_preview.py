"""The few entries that the host has to see: to tell the word from its meaning, or to check a guessed encoding."""

from collections.abc import Sequence
from functools import partial

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.dialogs.import_choices import Change
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.widgets.basics import Item, Line, Panel, column, hint, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.words.importing import Imported

_TO_CHECK_LETTERS = 3


def preview(found: Imported, change: Change) -> Item:
    """Nothing for a list of bare words in Unicode, which stays sealed."""
    explained = [entry for entry in found.entries if entry.meaning]
    is_guessed = found.choice.encoding is not None
    if not explained:
        words = [entry.text for entry in found.entries[:_TO_CHECK_LETTERS]]
        return _side(tr("The first words"), words) if is_guessed else None
    shown = [*explained, *(entry for entry in found.entries[:_TO_CHECK_LETTERS] if not entry.meaning)]
    shown = shown[: _TO_CHECK_LETTERS if is_guessed else 1]
    other_way = found.swapped
    swap = None
    if other_way:
        exchange = partial(change, column=other_way.column, meanings=other_way.meanings)
        swap = Button(tr("Swap them"), exchange, icon="arrow-left-right", size=17, height=54)
    return row(
        (_side(tr("The word to guess"), [entry.text for entry in shown]), 1),
        swap,
        (_side(tr("Its meaning"), [entry.meaning for entry in shown]), 1),
    )


def _side(caption: str, texts: Sequence[str]) -> Panel:
    lines = [Line(text, 21, theme.colours.text, "strong") for text in texts]
    return Panel(column(hint(caption), *lines, gap=2, margin=14), radius=14)
