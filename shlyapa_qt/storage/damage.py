"""Telling a damaged library from a failing disk, setting it aside, and saying what it cost."""

import json
import sqlite3
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from shlyapa_qt.i18n import tr

_SURE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# A table that is gone, and an index that disagrees with its table. In a file just rebuilt these are a fault of ours.
_LIKELY_CODES = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class Losses(NamedTuple):
    """What could not be read from a damaged file."""

    games_kept: int
    games_cut: int  # Among those kept.
    games_lost: int
    tables: list[str]  # Those that have lost rows.


class Emptied(sqlite3.DatabaseError):
    """The file has no bytes. SQLite would take it for a new library, and delete its log."""


def is_meant_by(error: Exception, *, just_rebuilt: bool = False) -> bool:
    if hasattr(error, "sqlite_errorcode"):
        code = error.sqlite_errorcode & 0xFF
        return code in _SURE_CODES or (code in _LIKELY_CODES and not just_rebuilt)
    return isinstance(error, Emptied | sqlite3.OperationalError | UnicodeDecodeError)  # The last two: undecodable text.


def set_aside(library: Path) -> Path:
    aside = library.with_stem(f"{library.stem}-damaged-{datetime.now():%Y-%m-%d-%H%M%S-%f}")
    library.rename(aside)
    for suffix in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{library}{suffix}").rename(f"{aside}{suffix}")
    return aside


def ever_set_aside(library: Path) -> list[Path]:
    """Oldest first."""
    with suppress(OSError):
        return sorted(library.parent.glob(f"{library.stem}-damaged-*{library.suffix}"))
    return []


def note(aside: Path, losses: Losses) -> None:
    """Kept beside the file, because the host may be told only at a later start, and in another language."""
    with suppress(OSError):
        aside.with_suffix(".json").write_text(json.dumps(losses._asdict()), encoding="utf-8")


def report(aside: Path) -> str:
    lines = [tr("The file of saved games was damaged and is set aside as {path}.", path=aside)]
    with suppress(OSError, ValueError, TypeError):
        lines += _in_words(Losses(**json.loads(aside.with_suffix(".json").read_bytes())))
    return "\n".join(lines)


def _in_words(losses: Losses) -> list[str]:
    if not (losses.tables or losses.games_cut or losses.games_lost):
        return [tr("Everything in it has been carried over to a new file.")]
    lines = [tr("Games carried over to a new file: {count}.", count=losses.games_kept)]
    if losses.games_cut:
        lines.append(tr("Of those, games that may lack their last moves: {count}.", count=losses.games_cut))
    if losses.games_lost:
        lines.append(tr("Games that could not be read: {count}.", count=losses.games_lost))
    parts = {
        "games": tr("the list of games"),
        "strokes": tr("drawings"),
        "packs": tr("your own packs"),
        "settings": tr("settings and house rules"),
        "seen": tr("the history of words"),
        "banned": tr("banned words"),
    }
    if lost := [name for table, name in parts.items() if table in losses.tables]:
        lines.append(tr("Unreadable, in whole or in part: {things}.", things=", ".join(lost)))
    return lines
