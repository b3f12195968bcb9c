"""People come and go between turns."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from shlyapa_qt.engine.terms import Move, Presence
from shlyapa_qt.engine.views import PlayerView, SideView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.plan import checked_name
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.dialogs.questions import AskText, Pick
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import CENTRE
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, Panel, column, grid, heading, hint, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import Switch, choices
from shlyapa_qt.ui.widgets.scale import px


class PeopleDialog(Dialog):
    designed_width = 1000
    scene_bound = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.evening.broadcast.changed)

    def title(self) -> str:
        return tr("Players")

    def body(self) -> Sequence[Item]:
        view = self.evening.broadcast.game
        teams = [Button(side.label, partial(self._rename_team, side), icon="pencil-line") for side in view.sides]
        return (
            hint(tr("Whoever sits out or leaves keeps their points and their number, and can come back.")),
            grid(teams, len(teams)) if view.in_teams else None,
            column(*map(self._line, view.players), gap=6),
        )

    def buttons(self) -> Sequence[Item]:
        late = Button(tr("Add a player"), lambda: LateDialog(self.context).open(), icon="user-plus", height=54)
        skip = partial(self.attempt, partial(self.evening.session.play, Move.SKIP), then_close=True)
        return (
            late,
            Button(tr("Skip the turn"), skip, icon="skip-forward", height=54),
            STRETCH,
            self.main_button(tr("Done")),
        )

    def _line(self, player: PlayerView) -> Panel:
        view, play = self.evening.broadcast.game, self.evening.session.play
        number = Line(str(player.number), 18, theme.colours.accent, "display", CENTRE)
        number.setFixedWidth(px(40))
        statuses = {Presence.PLAYING: tr("Plays"), Presence.SITTING_OUT: tr("Sits out"), Presence.LEFT: tr("Leaves")}
        team = None
        if player.team:
            team = Button(
                view.side_named(player.team).label, partial(self._move, player), icon="arrow-left-right", height=42
            )
            team.setFixedWidth(px(180))
        line = row(
            number,
            (Line(player.label, 20, face="strong"), 1),
            Button(tr("Rename"), partial(self._rename, player), "flat", icon="pencil-line", bare=True, height=42),
            team,
            choices(
                statuses,
                player.status,
                lambda status: self.attempt(partial(play, Move.STATUS, player=player.name, status=status)),
                42,
            ),
            margin=6,
        )
        return Panel(line, radius=16)

    def _rename(self, player: PlayerView) -> None:
        others = [other.label for other in self.evening.broadcast.game.players if other != player]
        self._ask_name(player.label, others, player=player.name)

    def _rename_team(self, team: SideView) -> None:
        others = [other.label for other in self.evening.broadcast.game.sides if other.name != team.name]
        self._ask_name(team.label, others, team=team.name)

    def _ask_name(self, current: str, taken: list[str], **whose: str) -> None:
        def rename(text: str) -> None:
            self.evening.session.play(Move.RENAME, label=checked_name(text, taken), **whose)

        AskText(self.context, tr("New name"), current, rename).open()

    def _move(self, player: PlayerView) -> None:
        teams = {side.name: side.label for side in self.evening.broadcast.game.sides if side.name != player.team}
        transfer = partial(self.evening.session.play, Move.TRANSFER, player=player.name)
        Pick(self.context, tr("To which team?"), player.label, teams, lambda team: transfer(team=team)).open()


class LateDialog(Dialog):
    designed_width = 860
    scene_bound = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        view = self.evening.broadcast.game
        self._after = view.players[-1].name
        playing = Counter(player.team for player in view.players if player.status == Presence.PLAYING)
        self._team = min((side.name for side in view.sides), key=playing.__getitem__) if view.in_teams else None
        self._child = False

    def title(self) -> str:
        return tr("Add a player")

    def body(self) -> Sequence[Item]:
        view = self.evening.broadcast.game
        if view.in_teams:
            question, options, chosen, field = (
                tr("To which team?"),
                {s.name: s.label for s in view.sides},
                self._team,
                "_team",
            )
        else:
            question, options, chosen, field = (
                tr("Plays after:"),
                {p.name: p.label for p in view.players},
                self._after,
                "_after",
            )
        places = [
            Button(label, partial(self._choose, field, name), "choice", checked=name == chosen, height=44)
            for name, label in options.items()
        ]
        child = Switch(
            tr("A child"), tr("Gets words from the children's pack."), self._child, partial(self._choose, "_child")
        )
        return (
            self.field("name", tr("Name of a new player"), self.proceed),
            heading(question, 18),
            grid(places, 4, 6),
            child,
        )

    def buttons(self) -> Sequence[Item]:
        return STRETCH, self.main_button(tr("Add"))

    def proceed(self) -> None:
        add = partial(self.evening.roster.add_latecomer, self.typed["name"], self._after, self._team, self._child)
        self.attempt(add, then_close=True)

    def _choose(self, field: str, value: object) -> None:
        setattr(self, field, value)
        self.refresh()
