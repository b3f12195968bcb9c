"""The cards, conditions and time table as they are printed."""

import json
from functools import cache
from typing import Any

from shlyapa_qt.engine import piece_json
from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import Card, Condition, TimeTable
from shlyapa_qt.i18n import INTERFACE_LANGUAGES
from shlyapa_qt.resources import resource


def _load(name: str) -> Any:
    return json.loads(resource("box", name).read_text(encoding="utf-8"))


@cache
def printed_cards() -> tuple[Card, ...]:
    return tuple(piece_json.read_cards(_load("cards.json")))


@cache
def printed_table() -> TimeTable:
    return piece_json.read_time_table(_load("time-table.json"))


@cache
def _conditions() -> dict[Mode, list[dict[str, Any]]]:
    return {Mode(mode): deck for mode, deck in _load("conditions.json").items()}


def _wordings(item: dict[str, Any], language: str) -> dict[str, str]:
    """By the language of the words, which only a condition about letters or grammar depends on."""
    wording = item[language]
    return wording if isinstance(wording, dict) else {language: wording}


def printed_conditions(mode: Mode, language: str, word_language: str) -> dict[str, Condition]:
    """By id, told in `language` to those who play words in `word_language`."""

    def text(item: dict[str, Any]) -> str:
        wordings = _wordings(item, language)
        return wordings.get(word_language) or wordings[language]

    return {item["id"]: Condition(text(item), item["points"]) for item in _conditions()[mode]}


def condition_ids(mode: Mode) -> list[str]:
    return [item["id"] for item in _conditions()[mode]]


def condition_id(mode: Mode, text: str) -> str | None:
    """A record holds only the text, in whatever languages its game was dealt."""
    for item in _conditions()[mode]:
        if any(text in _wordings(item, language).values() for language in INTERFACE_LANGUAGES):
            return str(item["id"])
    return None
