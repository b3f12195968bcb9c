"""Saved games. Moves and strokes are rows in the record's own JSON, so there is one format to migrate."""

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import NamedTuple
from weakref import WeakKeyDictionary

from shlyapa_qt.drawing.strokes import Stroke, stroke_from_json
from shlyapa_qt.engine.fields import RecordError
from shlyapa_qt.i18n import tr
from shlyapa_qt.records.files import to_json
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.summary import summary_of


class SavedGame(NamedTuple):
    id: str
    day: date
    scores: list[tuple[str, int]]  # Labels, the highest total first.
    winners: list[str]  # Empty while the game is unfinished.
    turns: int
    form: str = ""  # As its record names it, or else its kind.


def new_id() -> str:
    return os.urandom(16).hex()


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        # The latest game, and all that the disk may lag behind, oldest first. Memory is the truth about these.
        self._held: dict[str, Game] = {}
        self._deleted: set[str] = set()
        self._unsaved: dict[str, Game] = {}  # Changed since the last commit, oldest first.
        self._stamps: dict[str, float] = {}  # Each game's `touched`, as it was last read or written here.
        self._copies: WeakKeyDictionary[Game, str] = WeakKeyDictionary()  # Those that had to take a new id.
        self._set_aside = database.set_aside
        database.rescuers.append(self._rescue)
        database.guards.append(self._as_the_only_writer)

    @property
    def unsaved(self) -> list[Game]:
        """Those that the disk lags behind, oldest first."""
        return list(self._unsaved.values())

    def newest_first(self, limit: int = -1) -> list[SavedGame]:
        most = limit + len(self._deleted) if limit >= 0 else -1
        rows = self._database.read("SELECT id, summary FROM games ORDER BY touched DESC LIMIT ?", most)
        games = [_listed(id_, summary_of(game)) for id_, game in reversed(self._held.items())]
        games += [_listed(id_, text) for id_, text in rows if id_ not in self._held and id_ not in self._deleted]
        return games[:limit] if limit >= 0 else games

    def load(self, id_: str) -> Game:
        if id_ in self._held:
            return self._held[id_]
        read, set_aside = self._database.read, self._database.set_aside
        try:
            sql = "SELECT setup, time_used, touched FROM games JOIN setups ON game = id WHERE id = ?"
            [(setup, time_used, stamp)] = read(sql, id_)
            record = {**json.loads(setup), "time_used": time_used}
            moves = [json.loads(row[0]) for row in read("SELECT move FROM moves WHERE game = ? ORDER BY number", id_)]
            sheets = {drawing["slip"]: drawing for drawing in record.get("drawings", ())}
            for slip, stroke in read("SELECT slip, stroke FROM strokes WHERE game = ? ORDER BY slip, number", id_):
                sheets.setdefault(slip, {"slip": slip, "strokes": []})["strokes"].append(json.loads(stroke))
        except (ValueError, TypeError, KeyError):
            if self._database.set_aside == set_aside:
                raise RecordError(tr("This saved game is damaged and cannot be opened.")) from None
        if self._database.set_aside != set_aside:
            return self.load(id_)  # From the library that has taken the damaged one's place.
        self._stamps[id_] = stamp
        return Game({**record, "moves": moves, "drawings": list(sheets.values())})

    def exists(self, id_: str) -> bool:
        if id_ in self._held or id_ in self._deleted:
            return id_ in self._held
        return bool(self._database.read("SELECT 1 FROM games WHERE id = ?", id_))

    def strokes(self, id_: str, slip: int) -> tuple[Stroke, ...]:
        """One drawing, without replaying its game. A damaged one is a clean sheet."""
        if id_ in self._held:
            return self._held[id_].strokes(slip)
        rows = self._database.read("SELECT stroke FROM strokes WHERE game = ? AND slip = ? ORDER BY number", id_, slip)
        try:
            return tuple(stroke_from_json(json.loads(text)) for (text,) in rows)
        except (ValueError, TypeError):
            return ()

    def add(self, id_: str, game: Game) -> None:
        self._copies.pop(game, None)
        self._write_whole(id_, game)

    def add_last_move(self, id_: str, game: Game) -> None:
        self._write_move(self._copies.get(game, id_), game, len(game.moves) - 1)
        self.touch(id_, game)

    def add_last_stroke(self, id_: str, game: Game, slip: int) -> None:
        id_ = self._copies.get(game, id_)
        self._write_stroke(id_, game, slip, len(game.drawings[slip]) - 1)
        self._hold(id_, game)

    def drop_undone_strokes(self, id_: str, game: Game, slip: int) -> None:
        id_ = self._copies.get(game, id_)
        self._write(
            "DELETE FROM strokes WHERE game = ? AND slip = ? AND number >= ?", id_, slip, len(game.drawings[slip])
        )
        self._hold(id_, game)

    def touch(self, id_: str, game: Game) -> None:
        """Keep the time used and the library's line about this game, and make it the latest."""
        self._write_line(self._copies.get(game, id_), game)

    def delete(self, id_: str) -> None:
        self._forget(id_)
        self._deleted.add(id_)
        self._erase(id_)

    @contextmanager
    def _as_the_only_writer(self, connection: sqlite3.Connection) -> Iterator[None]:
        """Moves are added only to a game that stands in the file as we left it. Every write changes its `touched`."""
        for id_, game in list(self._unsaved.items()):
            if id_ in self._stamps:
                found = connection.execute("SELECT touched FROM games WHERE id = ?", (id_,)).fetchone()
                if found is None:
                    self._write_whole(id_, game)
                elif found[0] != self._stamps[id_]:
                    # Another app has played on. Its game stays as it is, and ours goes on as a copy.
                    self._forget(id_)
                    self._copies[game] = new_id()
                    self._write_whole(self._copies[game], game)
        stamps = {}
        [latest] = connection.execute("SELECT CAST(ifnull(max(touched), 0) AS REAL) FROM games").fetchone()
        for id_ in self._unsaved:
            # Later than every other game even if the computer's clock was set back.
            latest = stamps[id_] = max(time.time(), latest + 0.001)
            sql = "UPDATE games SET touched = ? WHERE id = ?"
            self._database.write(sql, latest, id_, replaces=("stamp", id_), about=id_)
        yield
        self._stamps.update(stamps)
        self._unsaved.clear()

    def _hold(self, id_: str, game: Game) -> None:
        if id_ in self._deleted:
            return
        self._unsaved.pop(id_, None)
        self._unsaved[id_] = game
        self._held = dict(self._unsaved)

    def _forget(self, id_: str) -> None:
        self._database.discard(id_)
        for by_id in (self._held, self._unsaved, self._stamps):
            by_id.pop(id_, None)

    def _rescue(self) -> None:
        if self._database.set_aside != self._set_aside:
            self._set_aside = self._database.set_aside
            self._stamps.clear()  # It was the salvage that changed the games, and no other app.
        for id_, game in list(self._held.items()):
            self._write_whole(id_, game)

    def _write(self, sql: str, id_: str, *parameters: object) -> None:
        self._database.write(sql, id_, *parameters, about=id_)

    def _erase(self, id_: str) -> None:
        self._database.discard(id_)
        self._write("DELETE FROM games WHERE id = ?", id_)
        self._write("DELETE FROM setups WHERE game = ?", id_)
        self._write("DELETE FROM moves WHERE game = ?", id_)
        self._write("DELETE FROM strokes WHERE game = ?", id_)

    def _write_whole(self, id_: str, game: Game) -> None:
        self._erase(id_)
        self._write("INSERT INTO games VALUES (?, '', 0, 0)", id_)
        self._write("INSERT INTO setups VALUES (?, ?)", id_, to_json({**game.head, "drawings": game.drawing_notes()}))
        for number in range(len(game.moves)):
            self._write_move(id_, game, number)
        for slip, strokes in game.drawings.items():
            for number in range(len(strokes)):
                self._write_stroke(id_, game, slip, number)
        self._write_line(id_, game)

    def _write_line(self, id_: str, game: Game) -> None:
        sql = "UPDATE games SET summary = ?, time_used = ? WHERE id = ?"
        self._database.write(sql, summary_of(game), game.time_used, id_, replaces=("line", id_), about=id_)
        self._hold(id_, game)

    def _write_move(self, id_: str, game: Game, number: int) -> None:
        self._write("REPLACE INTO moves VALUES (?, ?, ?)", id_, number, to_json(game.moves[number]))

    def _write_stroke(self, id_: str, game: Game, slip: int, number: int) -> None:
        self._write("REPLACE INTO strokes VALUES (?, ?, ?, ?)", id_, slip, number, to_json(game.drawings[slip][number]))


def _listed(id_: str, text: str) -> SavedGame:
    try:
        summary = json.loads(text)
        scores = [(label, score) for label, score in summary["scores"]]
        form = str(summary.get("form") or summary.get("game") or "")
        return SavedGame(id_, date.fromisoformat(summary["day"]), scores, summary["winners"], summary["turns"], form)
    except (ValueError, TypeError, KeyError):
        return SavedGame(id_, date.today(), [], [], 0)
