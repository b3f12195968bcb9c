"""The first tables."""

import sqlite3

_TABLES = """
    CREATE TABLE games (id TEXT PRIMARY KEY, summary TEXT NOT NULL, time_used REAL NOT NULL, touched REAL NOT NULL);
    CREATE INDEX games_by_time ON games (touched);
    CREATE TABLE setups (game TEXT PRIMARY KEY, setup TEXT NOT NULL);
    CREATE TABLE moves (game TEXT NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL, PRIMARY KEY (game, number));
    CREATE TABLE strokes (
        game TEXT NOT NULL, slip INTEGER NOT NULL, number INTEGER NOT NULL, stroke TEXT NOT NULL,
        PRIMARY KEY (game, slip, number)
    );
    CREATE TABLE seen (word TEXT PRIMARY KEY, number INTEGER NOT NULL);
    CREATE TABLE banned (word TEXT PRIMARY KEY);
    CREATE TABLE packs (id TEXT PRIMARY KEY, name TEXT NOT NULL, language TEXT NOT NULL, entries TEXT NOT NULL);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
"""


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in _TABLES.split(";"):
        connection.execute(statement)
