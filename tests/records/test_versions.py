import pytest

import shlyapa_qt
from shlyapa_qt.engine.boxed.ruleset import RULES
from shlyapa_qt.records.game import Game
from tests.records.samples import VERSIONS, sample


def test_version_1_in_teams():
    assert shlyapa_qt.score(sample("1")) == {
        "scores": {"Совы": 7, "Ежи": 4},
        "phase": "over",
        "winners": ["Совы"],
        "performer": None,
        "cards_left": 2,
        "words_left": 1,
        "turns": [
            {"performer": "Вера", "mode": "draw", "seconds": 30, "words": ["маяк", "метроном"]},
            {"performer": "Борис", "mode": "explain", "seconds": 30, "words": ["совесть", "зонт", "белая ворона"]},
            {"performer": "Егор", "mode": "explain", "seconds": 110, "words": ["верблюд"]},
            {"performer": "Аня", "mode": "draw", "seconds": 90, "words": ["вулкан"]},
            {"performer": "Даша", "mode": "draw", "seconds": 100, "words": [""]},
        ],
    }


def test_version_1_without_teams():
    assert shlyapa_qt.score(sample("1-no-teams")) == {
        "scores": {"Аня": 3, "Борис": 2, "Вера": 1},
        "phase": "playing",
        "winners": [],
        "performer": "Вера",
        "cards_left": 0,
        "words_left": 0,
        "turns": [{"performer": "Аня", "mode": "draw", "seconds": 100, "words": ["маяк", "зонт", "верблюд"]}],
    }


def test_version_2_at_speed():
    assert shlyapa_qt.score(sample("2-speed")) == {
        "scores": {"Совы": 5, "Ежи": 2},
        "phase": "over",
        "winners": ["Совы"],
        "performer": None,
        "partner": None,
        "stage": 2,
        "words_left": 5,
        "turns": [
            {"performer": "Аня", "mode": "explain", "seconds": 30, "words": ["радуга", "самовар", "верблюд", "зонт"]},
            {"performer": "Борис", "mode": "explain", "seconds": 30, "words": ["маяк", "самовар"]},
            {"performer": "Аня", "mode": "explain", "seconds": 30, "words": ["якорь"]},
            {"performer": "Аня", "mode": "one_word", "seconds": 19, "words": ["маяк", "зонт"]},
        ],
    }


def test_the_samples_of_version_1_make_every_move_of_it():
    # It takes two: `pass` is refused in teams, and `steal` without them.
    samples = [sample(path.stem) for path in VERSIONS.glob("1*.json")]
    made = {made["do"] for each in samples for made in each["moves"]}
    assert made == set(RULES) - {"revise", "mix_in", "rules", "play_off", "tell"}


def test_version_3_at_speed():
    assert shlyapa_qt.score(sample("3-speed")) == {
        "scores": {"Совы": 1, "Ежи": 1},
        "phase": "over",
        "winners": ["Совы", "Ежи"],
        "performer": None,
        "partner": None,
        "stage": 1,
        "words_left": 0,
        "turns": [
            {"performer": "Аня", "mode": "explain", "seconds": 30, "words": ["маяк", "зонт", "якорь"]},
            {"performer": "Борис", "mode": "explain", "seconds": 30, "words": ["якорь"]},
            {"performer": "Вера", "mode": "explain", "seconds": 30, "words": ["маяк"]},
            {"performer": "Глеб", "mode": "explain", "seconds": 30, "words": ["зонт"]},
        ],
    }


@pytest.mark.parametrize("name", [path.stem for path in VERSIONS.glob("*.json")])
def test_a_record_of_any_version_is_written_as_the_current_one_with_the_same_result(name):
    written = Game(sample(name)).record()
    assert written["version"] == 3
    assert shlyapa_qt.score(written) == shlyapa_qt.score(sample(name))
