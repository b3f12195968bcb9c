"""Doubled and late presses, on phones and between a phone and the laptop."""

from itertools import permutations
from random import Random

import pytest

from shlyapa_qt.model.public.broadcast import LAPTOP
from tests.engine.small_games import card, in_teams, on
from tests.phones.party import Party, at_speed


@pytest.fixture
def phones(party):
    party.open("reveal", cards=[card(3, "explain", 20)] * 3)
    a, d = party.seat("A", "D")
    a.tap("start")
    party.wait(3)
    return a, d


def guessers(party):
    return ["".join(slip.by) for slip in party.session.state.current.slips if slip.guessed]


def test_a_tap_sent_again_counts_once(party, phones):
    a, _ = phones
    guess = a.aim("guess:B")
    a.fire(guess)
    a.tap("undo")
    a.sleep()
    party.wait(3)
    a.wake()
    assert (a.fire(guess), party.scores) == ("", {})


@pytest.mark.parametrize(("delay", "guesses"), [(0.4, 1), (2.4, 1), (2.6, 2)])
@pytest.mark.parametrize("first", ["phone", "laptop"])
@pytest.mark.parametrize(("setup", "key"), [({}, "guess:B"), (in_teams(), "guess")])
def test_a_slower_tap_is_aimed_at_the_word_that_has_just_gone(party, setup, key, first, delay, guesses):
    party.open("reveal", **setup)
    a, d = party.seat("A", "D")
    a.tap("start")
    party.wait(3)
    a.press(key) if first == "phone" else party.evening.gate.key(key)
    party.wait(delay)
    d.press(key)
    assert party.moves.count("guess") == guesses


def test_one_phone_can_mark_quick_words(party, phones):
    for _ in range(2):
        phones[0].press("guess:B")
        party.wait(1.3)
    assert guessers(party) == ["B", "B"]


def test_the_names_wait_for_a_mime_and_a_late_got_it_hits_nothing(party):
    party.open("reveal", "show")
    a, d = party.seat("A", "D")
    a.tap("start")
    party.wait(1)
    assert d.controls["guess:B"]["off"] and d.fire(a.aim("cover")) != ""
    got_it = a.aim("cover")
    party.wait(4)
    a.fire(got_it)
    assert (party.scores, party.broadcast.status.hold) == ({}, None)


def test_a_tap_that_was_held_up_reaches_its_word_after_the_buzzer(party, phones):
    a, d = phones
    guess = a.aim("guess:B")
    party.wait(30)
    d.tap("missed")
    assert (a.page["scene"], a.fire(guess), party.scores["B"]) == ("review", "", 1)


def test_a_double_tap_on_reveal_neither_starts_nor_calls_the_word_to_the_shared_phone(party):
    party.open()
    (shared,) = party.seat("shared")
    shared.tap("reveal")
    shared.press("start")
    assert party.moves == ["reveal"]
    party.space()
    assert (party.moves, shared.word) == (["reveal", "start"], None)


def test_a_tap_from_another_game_is_stale(party):
    party.open()
    (a,) = party.seat("A")
    reveal = a.aim("reveal")
    party.open()
    party.wait(3)
    assert a.fire(reveal) != ""
    party.evening.back_to_setup()
    assert a.fire(reveal | {"id": 0}) != ""


def test_one_practice_turn_is_not_taken_for_the_last(party):
    party.open()
    (shared,) = party.seat("shared")
    for _ in range(2):
        party.evening.lesson.start_practice()
        shared.tap("reveal", "start", "replace")
        assert party.moves[-1] == "replace"
        party.evening.lesson.end()


SETUPS = {
    "plain": {},
    "variants": on("switch_mode", "pass_card", "fixed_two", "many_conditions"),
    "teams": in_teams("steal", "team_penalties"),
    "paper": on("colour_bonus", paper=True, hat=[]),
    "speed": at_speed("explain", "draw"),
}


class Laptop:
    def __init__(self, party):
        self._party = party

    @property
    def buttons(self):
        return {offer.key: offer for offer in self._party.broadcast.offers.every if offer.enabled}

    def aim(self, key):
        return self.buttons[key].press, key

    def fire(self, aimed):
        return self._party.evening.gate.press(*aimed)


def play(party, setup, seed, twice):
    """The record of a game in which every press is made once, or again from another device up to 3 s later."""
    rng, pairs = Random(seed), set()
    party.session.set_two_screens(True)
    party.open(cards=[card(3, mode, 30) for mode in ("explain", "draw", "show")] * 2, **setup)
    names = [*"ABCD", "shared"]
    devices = {LAPTOP: Laptop(party), **dict(zip(names, party.seat(*names), strict=True))}
    for _ in range(70):
        party.wait(rng.choice([3] * 12 + [30]))
        party.take_aim()  # The clock may have changed the scene just now, and then the first press would not count.
        live = {name: device.buttons for name, device in devices.items()}
        choices = [(key, *pair) for key in live[LAPTOP] for pair in permutations(live, 2)]
        choices = [(key, *pair) for key, *pair in choices if all(key in live[name] for name in pair)]
        if not choices:
            party.space()
            continue
        intent = rng.choice(sorted({live[LAPTOP][key].intent for key, *_ in choices}))
        key, first, second = rng.choice([choice for choice in choices if live[LAPTOP][choice[0]].intent == intent])
        aimed, late = devices[first].aim(key), devices[second].aim(key)
        devices[first].fire(aimed)
        party.wait(rng.uniform(0, 3))
        if twice:
            devices[second].fire(late)
        pairs.add((first == LAPTOP, second == LAPTOP))
    assert len(pairs) == 3
    return party.session.game.moves, party.broadcast.status


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", SETUPS)
def test_two_presses_with_one_target_leave_the_record_of_one(qapp, kind, seed):
    results = []
    for twice in (False, True):
        party = Party(qapp, None)
        results.append(play(party, SETUPS[kind], seed, twice))
        party.close()
    assert results[0] == results[1]
    assert len({move["do"] for move in results[0][0]}) >= 8


@pytest.mark.parametrize("back_first", [True, False], ids=["before Continue", "on the pause"])
@pytest.mark.parametrize(("setup", "key"), [({}, "guess:B"), (at_speed("explain"), "guess")], ids=["boxed", "speed"])
def test_a_tap_that_was_kept_through_a_restart_counts_when_the_game_goes_on(party, setup, key, back_first):
    party.open("" if setup else "reveal", **setup)
    (a,) = party.seat("A")
    a.tap("start")
    party.wait(4)
    kept = a.aim(key) | {"kept": True}
    party.restart()
    party.evening.lobby.set_resuming(True)
    if back_first:
        a.wake()
        a.say(kept)
    party.evening.reopen(party.evening.unfinished_game().id)
    a.wake()
    a.say(kept)
    assert a.last("done")["id"] != kept["id"]
    a.tap("resume")
    party.wait(4)
    answers = [message["refusal"] for message in a.inbox if message.get("id") == kept["id"]]
    assert (answers, party.moves.count("guess"), a.word in (None, "secret0!")) == ([""], 1, False)


def test_a_refusal_does_not_say_of_the_word_on_the_screen_that_it_is_counted(party):
    party.open("reveal")
    a, d = party.seat("A", "D")
    a.tap("start", "guess:B")
    party.wait(1.5)
    assert (a.word, "for the word before" in d.press("guess:C"), party.scores) == ("secret1!", True, {"B": 1})
