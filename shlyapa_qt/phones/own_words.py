"""The players' own words, and which phone handed in which, so that nobody's are changed unnoticed."""

from dataclasses import dataclass, field

from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.phones.messages import (
    Entry,
)
from shlyapa_qt.phones.seating import MOST_REMEMBERED
from shlyapa_qt.words.text import word_key


@dataclass(frozen=True)
class Receipts:
    sent: dict[str, list[str]] = field(default_factory=dict)  # Device → the keys of the words that came from it.
    asked: dict[str, int] = field(default_factory=dict)  # Device → how many were asked for when it last had done.


class OwnWords:
    def __init__(self, evening: Evening) -> None:
        self._planner = evening.planner
        self._receipts = Stored(evening.library, "phone_receipts", Receipts())

    def count(self, name: str) -> int:
        return len(self._keys(name))

    def room(self, name: str) -> int:
        return max(0, self._planner.value.own_count - self.count(name))

    def all_came_from(self, device: str, name: str) -> bool:
        return self._keys(name) <= set(self._receipts.value.sent.get(device, ()))

    def any_came_from(self, device: str, name: str) -> bool:
        return not self._keys(name).isdisjoint(self._receipts.value.sent.get(device, ()))

    def more_are_asked(self, device: str) -> bool:
        """The host has raised the number since this phone had done."""
        count = self._planner.value.own_count
        return self._receipts.value.asked.get(device, count) < count

    def hand_in(self, device: str, name: str, entries: list[Entry], *, replacing: bool) -> None:
        """Raises `PlanError`."""
        kept = [] if replacing else self._planner.value.written.get(name, [])
        self._planner.hand_in(name, [*kept, *((entry.text, entry.ticked) for entry in entries)])
        sent = self._receipts.value.sent
        keys = {*sent.get(device, ()), *(word_key(entry.text) for entry in entries)}
        in_the_hat = {key for writer in self._planner.value.written for key in self._keys(writer)}
        self._receipts.update(sent=dict([*sent.items(), (device, sorted(keys & in_the_hat))][-MOST_REMEMBERED:]))
        self.have_done(device)

    def have_done(self, device: str) -> None:
        asked = [*self._receipts.value.asked.items(), (device, self._planner.value.own_count)]
        self._receipts.update(asked=dict(asked[-MOST_REMEMBERED:]))

    def _keys(self, name: str) -> set[str]:
        return {word_key(text) for text, _ in self._planner.value.written.get(name, ())}
