"""The blank cards: the company writes its own conditions, and switches built-in ones off."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import MODES, Condition
from shlyapa_qt.i18n import language, signed, tr
from shlyapa_qt.model.games.boxed.condition_dealer import DEALT
from shlyapa_qt.model.planning.plan import PlanError
from shlyapa_qt.model.public import captions
from shlyapa_qt.records.box import condition_ids, printed_conditions
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.questions import Confirm
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import LEFT, RIGHT, Easel
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, Panel, column, grid, hint, row
from shlyapa_qt.ui.widgets.basics import text as paragraph
from shlyapa_qt.ui.widgets.button import Button, Pressable
from shlyapa_qt.ui.widgets.controls import choices, stepper
from shlyapa_qt.ui.widgets.scale import px
from shlyapa_qt.words.text import tidy, word_key

MAX_LENGTH = 90
MOST_OWN = 100
POINTS = range(1, 10)
_GAP = 6


class _Printed(Pressable):
    """A switch that looks like the card: parchment while it is in the box, and an empty outline when it is not."""

    def __init__(self, condition: Condition, on: bool, change: Callable[[bool], object]) -> None:
        super().__init__(f"{signed(condition.points)}  {condition.text}", lambda: change(not on))
        self._condition = condition
        self.show_state(on)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(48))

    def paint(self, easel: Easel, box: Box) -> None:
        on, muted = self.isChecked(), theme.colours.muted
        easel.box(box, theme.PARCHMENT if on else None, 12, theme.colours.outline, 1.5, dashed=not on)
        easel.box(around(24, box.h / 2, 24), theme.INK if on else None, 7, theme.INK if on else muted, 1.5)
        if on:
            easel.icon("check", 24, box.h / 2, 17, theme.PARCHMENT)
        self.paint_hover(easel, box)
        words = Box(47, 3, box.w - 95, box.h - 6)
        easel.text(words, self._condition.text, 16, theme.INK if on else muted, "strong", LEFT)
        easel.text(
            box.inset(12, 0), signed(self._condition.points), 17, theme.CRIMSON if on else muted, "display", RIGHT
        )


class ConditionsDialog(Dialog):
    designed_width = 1240

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.evening.house_rules.changed)
        self._house_rules = context.evening.house_rules
        self._mode, self._points = MODES[0], 2

    def title(self) -> str:
        return tr("Our own conditions")

    def body(self) -> Sequence[Item]:
        off = self._house_rules.value.switched_off
        printed = printed_conditions(self._mode, *self._languages)
        by_price = [
            column(
                *(
                    _Printed(condition, id_ not in off, partial(self._switch, {id_}))
                    for id_, condition in printed.items()
                    if condition.points == points
                ),
                STRETCH,
                gap=_GAP,
            )
            for points in sorted({condition.points for condition in printed.values()})
        ]
        own = grid(map(self._own_row, reversed(self._own)), len(by_price), _GAP) if self._own else None
        writing = row(
            (self.field("text", tr("A new condition, such as “In a pirate's voice”"), self._try_to_add), 1),
            stepper(tr("Points"), signed(self._points), self._points, POINTS, self._set_points),
            Button(tr("Add"), self._try_to_add, icon="plus"),
        )
        modes = choices({mode: captions.mode_name(mode) for mode in MODES}, self._mode, self._set_mode)
        return modes, writing, column(own, row(*((cards, 1) for cards in by_price), gap=_GAP), gap=_GAP)

    def _own_row(self, item: dict[str, Any]) -> Panel:
        delete = partial(self._keep, [other for other in self._own if other is not item])
        return Panel(
            row(
                Button(tr("Delete"), delete, "flat", icon="trash-2", bare=True, height=38),
                (paragraph(item["text"], size=16, face="strong"), 1),
                Line(f"{signed(item['points'])} ", 17, theme.colours.accent, "display"),
                gap=4,
                margin=5,
            ),
            theme.colours.raised,
            radius=12,
        )

    def buttons(self) -> Sequence[Item]:
        reset = Button(tr("Reset"), self._ask_to_reset, icon="rotate-ccw", height=54)
        ids = set(condition_ids(self._mode))
        all_off = ids <= self._house_rules.value.switched_off
        label = tr("Switch all on") if all_off else tr("Switch all off")
        dealing = tr("A game takes {most} of those switched on, the unseen first, and all of your own.", most=DEALT)
        switch_all = Button(label, partial(self._switch, ids, all_off), height=54)
        return reset, switch_all, (hint(dealing), 1), self.main_button(tr("Done"))

    def _ask_to_reset(self) -> None:
        reset = partial(self._house_rules.update, own_conditions={}, conditions_off=[])
        words = tr("Your own conditions will be deleted, and the built-in ones switched back on.")
        Confirm(self.context, tr("Reset the conditions?"), words, tr("Reset"), reset).open()

    def proceed(self) -> None:
        """A condition that was typed but not added is not lost."""
        if not tidy(self.typed["text"]) or self.attempt(self._add):
            self.dismiss()

    @property
    def _languages(self) -> tuple[str, str]:
        return language(), self.evening.planner.value.mix.language

    @property
    def _own(self) -> list[dict[str, Any]]:
        return self._house_rules.value.own_conditions.get(str(self._mode), [])

    def _keep(self, conditions: list[dict[str, Any]]) -> None:
        self._house_rules.update(own_conditions={**self._house_rules.value.own_conditions, str(self._mode): conditions})

    def _try_to_add(self) -> None:
        self.attempt(self._add)

    def _add(self) -> None:
        text = tidy(self.typed["text"])
        if not text:
            raise PlanError(tr("Type the condition first."))
        if len(text) > MAX_LENGTH:
            raise PlanError(tr("This will not fit on a card: {most} characters at most.", most=MAX_LENGTH))
        house_rules = self._house_rules.value
        deck = (
            *house_rules.built_in_conditions(self._mode, *self._languages).values(),
            *house_rules.written_conditions(self._mode),
        )
        if word_key(text) in (word_key(held.text) for held in deck):
            raise PlanError(tr("The deck already has this condition."))
        if len(self._own) >= MOST_OWN:
            raise PlanError(tr("A deck takes at most {most} conditions of your own.", most=MOST_OWN))
        self.typed["text"] = ""
        self._keep([*self._own, {"text": text, "points": self._points}])

    def _switch(self, ids: set[str], on: bool) -> None:
        off = self._house_rules.value.switched_off
        self._house_rules.update(conditions_off=sorted(off - ids if on else off | ids))

    def _set_mode(self, mode: Mode) -> None:
        self._mode = mode
        self.refresh()

    def _set_points(self, points: int) -> None:
        self._points = points
        self.refresh()
