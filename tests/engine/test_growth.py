"""Replay is linear: four times the moves make four times the calls. Counted, so that no machine's speed matters."""

import cProfile

import pytest

import shlyapa_qt
from shlyapa_qt.engine.disclosure import public_view
from tests.engine.small_games import card, hat, play, record
from tests.engine.speed import games as speed

LONG_GAMES = {
    "turns": lambda n: record("win," * n, cards=[card()] * n, hat=hat(2 * n)),
    "one failing card": lambda n: record("reveal, condition, start, said, confirm," * n, cards=[card()], hat=hat(n)),
    "one endless turn": lambda n: record("go," + "replace, violation," * n, hat=hat(n + 1)),
    "unsuitable words on top": lambda n: record("fail," * n, hat=[{"text": "skipped", "modes": ["show"]}] * n + hat(n)),
    "undo": lambda n: record("go," + "guess, undo, redo, undo," * n),
    "corrections": lambda n: record("win," + "correct turn=1 word=1 by=B, adjust side=A points=1 note=n," * n),
    "topping up": lambda n: record("add_words, add_cards, fail," * n),
    "mixing in": lambda n: {
        **record(hat=hat(n)),
        "moves": [{"do": "mix_in", "words": [{"text": "late"}], "among": 3}] * n,
    },
    "turns at speed": lambda n: speed.record("start, guess, time_up, confirm," * n, words=2 * n),
    "words told": lambda n: speed.record(
        "start," + "".join(f"guess, tell which={i + 1}," for i in range(n)), words=2 * n
    ),
    "stages undone": lambda n: speed.record("hat_empty, undo," * n, words=n, stages=speed.THREE, paper=True),
    "play-offs at speed": lambda n: speed.record(
        "pass, end," + "play_off, pass, pass, tip_out," * n, words=n, stages=speed.THREE, **speed.IN_TEAMS
    ),
}


def calls(function, *arguments):
    profile = cProfile.Profile()
    profile.runcall(function, *arguments)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("name", LONG_GAMES)
def test_replay_grows_linearly(name):
    short, long = (calls(shlyapa_qt.score, LONG_GAMES[name](size)) for size in (100, 400))
    assert 3 < long / short < 4.1


def test_a_view_costs_the_same_in_any_turn():
    states = [play("win," * turns + "go, guess", cards=[card()] * 300, hat=hat(600)) for turns in (4, 240)]
    assert calls(public_view, states[1]) <= calls(public_view, states[0])
