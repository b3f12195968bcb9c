"""The dialogs by which words of the company's own get into the hat."""

from collections.abc import Callable
from pathlib import Path

from shlyapa_qt.ui.context import Context


def open_import(context: Context, source: Path | str | None = None) -> None:
    from shlyapa_qt.ui.dialogs.importing import ImportDialog  # The file readers would hold the first frame back.

    if isinstance(context.overlay.top, ImportDialog):
        context.overlay.top.dismiss()
    ImportDialog(context, source).open()


def open_own_words(context: Context, start: Callable[[], object] | None = None) -> None:
    from shlyapa_qt.ui.dialogs.own_words import OwnWordsDialog

    OwnWordsDialog(context, start).open()
