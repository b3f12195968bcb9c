"""The host's own lists of words, of which one is played."""

from collections.abc import Sequence
from functools import partial

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.own_pack import OwnPackDialog
from shlyapa_qt.ui.widgets.basics import Item, hint, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import radio_icon
from shlyapa_qt.words.packs import Pack


class ListsDialog(Dialog):
    designed_width = 680
    scene_bound = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.evening.planner.changed)

    def title(self) -> str:
        return tr("My lists")

    def body(self) -> Sequence[Item]:
        lists = self.evening.library.word_store.own_packs.values()
        return [*map(self._line, lists), hint(tr("To mix lists with each other or with themes, choose “Our packs”."))]

    def _line(self, pack: Pack) -> Item:
        plan, play = self.evening.planner.value, partial(self.evening.planner.play_list, pack)
        on, count = plan.from_list and plan.own_list == pack.id, captions.words(len(pack.entries))
        choose = Button(pack.name, play, "choice", icon=radio_icon(on), detail=count, checked=on, height=64, size=19)
        edit = Button(tr("Edit"), lambda: OwnPackDialog(self.context, pack).open(), icon="pencil-line", height=64)
        return row((choose, 1), edit, gap=8)
