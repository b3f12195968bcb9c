"""The people of the open game, and what the plan of the next one learns from it."""

from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Move, Presence
from shlyapa_qt.model.planning.plan import checked_name
from shlyapa_qt.model.planning.planner import Planner
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.public.changes import Changes


class Roster:
    def __init__(self, changes: Changes, session: Session, planner: Planner) -> None:
        self._changes, self._session, self._planner = changes, session, planner
        self._labels: dict[str, str] = {}  # What the plan calls the players of the open game.

    def meet(self, state: State) -> None:
        self._labels = {player.name: player.label for player in state.players}

    def follow(self, move: Move) -> None:
        """At once, so that a set-up after a restart has the latecomers and the new names, and no word that was seen."""
        state = self._session.state
        if move in (Move.JOIN, Move.RENAME, Move.STATUS, Move.TRANSFER) and not self._session.status.practice:
            self.adopt(state)
        if state.turn:
            self._planner.strike_off(slip.word for slip in state.turn.given)

    def adopt(self, state: State) -> None:
        """With those who came, and without those who left."""
        staying = [player for player in state.players if player.status != Presence.LEFT]
        team_of = {state.player(name).label: n for n, team in enumerate(state.teams) for name in team.members}
        before = self._labels
        self.meet(state)
        self._planner.rename_authors({label: self._labels.get(name, label) for name, label in before.items()})
        self._planner.adopt(
            players=[player.label for player in staying],
            children=[player.label for player in staying if player.child],
            teams=[team.label for team in state.teams],
            team_of=team_of,
        )

    def add_latecomer(self, text: str, after: str, team: str | None, child: bool) -> None:
        session, players = self._session, self._session.state.players
        label = name = checked_name(text, [player.label for player in players])
        # A name is a permanent id, and somebody who was renamed may still hold this one.
        while any(player.name == name for player in players):
            name += "'"
        extras = {"label": label if label != name else None, "team": team, "child": child}
        with self._changes.together():
            session.play(Move.JOIN, player=name, after=after, **{key: value for key, value in extras.items() if value})
            notices, dealing = [session.status.notice], session.description.dealing
            for move in dealing.moves_for_a_newcomer(session.game, self._planner.value, session.state.player(name)):
                session.play(**move)
                notices.append(session.status.notice)
            session.announce(". ".join(notices))
