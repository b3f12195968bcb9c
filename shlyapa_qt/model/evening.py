"""The shared model. An evening goes from the set-up to a game and back, with a lesson on the way if wanted."""

from dataclasses import asdict
from random import Random

from PySide6.QtCore import QObject, QTimer

from shlyapa_qt.engine import order, piece_json
from shlyapa_qt.engine.moves.host import tied_sides
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Move, Phase, Presence
from shlyapa_qt.engine.values import MIN_PLAYERS, Word
from shlyapa_qt.engine.variants import Variant
from shlyapa_qt.engine.viewing import public_view
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.dealing.condition_dealer import ConditionDealer
from shlyapa_qt.model.dealing.dealer import Dealer
from shlyapa_qt.model.dealing.kinds import KINDS
from shlyapa_qt.model.finale.ceremony import Ceremony
from shlyapa_qt.model.finale.chronicle import Chronicle
from shlyapa_qt.model.finale.retouching import Retoucher
from shlyapa_qt.model.planning.house_rules import HouseRules
from shlyapa_qt.model.planning.plan import PlanError, checked_name
from shlyapa_qt.model.planning.planner import Planner
from shlyapa_qt.model.play.clock import TimeSource
from shlyapa_qt.model.play.late_words import LateWords
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.presses.gate import Gate
from shlyapa_qt.model.public.broadcast import Briefing, Broadcast, Guest
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.saving.recorder import Recorder
from shlyapa_qt.model.saving.settings import Settings
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.model.terms import Cue, Pause, Place
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.games import SavedGame

LESSON_PAGES = 6
LESSON_PAGE_MS = 10_000


