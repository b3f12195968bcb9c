"""Saves the company under a name, and calls one back."""

from collections.abc import Sequence
from functools import partial

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.companies import Companies, Company
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.questions import Confirm
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.widgets.basics import Item, heading, hint, row
from shlyapa_qt.ui.widgets.button import Button

_NAMED = 8


class CompaniesDialog(Dialog):
    scene_bound = True

    def __init__(self, context: Context, companies: Companies) -> None:
        super().__init__(context, companies.changed)
        self._companies = companies

    def title(self) -> str:
        return tr("Companies")

    def body(self) -> Sequence[Item]:
        companies, items = self._companies, list[Item]()
        if companies.present.players:
            name = self.field("name", tr("A name for this company: “Family”, “Work”"), self.proceed)
            save = Button(tr("Save"), self._save, "gold", height=50, size=20)
            items += [hint(tr("Save who is playing now, to call them all back in one press.")), row((name, 1), save)]
        saved = companies.saved
        unsaved = [company for company in companies.put_aside if company not in saved.values()]
        if saved or unsaved:
            items.append(heading(tr("Call back"), 19, theme.colours.accent))
        for title, company in saved.items():
            ask = partial(self._ask_to_delete, title)
            delete = Button(tr("Delete"), ask, "flat", icon="trash-2", bare=True)
            items.append(row((self._button(title, company), 1), delete, gap=6))
        return [*items, *(self._button(tr("Played before, not saved"), company) for company in unsaved)]

    def buttons(self) -> Sequence[Item]:
        return ()

    def proceed(self) -> None:
        if self.typed.get("name"):
            self._save()
        else:
            self.dismiss()

    def _button(self, title: str, company: Company) -> Button:
        names = ", ".join(company.players[:_NAMED])
        if len(company.players) > _NAMED:
            names = tr("{names} and {n} more", names=names, n=len(company.players) - _NAMED)
        call = partial(self.attempt, partial(self._companies.call_back, company), then_close=True)
        return Button(title, call, "choice", detail=names, height=66, size=20)

    def _save(self) -> None:
        companies, text = self._companies, self.typed["name"]

        def save() -> None:
            companies.save(text)
            self.typed["name"], self.news = "", tr("Saved.")

        if (taken := companies.name_like(text)) and companies.saved[taken] != companies.present:
            words = tr("“{name}” is already saved, with other players or teams.", name=taken)
            Confirm(self.context, tr("Replace that company?"), words, tr("Replace it"), save).open()
        else:
            self.attempt(save)

    def _ask_to_delete(self, name: str) -> None:
        words = tr("The company “{name}” will be forgotten. Its games stay.", name=name)
        delete = partial(self._companies.delete, name)
        Confirm(self.context, tr("Delete this company?"), words, tr("Delete"), delete).open()
