"""The switches of the rulebook, and the way to the company's own cards."""

from collections.abc import Sequence

from shlyapa_qt.i18n import tr
from shlyapa_qt.model import captions
from shlyapa_qt.ui.desk import Desk
from shlyapa_qt.ui.sheets.box import BoxSheet
from shlyapa_qt.ui.sheets.conditions import ConditionsSheet
from shlyapa_qt.ui.sheets.sheet import Sheet
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, grid
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import Switch


class VariantsSheet(Sheet):
    designed_width = 1100

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, desk.evening.planner.changed, desk.evening.house.changed)

    def title(self) -> str:
        return tr("Rule variants")

    def body(self) -> Sequence[Item]:
        planner, house = self.evening.planner, self.evening.house

        def switch(variant: str, name: str, line: str) -> Switch:
            obstacle, on = planner.value.obstacle(variant), variant in planner.value.active_variants
            return Switch(name, obstacle or line, on, lambda _: planner.toggle("variants", variant), not obstacle)

        note = tr("Half as much time again for every card.")
        pace = Switch(tr("Relaxed pace"), note, house.value.relaxed, lambda on: house.update(relaxed=on))
        return [grid([*(switch(variant, *words) for variant, words in captions.variants().items()), pace], 2)]

    def buttons(self) -> Sequence[Item]:
        return (
            Button(tr("Our own conditions"), lambda: ConditionsSheet(self.desk).open(), icon="zap", height=54),
            Button(tr("Cards and times"), lambda: BoxSheet(self.desk).open(), icon="layers", height=54),
            STRETCH,
            self.main_button(tr("Done")),
        )