class Evening(QObject):
    def __init__(self, database: Database, rng: Random, time: TimeSource) -> None:
        super().__init__()
        self.library = Library(database)
        self.settings = Stored(self.library, "settings", Settings())
        self.house_rules = Stored(self.library, "house", HouseRules())
        self.planner = Planner(self.library, rng)
        self._conditions = ConditionDealer(self.library, self.house_rules, rng)
        self.dealer = Dealer(self.library.word_store, self.house_rules, self._conditions, rng)
        self.broadcast = Broadcast()
        self.session = Session(self.broadcast, self.dealer, rng, time)
        self._chronicle = Chronicle(self.library, time.wall)
        self.ceremony = Ceremony(self.broadcast, self.session, self._chronicle)
        self.retoucher = Retoucher(self.library, self.session, self._chronicle, self.ceremony)
        self.late_words = LateWords(self.session, self.planner, self.library)
        self.gate = Gate(self.session, self.house_rules)
        self._interrupted: Recorder | None = None  # The game that waits for a lesson or a practice turn to end.
        self._labels: dict[str, str] = {}  # What the plan calls the players of the open game.
        self._page_timer = QTimer(self, singleShot=True, interval=LESSON_PAGE_MS)
        self._page_timer.timeout.connect(self.next_page)
        self.planner.changed.connect(self.refresh_lobby)
        self.ceremony.act_changed.connect(self.gate.follow)
        self.broadcast.cue.connect(self._remember_condition)
        self.broadcast.cue.connect(self._follow_company)
        self.broadcast.cue.connect(self._strike_off_own_words)
        self.broadcast.cue.connect(self._end_practice_after_its_turn)
        self.refresh_lobby()

    def unfinished_game(self) -> SavedGame | None:
        return next((game for game in self.library.games.newest_first(1) if not game.winners), None)

    def set_resuming(self, resuming: bool) -> None:
        self.broadcast.resuming = resuming
        self.refresh_lobby()

    def start_game(self) -> None:
        """Raises `PlanError` if the set-up is not complete."""
        plan, typing = self.planner.value, self.planner.typing
        self.open(Game(KINDS[plan.form.kind].deal(self.dealer, plan)))
        if self.planner.value.writes_words:
            self.late_words.wait_for(typing)
            self.planner.keep_written()

    def open(self, game: Game, saved_as: str | None = None) -> None:
        # The game that is left saves its clock first, or it would count as the latest.
        self.session.pause(Pause.OPENED)
        self._interrupted = None
        self._page_timer.stop()
        self._labels = _labels_in(game.state)
        self.session.open(Recorder(self.library, game, saved_as))

    def reopen(self, saved_as: str) -> None:
        self.session.pause(Pause.OPENED)
        try:
            game = self.library.games.load(saved_as)
        finally:
            self.library.commit()  # Reading may have found the file damaged.
        self.open(game, saved_as)

    def back_to_setup(self) -> None:
        """The company is kept as it stands now, with those who came and without those who left."""
        self._adopt_company()
        self._interrupted = None
        self.refresh_lobby()
        self._go(Place.SETUP)

    def _follow_company(self, cue: Move | Cue) -> None:
        """At once, so that a set-up after a restart has the latecomers and the new names too."""
        if cue in (Move.JOIN, Move.RENAME, Move.STATUS, Move.TRANSFER):
            self._adopt_company()

    def _adopt_company(self) -> None:
        if recorder := self.real_game:
            state = recorder.game.state
            staying = [player for player in state.players if player.status != Presence.LEFT]
            labels = [player.label for player in staying]
            team_of = {state.player(name).label: n for n, team in enumerate(state.teams) for name in team.members}
            before, self._labels = self._labels, _labels_in(state)
            self.planner.rename_authors({label: self._labels.get(name, label) for name, label in before.items()})
            self.planner.adopt(
                players=labels,
                children=[player.label for player in staying if player.child],
                teams=[team.label for team in state.teams],
                team_of=team_of,
            )

    def _go(self, place: Place) -> None:
        self.session.close()
        self._page_timer.stop()
        self.broadcast.place = place
        self.broadcast.changed.emit()

    def refresh_lobby(self) -> None:
        plan = self.planner.value
        totals, awaited = self._chronicle.points_of(plan.players), self.planner.awaited
        self.broadcast.lobby = tuple(
            Guest(
                name=name,
                team=plan.team_name(plan.team(name)) if plan.teams else "",
                team_number=plan.team(name) if plan.teams else 0,
                starts=name == plan.owner,
                ready=name not in awaited if plan.writes_words else None,
                total=totals.get(name.casefold()),
            )
            for name in plan.players
        )
        if self.broadcast.place == Place.SETUP:
            self.broadcast.changed.emit()

    @property
    def can_start_lesson(self) -> bool:
        """From the set-up or between turns, and never on top of a practice turn."""
        return self.session.recorder is None or (self.session.state.phase == Phase.READY and not self._practising)

    @property
    def _practising(self) -> bool:
        return self.broadcast.status.practice

    @property
    def real_game(self) -> Recorder | None:
        return self._interrupted or (None if self._practising else self.session.recorder)

    @property
    def briefing(self) -> Briefing:
        """The game that the lesson and the help are about: the open one, or else the one that is being set up."""
        if recorder := self.real_game:
            view = public_view(recorder.game.state)
            return Briefing(view.kind, view.in_teams, view.pace.stages, view.pace.skips)
        plan = self.planner.value
        rules = plan.rules
        return Briefing(plan.form.kind, bool(plan.teams), tuple(rules.get("stages", ())), rules.get("skips", 0))

    def start_lesson(self) -> None:
        if not self.can_start_lesson:
            return
        self._interrupted = self.real_game
        self.broadcast.lesson_page, self.broadcast.briefing = 0, self.briefing
        self._go(Place.LESSON)
        self._page_timer.start()

    def next_page(self) -> None:
        """The last page stays up: it offers a practice turn."""
        if self.broadcast.place == Place.LESSON and self.broadcast.lesson_page < LESSON_PAGES - 1:
            self.broadcast.lesson_page += 1
            self._page_timer.start()
            self.broadcast.changed.emit()

    def previous_page(self) -> None:
        """Whoever turns back wants to read, so the pages stop turning by themselves."""
        if self.broadcast.place == Place.LESSON and self.broadcast.lesson_page:
            self.broadcast.lesson_page -= 1
            self._page_timer.stop()
            self.broadcast.changed.emit()

    def start_practice(self) -> None:
        if not self.can_start_lesson:
            return
        self._interrupted = self.real_game
        game = self._interrupted.game if self._interrupted else None
        names = self.planner.value.players
        if game:
            names = [game.state.player(name).label for name in order.present(game.state)]
        names = names if len(names) >= MIN_PLAYERS else [tr("Player {n}", n=number) for number in (1, 2)]
        record = KINDS[self.briefing.kind].practice(self.dealer, self.planner.value, names, game)
        self._page_timer.stop()
        self.session.open(Recorder(self.library, Game(record), saved=False))

    def end_lesson(self) -> None:
        if self.broadcast.place != Place.LESSON and not self._practising:
            return
        recorder, self._interrupted = self._interrupted, None
        self._page_timer.stop()
        if recorder:
            self.session.open(recorder)
        else:
            self._go(Place.SETUP)

    def _end_practice_after_its_turn(self, cue: Move | Cue) -> None:
        if self._practising and (cue == Move.CONFIRM or self.session.state.phase == Phase.OVER):
            self.end_lesson()

    def _remember_condition(self, cue: Move | Cue) -> None:
        if cue == Move.CONDITION:
            turn = self.session.state.current
            self._conditions.mark_seen(turn.mode, turn.conditions[-1])

    def _strike_off_own_words(self) -> None:
        if self.session.recorder and (turn := self.session.state.turn):
            self.planner.strike_off(slip.word for slip in (*turn.slips, *turn.waiting))

    def add_late_player(self, text: str, after: str, team: str | None, child: bool) -> None:
        players = self.session.state.players
        label = name = checked_name(text, [player.label for player in players])
        # A name is a permanent id, and somebody who was renamed may still hold this one.
        while any(player.name == name for player in players):
            name += "'"
        extras = {"label": label if label != name else None, "team": team, "child": child}
        self.session.play(Move.JOIN, player=name, after=after, **{key: value for key, value in extras.items() if value})
        variants = {*self.session.state.variants, Variant.GENTLE_CHILDREN}
        if child and self.planner.value.gentle_children and not any(player.child for player in players):
            joined = self.broadcast.status.notice
            if self.session.attempt(Move.RULES, variants=sorted(map(str, variants))):
                self.session.publisher.tell(f"{joined}. {self.broadcast.status.notice}", self.session.now())
                self.session.tick()

    def add_cards(self, count: int) -> None:
        cards = self.dealer.more_cards(self.session.game, count)
        self.session.play(Move.ADD_CARDS, cards=[asdict(card) for card in cards])
        if not self.session.state.paper:
            self._add(self.dealer.words_for_cards(self.session.game, cards, self.planner.value.mix))

    def add_words(self) -> None:
        """A fresh handful. Raises `PlanError` if there is none."""
        if not self._add(self.session.kind.fresh_words(self.dealer, self.session.game, self.planner.value.mix)):
            raise PlanError(tr("The chosen packs have no more words. A new game puts the played ones back."))

    def _add(self, words: list[Word]) -> int:
        if words:
            self.session.play(Move.ADD_WORDS, words=[piece_json.word_json(word) for word in words])
        return len(words)

    @property
    def can_add_round(self) -> bool:
        """Not to a game that lasts until its words have been guessed in every stage."""
        view = self.broadcast.game
        open_ended = view.turns_left is None and view.phase != Phase.OVER
        return self.session.kind.has_cards or not (view.pace.repeats_words or open_ended)

    def one_more_round(self) -> None:
        """In a game to the end of the deck, that is one more card for every side."""
        if not self.session.state.has_words:
            self.add_words()
        if self.session.kind.has_cards:
            self.add_cards(len(order.able_sides(self.session.state)))
        if self.session.state.phase == Phase.OVER or self.session.state.last_round:
            self.session.play(Move.ONE_MORE_ROUND)

    def play_off(self) -> None:
        """Raises `PlanError` if no words can be found for it."""
        if not (tied := tied_sides(self.session.state)):
            return
        if self.session.kind.has_cards:
            if not self.session.state.has_words:
                self.add_words()
            self.add_cards(len(tied))
        self.session.play(Move.PLAY_OFF)

    def use_paper(self, on: bool) -> None:
        if not on and not self.session.state.hat:
            self.add_words()
        self.session.play(Move.PAPER, on=on)

    def close(self) -> None:
        self.session.close()
        self._page_timer.stop()
        self.library.close()


def _labels_in(state: State) -> dict[str, str]:
    return {player.name: player.label for player in state.players}
