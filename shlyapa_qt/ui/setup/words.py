"""Where the words come from: the packs, a list of the host's, the players themselves, or a real hat."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, assert_never

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout

from shlyapa_qt.engine.values import LEVELS
from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.planning.choices import WordSource
from shlyapa_qt.model.planning.description import UNCOUNTED
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.word_sources import open_import, open_own_words
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.setup import doors
from shlyapa_qt.ui.setup.stocktaker import Stocktaker
from shlyapa_qt.ui.setup.summary import summary
from shlyapa_qt.ui.widgets.basics import Panel, column, grid, heading, row
from shlyapa_qt.ui.widgets.button import Button, Pressable
from shlyapa_qt.ui.widgets.controls import radio_icon, tick_icon
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt
from shlyapa_qt.ui.widgets.scale import px
from shlyapa_qt.words.languages import default_word_language, word_languages

_NAMED_PACKS = 2


class _Details(NamedTuple):
    title: str
    line: str
    buttons: list[Button]


class WordsPanel(Rebuilt):
    def __init__(self, context: Context, stocktaker: Stocktaker) -> None:
        super().__init__()
        self._context, self._planner, self._stocktaker = context, context.evening.planner, stocktaker
        self._word_store = context.evening.library.word_store

    def shows(self) -> object:
        plan, stock = self._planner.value, self._stocktaker.stock
        own = plan.own_count, len(plan.players), len(self._planner.awaited)
        lists = [*self._word_store.own_packs.values()] if plan.from_list or not plan.all_packs else None
        children = bool(plan.children), plan.all_for_children
        return plan.source, plan.mix, children, own, lists, stock.in_packs, self._stocktaker.fresh

    def build(self) -> QLayout:
        captioned = {
            WordSource.PACKS: (tr("Our packs"), "mail"),
            WordSource.LIST: (tr("A list of mine"), "list"),
            WordSource.WRITTEN: (tr("Everyone writes"), "pencil-line"),
            WordSource.PAPER: (tr("A real hat"), "scroll-text"),
        }
        tiles = [
            _Source(name, icon, source == self._planner.value.source, partial(self._choose, source))
            for source, (name, icon) in captioned.items()
        ]
        title, line, buttons = self._details()
        details = row((summary(title, line), 1), *buttons, gap=8)
        body = column(heading(tr("What is in the hat"), 21), grid(tiles, 4, 6), details, gap=8)
        body.setContentsMargins(px(20), px(12), px(20), px(12))
        return column(Panel(body))

    def _choose(self, source: WordSource) -> None:
        lists = self._word_store.own_packs
        if source != WordSource.LIST:
            self._planner.choose_source(source)
        elif not lists or self._planner.value.source == WordSource.LIST:
            open_import(self._context)
        else:
            self._planner.play_list(lists.get(self._planner.value.own_list) or next(iter(lists.values())))

    def _details(self) -> _Details:
        context, plan = self._context, self._planner.value
        button = partial(Button, height=42, size=16)
        match plan.source:
            case WordSource.PACKS:
                themes = button(tr("Themes and levels"), partial(doors.packs, context))
                return _Details(self._packs_title(), self._supply(), [*self._childrens_words(), themes])
            case WordSource.LIST:
                pack = self._word_store.own_packs.get(plan.own_list)
                buttons = [
                    button(tr("My lists"), partial(doors.lists, context)),
                    button(tr("Paste a new one"), partial(open_import, context), icon="plus"),
                ]
                count = captions.words(len(pack.entries) if pack else 0)
                return _Details(pack.name if pack else "", tr("{words}, and no others", words=count), buttons)
            case WordSource.WRITTEN:
                write = button(tr("Write the words"), partial(open_own_words, context), icon="pencil-line")
                title = trn("{n} word from each", "{n} words from each", plan.own_count)
                done = len(plan.players) - len(self._planner.awaited)
                line = tr("handed in: {n} of {all}", n=done, all=len(plan.players))
                return _Details(title, line if done else tr("in secret, on the laptop or on phones"), [write])
            case WordSource.PAPER:
                slips = button(tr("Print slips"), partial(doors.slips, context), icon="printer")
                return _Details(tr("The words are on paper"), tr("the app runs the clock and the score"), [slips])
            case _:
                assert_never(plan.source)

    def _childrens_words(self) -> list[Button]:
        plan = self._planner.value
        if not plan.children:
            return []
        on = plan.childrens_words
        toggle = partial(self._planner.update, childrens_words=not on)
        return [Button(tr("Children's for all"), toggle, "choice", icon=tick_icon(on), checked=on, height=42, size=16)]

    def _packs_title(self) -> str:
        plan = self._planner.value
        if plan.all_for_children:
            return tr("Words that a child can guess")
        mix, title = plan.mix, tr("All themes")
        if not plan.all_packs:
            names = [pack.title for pack in mix.chosen(self._word_store.packs(mix.language))]
            title = ", ".join(names) or tr("No theme is chosen")
            if (others := len(names) - _NAMED_PACKS) > 1:
                first = ", ".join(names[:_NAMED_PACKS])
                title = trn("{names} and {n} more theme", "{names} and {n} more themes", others, names=first)
        parts = [title]
        if len(mix.levels) < len(LEVELS):
            parts.append(", ".join(map(captions.level_plural, mix.levels)) or tr("no level is chosen"))
        if mix.language != default_word_language():
            parts.append(word_languages()[mix.language])
        return " · ".join(parts)

    def _supply(self) -> str:
        words, fresh = self._stocktaker.stock.in_packs, self._stocktaker.fresh
        if words == UNCOUNTED:
            return ""
        if words and not fresh:
            return tr("all have been played; the oldest come back first")
        if fresh > 1000:
            return tr("over {n},000 fresh words", n=(fresh - 1) // 1000)
        return trn("{n} fresh word", "{n} fresh words", fresh)


class _Source(Pressable):
    def __init__(self, name: str, icon: str, chosen: bool, choose: Callable[[], object]) -> None:
        super().__init__(name, choose)
        self._icon = icon
        self.show_state(chosen)
        self.setFixedHeight(px(66))

    def sizeHint(self) -> QSize:
        return QSize(px(150), px(66))

    def paint(self, easel: Easel, box: Box) -> None:
        colours, chosen = theme.colours, self.isChecked()
        ink = colours.stage if chosen else colours.text
        easel.box(box, colours.text if chosen else colours.raised, 14)
        self.paint_hover(easel, box)
        easel.icon(radio_icon(chosen), 19, 19, 20, ink if chosen else colours.muted)
        easel.icon(self._icon, box.w / 2, 22, 26, ink)
        easel.text(box.band(37, 24, 6), self.accessibleName(), 17, ink, "strong")
