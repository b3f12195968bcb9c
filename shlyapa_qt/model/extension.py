"""Making the open game longer: more words, more turns, a play-off. Each raises `PlanError` if it finds no words."""

from collections.abc import Iterable

from shlyapa_qt.engine import order
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.moves.host import tied_sides
from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.model.dealing.dealer import Dealer, adding, required
from shlyapa_qt.model.planning.planner import Planner
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.public.changes import Changes


class Extension:
    def __init__(self, changes: Changes, session: Session, planner: Planner, dealer: Dealer) -> None:
        self._changes, self._session, self._planner, self._dealer = changes, session, planner, dealer

    @property
    def can_add_round(self) -> bool:
        return self._session.description.can_add_round(self._session.view)

    def add_words(self) -> None:
        """A fresh handful."""
        dealing, game = self._session.description.dealing, self._session.game
        self._play(adding(required(dealing.fresh_words(self._dealer, game, self._planner.value.mix))))

    def supply_turns(self, turns: int) -> None:
        dealing, game = self._session.description.dealing, self._session.game
        self._play(dealing.moves_for_more_turns(self._dealer, game, self._planner.value.mix, turns))

    def one_more_round(self) -> None:
        """In a game that lasts as long as its supplies, more of them is all that it takes."""
        session = self._session
        with self._changes.together():
            self.supply_turns(len(order.able_sides(session.state)))
            if session.state.phase == Phase.OVER or session.state.last_round:
                session.play(Move.ONE_MORE_ROUND)

    def play_off(self) -> None:
        if tied := tied_sides(self._session.state):
            with self._changes.together():
                self.supply_turns(len(tied))
                self._session.play(Move.PLAY_OFF)

    def use_paper(self, on: bool) -> None:
        with self._changes.together():
            if not on and not self._session.state.hat:
                self.add_words()
            self._session.play(Move.PAPER, on=on)

    def _play(self, moves: Iterable[Json]) -> None:
        with self._changes.together():
            for move in moves:
                self._session.play(**move)
