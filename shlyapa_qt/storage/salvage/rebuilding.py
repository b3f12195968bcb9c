"""Putting a new library in the place of a damaged one."""

import json
import sqlite3
from calendar import timegm
from pathlib import Path

from shlyapa_qt.engine import scoring
from shlyapa_qt.engine.fields import RecordError
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage import damage, schema
from shlyapa_qt.storage.salvage.wreck import Row, Wreck, opened, tables_of
from shlyapa_qt.storage.summary import summary_of
from shlyapa_qt.words.pack_format import parse_pack

_PARTS = ("setups", "moves", "strokes")  # The tables whose rows belong to a game.


def rebuild(library: Path) -> Path:
    """Where the damaged file is now. It is not moved until the new one is written."""
    with schema.drafting(library) as draft:
        with opened(library) as wreck:
            losses = _carry_over(wreck, draft)
        aside = damage.set_aside(library)
    damage.note(aside, losses)
    return aside


def _carry_over(wreck: Wreck, draft: sqlite3.Connection) -> damage.Losses:
    schema.migrate(draft, wreck.version)
    with draft:
        for table in tables_of(draft):
            _insert(draft, table, wreck.rows(table))
        for table in wreck.incomplete.intersection(_PARTS):
            _gather_strays(wreck, draft, table)
    schema.migrate(draft)
    with draft:
        _drop_garbled_packs(wreck, draft)
        return _mend_games(wreck, draft)


def _insert(draft: sqlite3.Connection, table: str, rows: list[Row]) -> None:
    for row in rows:
        draft.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _gather_strays(wreck: Wreck, draft: sqlite3.Connection, table: str) -> None:
    """One bad page near the root cuts off every game. Only those still listed are wanted, and not deleted ones."""
    listed = {id_ for (id_,) in draft.execute("SELECT id FROM games")}
    _insert(draft, table, [row for row in wreck.strays(table) if row[0] in listed])
    count = f"SELECT count(*) FROM {table}"  # Answered by the table's index.
    if wreck.ask(count) == draft.execute(count).fetchall():
        wreck.incomplete.remove(table)


def _drop_garbled_packs(wreck: Wreck, draft: sqlite3.Connection) -> None:
    for id_, text in draft.execute("SELECT id, entries FROM packs").fetchall():
        try:
            list(parse_pack(text))
        except ValueError:
            draft.execute("DELETE FROM packs WHERE id = ?", (id_,))
            wreck.incomplete.add("packs")


def _mend_games(wreck: Wreck, draft: sqlite3.Connection) -> damage.Losses:
    """A game lies in four tables, and any of them may have lost its part."""
    every_id = "SELECT id FROM games UNION SELECT game FROM setups UNION SELECT game FROM moves"
    ids = [id_ for (id_,) in draft.execute(every_id)]
    _drop_what_follows_a_gap(draft, "moves", within="game")
    _drop_what_follows_a_gap(draft, "strokes", within="game, slip")
    cut = lost = 0
    for id_ in ids:
        whole = _has_every_move(wreck, draft, id_)
        if whole and draft.execute("SELECT 1 FROM games JOIN setups ON game = id WHERE id = ?", (id_,)).fetchone():
            continue
        game = _replayed(draft, id_)
        if game and (game.moves or whole):
            # With no count to go by, a game that still ends as its line says is taken to be whole.
            cut += not (whole or (whole is None and _ends_as_listed(draft, id_, game)))
            _list_anew(draft, id_, game)
        else:
            lost += 1
            draft.execute("DELETE FROM games WHERE id = ?", (id_,))
    for table in _PARTS:
        draft.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")
    return damage.Losses(len(ids) - lost, cut, lost, sorted(wreck.incomplete))


def _drop_what_follows_a_gap(draft: sqlite3.Connection, table: str, within: str) -> None:
    places = f"SELECT rowid AS row, row_number() OVER (PARTITION BY {within} ORDER BY number) - 1 AS place, number"
    draft.execute(f"DELETE FROM {table} WHERE rowid IN (SELECT row FROM ({places} FROM {table}) WHERE number != place)")


def _has_every_move(wreck: Wreck, draft: sqlite3.Connection, id_: str) -> bool | None:
    """The table's index counts the lost moves too. None if that is lost as well."""
    count = "SELECT count(*) FROM moves WHERE game = ?"
    written = wreck.ask(count, id_)
    if written is None:
        return None if "moves" in wreck.incomplete else True
    return written == draft.execute(count, (id_,)).fetchall()


def _replayed(draft: sqlite3.Connection, id_: str) -> Game | None:
    try:
        [(setup,)] = draft.execute("SELECT setup FROM setups WHERE game = ?", (id_,))
        moves = draft.execute("SELECT move FROM moves WHERE game = ? ORDER BY number", (id_,))
        return Game({**json.loads(setup), "moves": [json.loads(move) for (move,) in moves]})
    except (RecordError, ValueError, TypeError):
        return None


def _ends_as_listed(draft: sqlite3.Connection, id_: str, game: Game) -> bool:
    listed = draft.execute("SELECT 1 FROM games WHERE id = ? AND summary = ?", (id_, summary_of(game))).fetchone()
    return bool(listed and scoring.winners(game.state))


def _list_anew(draft: sqlite3.Connection, id_: str, game: Game) -> None:
    # A game that has lost its line goes by its day, and within the day by the order of writing.
    [order] = draft.execute("SELECT rowid FROM setups WHERE game = ?", (id_,)).fetchone()
    began = timegm(game.day.timetuple())
    draft.execute(
        "INSERT OR IGNORE INTO games (id, summary, time_used, touched) VALUES (?, '', 0, ?)", (id_, began + order)
    )
    draft.execute("UPDATE games SET summary = ?, time_used = ? WHERE id = ?", (summary_of(game), game.time_used, id_))
    # The drawing of a word that is back in the hat would give it away.
    draft.execute("DELETE FROM strokes WHERE game = ? AND slip >= ?", (id_, game.state.drawn))
