"""How the parts of the model say that something is to be published. One press makes one publication."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Flag, auto

from PySide6.QtCore import QObject, Signal

from shlyapa_qt.engine.terms import Move
from shlyapa_qt.model.terms import Cue


class News(Flag):
    SECRET = auto()  # The word in play, or where it may be seen.
    SCENE = auto()
    CLOCK = auto()
    UNASKED = auto()  # It came about by itself, because time ran out.


class Changes(QObject):
    due = Signal(object, object)  # The `News`, and the cues that are to sound after it.

    def __init__(self) -> None:
        super().__init__()
        self._news = News(0)
        self._cues: list[Move | Cue] = []
        self._depth = 0

    def note(self, news: News = News.SCENE) -> None:
        with self.together():
            self._news |= news

    def sound(self, cue: Move | Cue) -> None:
        with self.together():
            self._cues.append(cue)

    def sound_at_once(self, cue: Cue) -> None:
        self.due.emit(News(0), [cue])

    @contextmanager
    def together(self) -> Iterator[None]:
        """What is noted meanwhile is published once, at the end."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if not self._depth and (self._news or self._cues):
                news, cues, self._news, self._cues = self._news, self._cues, News(0), []
                self.due.emit(news, cues)
