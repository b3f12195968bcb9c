"""The rules and the keys."""

from collections.abc import Sequence

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.context import Context, HelpPage
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.widgets.basics import Item, hint, row, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import choices
from shlyapa_qt.ui.widgets.scale import px


class HelpDialog(Dialog):
    designed_width = 1040

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._page = "turn"

    def title(self) -> str:
        return tr("Rules and keys")

    def body(self) -> Sequence[Item]:
        pages = self.context.manual_of(self.evening.lesson.briefing.kind).help_pages()
        tabs = choices({page: name for page, (name, _) in pages.items()}, self._page, self._turn_to)
        return tabs, *(_entry(*entry) for entry in pages.get(self._page, pages["turn"]).entries)

    def buttons(self) -> Sequence[Item]:
        credit = hint(tr("The boxed game «Шляпа» is by С. Мачин (2010). This app is unofficial."))
        lesson = Button(tr("Teach the room in a minute"), self._teach, icon="graduation-cap", height=54)
        return (credit, 1), lesson if self.evening.lesson.can_start else None, self.main_button(tr("Done"))

    def wanted_height(self, width: int) -> int:
        """The same for every page, so that the tabs stay under the pointer."""
        return px(720)

    def _turn_to(self, page: str) -> None:
        self._page = page
        self.refresh()

    def _teach(self) -> None:
        self.context.overlay.close_all()
        self.evening.lesson.start()


def _entry(term: str, meaning: str) -> Item:
    name = text(term, theme.colours.accent, 18, "strong")
    name.setFixedWidth(px(250))
    return row(name, (text(meaning), 1))


def hint_rule() -> tuple[str, str]:
    return tr("Hint"), tr("If a word has one, the performer may see what it means. Reading that aloud is a violation.")


def bans_and_signs(modes: Sequence[Mode]) -> HelpPage:
    bans = [(captions.mode_name(mode), f"{captions.mode_bans(mode)}. {captions.mode_allows(mode)}.") for mode in modes]
    signs = [(meaning, tr("Mime: {gesture}. Draw: {mark}.", gesture=a, mark=b)) for meaning, a, b in captions.signs()]
    return HelpPage(tr("Bans and signs"), bans + signs)
