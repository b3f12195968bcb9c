"""The packs, sealed: the host mixes them and never sees inside."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize

from shlyapa_qt.engine.values import LEVELS
from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model import word_edits
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.level_slips import level_slips
from shlyapa_qt.ui.dialogs.own_pack import OwnPackDialog
from shlyapa_qt.ui.dialogs.questions import Confirm
from shlyapa_qt.ui.dialogs.slips import SlipsDialog
from shlyapa_qt.ui.dialogs.word_sources import open_import
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import LEFT, Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Panel, grid, heading, hint, row
from shlyapa_qt.ui.widgets.button import Button, Pressable
from shlyapa_qt.ui.widgets.controls import choices
from shlyapa_qt.ui.widgets.scale import px
from shlyapa_qt.words.languages import word_languages
from shlyapa_qt.words.packs import Pack


class PacksDialog(Dialog):
    designed_width = 1240
    scene_bound = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.evening.planner.changed)
        self._word_store, self._planner = context.evening.library.word_store, context.evening.planner

    def title(self) -> str:
        return tr("Themes and levels")

    def body(self) -> Sequence[Item]:
        language = self._planner.value.picked_mix.language
        packs = self._word_store.packs(language)
        own = [
            Panel(
                row(
                    (self._envelope(pack), 1),
                    Button(tr("Edit"), partial(self._edit, pack), "flat", icon="pencil-line", bare=True),
                    gap=0,
                ),
                radius=14,
            )
            for pack in packs
            if not pack.built_in
        ]
        return (
            level_slips(self._planner),
            *((heading(tr("Your packs"), 19), grid(own, 3, 8)) if own else ()),
            row(
                (hint(tr("A word that has come up stays out until its pack is used up.")), 1),
                choices(word_languages(), language, self._planner.set_word_language),
            ),
            grid([self._envelope(pack) for pack in packs if pack.built_in], 4, 8),
        )

    def buttons(self) -> Sequence[Item]:
        spent = bool(self._word_store.seen or self._word_store.banned)
        return (
            Button(tr("All"), partial(self._planner.update, all_packs=True, childrens_words=False), height=54),
            Button(tr("None"), partial(self._planner.choose_packs, []), height=54),
            Button(tr("Words from a file"), partial(open_import, self.context), icon="file-up", height=54),
            Button(tr("Print slips"), lambda: SlipsDialog(self.context).open(), icon="printer", height=54),
            Button(tr("Make all fresh"), self._ask_to_reset, icon="rotate-ccw", enabled=spent, height=54),
            STRETCH,
            self.main_button(tr("Done")),
        )

    def _envelope(self, pack: Pack) -> "Envelope":
        envelope = Envelope(pack, self._word_store.fresh_in(pack))
        envelope.clicked.connect(lambda: self._planner.toggle_pack(pack.id))
        envelope.show_state(pack.id in self._planner.chosen_packs)
        return envelope

    def _edit(self, pack: Pack) -> None:
        OwnPackDialog(self.context, pack).open()

    def _ask_to_reset(self) -> None:
        words = tr(
            "Words that have come up ({seen}) and banned words ({banned}) will be dealt again.",
            seen=len(self._word_store.seen),
            banned=len(self._word_store.banned),
        )
        Confirm(
            self.context,
            tr("Make every word fresh?"),
            words,
            tr("Make all fresh"),
            partial(word_edits.make_all_fresh, self.evening),
        ).open()


class Envelope(Pressable):
    def __init__(self, pack: Pack, fresh: int) -> None:
        super().__init__(pack.title, None)
        present = {entry.level for entry in pack.entries.values()}
        levels = [captions.level_plural(level) for level in LEVELS if level in present]
        if len(levels) == len(LEVELS):
            levels = [tr("all levels")]
        is_cheeky = pack.built_in and not pack.in_all_themes
        self._kinds = tr("not for every company") if is_cheeky else " · ".join([pack.language.upper(), *levels])
        left = trn("{n} fresh word of {all}", "{n} fresh words of {all}", fresh, all=len(pack.entries))
        self._count = left if fresh < len(pack.entries) else captions.words(fresh)
        self.setAccessibleDescription(f"{self._kinds}. {self._count}")

    def sizeHint(self) -> QSize:
        return QSize(px(240), px(92))

    def paint(self, easel: Easel, box: Box) -> None:
        colours, chosen = theme.colours, self.isChecked()
        easel.box(box, theme.PARCHMENT if chosen else colours.raised, 14)
        self.paint_hover(easel, box)
        ink, soft = (theme.INK, theme.CAPTION) if chosen else (colours.text, colours.muted)
        easel.disc(32, box.h / 2, 20, theme.CRIMSON if chosen else None, "" if chosen else colours.outline)
        easel.icon("check" if chosen else "mail", 32, box.h / 2, 22, theme.CREAM if chosen else soft)
        words = Box(62, 0, box.w - 70, box.h)
        easel.text(words.band(10, 30), self.accessibleName(), 19, ink, "strong", LEFT)
        easel.text(words.band(40, 20), self._count, 15, ink, align=LEFT)
        easel.text(words.band(60, 20), self._kinds, 14, soft, align=LEFT)
