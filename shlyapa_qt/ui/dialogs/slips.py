"""Prints the chosen mix, the players' own words and blanks as slips for a real hat, without showing a word."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model import word_edits
from shlyapa_qt.model.planning.plan import PlanError
from shlyapa_qt.model.public import captions
from shlyapa_qt.records.files import write_file
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs import files
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.own_words import OwnWordsDialog
from shlyapa_qt.ui.export.slips_pdf import SLIPS_PER_PAGE, slips_pdf
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, row, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import Switch, stepper

MOST_PAGES = 30
_BLANKS = range(0, 5 * SLIPS_PER_PAGE + 1, 6)


class SlipsDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context, context.evening.planner.changed)
        self._supply = len(context.evening.dealer.source(context.evening.planner.value.mix))
        self._most_pages = min(MOST_PAGES, math.ceil(self._supply / SLIPS_PER_PAGE))
        self._pages = min(2, self._most_pages)
        self._blanks = 0
        self._with_own = self._use_up = True
        self._saved: Path | None = None

    def title(self) -> str:
        return tr("Print slips")

    def body(self) -> Sequence[Item]:
        count, plan = min(self._supply, self._pages * SLIPS_PER_PAGE), self.evening.planner.value
        pages = stepper(tr("Pages"), str(self._pages), self._pages, range(self._most_pages + 1), self._set_pages)
        blanks = stepper(tr("Blank slips"), str(self._blanks), self._blanks, _BLANKS, self._set_blanks)
        amount = f"{trn('{n} page', '{n} pages', self._pages)} · {captions.words(count)}"
        signed = trn("{n} slip, with its author's name.", "{n} slips, each with its author's name.", plan.own_supply)
        own = Switch(tr("The players' own words"), signed, self._with_own, self._set_with_own)
        note = tr("Then the next print, and the next game, have new ones.")
        return (
            text(tr("A PDF to cut up and fold into a real hat.")),
            row((Line(tr("From the packs: {amount}", amount=amount), 19, face="strong"), 1), pages),
            row((Line(tr("Blank slips, to fill in by hand"), 19, face="strong"), 1), blanks),
            own if plan.own_words and plan.own_supply else None,
            Switch(tr("Count these words as played"), note, self._use_up, self._set_use_up),
        )

    def buttons(self) -> Sequence[Item]:
        if self._saved:
            show = Button(tr("Show the file"), partial(self.show_file, self._saved), icon="folder-open", height=54)
            return show, STRETCH, self.main_button(tr("Done"))
        write = Button(tr("Write own words"), self._write, icon="pencil-line", height=54)
        return write, STRETCH, self.main_button(tr("Save the PDF"), "printer")

    def proceed(self) -> None:
        if self._saved:
            self.dismiss()
            return
        name = f"{tr('Shlyapa')} — {tr('slips')}.pdf"
        files.ask_to_save(self, self.title(), name, lambda path: self.attempt(partial(self._print, path)))

    def _print(self, path: Path) -> None:
        evening, plan = self.evening, self.evening.planner.value
        own = evening.dealer.own_words(plan) if plan.own_words and self._with_own else []
        words = [*evening.dealer.for_paper(plan.mix, self._pages * SLIPS_PER_PAGE, own), *own]
        if not words and not self._blanks:
            raise PlanError(tr("There is nothing to print: add pages from the packs, own words or blank slips."))
        write_file(path, slips_pdf(words, self._blanks, with_levels=not plan.mix.is_list))
        if self._use_up:
            word_edits.use_up(evening, words)
        self._saved = path
        pages = math.ceil((len(words) + self._blanks) / SLIPS_PER_PAGE)
        self.news = f"{trn('{n} page', '{n} pages', pages)}. {tr('Saved: {path}', path=path)}"

    def _write(self) -> None:
        self.evening.planner.update(own_words=True)
        OwnWordsDialog(self.context).open()

    def _set_pages(self, pages: int) -> None:
        self._pages = pages
        self._start_over()

    def _set_blanks(self, blanks: int) -> None:
        self._blanks = blanks
        self._start_over()

    def _set_with_own(self, with_own: bool) -> None:
        self._with_own = with_own
        self._start_over()

    def _start_over(self) -> None:
        self._saved, self.news, self.error = None, "", ""
        self.refresh()

    def _set_use_up(self, use_up: bool) -> None:
        self._use_up = use_up
        self.refresh()
