"""Saved games. Moves and strokes are rows in the record's own JSON, so there is one format to migrate."""

import json
import time
from datetime import date
from typing import NamedTuple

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
        # The latest game, and all that the disk may lag behind, oldest first. Memory is the truth about these.
        self._held: dict[str, Game] = {}
        self._deleted: set[str] = set()
        database.rescuers.append(self._rescue)

    def newest_first(self, limit: int = -1) -> list[SavedGame]:
        most = limit + len(self._deleted) if limit >= 0 else -1
        rows = self._database.read("SELECT id, summary FROM games ORDER BY touched DESC LIMIT ?", most)
        games = [_listed(id_, _summary(game)) for id_, game in reversed(self._held.items())]
        games += [_listed(id_, text) for id_, text in rows if id_ not in self._held and id_ not in self._deleted]
        return games[:limit] if limit >= 0 else games

    def load(self, id_: str) -> Game:
        if id_ in self._held:
            return self._held[id_]
        read, set_aside = self._database.read, self._database.set_aside
        try:
            [(setup, time_used)] = read("SELECT setup, time_used FROM games JOIN setups ON game = id WHERE id = ?", id_)
            record = {**json.loads(setup), "time_used": time_used}
            moves = [json.loads(row[0]) for row in read("SELECT move FROM moves WHERE game = ? ORDER BY number", id_)]
            sheets = {drawing["slip"]: drawing for drawing in record.get("drawings", ())}
            for slip, stroke in read("SELECT slip, stroke FROM strokes WHERE game = ? ORDER BY slip, number", id_):
                sheets.setdefault(slip, {"slip": slip, "strokes": []})["strokes"].append(json.loads(stroke))
        except (ValueError, TypeError, KeyError):
            raise RecordError(tr("This saved game is damaged and cannot be opened.")) from None
        if self._database.set_aside != set_aside:
            raise RecordError(self._database.damage_report)
        return Game({**record, "moves": moves, "drawings": list(sheets.values())})

    def add(self, id_: str, game: Game) -> None:
        self._hold(id_, game)
        self._erase(id_)
        setup = {**game.head, "drawings": game.drawing_notes()}
        self._database.write("INSERT INTO games VALUES (?, '', 0, 0)", id_)
        self._database.write("INSERT INTO setups VALUES (?, ?)", id_, to_json(setup))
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
        if id_ in self._deleted:
            return
        self._hold(id_, game)
        # Later than every other game even if the computer's clock was set back.
        touched = "max(?, (SELECT max(touched) FROM games) + 0.001)"
        sql = f"UPDATE games SET summary = ?, time_used = ?, touched = {touched} WHERE id = ?"
        self._database.write(sql, _summary(game), game.time_used, time.time(), id_, replaces=("touch", id_))

    def delete(self, id_: str) -> None:
        self._held.pop(id_, None)
        self._deleted.add(id_)
        self._erase(id_)

    def _hold(self, id_: str, game: Game) -> None:
        if self._database.keeps_up:
            self._held.clear()
        self._held.pop(id_, None)
        self._held[id_] = game

    def _rescue(self) -> None:
        for id_, game in list(self._held.items()):
            self.add(id_, game)

    def _erase(self, id_: str) -> None:
        self._database.write("DELETE FROM games WHERE id = ?", id_)
        self._database.write("DELETE FROM setups WHERE game = ?", id_)
        self._database.write("DELETE FROM moves WHERE game = ?", id_)
        self._database.write("DELETE FROM strokes WHERE game = ?", id_)

    def _write_move(self, id_: str, game: Game, number: int) -> None:
        self._database.write("REPLACE INTO moves VALUES (?, ?, ?)", id_, number, to_json(game.moves[number]))

    def _write_stroke(self, id_: str, game: Game, slip: int, number: int) -> None:
        stroke = to_json(game.drawings[slip][number])
        self._database.write("REPLACE INTO strokes VALUES (?, ?, ?, ?)", id_, slip, number, stroke)


def _summary(game: Game) -> str:
    state = game.state
    scores = sorted(scoring.scores(state).items(), key=lambda item: -item[1])
    summary = {
        "day": game.day.isoformat(),
        "scores": [(state.side_label(side), score) for side, score in scores],
        "winners": [state.side_label(side) for side in scoring.winners(state)],
        "turns": len(state.history),
    }
    return to_json(summary)


def _listed(id_: str, text: str) -> SavedGame:
    try:
        summary = json.loads(text)
        scores = [(label, score) for label, score in summary["scores"]]
        return SavedGame(id_, date.fromisoformat(summary["day"]), scores, summary["winners"], summary["turns"])
    except (ValueError, TypeError, KeyError):
        return SavedGame(id_, date.today(), [], [], 0)
