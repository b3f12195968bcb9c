"""A list of words from a file or the clipboard becomes a pack. Its words are shown only on request."""

import itertools
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model import word_edits
from shlyapa_qt.model.planning.plan import MAX_NAME
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs import files
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.import_choices import (
    dash_switch,
    encoding_choices,
    header_switch,
    meaning_choices,
    option_controls,
    split_switch,
)
from shlyapa_qt.ui.dialogs.import_job import ImportJob, ProgressBar, Read
from shlyapa_qt.ui.dialogs.import_preview import preview
from shlyapa_qt.ui.dialogs.own_pack import editor_advice
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, column, heading, hint, row, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.words.importing import SUFFIXES, AmbiguousList, Answer, Choice, Imported, ImportRefused, Option
from shlyapa_qt.words.text import tidy, word_key


class ImportDialog(Dialog):
    designed_width = 920
    scene_bound = True
    _picking = False  # The columns are on show.
    _previewing = False  # A few entries may be.

    def __init__(self, context: Context, source: Path | str | None = None) -> None:
        """`source` is a dropped file or dropped text."""
        super().__init__(context)
        self._source: Path | str = ""
        self._job: ImportJob | None = None
        self._forget_the_list()
        if source is not None:
            self._open(source)

    def title(self) -> str:
        return tr("A list of mine")

    def body(self) -> Sequence[Item]:
        if self._job:
            return [text(tr("Reading the list…")), ProgressBar(self._job), *(self._controls() if self._picking else ())]
        if self._read:
            return self._report(self._read.found)
        if self._options:
            question = text(tr("This list can be read in more than one way. Which words do you want?"))
            two_sides = sum(bool(option.cells) for option in self._options) == 2
            advice = hint(tr("Press the side that is to be guessed. The other can stay as its meaning."))
            return [question, advice if two_sides else None, *self._controls()]
        kinds = f"{tr('Word lists')} ({' '.join(f'*.{suffix}' for suffix in SUFFIXES)});;{tr('All files')} (*)"
        pick = partial(files.ask_to_open, self, self.title(), kinds, self._open)
        formats = tr("or drop it on this window: text, Excel, Word, CSV, JSON")
        return (
            Button(tr("Choose a file"), pick, "choice", icon="file-up", detail=formats, height=84, size=22),
            self.text_box("pasted", tr("Or paste the words here"), 220),
        )

    def buttons(self) -> Sequence[Item]:
        if self._read:
            unseal = Button(tr("Show and edit"), self.toggle_seal, icon="eye", checked=self.unsealed, height=54)
            mixed = Button(tr("Add to the others"), partial(self._try_to_keep, False), height=54)
            return unseal, STRETCH, mixed, self.main_button(tr("Play only these"))
        if self._job or self._options:
            return STRETCH, Button(tr("Cancel"), self.dismiss, height=54)
        return STRETCH, self.main_button(tr("Read the text"))

    def proceed(self) -> None:
        if self._read:
            self._try_to_keep(True)
        elif not self._job and not self._options:
            self._open(self.typed["pasted"])

    def seal(self) -> None:
        """The few cells of each column are words too."""
        self._picking = self._picking and self._read is None
        self._previewing = False
        super().seal()

    def closed(self) -> None:
        if self._job:
            self._job.cancelled = True

    def _report(self, found: Imported) -> list[Item]:
        count = heading(trn("Found {n} word", "Found {n} words", len(found.entries)), 24, theme.colours.accent)
        name = row(Line(tr("Name of the pack")), (self.field("name", tr("Name of the pack"), self.proceed), 1))
        if self.unsealed:
            advice = editor_advice()
            return [count, name, advice, self.text_box("words", tr("The words"), 280), *map(hint, found.remarks(20))]
        remarks = column(*map(hint, found.remarks(0)), gap=4)
        if self._is_edited():  # Another reading would lose what was typed.
            undo = Button(tr("Undo my edits"), self._change, size=16)
            return [heading(tr("The list has been edited"), 24, theme.colours.accent), name, row(undo, STRETCH)]
        examples = preview(found, self._change) if self._previewing else None
        if self._picking:
            return [count, *self._controls(), examples, name, remarks]
        keep = Button(tr("The first line is a word, not a title"), partial(self._change, keep_title=True), size=16)
        change = Button(tr("Read it another way"), self._start_picking, icon="sliders-horizontal", size=16)
        offers = row(change if found.options else None, keep if found.title else None, STRETCH)
        # Spaces are inside the entries of most lists, so their switch is only here once it is on.
        is_in_doubt = found.separator == "," or found.choice.split
        split = split_switch(found.choice, found.separator, self._change) if is_in_doubt else None
        encodings, dashes = encoding_choices(found.choice, self._change), dash_switch(found.choice, self._change)
        return [count, examples, encodings, name, remarks, split, dashes, offers]

    def _controls(self) -> list[Item]:
        settled, change = self._settled, self._change
        picked = (settled.column or "").split(",")
        return [
            *option_controls(self._options, picked, change),
            meaning_choices(self._options, settled, change),
            row(header_switch(settled, change), split_switch(settled, self._separator, change)),
            dash_switch(settled, change),
            encoding_choices(settled, change),
        ]

    def _start_picking(self) -> None:
        self._picking = self._previewing = True
        self.refresh()

    def _is_edited(self) -> bool:
        return self._read is not None and self.typed["words"] != self._read.text

    def _forget_the_list(self) -> None:
        self._choice = self._settled = Choice()  # what the host has said, and that with the importer's own decisions
        self._options: tuple[Option, ...] = ()
        self._read: Read | None = None
        self._separator = ","
        self._picking = False

    def _open(self, source: Path | str) -> None:
        self._forget_the_list()
        self._source = source
        self._change()

    def _change(self, **fields: Any) -> None:
        self.closed()
        self._choice, self._settled = self._choice._replace(**fields), self._settled._replace(**fields)
        self._previewing = True
        self._read, self.error, self._job = None, "", ImportJob(self._source, self._choice)
        self._job.done.connect(self._take)
        self._job.start()
        self.refresh()

    def _take(self, outcome: object) -> None:
        if self._job is None or self.sender() is not self._job or self._job.cancelled:
            return
        self._job = None
        if isinstance(outcome, Read):
            self._read, self._settled = outcome, outcome.found.choice
            self._separator = outcome.found.separator
            if self._settled.column != Answer.LINES or not any(option.cells for option in self._options):
                self._options = outcome.found.options
            self.typed.update(name=self.typed.get("name") or self._free_name(), words=outcome.text)
        elif isinstance(outcome, AmbiguousList):
            self._options, self._settled = outcome.options, self._settled._replace(column=None)
            self._picking = self._picking or any(option.cells for option in outcome.options)
        elif isinstance(outcome, ImportRefused):
            self.error = str(outcome)
        self.refresh()
        self.context.overlay.focus()
        if isinstance(outcome, Exception) and not isinstance(outcome, ImportRefused):
            raise outcome

    def _free_name(self) -> str:
        stem = tidy(self._source.stem)[: MAX_NAME - 4] if isinstance(self._source, Path) else ""
        stem = stem or tr("My words")
        taken = {word_key(pack.name) for pack in self.evening.library.word_store.own_packs.values()}
        names = itertools.chain([stem], (f"{stem} {n}" for n in itertools.count(2)))
        return next(name for name in names if word_key(name) not in taken)

    def _try_to_keep(self, alone: bool) -> None:
        self.attempt(partial(self._keep, alone), then_close=True)

    def _keep(self, alone: bool) -> None:
        assert self._read
        draft = self._read.draft
        if self._is_edited():
            draft = word_edits.draft_from_editor(draft.language, self.typed["words"])
        pack = word_edits.save_draft(self.evening, self.typed["name"], draft)
        planner = self.evening.planner
        if alone:
            planner.play_list(pack)
            self.context.overlay.close_all()
            return
        # Its words must not be left out by a level that the host had switched off.
        levels = list(dict.fromkeys([*planner.value.levels, *(level for level, _ in pack.keys_by_grade)]))
        planner.choose_packs(list(dict.fromkeys([*planner.chosen_packs, pack.id])))
        planner.update(levels=levels)
