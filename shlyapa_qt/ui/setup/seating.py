"""The players as they sit, or in their teams."""

import math
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtWidgets import QLayout, QWidget

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.plan import checked_name
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.questions import AskText
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import Easel
from shlyapa_qt.ui.paint.geometry import Box
from shlyapa_qt.ui.setup import doors
from shlyapa_qt.ui.setup.player_chip import PlayerChip
from shlyapa_qt.ui.widgets.basics import STRETCH, Scroll, column, grid, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.painted import Painted
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt
from shlyapa_qt.ui.widgets.scale import px

_GAP = 5
_ROWS = 4  # As many as are in view.


class Seating(Rebuilt):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._planner = context, context.evening.planner
        self._places: dict[QWidget, tuple[int, str]] = {}  # The team of each chip and heading, and a chip's player.

    def shows(self) -> object:
        plan = self._planner.value
        return plan.players, plan.children, plan.owner, plan.teams, plan.team_of, plan.team_names

    def build(self) -> QLayout:
        plan, self._places = self._planner.value, {}
        if not plan.players:
            body: QWidget | QLayout = Painted(_invitation)
        elif plan.teams:
            body = self._teams()
        else:
            body = column(self._chips(plan.players, 2 if len(plan.players) <= 2 * _ROWS else 3, 44), STRETCH)
        self._scroll = Scroll(body)
        return column(self._scroll)

    def show_player(self, name: str) -> None:
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for widget, (_, player) in self._places.items():
            if player == name:
                self._scroll.ensureWidgetVisible(widget, 0, 0)

    def _teams(self) -> QLayout:
        plan = self._planner.value
        across = plan.teams if plan.teams <= 4 else math.ceil(plan.teams / math.ceil(plan.teams / 4))
        within = 2 if plan.teams == 2 and plan.largest_side > _ROWS else 1
        lines = []
        for first in range(0, plan.teams, across):
            teams = range(first, first + across)
            lines.append(row(*((self._team(n, within) if n < plan.teams else column(), 1) for n in teams), gap=10))
        return column(*lines, STRETCH, gap=8)

    def _team(self, team: int, columns: int) -> QLayout:
        plan = self._planner.value
        label, tint = f"{plan.team_name(team)}: {len(plan.members(team))}", theme.team_tint(team)
        name = Button(label, partial(self._rename, team), icon="pencil-line", height=30, size=15, tint=tint)
        self._places[name] = team, ""
        return column(grid([name], 1), self._chips(plan.members(team), columns, 36), STRETCH, gap=4)

    def _chips(self, names: list[str], columns: int, height: float) -> QLayout:
        plan, chips = self._planner.value, []
        for name in names:
            chip = PlayerChip(
                plan,
                name,
                height,
                open_card=partial(doors.player, self._context, name),
                step=partial(self._step, name),
                carried=self._keep_in_sight,
                dropped=partial(self._drop, name),
            )
            self._places[chip] = plan.team(name), name
            chips.append(chip)
        return grid(chips, columns, 4 if plan.teams else _GAP)

    def _step(self, name: str, by: int) -> None:
        plan = self._planner.value
        mates = plan.members(plan.team(name))
        if 0 <= (place := mates.index(name) + by) < len(mates):
            self._planner.move_player(name, plan.players.index(mates[place]))

    def _drop(self, name: str, point: QPoint) -> None:
        def distance(widget: QWidget) -> int:
            box = widget.geometry()
            across = max(box.left() - point.x(), 0, point.x() - box.right())
            return across + max(box.top() - point.y(), 0, point.y() - box.bottom())

        plan = self._planner.value
        team, other = self._places[min(self._places, key=distance)]
        if team != plan.team(name):
            self._planner.move_to_team(name, team)
        elif other:
            self._planner.move_player(name, plan.players.index(other))

    def _keep_in_sight(self, point: QPoint) -> None:
        self._scroll.ensureVisible(0, point.y(), 0, px(30))

    def _rename(self, team: int) -> None:
        plan = self._planner.value
        taken = [plan.team_name(other) for other in range(plan.teams) if other != team]

        def rename(text: str) -> None:
            self._planner.name_team(team, checked_name(text, taken))

        AskText(self._context, tr("Name of the team"), plan.team_name(team), rename).open()


def _invitation(easel: Easel, box: Box) -> None:
    colours, middle = theme.colours, box.h / 2
    easel.icon("arrow-up", box.w / 2, middle - 76, 40, colours.accent)
    easel.text(box.band(middle - 40, 40), tr("Start with the names"), 24, colours.text, "display")
    words = tr("Type the names in the order in which people sit, pressing Enter after each. You can also paste a list.")
    easel.text(box.band(middle + 4, 76, 40), words, 18, colours.muted)
