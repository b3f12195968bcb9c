"""Making a new library, and bringing an old one up to date by the `steps`."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from shlyapa_qt.storage.steps import STEPS


def latest_version() -> int:
    return len(STEPS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """All the way, or not at all."""
    to = to or latest_version()
    if version_of(connection) >= to:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again, because another app may have migrated it before the lock was ours.
        for version in range(max(version_of(connection), 0), to):
            STEPS[version](connection)
            connection.execute(f"PRAGMA user_version = {version + 1}")


def create(path: Path) -> None:
    with drafting(path) as draft:
        migrate(draft)


@contextmanager
def drafting(path: Path) -> Iterator[sqlite3.Connection]:
    """A new library appears whole or not at all, so one with no bytes is always a damaged one."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode = MEMORY")
            yield connection
            connection.execute("PRAGMA journal_mode = WAL")
        if not path.exists():
            # A log that has outlived its library would be replayed into this one.
            for suffix in ("-wal", "-shm"):
                Path(f"{path}{suffix}").unlink(missing_ok=True)
            draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
