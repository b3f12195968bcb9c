"""Saved games. Moves and strokes are rows in the record's own JSON, so there is one format to migrate."""

import json
import time
from collections import defaultdict
from datetime import date
from typing import Any, NamedTuple

from shlyapa_qt.engine import scoring
from shlyapa_qt.engine.fields import RecordError
from shlyapa_qt.i18n import tr
from shlyapa_qt.records.files import to_json
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database


class SavedGame(NamedTuple):
    id: str
    day: date
    scores: list[tuple[str, int]]  # Labels, the highest total first.
    winners: list[str]  # Empty while the game is unfinished.
    turns: int


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def newest_first(self, limit: int = -1) -> list[SavedGame]:
        games = []
        for id_, text in self._database.read("SELECT id, summary FROM games ORDER BY touched DESC LIMIT ?", limit):
            try:
                summary = json.loads(text)
                scores = [(label, score) for label, score in summary["scores"]]
                day = date.fromisoformat(summary["day"])
                games.append(SavedGame(id_, day, scores, summary["winners"], summary["turns"]))
            except (ValueError, TypeError, KeyError):
                games.append(SavedGame(id_, date.today(), [], [], 0))
        return games

    def load(self, id_: str) -> Game:
        read = self._database.read
        try:
            [(head, time_used)] = read("SELECT head, time_used FROM games WHERE id = ?", id_)
            moves = [json.loads(row[0]) for row in read("SELECT move FROM moves WHERE game = ? ORDER BY number", id_)]
            sheets: dict[int, list[Any]] = defaultdict(list)
            for slip, stroke in read("SELECT slip, stroke FROM strokes WHERE game = ? ORDER BY slip, number", id_):
                sheets[slip].append(json.loads(stroke))
            drawings = [{"slip": slip, "strokes": strokes} for slip, strokes in sheets.items()]
            record = {**json.loads(head), "moves": moves, "time_used": time_used, "drawings": drawings}
        except (ValueError, TypeError):
            raise RecordError(tr("This saved game is damaged and cannot be opened.")) from None
        if self._database.set_aside and not read("SELECT 1 FROM games WHERE id = ?", id_):
            raise RecordError(self._database.damage_report)
        return Game(record)

    def add(self, id_: str, game: Game) -> None:
        self.delete(id_)
        self._database.write("INSERT INTO games VALUES (?, ?, '', 0, 0)", id_, to_json(game.head))
        for number in range(len(game.moves)):
            self._write_move(id_, game, number)
        for slip, strokes in game.drawings.items():
            for number in range(len(strokes)):
                self._write_stroke(id_, game, slip, number)
        self.touch(id_, game)

    def add_last_move(self, id_: str, game: Game) -> None:
        self._write_move(id_, game, len(game.moves) - 1)
        self.touch(id_, game)

    def add_last_stroke(self, id_: str, game: Game, slip: int) -> None:
        self._write_stroke(id_, game, slip, len(game.drawings[slip]) - 1)

    def drop_undone_strokes(self, id_: str, game: Game, slip: int) -> None:
        sql = "DELETE FROM strokes WHERE game = ? AND slip = ? AND number >= ?"
        self._database.write(sql, id_, slip, len(game.drawings[slip]))

    def touch(self, id_: str, game: Game) -> None:
        """Keep the time used and the library's line about this game, and make it the latest."""
        state = game.state
        scores = sorted(scoring.scores(state).items(), key=lambda item: -item[1])
        summary = {
            "day": game.day.isoformat(),
            "scores": [(state.side_label(side), score) for side, score in scores],
            "winners": [state.side_label(side) for side in scoring.winners(state)],
            "turns": len(state.history),
        }
        # Later than every other game even if the computer's clock was set back.
        touched = "max(?, (SELECT max(touched) FROM games) + 0.001)"
        sql = f"UPDATE games SET summary = ?, time_used = ?, touched = {touched} WHERE id = ?"
        self._database.write(sql, to_json(summary), game.time_used, time.time(), id_, replaces=("touch", id_))

    def delete(self, id_: str) -> None:
        self._database.write("DELETE FROM games WHERE id = ?", id_)
        self._database.write("DELETE FROM moves WHERE game = ?", id_)
        self._database.write("DELETE FROM strokes WHERE game = ?", id_)

    def _write_move(self, id_: str, game: Game, number: int) -> None:
        self._database.write("REPLACE INTO moves VALUES (?, ?, ?)", id_, number, to_json(game.moves[number]))

    def _write_stroke(self, id_: str, game: Game, slip: int, number: int) -> None:
        stroke = to_json(game.drawings[slip][number])
        self._database.write("REPLACE INTO strokes VALUES (?, ?, ?, ?)", id_, slip, number, stroke)
