"""An evening on a clock that the test moves."""

from random import Random

from PySide6.QtCore import QTimer

from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.play.clock import TimeSource
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from tests.engine.small_games import record
from tests.patience import Patience


class Party:
    def __init__(self, path=None, seed=0, two_screens=True):
        self.now = self.wall = 1000.0
        self.database = Database(path)
        self.evening = Evening(self.database, Random(seed), TimeSource(lambda: self.now, lambda: self.wall))
        self.session, self.gate, self.planner = self.evening.session, self.evening.gate, self.evening.planner
        self.broadcast, self.library = self.evening.broadcast, self.evening.library
        self.session.set_two_screens(two_screens)
        self._patience = Patience(self.evening, self)
        self.cues = []
        self.broadcast.cue.connect(lambda cue: self.cues.append((cue, round(self.now - 1000, 2))))

    def open(self, moves="", **setup):
        """A small game, as in `small_games.record`."""
        self.evening.open(Game(record(moves, **setup)))
        return self

    def begin(self, **setup):
        """A small game with its first word just drawn."""
        return self.open(**setup).play("reveal", "start")

    def deal(self, players="ABCD", **plan):
        self.planner.update(**{"players": list(players), "owner": players[0], "word_language": "ru", **plan})
        self.evening.start_game()
        return self

    def play(self, *moves):
        for move in moves:
            self.session.play(move)
        return self

    def wait(self, seconds):
        """Let time pass, ticking when the session's own timer would, and once at the end."""
        timer = self.session.findChild(QTimer)
        while seconds > 0:
            step = min(seconds, max(timer.interval(), 1) / 1000) if timer.isActive() else seconds
            self.jump(step, step)
            seconds -= step
            self.session.tick()
        return self

    def aim(self):
        """Waits until a press is surely meant for what is on the screen. Keys never wait by themselves."""
        self._patience.take_aim(self.wait)
        return self

    def key(self, *controls):
        """Each named as in `control_key`. Space is “next”."""
        for control in controls:
            self.gate.key(control)
        return self

    def space(self):
        return self.key("next")

    def jump(self, monotonic, wall):
        self.now += monotonic
        self.wall += wall

    def finish_turn(self, guesses=99):
        """Guess up to so many words of a turn, give up if that is not all, and confirm."""
        self.play(*{"ready": ("reveal", "start"), "prepare": ("start",)}.get(self.state.phase, ()))
        while self.state.phase == "playing":
            self.play("guess" if self.state.current.guessed < guesses else "give_up")
        return self.play("confirm")

    def finish_game(self, guesses=99):
        while self.state.phase != "over":
            self.finish_turn(guesses)
        return self

    @property
    def state(self):
        return self.session.state

    @property
    def status(self):
        return self.broadcast.status

    @property
    def moves(self):
        return [move["do"] for move in self.session.game.moves if move["do"] != "tell"]

    @property
    def word(self):
        """What the laptop shows."""
        word = self.session.explainer.word
        return word and word.text

    @property
    def announced(self):
        return [slip.text for slip in self.broadcast.game.turn.slips if slip.text]

    @property
    def credits(self):
        return ["".join(slip.by) for slip in self.state.current.slips if slip.guessed]

    @property
    def played(self):
        """Every word of the confirmed turns, with its turn."""
        return [(turn, slip.word) for turn in self.state.history for slip in turn.slips]
