"""A damaged record is either played or refused in one sentence."""

import json
import random
from collections import Counter
from copy import deepcopy

import shlyapa_qt
from shlyapa_qt.engine.boxed.ruleset import RULES
from shlyapa_qt.engine.disclosure import public_view
from shlyapa_qt.engine.finale import finale
from shlyapa_qt.records.files import read_record, record_bytes
from shlyapa_qt.records.game import Game
from tests.engine import random_games
from tests.engine.speed.games import random_game
from tests.records.samples import sample

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 7, 1.5, 10**400, float("nan"), float("inf")),
    *("", " ", "Аня", "Ежи", "draw", "two\nlines", "{0} %s", "\ud800", "\0", "я" * 2000),
    *([], [[]], [None], [{}], ["Аня", "Аня"], {}, {"do": []}),
]
FIELDS = ["by", "at", "shown", "team", "label", "after", "level", "guessed", "paper", "teams", "time_used", "author"]
FIELDS += ["left", "order", "fate", "skips", "among", "variants", "relaxed", "words", "game"]


def containers(value):
    if value and isinstance(value, dict | list):
        yield value
        for child in value.values() if isinstance(value, dict) else value:
            yield from containers(child)


def with_changed_value(rng, record):
    parent = rng.choice([record] * 15 + list(containers(record)))
    key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
    kind = rng.random()
    if kind < 0.15:
        del parent[key]
    elif kind < 0.3:
        record["moves"].insert(rng.randrange(len(record["moves"])), {"do": rng.choice(list(RULES))})
    elif kind < 0.45 and isinstance(parent, dict):
        parent[rng.choice(FIELDS)] = rng.choice(ODD_VALUES)
    else:
        parent[key] = rng.choice(ODD_VALUES)
    return json.dumps(record).encode()


def with_changed_bytes(rng, record):
    data = bytearray(record_bytes(record).decode().encode(rng.choice(["utf-8", "utf-8", "utf-16"])))
    start = rng.choice([0, rng.randrange(len(data)), rng.randrange(len(data))])
    end = start + rng.choice([0, 1, 1, 2, 40, len(data)])
    data[start:end] = rng.choice([b"", rng.randbytes(1), rng.randbytes(4), b"\xef\xbb\xbf", b" ", b"1", b"[", b'"'])
    return data


def outcome(path):
    try:
        record = read_record(path)
        json.dumps(shlyapa_qt.score(record), ensure_ascii=False).encode()
        game = Game(record)
    except shlyapa_qt.RecordError as error:
        text = str(error)
        assert text.isprintable() and text.endswith(".") and ". " not in text and len(text) < 200, text
        return "refused"
    public_view(game.state)
    finale(game.state)
    assert game.day and json.loads(record_bytes(game.record()).decode())
    return "played"


def outcomes(path, mutate, seeds):
    found = Counter()
    for seed in seeds:
        rng = random.Random(seed)
        boxed = {**random_games.random_game(seed % 9, length=40).record, "version": 2, "game": "boxed"}
        records = [sample("1"), sample("1-no-teams"), random_game(seed % 9, 40).record, boxed]
        path.write_bytes(mutate(rng, deepcopy(rng.choice(records))))
        found[outcome(path)] += 1
    return found


def test_changed_values(tmp_path):
    found = outcomes(tmp_path / "game.json", with_changed_value, range(700))
    assert min(found["played"], found["refused"]) > 50


def test_changed_bytes(tmp_path):
    found = outcomes(tmp_path / "game.json", with_changed_bytes, range(700))
    assert min(found["played"], found["refused"]) > 10
