"""A word that anybody but its performer was shown is not dealt again until the hat is refilled before everyone."""

import random
import re
from collections import Counter

import pytest

from shlyapa_qt.engine.disclosure import past_turn
from shlyapa_qt.model.planning.plan import PlanError
from tests.engine.small_games import TEAMS, card
from tests.phones.party import at_speed, secrets

GAMES = {
    "boxed": {"rounds": 1, "cards": [card(mode="explain", seconds=20)] * 40, "hat": secrets(150)},
    "stealing": {"rounds": 1, "teams": TEAMS, "variants": ["steal"], "hat": secrets(150), "cards": [card()] * 40},
    "three rounds": at_speed("explain", "draw", "one_word", teams=TEAMS, hat=secrets(5)),
    "sprint": at_speed("explain", teams=TEAMS, rounds=1, skips=3, hat=secrets(12)),
    "short list": at_speed("explain", teams=TEAMS, version=3, target=9, skips=99, open_last_try=True, hat=secrets(3)),
    "pairs": at_speed("draw", rounds=1, hat=secrets(25)),
}
EAGERNESS = {"undo": 5, "guess": 8, "confirm": 3, "resume": 10, "pause": 0.2, "redo": 2, "start": 4, "reveal": 4}
STEPS = 200


class Onlooker:
    """Reads the stage, the laptop's lists and every phone, all but the slip of the word in play on its own device."""

    def __init__(self, party):
        self.party, self.seen, self.counts = party, set(), Counter()
        self._dealt, self._refill = None, None

    def look(self):
        party, broadcast = self.party, self.party.broadcast
        party.catch_up()
        state = party.session.state
        if (refill := getattr(state, "refilled_at", None)) != self._refill:
            assert broadcast.game.refilled or broadcast.scene == "over", "a refill is announced"
            self._refill, self.seen = refill, set()
            self.counts["refills"] += 1
        if state.phase == "playing":
            self.counts["deals"] += self._dealt != state.current.slips[-1].serial
            self._dealt = state.current.slips[-1].serial
            assert state.current.slips[-1].word.text not in self.seen
        history = [past_turn(state, index) for index in range(len(state.history))]
        shown = [broadcast.view, broadcast.finale, broadcast.programme, broadcast.status, broadcast.offers, history]
        for phone in party.phones:
            holds = phone.device == party.hub._word_holder.holder and party.session.word_for_phone
            shown += [block for block in phone.page["blocks"] if not (holds and block["name"] == "slip")]
        self.seen |= set(re.findall(r"secret\d+!", repr(shown)))
        assert not self.seen & {word.text for word in state.hat}


def press_something(party, rng):
    presses = [(None, offer.key) for offer in party.broadcast.offers.every if offer.enabled]
    presses += [(phone, key) for phone in party.phones for key, look in phone.buttons.items() if look.get("press")]
    if presses:
        phone, key = rng.choices(presses, [EAGERNESS.get(key, 0.5) for _, key in presses])[0]
        phone.press(key) if phone else party.evening.gate.key(key)


def restart(party):
    id_ = party.session.recorder.id
    party.restart()
    party.session.set_two_screens(True)
    party.evening.reopen(id_)
    for phone in party.phones:
        phone.wake()


def play_on(party):
    evening = party.evening
    if party.broadcast.finale.can_play_off:
        evening.extension.play_off()
    elif evening.extension.can_add_round:
        evening.extension.one_more_round()


@pytest.mark.parametrize("game", GAMES)
def test_no_word_that_was_shown_is_dealt_before_the_next_refill(party, game):
    rng = random.Random(game)
    party.session.set_two_screens(True)
    party.open(**GAMES[game])
    party.seat("A", "B", "shared")
    onlooker = Onlooker(party)
    for _ in range(STEPS):
        party.wait(rng.choice([0.3, 1.1, 2.6, 2.6]))
        onlooker.look()
        if party.broadcast.scene == "over":
            try:
                play_on(party)
            except PlanError:
                break
        elif rng.random() < 0.03:
            restart(party)
        else:
            press_something(party, rng)
        onlooker.look()
    made = Counter(move["do"] for move in party.session.game.moves)
    assert onlooker.counts["deals"] > 15 and made["tell"] > 2 and made["undo"] > 2, made


def test_the_stealing_team_cannot_read_the_word_by_marking_it(party):
    party.open("go, time_up", teams=TEAMS, variants=["steal"])
    performer, rival = party.seat("A", "B")
    party.take_aim()
    assert not [key for key in rival.buttons if key.startswith("mark")]
    assert rival.fire(performer.aim("mark_guessed0"))
    party.wait(5)
    assert not re.search(r"secret\d", str(rival.inbox)) and "steal" in party.broadcast.game.legal


def test_a_word_of_the_summary_can_only_lose_its_point(party):
    party.session.set_two_screens(True)
    party.open("start, guess, time_up", **at_speed("explain", teams=TEAMS))
    (phone,) = party.seat("B")
    assert [phone.buttons[f"mark_fate{word}:returned"]["label"] for word in (0, 1)] == ["Not guessed", "Into the hat"]
    phone.tap("mark_fate0:returned", "confirm")
    assert party.scores == {} and "secret0!" not in [word.text for word in party.session.state.hat]
