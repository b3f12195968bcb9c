"""What the room is shown while a game is being set up."""

from shlyapa_qt.model.finale.chronicle import Chronicle
from shlyapa_qt.model.planning.planner import Planner
from shlyapa_qt.model.public.broadcast import Entrant, Invitation
from shlyapa_qt.model.public.changes import Changes


class Lobby:
    def __init__(self, changes: Changes, planner: Planner, chronicle: Chronicle) -> None:
        self._changes, self._planner, self._chronicle = changes, planner, chronicle
        self.resuming = False  # The host is being asked whether to continue the last game.
        self.invitation: Invitation | None = None
        self.invitation_on_stage: Invitation | None = None

    def set_resuming(self, resuming: bool) -> None:
        self.resuming = resuming
        self._changes.note()

    def invite(self, invitation: Invitation | None, *, on_stage: bool = True) -> None:
        shown = invitation if on_stage else None
        if (invitation, shown) != (self.invitation, self.invitation_on_stage):
            self.invitation, self.invitation_on_stage = invitation, shown
            self._changes.note()

    def entrants(self) -> tuple[Entrant, ...]:
        plan = self._planner.value
        totals, awaited = self._chronicle.points_of(plan.players), self._planner.awaited
        return tuple(
            Entrant(
                name=name,
                team=plan.team_name(plan.team(name)) if plan.teams else "",
                team_number=plan.team(name) if plan.teams else 0,
                starts=name == plan.owner,
                ready=name not in awaited if plan.writes_words else None,
                total=totals.get(name.casefold()),
            )
            for name in plan.players
        )
