"""The monkey, kept to speed games. It takes the same variables as the other."""

import pytest

from tests.engine.speed.games import record
from tests.ui.monkey import Monkey
from tests.ui.room import NAMES, TEAMS, Key
from tests.ui.test_monkey import PRESSES, SEED, let_loose

pytestmark = pytest.mark.timeout(300 + PRESSES)


class SpeedMonkey(Monkey):
    def _keep_to_a_turn(self):
        room, rng = self.room, self._rng
        at_speed = room.broadcast.place == "game" and room.broadcast.game.kind == "speed" and room.scene != "over"
        self._strayed = 0 if at_speed and not room.overlay.top else self._strayed + 1
        if self._strayed > 6:
            while room.overlay.top:
                room.key(Key.Key_Escape)
            if not at_speed:
                setup = {"teams": rng.choice([[], TEAMS]), "paper": rng.random() < (0.7 if room.alone else 0.2)}
                stages = rng.sample(["explain", "show", "draw", "one_word"], 2)
                hat = [{"text": f"secret{letter}"} for letter in "ABCD"]
                room.open(record(players=NAMES, hat=hat, stages=stages, seconds=20, skips=1, **setup))

    def _check_the_windows(self):
        super()._check_the_windows()
        room = self.room
        if room.broadcast.place == "game" and room.broadcast.game.kind == "speed":
            state, view = room.session.state, room.broadcast.game
            self.visits[f"stage {view.leg}"] += 1
            self.visits.update(move["do"] for move in room.session.game.moves[-1:])
            if room.scene != "over":
                seen = repr([prop.args for prop in room.app.stage.view.troupe.props.values()])
                assert not [word for word in state.hat if word.text.startswith("secret") and word.text in seen]


@pytest.mark.parametrize("one_screen", [False, True])
def test_a_monkey_plays_at_speed(qtbot, tmp_path, monkeypatch, unpainted_stage, one_screen):
    wanted = {"scored", "counting", "late_guess", "stage 2", "put_back", "violation", "amend", "undo"}
    let_loose(SpeedMonkey(SEED, tmp_path, monkeypatch, one_screen=one_screen), qtbot, PRESSES // 2, wanted)
