"""Who plays: the names, the teams, and companies that were saved."""

from functools import partial

from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLayout

from shlyapa_qt.engine.values import MIN_TEAM
from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.planning.companies import Companies
from shlyapa_qt.model.planning.plan import Plan, PlanError, split_names
from shlyapa_qt.model.planning.planner import Planner
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.setup import doors
from shlyapa_qt.ui.setup.seating import Seating
from shlyapa_qt.ui.widgets.basics import Field, Line, Panel, column, heading, row, text
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import choices
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt
from shlyapa_qt.ui.widgets.scale import px


class PlayersPanel(Panel):
    def __init__(self, context: Context, companies: Companies, typed: str) -> None:
        self._planner = context.evening.planner
        self._top, self._seating, self._sides = _Top(context, companies), Seating(context), _Sides(self._planner)
        self.name = _NameField(tr("Name of a new player"), self.add_typed, 46)
        self.name.setText(typed)
        self._complaint = text("", theme.colours.penalty, 16, "strong")
        self._add = Button(tr("Add"), self.add_typed, "choice", icon="plus", key="Enter", height=46, size=17)
        entry = row((self.name, 1), self._add, gap=6)
        body = column(self._top, entry, self._complaint, (self._seating, 1), self._sides, gap=8)
        body.setContentsMargins(px(20), px(12), px(20), px(14))
        super().__init__(body)
        self._complaint.hide()
        self._add.setVisible(bool(typed))
        self.name.textEdited.connect(self._complaint.hide)
        self.name.textChanged.connect(lambda typed: self._add.setVisible(bool(typed)))

    def refresh(self) -> None:
        for part in (self._top, self._seating, self._sides):
            part.refresh()

    def add_typed(self) -> bool:
        """Names that are refused stay in the field."""
        refused, reason, added = [], "", ""
        for name in split_names(self.name.text()) or ([] if self._planner.value.players else [""]):
            try:
                added = self._planner.add_player(name)
            except PlanError as error:
                refused.append(name)
                reason = reason or str(error)
        self.name.setFocus()
        self.name.setText(", ".join(refused))
        self._complaint.setText(reason)
        self._complaint.setVisible(bool(reason))
        if added:
            self._seating.show_player(added)
        return not refused


class _NameField(Field):
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would select a half-typed name whenever the window comes back, for the next key to wipe."""
        super().focusInEvent(event)
        self.deselect()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A pasted list is taken at once."""
        names = split_names(QGuiApplication.clipboard().text()) if event.matches(QKeySequence.StandardKey.Paste) else []
        if len(names) > 1 and self._submit:
            self.insert(", " * bool(self.text()) + ", ".join(names))
            self._submit()
        else:
            super().keyPressEvent(event)


class _Top(Rebuilt):
    def __init__(self, context: Context, companies: Companies) -> None:
        super().__init__()
        self._context, self._companies = context, companies

    def shows(self) -> object:
        return len(self._context.evening.planner.value.players), self._companies.value

    def build(self) -> QLayout:
        companies, count = self._companies, len(self._context.evening.planner.value.players)
        small = partial(Button, look="flat", height=36, size=16)
        last = None
        if count:
            last = small(tr("Clear the list"), companies.clear, icon="x")
        elif companies.put_aside:
            last = small(tr("Bring them back"), partial(companies.call_back, companies.put_aside[0]), icon="undo-2")
        shelf = small(tr("Companies"), partial(doors.companies, self._context, companies), icon="users")
        return row(
            heading(tr("Who's playing"), 21),
            (Line(str(count) if count else "", 19, theme.colours.muted, "strong"), 1),
            shelf if count or companies.saved or companies.put_aside else None,
            last,
            gap=10,
        )


class _Sides(Rebuilt):
    def __init__(self, planner: Planner) -> None:
        super().__init__()
        self._planner = planner

    def shows(self) -> object:
        plan = self._planner.value
        return len(plan.players), plan.teams, plan.form, plan.owner

    def build(self) -> QLayout:
        plan, deal = self._planner.value, self._planner.deal_teams
        if not plan.players:
            return column()
        formats = _formats(plan)
        again = Button(tr("Deal the teams again"), partial(deal, plan.teams), icon="shuffle", bare=True, height=40)
        teams = row((choices(formats, plan.teams, self._choose, 40), 1), again if plan.teams else None, gap=6)
        return column(Line(_advice(plan), 15, theme.colours.muted), teams if len(formats) > 1 else None, gap=4)

    def _choose(self, teams: int) -> None:
        """A second press must not undo what the host has arranged by hand."""
        if teams != self._planner.value.teams:
            self._planner.deal_teams(teams)


def _formats(plan: Plan) -> dict[int, str]:
    """By the number of teams."""
    sides, count = plan.description.sides, len(plan.players)
    most = min(count // MIN_TEAM, 4 if count >= 16 else 3) if sides.teams_on_offer else 0
    pairs = count // MIN_TEAM if sides.fixed_pairs and count >= 4 * MIN_TEAM else 0
    numbers = sorted({*range(2, most + 1), plan.teams, pairs} - {0})
    names = {n: tr("Fixed pairs") if n == pairs else trn("{n} team", "{n} teams", n) for n in numbers}
    if len(numbers) > 3:  # The row has no room to say "teams" each time.
        names |= {n: str(n) for n in numbers[1:] if n != pairs}
    return {0: sides.without_teams, **names}


def _advice(plan: Plan) -> str:
    if plan.teams:
        return tr("Names can be dragged. To mark a child, press the name.")
    press = tr("To mark a child, press the name.")
    if plan.suggested_teams and plan.description.sides.suggests_teams:
        return f"{press} {trn('We suggest {n} team.', 'We suggest {n} teams.', plan.suggested_teams)}"
    first = tr("{name} starts.", name=plan.owner) if plan.owner else tr("The first player is picked at random.")
    return f"{press} {first}"
