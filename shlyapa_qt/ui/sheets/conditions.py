"""The blank cards: the company writes its own conditions, and switches built-in ones off."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from shlyapa_qt.engine.values import MODES
from shlyapa_qt.i18n import language, signed, tr
from shlyapa_qt.model import captions
from shlyapa_qt.model.house import condition_id
from shlyapa_qt.model.plan import PlanError
from shlyapa_qt.records.box import printed_conditions
from shlyapa_qt.ui.desk import Desk
from shlyapa_qt.ui.sheets.questions import Confirm
from shlyapa_qt.ui.sheets.sheet import Sheet
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, Panel, grid, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import Switch, choices, stepper
from shlyapa_qt.words.text import tidy, word_key

MAX_LENGTH = 90
MOST_OWN = 100
POINTS = range(1, 10)


class ConditionsSheet(Sheet):
    designed_width = 1140

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, desk.evening.house.changed)
        self._house = desk.evening.house
        self._mode, self._points = MODES[0], 2

    def title(self) -> str:
        return tr("Our own conditions")

    def body(self) -> Sequence[Item]:
        printed = [
            Switch(
                f"{signed(c.points)}  {c.text}",
                "",
                id_ not in self._house.value.conditions_off,
                partial(self._switch, id_),
            )
            for index, c in enumerate(printed_conditions(language())[self._mode])
            for id_ in [condition_id(self._mode, index)]
        ]
        own = [
            Panel(
                row(
                    (Line(f"{signed(item['points'])}  {item['text']}", 19, face="strong"), 1),
                    Button(
                        tr("Delete"),
                        partial(self._keep, [c for c in self._own if c is not item]),
                        "flat",
                        icon="trash-2",
                        bare=True,
                        height=38,
                    ),
                    margin=6,
                ),
                radius=14,
            )
            for item in self._own
        ]
        writing = row(
            (self.field("text", tr("A new condition, such as “Standing on one leg”"), self._try_to_add), 1),
            stepper(tr("Points"), signed(self._points), self._points, POINTS, self._set_points),
            Button(tr("Add"), self._try_to_add, icon="plus"),
        )
        modes = choices({mode: captions.mode_name(mode) for mode in MODES}, self._mode, self._set_mode)
        return modes, writing, grid([*reversed(own), *printed], 2, 8)

    def buttons(self) -> Sequence[Item]:
        reset = Button(tr("Reset"), self._ask_to_reset, icon="rotate-ccw", height=54)
        return reset, STRETCH, self.main_button(tr("Done"))

    def _ask_to_reset(self) -> None:
        reset = partial(self._house.update, own_conditions={}, conditions_off=[])
        words = tr("Your own conditions will be deleted, and the built-in ones switched back on.")
        Confirm(self.desk, tr("Reset the conditions?"), words, tr("Reset"), reset).open()

    def proceed(self) -> None:
        """A condition that was typed but not added is not lost."""
        if not tidy(self.typed["text"]) or self.attempt(self._add):
            self.dismiss()

    @property
    def _own(self) -> list[dict[str, Any]]:
        return self._house.value.own_conditions.get(self._mode, [])

    def _keep(self, conditions: list[dict[str, Any]]) -> None:
        self._house.update(own_conditions={**self._house.value.own_conditions, self._mode: conditions})

    def _try_to_add(self) -> None:
        self.attempt(self._add)

    def _add(self) -> None:
        text = tidy(self.typed["text"])
        if not text:
            raise PlanError(tr("Type the condition first."))
        if len(text) > MAX_LENGTH:
            raise PlanError(tr("This will not fit on a card: {most} characters at most.", most=MAX_LENGTH))
        if word_key(text) in (word_key(held.text) for held in self._house.value.conditions(language())[self._mode]):
            raise PlanError(tr("The deck already has this condition."))
        if len(self._own) >= MOST_OWN:
            raise PlanError(tr("A deck takes at most {most} conditions of your own.", most=MOST_OWN))
        self.typed["text"] = ""
        self._keep([*self._own, {"text": text, "points": self._points}])

    def _switch(self, id_: str, on: bool) -> None:
        others = [other for other in self._house.value.conditions_off if other != id_]
        self._house.update(conditions_off=others if on else [*others, id_])

    def _set_mode(self, mode: str) -> None:
        self._mode = mode
        self.refresh()

    def _set_points(self, points: int) -> None:
        self._points = points
        self.refresh()
