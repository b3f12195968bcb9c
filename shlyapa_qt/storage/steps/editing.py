"""What steps have in common."""

import json
import sqlite3
from collections.abc import Callable
from typing import Any

from shlyapa_qt.records.files import to_json


def edit_setting(connection: sqlite3.Connection, name: str, edit: Callable[[dict[str, Any]], None]) -> None:
    """`edit` changes the stored object in place. It is not called if there is none."""
    for (text,) in connection.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchall():
        try:
            value = json.loads(text)
        except (ValueError, TypeError):
            continue
        if isinstance(value, dict):
            edit(value)
            connection.execute("UPDATE settings SET value = ? WHERE name = ?", (to_json(value), name))
