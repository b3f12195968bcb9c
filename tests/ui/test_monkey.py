"""Random clicks and keys. `SHLYAPA_MONKEY=20000` makes the full run, and `SHLYAPA_SEED` another one."""

import os

import pytest

from tests.ui.monkey import Monkey

PRESSES = int(os.environ.get("SHLYAPA_MONKEY", "400"))
SEED = int(os.environ.get("SHLYAPA_SEED", "1"))


@pytest.mark.timeout(300 + PRESSES)
def test_a_monkey_raises_nothing_and_leaves_a_record_of_the_scores_on_screen(qtbot, tmp_path, monkeypatch):
    monkey = Monkey(SEED, tmp_path, monkeypatch)
    try:
        with qtbot.captureExceptions() as caught:
            while monkey.presses < PRESSES and not caught:
                monkey.step()
        if caught:
            raise caught[0][1]
        monkey.check_the_record()
    finally:
        print(f"{monkey.presses} presses: {dict(monkey.visits)}")
        monkey.room.close()
    assert monkey.visits["scored"] and monkey.visits["playing", 1] + monkey.visits["playing", 2]
