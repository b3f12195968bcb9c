"""One player of the set-up: their name and team, whether they are a child, and whether they start."""

from collections.abc import Sequence
from functools import partial

from shlyapa_qt.i18n import tr
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.questions import AskText
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, grid
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import Switch, radio_icon


class PlayerDialog(Dialog):
    designed_width = 680
    scene_bound = True

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context, context.evening.planner.changed)
        self._planner, self._name = context.evening.planner, name

    def refresh(self) -> None:
        """A guest may rename themselves, or leave, from their phone."""
        if self._name not in self._planner.value.players and self.context.overlay.top is self:
            self.dismiss()
        else:
            super().refresh()

    def title(self) -> str:
        return self._name

    def body(self) -> Sequence[Item]:
        planner, plan, name = self._planner, self._planner.value, self._name
        child = tr("Gets easy words with pictures, and everyone plays words that a child can guess.")
        return (
            Switch(tr("A child"), child, name in plan.children, partial(planner.mark_child, name)),
            Switch(
                tr("Owns the hat and starts"),
                tr("Otherwise the first player is picked at random."),
                plan.owner == name,
                lambda on: planner.update(owner=name if on else ""),
            ),
            grid(map(self._team, range(plan.teams)), min(plan.teams, 4), 6) if plan.teams else None,
        )

    def buttons(self) -> Sequence[Item]:
        return (
            Button(tr("Remove"), partial(self._planner.remove_player, self._name), icon="x", height=54),
            Button(tr("Rename"), self._ask_for_a_name, icon="pencil-line", height=54),
            STRETCH,
            self.main_button(tr("Done")),
        )

    def _team(self, team: int) -> Button:
        plan = self._planner.value
        on, move = plan.team(self._name) == team, partial(self._planner.move_to_team, self._name, team)
        tint = theme.team_tint(team) if on else ""
        return Button(plan.team_name(team), move, "choice", icon=radio_icon(on), checked=on, size=17, tint=tint)

    def _ask_for_a_name(self) -> None:
        def rename(text: str) -> None:
            self._name = self._planner.rename_player(self._name, text)

        AskText(self.context, tr("Rename"), self._name, rename).open()
