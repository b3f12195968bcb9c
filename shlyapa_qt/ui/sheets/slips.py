"""Prints the chosen mix as slips for a real hat, without showing a word."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model import captions
from shlyapa_qt.model.plan import PlanError
from shlyapa_qt.records.files import write_file
from shlyapa_qt.ui.desk import Desk
from shlyapa_qt.ui.paper import SLIPS_PER_PAGE, slips_pdf
from shlyapa_qt.ui.sheets import files
from shlyapa_qt.ui.sheets.sheet import Sheet
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, row, text
from shlyapa_qt.ui.widgets.controls import stepper

MOST_PAGES = 30


class SlipsSheet(Sheet):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._pages = 2

    def title(self) -> str:
        return tr("Print slips")

    def body(self) -> Sequence[Item]:
        amount = f"{trn('{n} page', '{n} pages', self._pages)} · {captions.words(self._pages * SLIPS_PER_PAGE)}"
        pages = stepper(tr("Pages"), str(self._pages), self._pages, range(1, MOST_PAGES + 1), self._set_pages)
        words = tr(
            "A PDF of words from the chosen packs and levels, to cut up and fold into a real hat. They "
            "count as played, so the next print has new ones."
        )
        return text(words), row((Line(amount, 19, face="strong"), 1), pages)

    def buttons(self) -> Sequence[Item]:
        return STRETCH, self.main_button(tr("Save the PDF"), "printer")

    def proceed(self) -> None:
        name = f"{tr('Shlyapa')} — {tr('slips')}.pdf"
        files.ask_to_save(self, self.title(), name, lambda path: self.attempt(partial(self._print, path)))

    def _print(self, path: Path) -> None:
        evening = self.evening
        words = evening.dealer.for_paper(evening.planner.value.mix, self._pages * SLIPS_PER_PAGE)
        if not words:
            raise PlanError(tr("The chosen packs have no more words."))
        write_file(path, slips_pdf(words))
        for word in words:
            evening.keeper.shelf.mark_seen(word.text)
        evening.keeper.commit()
        evening.planner.changed.emit()
        self.news = f"{captions.words(len(words))}. {tr('Saved: {path}', path=path)}"

    def _set_pages(self, pages: int) -> None:
        self._pages = pages
        self.refresh()
