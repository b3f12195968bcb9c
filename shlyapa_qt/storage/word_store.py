"""The user's own packs, and which words have come up or are banned."""

import os
from functools import cached_property

from shlyapa_qt.storage.database import Database
from shlyapa_qt.words.packs import Pack, built_in_packs
from shlyapa_qt.words.text import word_key


def draft_pack(language: str, text: str) -> Pack:
    """Parsed now, not when a game starts. Any thread may do it."""
    draft = Pack("", language, "", _storable(text))
    _ = draft.keys_by_grade
    return draft


def _storable(text: str) -> str:
    """Without halves of surrogate pairs."""
    return text.encode(errors="ignore").decode()


class WordStore:
    """Read on first use and then kept in memory, so it works the same while the disk does not."""

    def __init__(self, database: Database) -> None:
        self._database = database
        database.rescuers.append(self._rescue)

    @cached_property
    def seen(self) -> dict[str, int]:
        """Word keys, oldest first, each with a number that grows with time."""
        rows = self._database.read("SELECT word, number FROM seen ORDER BY number")
        # SQLite does not notice every damaged row.
        return {key: number for key, number in rows if isinstance(key, str) and isinstance(number, int)}

    @cached_property
    def banned(self) -> set[str]:
        return {row[0] for row in self._database.read("SELECT word FROM banned")}

    @cached_property
    def own_packs(self) -> dict[str, Pack]:
        rows = self._database.read("SELECT id, name, language, entries FROM packs ORDER BY name")
        return {id_: Pack(id_, language, name, entries) for id_, name, language, entries in rows}

    def packs(self, language: str) -> list[Pack]:
        return [*built_in_packs(language), *self.own_packs.values()]

    def fresh_in(self, pack: Pack) -> int:
        return len(pack.entries.keys() - self.seen.keys() - self.banned)

    def mark_seen(self, text: str) -> None:
        key = word_key(text)
        number = next(reversed(self.seen.values()), 0) + 1
        self.seen.pop(key, None)
        self.seen[key] = number
        self._database.write("REPLACE INTO seen VALUES (?, ?)", key, number)

    def forget_seen(self) -> None:
        self.seen.clear()
        self._database.write("DELETE FROM seen")

    def is_banned(self, text: str) -> bool:
        return word_key(text) in self.banned

    def set_banned(self, text: str, banned: bool) -> None:
        key = word_key(text)
        (self.banned.add if banned else self.banned.discard)(key)
        self._database.write("REPLACE INTO banned VALUES (?)" if banned else "DELETE FROM banned WHERE word = ?", key)

    def save_pack(self, name: str, language: str, text: str, id_: str | None = None) -> Pack:
        """Text that is no pack raises `ValueError`, which names the line, and changes nothing."""
        return self.save_draft(name, draft_pack(language, text), id_)

    def save_draft(self, name: str, draft: Pack, id_: str | None = None) -> Pack:
        pack = draft.renamed(id_ or f"own/{os.urandom(8).hex()}", _storable(name))
        self.own_packs[pack.id] = pack
        self._database.write("REPLACE INTO packs VALUES (?, ?, ?, ?)", pack.id, pack.name, pack.language, pack.text)
        return pack

    def delete_pack(self, id_: str) -> None:
        del self.own_packs[id_]
        self._database.write("DELETE FROM packs WHERE id = ?", id_)

    def _rescue(self) -> None:
        loaded = vars(self)
        for key in list(loaded.get("seen", ())):
            self.mark_seen(key)
        for key in list(loaded.get("banned", ())):
            self.set_banned(key, True)
        for pack in list(loaded.get("own_packs", {}).values()):
            self.save_pack(pack.name, pack.language, pack.text, pack.id)
