"""The people among whom a phone can find a seat."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from shlyapa_qt.engine.disclosure import public_view
from shlyapa_qt.engine.fields import RecordError
from shlyapa_qt.engine.views import PublicView
from shlyapa_qt.model.evening import Evening


class Company(NamedTuple):
    labels: Mapping[str, str]  # By permanent name.
    game: str | None = None  # None before a game exists.


class CompanyFinder:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._saved: Company | None = None

    def current(self) -> Company:
        """A game still exists behind a lesson, and while the host is asked whether to continue it."""
        evening = self._evening
        if recorder := evening.lesson.real_game:
            self._saved = None
            is_open = recorder is evening.session.recorder
            return _playing(recorder.id, evening.broadcast.game if is_open else public_view(recorder.game.state))
        self._saved = (self._saved or self._load()) if evening.broadcast.resuming else None
        return self._saved or Company({name: name for name in evening.planner.value.players})

    def _load(self) -> Company:
        if saved := self._evening.unfinished_game():
            with suppress(RecordError):  # The host is told on trying to continue.
                return _playing(saved.id, public_view(self._evening.library.games.load(saved.id).state))
        return Company({}, "")


def _playing(game: str | None, view: PublicView) -> Company:
    return Company({player.name: player.label for player in view.players}, game)
