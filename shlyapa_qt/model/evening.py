"""The shared model: its parts, and the way from the set-up to a game and back."""

from random import Random

from PySide6.QtCore import QObject

from shlyapa_qt.engine.terms import Move
from shlyapa_qt.model.dealing.dealer import Dealer
from shlyapa_qt.model.extension import Extension
from shlyapa_qt.model.finale.ceremony import Ceremony
from shlyapa_qt.model.finale.chronicle import Chronicle
from shlyapa_qt.model.finale.retouching import Retoucher
from shlyapa_qt.model.games.kinds import describe
from shlyapa_qt.model.lesson import Lesson
from shlyapa_qt.model.lobby import Lobby
from shlyapa_qt.model.planning.house_rules import HouseRules
from shlyapa_qt.model.planning.planner import Planner
from shlyapa_qt.model.play.clock import TimeSource
from shlyapa_qt.model.play.hints import Hints
from shlyapa_qt.model.play.late_words import LateWords
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.presses.gate import Gate
from shlyapa_qt.model.public.changes import Changes
from shlyapa_qt.model.public.recap import missed_words
from shlyapa_qt.model.publisher import Publisher
from shlyapa_qt.model.roster import Roster
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.saving.recorder import Recorder
from shlyapa_qt.model.saving.settings import Settings
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.model.terms import Pause
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.games import SavedGame


class Evening(QObject):
    def __init__(self, database: Database, rng: Random, time: TimeSource) -> None:
        super().__init__()
        self.library = Library(database)
        self.settings = Stored(self.library, "settings", Settings())
        self.house_rules = Stored(self.library, "house", HouseRules())
        self.planner = Planner(self.library, rng)
        self.dealer = Dealer(self.library, self.house_rules, rng, time.wall)
        self.changes = changes = Changes()
        self.session = session = Session(changes, describe, self.dealer, time, self._after_a_move)
        chronicle = Chronicle(self.library, time.wall)
        self.ceremony = Ceremony(changes, session, chronicle)
        self.retoucher = Retoucher(self.library, session, chronicle, self.ceremony)
        self.hints = Hints(session, self.house_rules)
        self.gate = Gate(changes, session, self.house_rules)
        self.late_words = LateWords(session, self.planner, self.library)
        self.roster = Roster(changes, session, self.planner)
        self.extension = Extension(changes, session, self.planner, self.dealer)
        self.lesson = Lesson(changes, session, self.planner, self.dealer)
        self.lobby = Lobby(changes, self.planner, chronicle)
        self.publisher = Publisher(changes, session, self.gate, self.ceremony, self.lesson, self.lobby)
        self.broadcast = self.publisher.broadcast

        self.planner.changed.connect(self._follow_the_plan)
        self.house_rules.changed.connect(changes.note)
        changes.note()

    def unfinished_game(self) -> SavedGame | None:
        return next((game for game in self.library.games.newest_first(1) if not game.winners), None)

    def start_game(self) -> None:
        """Raises `PlanError` if the set-up is not complete."""
        plan, typing = self.planner.value, self.planner.typing
        with self.changes.together():
            self.open(Game(describe(plan.form.kind).dealing.deal(self.dealer, plan)))
            if plan.writes_words:
                self.late_words.wait_for(typing)
                self.planner.keep_written()

    def play_the_missed(self) -> None:
        """After a game of a list. Raises `PlanError` if too few players are left."""
        game = self.session.game
        self.roster.adopt(game.state)
        words = missed_words(game.state)
        length = self.session.description.dealing.length_of_a_drill(game, len(words))
        self.open(Game({**self.dealer.again_with(words, game, self.planner.value), **length}))

    def open(self, game: Game, saved_as: str | None = None) -> None:
        with self.changes.together():
            # The game that is left saves its clock first, or it would count as the latest.
            self.session.pause(Pause.OPENED)
            self.lesson.abandon()
            self.roster.meet(game.state)
            self.session.open(Recorder(self.library, game, saved_as))

    def reopen(self, saved_as: str) -> None:
        self.session.pause(Pause.OPENED)
        try:
            game = self.library.games.load(saved_as)
        finally:
            self.library.commit()  # Reading may have found the file damaged.
        self.open(game, saved_as)

    def back_to_setup(self) -> None:
        with self.changes.together():
            if recorder := self.lesson.real_game:
                self.roster.adopt(recorder.game.state)
            self.session.close()
            self.lesson.abandon()

    def close(self) -> None:
        self.changes.blockSignals(True)
        self.session.close()
        self.lesson.abandon()
        self.library.close()

    def _after_a_move(self, move: Move) -> None:
        """Part of the same press: nothing is published until all of this is done."""
        self.roster.follow(move)
        if move in (Move.CONFIRM, Move.JOIN):
            self.late_words.put_into_the_hat()
        self.lesson.follow(move)

    def _follow_the_plan(self) -> None:
        if self.session.recorder is None:
            self.changes.note()
