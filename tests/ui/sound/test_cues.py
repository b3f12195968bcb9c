"""Which sound goes with which moment."""

import pytest

from shlyapa_qt.ui.sound.sounds import NAMES as SOUNDS
from shlyapa_qt.ui.sound.sounds import Sounds
from tests.ui.room import TEAMS, record

pytestmark = pytest.mark.usefixtures("unpainted_stage")


@pytest.fixture
def hear(monkeypatch):
    """Gives the sounds since it was last asked."""
    played = []
    monkeypatch.setattr(Sounds, "play", lambda sounds, name: played.append(name))

    def since():
        heard, played[:] = played[:], []
        assert set(heard) <= set(SOUNDS)
        return heard

    return since


def test_the_sounds_of_a_game(room, hear):
    room.open(record(("explain", 2), ("explain", 1)))
    for button, sounds in (
        ("Reveal a card", ["card"]),
        ("Roll the die", ["die"]),
        ("Take a condition", ["condition"]),
        ("Start", ["start"]),
        ("Violation", ["penalty"]),
        ("Replace the word", ["card"]),
        ("Vera", ["coin"]),
        ("Gleb", ["success", "crown"]),
        ("Undo", []),
        ("Continue", []),
        ("Word slipped out", ["failure"]),
        ("Confirm", []),
        ("Menu", []),
        ("End the game", ["podium"]),
    ):
        room.click(button)
        assert hear() == sounds, button


def test_the_last_seconds_tick_and_the_buzzer_rings(room, hear):
    room.begin(record())
    hear()
    room.wait(49)
    assert hear() == []
    room.wait(14)
    assert hear() == ["tick"] * 7 + ["tick_high"] * 3 + ["buzzer"]


def test_a_chime_calls_the_room_back(enter, hear):
    enter(one_screen=True).begin(record())
    assert hear() == ["card", "start", "tick", "chime", "tick", "tick"]


@pytest.mark.parametrize(("answer", "sound"), [("Stolen: the answer is right", "coin"), ("No steal", "failure")])
def test_a_steal(room, hear, answer, sound):
    room.begin(record(teams=TEAMS, variants=["steal"]))
    room.clicks("Give up", answer)
    assert hear()[2:] == ["failure", sound]


def test_a_game_that_ends_by_a_skipped_turn_gets_its_fanfare(room, hear):
    room.open(record(rounds=1, moves=[{"do": "skip"}] * 3))
    room.clicks("Menu", "Skip the turn")
    assert hear() == ["podium"]


@pytest.mark.parametrize("in_a_game", [False, True])
def test_a_practice_turn_ends_in_silence(room, hear, in_a_game):
    if in_a_game:
        room.open(record(moves=[{"do": "adjust", "side": "Gleb", "points": 5, "note": "a start"}]))
    room.evening.lesson.start_practice()
    room.settle()
    room.begin()
    room.clicks("Guessed", "Guessed")
    hear()
    room.click("Confirm")
    assert hear() == []
