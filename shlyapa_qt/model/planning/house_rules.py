"""The company's own box: its conditions, cards, time table and pace."""

from dataclasses import dataclass, field, replace
from typing import Any

from shlyapa_qt.engine import piece_json
from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import Card, Condition, TimeTable, paced
from shlyapa_qt.records import box
from shlyapa_qt.words.text import word_key


@dataclass(frozen=True)
class HouseRules:
    """In the record's JSON. What is empty is as printed."""

    own_conditions: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    conditions_off: list[str] = field(default_factory=list)  # The ids of built-in ones.
    own_cards: list[dict[str, Any]] = field(default_factory=list)
    own_table: dict[str, list[list[int]]] = field(default_factory=dict)
    relaxed: bool = False
    hints: bool = True
    free_replacing: bool = False  # Otherwise a grown-up may replace one word a turn.

    @property
    def cards(self) -> list[Card]:
        return piece_json.read_cards(self.own_cards) if self.own_cards else list(box.printed_cards())

    @property
    def table(self) -> TimeTable:
        return {**box.printed_table(), **piece_json.read_time_table(self.own_table)}

    @property
    def switched_off(self) -> set[str]:
        return set(self.conditions_off)

    def written_conditions(self, mode: Mode) -> list[Condition]:
        return piece_json.read_conditions(self.own_conditions)[mode]

    def built_in_conditions(self, mode: Mode, language: str, word_language: str) -> dict[str, Condition]:
        """Those that may be dealt. One that the company has also written gives way to theirs, with their price."""
        off, written = self.switched_off, {word_key(own.text) for own in self.written_conditions(mode)}
        printed = box.printed_conditions(mode, language, word_language)
        return {id_: c for id_, c in printed.items() if id_ not in off and word_key(c.text) not in written}

    def paced_cards(self) -> list[Card]:
        return [replace(card, seconds=paced(card.seconds)) for card in self.cards] if self.relaxed else self.cards

    def paced_table(self) -> TimeTable:
        if not self.relaxed:
            return self.table
        return {mode: tuple(tuple(map(paced, row)) for row in rows) for mode, rows in self.table.items()}
