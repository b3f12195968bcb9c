"""Reading around the bad pages of a damaged library."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from shlyapa_qt.storage import damage, schema

Row = tuple[Any, ...]

_TYPES = {"TEXT": str, "INTEGER": int, "REAL": float, "BLOB": bytes}
_LAST_ROWID = 2**32  # Far more rows than a library is ever given.
_PAGE_COUNT = slice(28, 32)  # In SQLite's header. Zero leaves it to the size of the file.


class Wreck:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.version = schema.version_of(connection)
        self.incomplete: set[str] = set()  # The tables that have been found to lack rows.

    def rows(self, table: str) -> list[Row]:
        """Those that are sound, in the order in which they were written."""
        rows = self.ask(f"SELECT * FROM {table}")
        if rows is None:
            self.incomplete.add(table)
            rows = list(self._one_by_one(table))
        sound = self._fitting(table, rows)
        if len(sound) < len(rows):
            self.incomplete.add(table)
        return sound

    def strays(self, table: str) -> list[Row]:
        """The rows of this table's shape on any page, even one that nothing leads to. Some may be deleted ones."""
        return self._fitting(table, self._on_every_page)

    def ask(self, sql: str, *parameters: object) -> list[Row] | None:
        """None if the answer lies on a bad page."""
        with _passing_over_damage():
            return self._connection.execute(sql, parameters).fetchall()
        return None

    def _fitting(self, table: str, rows: list[Row]) -> list[Row]:
        columns = self.ask(f'SELECT type, "notnull" OR pk FROM pragma_table_info({table!r})') or []
        width = len(columns)
        return [row[:width] for row in rows if all(map(_fits, row, columns)) and set(row[width:]) <= {None}]

    @cached_property
    def _on_every_page(self) -> list[Row]:
        """SQLite is told that a table begins at each page in turn. It is `strokes`, the widest of a game's tables."""
        rows = []
        [pages] = self._connection.execute("PRAGMA page_count").fetchone()
        for page in range(2, pages + 1):
            self._connection.execute("UPDATE sqlite_master SET rootpage = ? WHERE name = 'strokes'", (page,))
            self._reread_the_tables()
            rows += self.ask("SELECT * FROM strokes NOT INDEXED") or []
            self._connection.rollback()
        self._reread_the_tables()
        return list(dict.fromkeys(rows))

    def _reread_the_tables(self) -> None:
        self._connection.execute("PRAGMA writable_schema = RESET")
        self._connection.execute("PRAGMA writable_schema = ON")

    def _one_by_one(self, table: str) -> Iterator[Row]:
        """A scan ends at a bad page, but a row that is asked for by its number is reached from the root."""
        wanted, stride, first_bad = 1, 1, 1
        while wanted < _LAST_ROWID:
            found = self.ask(f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1", wanted)
            if found is None:
                # Nothing tells where a gap ends, so the strides grow with it.
                stride = 1 + (wanted - first_bad) // 64
                wanted += stride
            elif stride > 1:
                wanted = first_bad = wanted - stride + 1  # Back, for the rows that the last stride passed over.
                stride = 1
            elif found:
                yield found[0][1:]
                wanted = first_bad = max(wanted, found[0][0]) + 1
            else:
                return


@contextmanager
def opened(library: Path) -> Iterator[Wreck]:
    """It is a copy that is read, so that the damaged file stays as it is."""
    with TemporaryDirectory(prefix=".salvage-", dir=library.parent) as folder:
        copy = Path(shutil.copyfile(library, Path(folder, library.name)))
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{library}-wal", f"{copy}-wal")
        if not _knows_its_tables(copy):
            _replace_first_page(copy)
        with closing(_connect(copy)) as connection:
            yield Wreck(connection)


def tables_of(connection: sqlite3.Connection) -> dict[str, str]:
    """The definition of each, by its name."""
    return dict(connection.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))


def _connect(copy: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(copy)
    connection.execute("PRAGMA writable_schema = ON")  # Or SQLite reads nothing of a file that was cut short.
    connection.execute("PRAGMA cell_size_check = ON")
    return connection


def _knows_its_tables(copy: Path) -> bool:
    with _passing_over_damage(), closing(_connect(copy)) as found, closing(sqlite3.connect(":memory:")) as expected:
        version = schema.version_of(found)
        if 1 <= version <= schema.latest_version():
            schema.migrate(expected, version)
            return tables_of(found) == tables_of(expected)
    return False


def _replace_first_page(copy: Path) -> None:
    """It says where each table begins. For those of version 1, that is the same in every library."""
    with closing(sqlite3.connect(":memory:")) as empty:
        schema.migrate(empty, 1)
        [size] = empty.execute("PRAGMA page_size").fetchone()
        page = bytearray(empty.serialize()[:size])
    page[_PAGE_COUNT] = bytes(4)
    with copy.open("r+b") as file:
        file.write(page)


def _fits(value: object, column: Row) -> bool:
    """SQLite has no checksums, and hands over a stretch of zeros as if it were data."""
    kind, required = column
    if value is None:
        return not required
    return isinstance(value, _TYPES[kind]) and not (isinstance(value, str) and "\0" in value)


@contextmanager
def _passing_over_damage() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not damage.is_meant_by(error):
            raise
