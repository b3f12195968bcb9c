"""The SQLite file. It never raises: what cannot be written now waits, in order, for the next commit."""

import os
import sqlite3
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from shlyapa_qt.i18n import tr
from shlyapa_qt.storage import damage, schema
from shlyapa_qt.storage.flusher import Flusher

# A lock held by another program must not freeze the game.
_LOCK_WAIT_SECONDS = 0.05
# SQLite quotes damaged bytes in its messages, which Python then fails to decode.
_TROUBLE = (sqlite3.Error, OSError, UnicodeDecodeError)


class _Statement(NamedTuple):
    sql: str
    parameters: Sequence[object]
    about: Hashable


class Database:
    def __init__(self, path: Path | None) -> None:
        """With no path, nothing is kept after the run."""
        self.path = path
        self._connection: sqlite3.Connection | None = None
        self._opened: os.stat_result | None = None
        # Only the log: closing a second handle on the database itself would drop SQLite's locks.
        self._flusher = Flusher(Path(f"{path}-wal")) if path else None
        self._pending: dict[Hashable, _Statement] = {}
        self._failure: Exception | None = None
        self._newer = False
        self.set_aside: Path | None = None
        # Called once the file is set aside or gone, to write what is still in memory to the new one.
        self.rescuers: list[Callable[[], None]] = []
        # Entered in each commit while nobody else can write, and left when it is over. They may change what waits.
        self.guards: list[Callable[[sqlite3.Connection], AbstractContextManager[None]]] = []

    @property
    def behind(self) -> bool:
        return bool(self._pending)

    @property
    def warning(self) -> str:
        """Why nothing is being saved, or an empty string."""
        if self._newer:
            return tr("The saved games come from a newer version of the app; update it to open them and to save.")
        if self._failure is None:
            return ""
        if getattr(self._failure, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL:
            return tr("The disk is full. The game goes on, and will be saved as soon as there is room.")
        return tr("The disk cannot be written to. The game goes on, and will be saved as soon as it can.")

    @property
    def damage_report(self) -> str:
        return damage.report(self.set_aside) if self.set_aside else ""

    def read(self, sql: str, *parameters: object) -> list[Any]:
        if self.path is not None and self._connection is None and not _exists(self.path):
            return []
        try:
            connection = self._connect()
            return connection.execute(sql, parameters).fetchall() if connection else []
        except _TROUBLE as error:
            self._fail(error)
        return self._read_only(sql, parameters)

    def write(self, sql: str, *parameters: object, replaces: Hashable = None, about: Hashable = None) -> None:
        """Queue a statement. One with the same `replaces` that is still waiting is dropped."""
        key = object() if replaces is None else replaces
        self._pending.pop(key, None)
        self._pending[key] = _Statement(sql, parameters, about)

    def discard(self, about: Hashable) -> None:
        """Drop the waiting statements that were written with this `about`."""
        self._pending = {key: statement for key, statement in self._pending.items() if statement.about != about}

    def commit(self) -> None:
        # The second try goes to a new file, if the first found the old one damaged.
        for _ in range(2):
            if not self._pending:
                return
            try:
                if connection := self._connect():
                    self._write_pending(connection)
            except _TROUBLE as error:
                if not self._fail(error):
                    return
            else:
                self._pending.clear()
                self._failure = None
                if self._flusher and self._connection:
                    self._flusher.flush_soon()

    def close(self) -> None:
        self.commit()
        self._disconnect()

    def _write_pending(self, connection: sqlite3.Connection) -> None:
        with ExitStack() as guards, connection:
            connection.execute("BEGIN IMMEDIATE")
            for guard in self.guards:
                guards.enter_context(guard(connection))
            for sql, parameters, _ in self._pending.values():
                connection.execute(sql, parameters)

    def _look_at_the_file(self, path: Path) -> None:
        """SQLite would go on writing to a file that another process has set aside or deleted."""
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            schema.create(path)
        found = path.stat()
        if not found.st_size:
            raise damage.Emptied
        opened, self._opened = self._opened, found
        if opened and not os.path.samestat(opened, found):
            self._disconnect()
            self._rescue()

    def _connect(self) -> sqlite3.Connection | None:
        if self.path is not None and not self._newer:
            self._look_at_the_file(self.path)
        if self._connection is None and not self._newer:
            if self.path is not None:
                # Asked read-only, so that a newer release's file stays exactly as it is.
                self._newer = any(
                    row[0] > schema.latest_version() for row in self._read_only("PRAGMA user_version", ())
                )
            if not self._newer:
                self._connection = sqlite3.connect(self.path or ":memory:", timeout=_LOCK_WAIT_SECONDS)
                # Asked again, because a lock may have kept the first answer back.
                self._newer = schema.version_of(self._connection) > schema.latest_version()
            if self._newer:
                self._disconnect()
            elif self._connection is not None:
                self._connection.execute("PRAGMA journal_mode = WAL")
                # A commit outlives the app at once, and a power cut as soon as the flusher has run.
                self._connection.execute("PRAGMA synchronous = NORMAL")
                # On macOS a plain flush stops at the drive's cache, and a power cut in a checkpoint damages the file.
                self._connection.execute("PRAGMA checkpoint_fullfsync = ON")
                schema.migrate(self._connection)
        return self._connection

    def _read_only(self, sql: str, parameters: Sequence[object]) -> list[Any]:
        if self.path is None:
            return []
        # From Python 3.14 on, `as_uri` imports the whole HTTP client, which would hold up the start.
        name = quote(os.fsencode(self.path), safe="")
        # On a read-only disk SQLite cannot make the index of its log, and reads only a file declared immutable.
        for options in ("mode=ro", "mode=ro&immutable=1"):
            uri = f"file:{name}?{options}"
            with suppress(*_TROUBLE), closing(sqlite3.connect(uri, timeout=_LOCK_WAIT_SECONDS, uri=True)) as reader:
                return _read_as_migrated(reader, sql, parameters)
        return []

    def _disconnect(self) -> None:
        if self._flusher:
            self._flusher.finish()
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _fail(self, error: Exception) -> bool:
        """Drop the connection, so that the next try starts afresh. True if a damaged file was replaced."""
        self._disconnect()
        self._failure = error
        if self.path is None or not damage.is_meant_by(error, just_rebuilt=self.set_aside is not None):
            return False

        from shlyapa_qt.storage.salvage.rebuilding import rebuild  # Few starts need it.

        try:
            self.set_aside = rebuild(self.path)
        except _TROUBLE:
            return False  # The disk fails too. The file stays where it is until all can be carried over.
        self._failure = self._opened = None
        self._rescue()
        return True

    def _rescue(self) -> None:
        for rescue in self.rescuers:
            rescue()


def _read_as_migrated(reader: sqlite3.Connection, sql: str, parameters: Sequence[object]) -> list[Any]:
    """An old library that cannot be written to is migrated in memory."""
    reader.execute("BEGIN")  # Holds the file, or `backup` would wait for a lock without end.
    if schema.version_of(reader) >= schema.latest_version():
        return reader.execute(sql, parameters).fetchall()
    with closing(sqlite3.connect(":memory:")) as copy:
        reader.backup(copy)
        schema.migrate(copy)
        return copy.execute(sql, parameters).fetchall()


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
