"""Who may see the stage. A browser that is let in gets an address of its own, so that it alone can be removed."""

import hmac
import secrets
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.browser_link import MOST_SCREENS, BrowserLink
from shlyapa_qt.phones.link.connection import Errand
from shlyapa_qt.phones.screens import protocol
from shlyapa_qt.phones.screens.protocol import Channel, Hello, Message, Ping

MOST_TICKETS = 16


class Door(QObject):
    def __init__(self, link: BrowserLink) -> None:
        super().__init__()
        self._link, self._arrangement = link, link.arrangement
        self._waiting: dict[str, Applicant] = {}  # By their digits.
        self._tickets: dict[str, str] = {}  # Keys that have been given out and not used yet → the device.
        link.answered.connect(self._answer)
        link.adding_changed.connect(self._follow_adding)

    @property
    def token(self) -> str:
        return self._arrangement.value.token

    def open(self) -> None:
        if not self.token:
            self._arrangement.update(token=_secret())

    def close(self) -> None:
        self._tickets.clear()

    def is_token(self, word: str) -> bool:
        return _is_among(word, filter(None, [self.token]))

    def knows(self, key: str) -> bool:
        return _is_among(key, [*self._arrangement.value.screens, *self._tickets])

    def has_room_for(self, key: str) -> bool:
        return key in self._arrangement.value.screens or (key in self._tickets and self._has_room)

    def let_in(self, key: str) -> None:
        """It takes the place of what the same device was before, or in a full house of any screen that is away."""
        if key not in self._tickets:
            return
        device, value = self._tickets[key], self._arrangement.value
        away = [screen.key for screen in self._link.screens if not screen.present]
        replaced = [old for old in away if value.screens[old] == device]
        if not replaced and len(value.screens) >= MOST_SCREENS:
            replaced = away[:1]
        screens = {old: other for old, other in value.screens.items() if old not in replaced}
        removed = [other for other in value.removed if other != device]
        del self._tickets[key]
        self._link.admit({**screens, key: device}, removed)

    def hear(self, applicant: "Applicant") -> None:
        applicant.channel.send(protocol.texts())
        if applicant.has_token and applicant.device not in self._arrangement.value.removed:
            self._give_ticket(applicant)
        elif applicant.has_token or self._link.adding:
            digits = secrets.choice([digits for n in range(1000, 10_000) if (digits := str(n)) not in self._waiting])
            self._waiting[digits] = applicant
            advice = tr("The laptop shows the same digits under “Add a screen”. Let this screen in there.")
            applicant.channel.send(protocol.notice(tr("Look at the laptop"), advice, digits))
            self._report()
        else:
            applicant.channel.close()

    def forget(self, applicant: "Applicant") -> None:
        self._waiting = {digits: other for digits, other in self._waiting.items() if other is not applicant}
        self._report()

    @property
    def _has_room(self) -> bool:
        return sum(screen.present for screen in self._link.screens) < MOST_SCREENS

    def _answer(self, digits: str, allow: bool) -> None:
        if not (applicant := self._waiting.get(digits)):
            return
        self.forget(applicant)
        if allow:
            self._give_ticket(applicant)
        else:
            advice = tr("To ask again, reload this page.")
            protocol.dismiss(applicant.channel, tr("The host has not let this screen in"), advice)

    def _give_ticket(self, applicant: "Applicant") -> None:
        if not self._has_room:
            turn_away_for_want_of_room(applicant.channel)
            return
        key = _secret()
        self._tickets = dict([*self._tickets.items(), (key, applicant.device)][-MOST_TICKETS:])
        applicant.channel.send({"type": "admitted", "address": f"../{key}/" if applicant.has_token else f"tv/{key}/"})
        applicant.channel.close()

    def _follow_adding(self) -> None:
        for applicant in list(self._waiting.values()):
            if not (self._link.adding or applicant.has_token):
                self.forget(applicant)
                applicant.channel.close()

    def _report(self) -> None:
        self._link.report_applicants(tuple(self._waiting))


class Applicant:
    """The app's end of a page that has not been let in."""

    def __init__(self, door: Door, has_token: bool, channel: Channel) -> None:
        self._door, self.has_token, self.channel = door, has_token, channel
        self.device = ""

    def read(self, text: str) -> Errand | None:
        message = protocol.read(text)
        return None if message is None else Errand(partial(self._receive, message))

    def leave(self) -> None:
        self._door.forget(self)

    def _receive(self, message: Message) -> None:
        if isinstance(message, Ping):
            self.channel.send({"type": "pong"})
        elif isinstance(message, Hello) and not self.device:
            self.device = message.device
            self._door.hear(self)


def turn_away_for_want_of_room(channel: Channel) -> None:
    advice = tr("Remove one under “Screens” on the laptop, and reload this page.")
    protocol.dismiss(channel, tr("The game has {n} such screens already", n=MOST_SCREENS), advice)


def _secret() -> str:
    return secrets.token_urlsafe(12)


def _is_among(word: str, known: Iterable[str]) -> bool:
    return any(hmac.compare_digest(word.encode(errors="replace"), secret.encode()) for secret in known)
