"""Commits to the disk, says when it cannot, and tries again until it can."""

from PySide6.QtCore import QObject, QTimer, Signal

from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.games import Games
from shlyapa_qt.storage.preferences import Preferences
from shlyapa_qt.storage.shelf import Shelf

RETRY_MS = 2000


class Keeper(QObject):
    warning_changed = Signal()
    damage_found = Signal(str)

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.database = database
        self.games = Games(database)
        self.preferences = Preferences(database)
        self.shelf = Shelf(database)
        self.warning = ""
        self._reported_damage = ""
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.commit)

    def commit(self) -> None:
        self.database.commit()
        if not self.database.behind:
            self._retry.stop()
        elif not self._retry.isActive():
            self._retry.start()
        if self.database.warning != self.warning:
            self.warning = self.database.warning
            self.warning_changed.emit()
        if self.database.damage_report != self._reported_damage:
            self._reported_damage = self.database.damage_report
            self.damage_found.emit(self._reported_damage)

    def commit_unless_failing(self) -> None:
        """For play: a failing disk is left to the retry, because each try repeats the whole backlog."""
        if not self._retry.isActive():
            self.commit()

    def close(self) -> None:
        self._retry.stop()
        self.database.close()
