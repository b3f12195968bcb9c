"""One of the user's packs: its name, its words on request, a copy of it, or its end."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from shlyapa_qt.i18n import tr
from shlyapa_qt.model import word_edits
from shlyapa_qt.model.public import captions
from shlyapa_qt.records.files import write_file
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs import files
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.questions import Confirm
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, hint
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.words.pack_format import for_editor, from_editor
from shlyapa_qt.words.packs import Pack


def editor_advice() -> Item:
    return hint(
        tr("One entry to a line, with its meaning after “=” if you like. [hard] sets the level of the lines below it.")
    )


class OwnPackDialog(Dialog):
    designed_width = 860
    scene_bound = True

    def __init__(self, context: Context, pack: Pack) -> None:
        super().__init__(context)
        self._pack = pack
        self.typed.update(name=pack.name, words=for_editor(pack.text))

    def title(self) -> str:
        return f"{self._pack.name} · {captions.words(len(self._pack.entries))}"

    def body(self) -> Sequence[Item]:
        name = self.field("name", tr("Name of the pack"), self.proceed)
        if not self.unsealed:
            return name, Button(tr("Show and edit the words"), self.toggle_seal, icon="eye")
        return name, editor_advice(), self.text_box("words", tr("The words"), 330)

    def buttons(self) -> Sequence[Item]:
        export = partial(files.ask_to_save, self, tr("Save to a file"), f"{self._pack.name}.txt", self._export)
        return (
            Button(tr("Delete"), self._ask_to_delete, icon="trash-2", height=54),
            Button(tr("Save to a file"), export, icon="file-down", height=54),
            STRETCH,
            self.main_button(tr("Save")),
        )

    def proceed(self) -> None:
        self.attempt(self._save, then_close=True)

    def _save(self) -> None:
        draft = word_edits.draft_from_editor(self._pack.language, self.typed["words"])
        word_edits.save_draft(self.evening, self.typed["name"], draft, self._pack.id)

    def _export(self, path: Path) -> None:
        def export() -> None:
            write_file(path, from_editor(self.typed["words"]).encode())
            self.news = tr("Saved: {path}", path=path)

        self.attempt(export)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.dismiss()
            word_edits.delete_pack(self.evening, self._pack.id)

        words = tr("The pack “{name}” will be gone for good.", name=self._pack.name)
        Confirm(self.context, tr("Delete this pack?"), words, tr("Delete"), delete).open()
