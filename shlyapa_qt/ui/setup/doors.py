"""The sheets behind the set-up's buttons. Each is imported when first opened, so that the app starts sooner."""

from collections.abc import Callable
from pathlib import Path

from shlyapa_qt.ui.desk import Desk


def packs(desk: Desk) -> None:
    from shlyapa_qt.ui.sheets.packs import PacksSheet

    PacksSheet(desk).open()


def importing(desk: Desk, source: Path | str | None = None) -> None:
    from shlyapa_qt.ui.sheets.importing import ImportSheet

    if isinstance(desk.overlay.top, ImportSheet):
        desk.overlay.top.dismiss()
    ImportSheet(desk, source).open()


def slips(desk: Desk) -> None:
    from shlyapa_qt.ui.sheets.slips import SlipsSheet

    SlipsSheet(desk).open()


def own_words(desk: Desk, start: Callable[[], object] | None = None) -> None:
    from shlyapa_qt.ui.sheets.own_words import OwnWordsSheet

    desk.evening.planner.update(own_words=True)
    OwnWordsSheet(desk, start).open()


def variants(desk: Desk) -> None:
    from shlyapa_qt.ui.sheets.variants import VariantsSheet

    VariantsSheet(desk).open()


def library(desk: Desk) -> None:
    from shlyapa_qt.ui.sheets.library import LibrarySheet

    LibrarySheet(desk).open()


def phones(desk: Desk) -> None:
    from shlyapa_qt.ui.sheets.phones import PhonesSheet

    PhonesSheet(desk).open()


def settings(desk: Desk) -> None:
    from shlyapa_qt.ui.sheets.settings import SettingsSheet

    SettingsSheet(desk).open()
