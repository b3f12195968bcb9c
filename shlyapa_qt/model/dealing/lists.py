"""A list of the host's in the hat: whole if it fits, and afterwards just the words that were missed."""

from collections.abc import Sequence
from random import Random
from typing import Any

from shlyapa_qt.engine import piece_json
from shlyapa_qt.engine.values import Word
from shlyapa_qt.model.dealing.shuffling import shuffled
from shlyapa_qt.records.game import Game
from shlyapa_qt.words.filling import Source, mix_json, read_mix

WHOLE_UP_TO = 150  # A longer list is dealt as a pack is, a part at a time.


def is_of_a_list(game: Game) -> bool:
    mix = read_mix(game.head.get("mix"))
    return mix is not None and mix.is_list


def whole_list(source: Source, rng: Random) -> list[Word]:
    """Fresh words first. Empty, unless the list fits into a hat."""
    if len(source) > WHOLE_UP_TO:
        return []
    fresh = source.fresh
    words = source.take({None: len(source)}, rng, last_resort=True)
    return [*words[:fresh], *shuffled(words[fresh:], rng)]


def with_only(record: dict[str, Any], words: Sequence[Word]) -> dict[str, Any]:
    """The set-up of a game in which these words are played, and no others."""
    mix = read_mix(record["mix"])
    assert mix is not None
    return {**record, "mix": mix_json(mix.used_up()), "hat": [*map(piece_json.word_json, words)]}
