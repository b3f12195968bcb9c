"""Writes the open game to the library as it happens: moves, strokes, the clock and the words that came up."""

from shlyapa_qt.drawing.strokes import Stroke
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.games import new_id

# A running clock is saved once it has moved this far: every heartbeat does so, and few key presses have to.
TIME_STEP_SECONDS = 0.45


class Recorder:
    def __init__(self, library: Library, game: Game, id_: str | None = None, *, saved: bool = True) -> None:
        """With no id the game is new to the library. A practice turn is not `saved`."""
        self.game = game
        self.id = (id_ or new_id()) if saved else None
        self._library = library
        self._time_saved = game.time_used
        if id_ is None:
            self._save_whole()
        else:
            library.games.touch(id_, game)
        library.commit()

    def _save_whole(self) -> None:
        if self.id:
            self._library.games.add(self.id, self.game)

    def play(self, move: Json) -> None:
        drawn, unplayed = self.game.state.drawn, len(self.game.state.unplayed)
        self.game.play(move)
        state = self.game.state
        if self.id:
            self._library.games.add_last_move(self.id, self.game)
            self._time_saved = self.game.time_used
        if state.drawn > drawn and not state.paper:
            for slip in state.current.given:
                if slip.serial >= drawn:
                    self._library.word_store.mark_seen(slip.word.text)
        for index in range(unplayed, len(state.unplayed)):
            self._library.word_store.mark_seen(state.unplayed[index].text)
        self._library.commit_unless_failing()

    def keep_time(self, used: float, running: bool = False) -> None:
        self.game.time_used = used
        if self.id and abs(used - self._time_saved) > (TIME_STEP_SECONDS if running else 0):
            self._time_saved = used
            self._library.games.touch(self.id, self.game)
            self._library.commit_unless_failing()

    def add_stroke(self, serial: int, stroke: Stroke) -> None:
        self.game.add_stroke(serial, stroke)
        if self.id:
            self._library.games.add_last_stroke(self.id, self.game, serial)
            self._library.commit_unless_failing()

    def remove_stroke(self, serial: int) -> None:
        self.game.drawings[serial].pop()
        if self.id:
            self._library.games.drop_undone_strokes(self.id, self.game, serial)
            self._library.commit_unless_failing()
