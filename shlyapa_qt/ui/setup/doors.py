"""The dialogs that the set-up leads to. Each is imported as it opens, or it would hold the first frame back."""

from collections.abc import Callable

from shlyapa_qt.model.planning.companies import Companies
from shlyapa_qt.ui.context import Context


def more(context: Context) -> None:
    from shlyapa_qt.ui.dialogs.setup_menu import SetupMenuDialog

    SetupMenuDialog(context).open()


def phones(context: Context) -> None:
    from shlyapa_qt.ui.dialogs.phones import PhonesDialog

    PhonesDialog(context).open()


def player(context: Context, name: str) -> None:
    from shlyapa_qt.ui.dialogs.player import PlayerDialog

    PlayerDialog(context, name).open()


def companies(context: Context, shelf: Companies) -> None:
    from shlyapa_qt.ui.dialogs.companies import CompaniesDialog

    CompaniesDialog(context, shelf).open()


def packs(context: Context) -> None:
    from shlyapa_qt.ui.dialogs.packs import PacksDialog

    PacksDialog(context).open()


def lists(context: Context) -> None:
    from shlyapa_qt.ui.dialogs.lists import ListsDialog

    ListsDialog(context).open()


def slips(context: Context) -> None:
    from shlyapa_qt.ui.dialogs.slips import SlipsDialog

    SlipsDialog(context).open()


def variants(context: Context) -> None:
    from shlyapa_qt.ui.dialogs.variants import VariantsDialog

    VariantsDialog(context).open()


def where(context: Context, start: Callable[[], object]) -> None:
    from shlyapa_qt.ui.dialogs.forms import WhereDialog

    WhereDialog(context, start).open()
