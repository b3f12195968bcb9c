"""Which device sits where. The token and the seats outlive the app, so that phones find their way back."""

import secrets
import time
from dataclasses import dataclass, field

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.saving.library import Library
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.phones.company import Company

# A seat is a player's label, which a set-up, a practice turn and a game have in common, or this.
SHARED = ""
PARTY_SECONDS = 24 * 3600  # After this long without phones it is another party, with a new token.
MOST_REMEMBERED = 100


@dataclass(frozen=True)
class _Seats:
    token: str = ""
    last_used: int = 0
    holders: dict[str, str] = field(default_factory=dict)  # Seat → device.
    removed: list[str] = field(default_factory=list)
    unseated: dict[str, str] = field(default_factory=dict)  # Device → its seat, which went to another.
    typed: dict[str, str] = field(default_factory=dict)  # Device → the last name that it added to the set-up.


def seat_label(seat: str | None) -> str:
    return tr("no name yet") if seat is None else tr("shared phone") if seat == SHARED else seat


class Seating:
    def __init__(self, library: Library) -> None:
        self._stored = Stored(library, "phone_guests", _Seats())
        self.company = Company({})
        self.players: tuple[str, ...] = ()
        self.host_lets_all_in = False  # The game can be reached from the internet.

    def open(self) -> None:
        if not self.token or time.time() - self._stored.value.last_used > PARTY_SECONDS:
            self._stored.update(token=secrets.token_urlsafe(12), holders={}, removed=[], unseated={}, typed={})
        self.touch()

    def touch(self) -> None:
        self._stored.update(last_used=int(time.time()))

    @property
    def token(self) -> str:
        return self._stored.value.token

    @property
    def holders(self) -> dict[str, str]:
        """A seat whose player is not in this company waits unseen: they may be in the next game that is opened."""
        return {seat: device for seat, device in self._stored.value.holders.items() if seat in (SHARED, *self.players)}

    def seat_of(self, device: str) -> str | None:
        return next((seat for seat, holder in self.holders.items() if holder == device), None)

    def was_removed(self, device: str) -> bool:
        return device in self._stored.value.removed

    def lost_seat(self, device: str) -> str | None:
        return self._stored.value.unseated.get(device)

    def name_typed_on(self, device: str) -> str | None:
        return self._stored.value.typed.get(device)

    def note_typed(self, device: str, name: str) -> None:
        self._stored.update(typed=dict([*self._stored.value.typed.items(), (device, name)][-MOST_REMEMBERED:]))

    def needs_host(self, device: str, seat: str) -> bool:
        """Once a game exists, any seat brings secret words sooner or later."""
        guarded = self.host_lets_all_in or self.company.game is not None
        return guarded or seat in self.holders or self.was_removed(device)

    def follow(self, company: Company) -> None:
        """A seat follows its player's new label."""
        renamed = _renamed(self.company, company)
        self.company, self.players = company, tuple(company.labels.values())
        if renamed:
            holders = self._stored.value.holders
            staying = {seat: device for seat, device in holders.items() if seat not in (*renamed, *renamed.values())}
            self._stored.update(holders=staying | {new: holders[old] for old, new in renamed.items() if old in holders})

    def sit(self, device: str, seat: str) -> None:
        seats = self._stored.value
        unseated = seats.unseated | ({self.holders[seat]: seat} if seat in self.holders else {})
        self._stored.update(
            holders=dict([*self._without(device).items(), (seat, device)][-MOST_REMEMBERED:]),
            removed=[other for other in seats.removed if other != device],
            unseated=dict([pair for pair in unseated.items() if pair[0] != device][-MOST_REMEMBERED:]),
            last_used=int(time.time()),
        )

    def remove(self, device: str) -> None:
        self._stored.update(
            holders=self._without(device), removed=[*self._stored.value.removed, device][-MOST_REMEMBERED:]
        )

    def _without(self, device: str) -> dict[str, str]:
        return {seat: holder for seat, holder in self._stored.value.holders.items() if holder != device}


def _renamed(before: Company, after: Company) -> dict[str, str]:
    if before.game != after.game:
        return {}
    if after.game is not None:
        return {old: after.labels[name] for name, old in before.labels.items() if after.labels.get(name, old) != old}
    # A set-up has no permanent names: there a rename is one name in the place of another.
    changes = {old: new for old, new in zip(before.labels, after.labels, strict=False) if old != new}
    return changes if len(changes) == 1 and len(before.labels) == len(after.labels) else {}
