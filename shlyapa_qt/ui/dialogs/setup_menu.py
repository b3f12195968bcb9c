"""What the set-up needs only now and then."""

from collections.abc import Callable, Sequence
from functools import partial

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.help import HelpDialog
from shlyapa_qt.ui.dialogs.past_games import PastGamesDialog
from shlyapa_qt.ui.dialogs.settings import SettingsDialog
from shlyapa_qt.ui.widgets.basics import Item
from shlyapa_qt.ui.widgets.button import Button


class SetupMenuDialog(Dialog):
    designed_width = 520
    scene_bound = True

    def title(self) -> str:
        return tr("More")

    def body(self) -> Sequence[Item]:
        entries = (
            (tr("Past games"), tr("continue one, or see its results"), "library", "", PastGamesDialog),
            (tr("Settings"), tr("language, sound and theme"), "settings", "", SettingsDialog),
            (tr("Rules"), tr("of the game that is chosen"), "book-open", "F1", HelpDialog),
        )
        return [
            Button(name, partial(self._lead_to, dialog), "choice", icon=icon, key=key, detail=line, height=72, size=20)
            for name, line, icon, key, dialog in entries
        ]

    def buttons(self) -> Sequence[Item]:
        return ()

    def _lead_to(self, dialog: Callable[[Context], Dialog]) -> None:
        self.dismiss()
        dialog(self.context).open()
