"""The cards, conditions and time table as they are printed."""

import json
from functools import cache
from typing import Any

from shlyapa_qt.engine import pieces
from shlyapa_qt.engine.values import Card, Condition, TimeTable
from shlyapa_qt.resources import resource


def _load(name: str) -> Any:
    return json.loads(resource("box", name).read_text(encoding="utf-8"))


@cache
def printed_cards() -> tuple[Card, ...]:
    return tuple(pieces.read_cards(_load("cards.json")))


@cache
def printed_table() -> TimeTable:
    return pieces.read_time_table(_load("time-table.json"))


@cache
def printed_conditions(language: str) -> dict[str, tuple[Condition, ...]]:
    return {
        mode: tuple(Condition(item[language], item["points"]) for item in deck)
        for mode, deck in _load("conditions.json").items()
    }
