"""Cards, conditions, words and the time table, to and from the record's JSON."""

from collections.abc import Collection
from typing import Any

from shlyapa_qt.engine import fields
from shlyapa_qt.engine.fields import RecordError
from shlyapa_qt.engine.terms import Level, Mode
from shlyapa_qt.engine.values import LEVELS, MAX_SECONDS, MODES, Card, Condition, TimeTable, Word
from shlyapa_qt.i18n import tr

MAX_CARD_WORDS = 99
MAX_CONDITIONS = 1000
MAX_POINTS = 999


def read_cards(value: object) -> list[Card]:
    cards = []
    for index, item in enumerate(fields.as_filled_list(value, "cards")):
        what = f"cards[{index}]"
        card = fields.as_object(item, what)
        mode = fields.as_term(card.get("mode"), f"{what}.mode", MODES)
        words = fields.as_integer(card.get("words"), f"{what}.words", 1, MAX_CARD_WORDS)
        cards.append(Card(mode, words, fields.as_integer(card.get("seconds"), f"{what}.seconds", 1, MAX_SECONDS)))
    return cards


def read_conditions(value: object) -> dict[Mode, list[Condition]]:
    decks = {} if value is None else fields.as_object(value, "conditions")
    return {mode: _read_deck(decks.get(str(mode)), f"conditions.{mode}") for mode in MODES}


def _read_deck(value: object, what: str) -> list[Condition]:
    items = fields.as_list(value, what, optional=True)
    if len(items) > MAX_CONDITIONS:
        raise RecordError(tr("“{what}” holds more than {most} conditions.", what=what, most=MAX_CONDITIONS))
    deck = []
    for index, item in enumerate(items):
        condition = fields.as_object(item, f"{what}[{index}]")
        text = fields.as_text(condition.get("text"), f"{what}[{index}].text")
        points = fields.as_integer(condition.get("points"), f"{what}[{index}].points", 0, MAX_POINTS)
        deck.append(Condition(text, points))
    return deck


def read_words(items: list[Any], what: str, players: Collection[str]) -> list[Word]:
    return [_read_word(item, f"{what}[{index}]", players) for index, item in enumerate(items)]


def _read_word(value: object, what: str, players: Collection[str]) -> Word:
    word = fields.as_object(value, what)
    text = fields.as_text(word.get("text"), f"{what}.text")
    level = Level.SIMPLE if word.get("level") is None else fields.as_term(word["level"], f"{what}.level", LEVELS)
    modes: tuple[Mode, ...] = MODES
    if word.get("modes") is not None:
        listed = fields.as_filled_list(word["modes"], f"{what}.modes")
        chosen = {fields.as_term(mode, f"{what}.modes", MODES) for mode in listed}
        modes = tuple(mode for mode in MODES if mode in chosen)
    author = () if word.get("author") is None else (fields.as_player(word["author"], f"{what}.author", players),)
    authors = fields.distinct((*author, *fields.as_players(word.get("co_authors"), f"{what}.co_authors", players)))
    for_children = fields.as_flag(word.get("for_children"), f"{what}.for_children", False)
    return Word(text, level, modes, authors, for_children, _read_meaning(word.get("meaning")))


def _read_meaning(value: object) -> str:
    """Scoring ignores it, so one that makes no sense is dropped rather than refused."""
    try:
        return fields.as_text(value, "meaning") if value else ""
    except RecordError:
        return ""


def read_time_table(value: object) -> TimeTable:
    """The blocks of the modes that the table lists."""
    table = fields.as_object(value, "time_table")
    return {
        Mode(mode): tuple(
            _read_row(row, f"time_table.{mode}") for row in fields.as_filled_list(rows, f"time_table.{mode}")
        )
        for mode, rows in table.items()
        if mode in map(str, MODES)
    }


def _read_row(value: object, what: str) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) != 6:
        raise RecordError(tr("Each row of “{what}” must be a list of six times.", what=what))
    return tuple(fields.as_integer(seconds, what, 1, MAX_SECONDS) for seconds in value)


def word_json(word: Word) -> dict[str, Any]:
    result: dict[str, Any] = {"text": word.text}
    if word.level != Level.SIMPLE:
        result["level"] = word.level
    if word.modes != MODES:
        result["modes"] = list(word.modes)
    if word.authors:
        result["author"] = word.authors[0]
    if word.authors[1:]:
        result["co_authors"] = list(word.authors[1:])
    if word.for_children:
        result["for_children"] = True
    if word.meaning:
        result["meaning"] = word.meaning
    return result


def time_table_json(table: TimeTable) -> dict[str, list[list[int]]]:
    return {str(mode): [list(row) for row in rows] for mode, rows in table.items()}
