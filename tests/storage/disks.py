"""Sample files, and disks that fail. Permissions would prove nothing, because tests may run as root."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from shlyapa_qt.storage.folders import library_path

VERSIONS = Path(__file__).parent / "versions"  # Files as released versions wrote them. Never edit one.


def use_sample(name):
    library_path().parent.mkdir()
    shutil.copyfile(VERSIONS / f"{name}.sqlite3", library_path())


def dump(path):
    """The rows of each table."""
    with closing(sqlite3.connect(path)) as connection:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}


class Disk:
    """Every connection, open or new, meets the `trouble` that is set."""

    def __init__(self, monkeypatch):
        self.trouble = None
        self._connect = sqlite3.connect
        self._connections = []
        monkeypatch.setattr(sqlite3, "connect", self._connected)

    def _connected(self, *arguments, **options):
        self._connections.append(self._connect(*arguments, **options))
        self._apply(self._connections[-1])
        return self._connections[-1]

    def become(self, trouble):
        """One of "full", "read-only" and None."""
        self.trouble = trouble
        for connection in self._connections:
            try:
                self._apply(connection)
            except sqlite3.ProgrammingError:  # Closed by now.
                continue

    def _apply(self, connection):
        connection.execute(f"PRAGMA query_only = {self.trouble == 'read-only'}")
        connection.execute(f"PRAGMA max_page_count = {1 if self.trouble == 'full' else 10**9}")
