"""The company's own box: its conditions, cards, time table and pace."""

from dataclasses import dataclass, field
from typing import Any

from shlyapa_qt.engine import pieces
from shlyapa_qt.engine.values import MODES, Card, Condition, TimeTable
from shlyapa_qt.records import box

RELAXED = 1.5


@dataclass(frozen=True)
class House:
    """In the record's JSON. What is empty is as printed."""

    own_conditions: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    conditions_off: list[str] = field(default_factory=list)  # By `condition_id`.
    own_cards: list[dict[str, Any]] = field(default_factory=list)
    own_table: dict[str, list[list[int]]] = field(default_factory=dict)
    relaxed: bool = False

    @property
    def cards(self) -> list[Card]:
        return pieces.read_cards(self.own_cards) if self.own_cards else list(box.printed_cards())

    @property
    def table(self) -> TimeTable:
        return {**box.printed_table(), **pieces.read_time_table(self.own_table)}

    def conditions(self, language: str) -> dict[str, list[Condition]]:
        own = pieces.read_conditions(self.own_conditions)
        printed = box.printed_conditions(language)
        return {
            mode: [c for index, c in enumerate(printed[mode]) if condition_id(mode, index) not in self.conditions_off]
            + own[mode]
            for mode in MODES
        }

    def paced_cards(self) -> list[Card]:
        return [Card(card.mode, card.words, self._paced(card.seconds)) for card in self.cards]

    def paced_table(self) -> TimeTable:
        return {mode: tuple(tuple(map(self._paced, row)) for row in rows) for mode, rows in self.table.items()}

    def _paced(self, seconds: int) -> int:
        return min(round(seconds * RELAXED), pieces.MAX_SECONDS) if self.relaxed else seconds


def condition_id(mode: str, index: int) -> str:
    """A built-in condition's English text, which names it in every language and at any place in its deck."""
    return box.printed_conditions("en")[mode][index].text
