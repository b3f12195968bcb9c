"""Stops the clock when a phone that the turn depends on drops out, and lets it go on when that phone is back."""

from collections.abc import Collection

from shlyapa_qt.model.play.session import SILENCE_SECONDS, Session
from shlyapa_qt.model.terms import Pause


class LinkWatch:
    def __init__(self, session: Session, connected: Collection[str]) -> None:
        self._session, self._connected = session, connected
        self._heard: dict[str, float] = {}
        self._needed: Collection[str] = ()  # Empty while any of them is away.
        self._silent: set[str] = set()  # Their connections have yet to be given up.

    def is_there(self, device: str | None) -> bool:
        return device in self._connected and device not in self._silent

    def heard(self, device: str) -> bool:
        """Whether it had been taken for lost."""
        self._heard[device] = self._session.now()
        self._rely_on(self._needed)
        was_silent = device in self._silent
        self._silent.discard(device)
        return was_silent

    def look(self) -> None:
        """Catch up with the phones that have come, and with a silence that has paused the game."""
        now = self._session.now()
        self._heard = {device: self._heard.get(device, now) for device in (*self._connected, *self._needed)}
        if self._waiting:
            self._silent.update(device for device in self._needed if now - self._heard[device] >= SILENCE_SECONDS)
        self._silent.intersection_update(self._connected)

    def depend_on(self, needed: Collection[str]) -> None:
        lost = [device for device in needed if not self.is_there(device)]
        self._rely_on(() if lost else needed)
        if lost:
            self._session.pause_for_a_phone(min(self._heard.get(device, self._session.now()) for device in lost))

    @property
    def all_are_back(self) -> bool:
        return self._waiting and bool(self._needed)

    @property
    def _waiting(self) -> bool:
        return self._session.status.paused == Pause.PHONE

    def _rely_on(self, needed: Collection[str]) -> None:
        self._needed = needed
        self._session.rely_on_phones(min((self._heard[device] for device in needed), default=None))
