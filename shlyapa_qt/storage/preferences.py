"""Named JSON values: the settings, the last company and the house rules."""

import json
from contextlib import suppress
from typing import Any

from shlyapa_qt.records.files import to_json
from shlyapa_qt.storage.database import Database


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._values: dict[str, Any] = {}
        for name, text in database.read("SELECT name, value FROM settings"):
            with suppress(ValueError, TypeError):
                self._values[name] = json.loads(text)
        database.rescuers.append(self._rescue)

    def get(self, name: str) -> Any:
        return self._values.get(name)

    def put(self, name: str, value: object) -> None:
        self._values[name] = value
        self._database.write("REPLACE INTO settings VALUES (?, ?)", name, to_json(value), replaces=("setting", name))

    def _rescue(self) -> None:
        for name, value in list(self._values.items()):
            self.put(name, value)
