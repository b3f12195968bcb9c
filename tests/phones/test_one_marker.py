"""One shout is one point: a speed turn from two phones and the laptop, with no time to take aim."""

import random

import pytest

from tests.engine.small_games import TEAMS
from tests.phones.party import at_speed, secrets

COUNT = 2.11
FORMS = {
    "three rounds": at_speed("explain", "show", "one_word", teams=TEAMS, hat=secrets(7)),
    "pairs": at_speed("explain", rounds=1, hat=secrets(60)),
    "sprint": at_speed("draw", teams=TEAMS, rounds=2, hat=secrets(60)),
}


def seated(party, **setup):
    """A performs, and D keeps time."""
    party.session.set_two_screens(True)
    party.open(**at_speed("explain", **setup))
    phones = party.seat("A", "D")
    party.wait(2)
    return phones


def playing(party, **setup):
    performer, timekeeper = seated(party, **setup)
    performer.tap("start")
    party.wait(COUNT)
    party.wait(1)
    return performer, timekeeper


def fates(party):
    return [slip.fate for slip in party.broadcast.game.turn.slips]


def key(party, name):
    party.catch_up()
    return party.evening.gate.key(name)


def test_only_the_phone_with_the_word_marks_it(party):
    performer, timekeeper = playing(party)
    assert {"guess", "put_back"} <= performer.buttons.keys()
    assert not {"guess", "put_back"} & timekeeper.controls.keys()
    assert timekeeper.block("marker")["text"] == "“Guessed” is on the phone: A"
    performer.press("guess")
    party.wait(1.1)
    stolen = {**performer.aim("guess"), "id": -1}
    assert timekeeper.fire(stolen)
    assert key(party, "next") == key(party, "put_back") == ""
    assert fates(party) == ["guessed", "open"]


def test_beside_the_shared_phone_nobody_is_promised_the_buttons_before_the_start(party):
    party.session.set_two_screens(True)
    party.open(**at_speed("explain"))
    (shared,) = party.seat("shared")
    assert "the device that starts" in shared.block("marker")["text"]
    shared.tap("start")
    assert party.broadcast.status.marker.device == shared.device


def test_with_a_real_hat_the_device_that_starts_marks(party):
    performer, _ = seated(party, paper=True)
    party.space()
    party.wait(COUNT)
    party.wait(1)
    assert "guess" not in performer.controls
    key(party, "next")
    assert fates(party) == ["guessed", "open"]


def test_the_buttons_can_be_handed_over_before_the_start_and_on_pause_but_not_the_word(party):
    performer, timekeeper = seated(party)
    performer.tap(f"hand_over:{timekeeper.device}", "start")
    party.wait(COUNT)
    party.wait(1)
    assert (performer.word, timekeeper.word, party.laptop_word) == (party.session.word_for_phone.text, None, None)
    assert "guess" not in performer.controls and "hand_over:laptop" not in timekeeper.buttons
    timekeeper.tap("guess", "pause", "hand_over:laptop", "resume")
    party.space()
    assert fates(party) == ["guessed", "guessed", "open"]
    assert "guess" not in timekeeper.controls and party.laptop_word is None


@pytest.mark.parametrize(("gap", "guessed"), [(0.45, 1), (0.79, 1), (0.81, 2)])
def test_a_second_press_counts_only_when_the_word_has_been_up_for_a_while(party, gap, guessed):
    performer, _ = playing(party)
    performer.press("guess")
    party.wait(gap)
    performer.press("guess")
    assert party.broadcast.game.turn.guessed == guessed


@pytest.mark.parametrize("after", [0.1, 0.6, 1.5, 2.9])
@pytest.mark.parametrize(("answer", "outcome"), [("1", ["burnt", "returned"]), ("2", ["guessed", "burnt"])])
def test_a_violation_just_after_a_guess_asks_which_word_was_meant(party, after, answer, outcome):
    performer, timekeeper = playing(party)
    performer.press("guess")
    party.wait(after)
    second, seconds = performer.word, party.broadcast.seconds
    assert timekeeper.press("violation") == ""
    party.wait(10)
    assert party.broadcast.seconds == seconds and "secret" not in str(party.broadcast.view)
    assert [slip.text for slip in party.broadcast.game.turn.slips] == [None, None]
    timekeeper.tap(f"blame:{answer}")
    party.wait(5)
    assert fates(party) == outcome
    assert (second in str(timekeeper.inbox)) == (answer == "2")


def test_the_question_can_be_dropped_and_a_later_violation_asks_nothing(party):
    performer, timekeeper = playing(party)
    performer.press("guess")
    timekeeper.press("violation")
    timekeeper.tap("resume", "violation")
    assert fates(party) == ["guessed", "burnt"]


def test_the_performer_sees_the_word_during_the_last_try_and_not_after(party):
    performer, timekeeper = playing(party, seconds=5)
    word = performer.word
    party.wait(6.5)
    assert party.broadcast.status.last_try and (performer.word, timekeeper.word, party.laptop_word) == (
        word,
        None,
        None,
    )
    party.wait(1)
    assert word not in str(performer.page)


def test_a_phone_that_locks_in_the_last_try_leaves_no_word_on_the_laptop(party):
    performer, _ = playing(party, seconds=5)
    party.wait(4.5)
    performer.sleep()
    assert party.broadcast.status.last_try and party.laptop_word is None


@pytest.mark.parametrize("late", [4.1, 6, 30])
def test_a_late_tap_finds_guessed_in_its_place_and_is_told_that_it_is_late(party, late):
    performer, _ = playing(party, seconds=5)
    for seconds in (4, 3, late - 3):
        party.wait(seconds)
    assert "confirm" not in performer.controls
    assert "Too late" in performer.press("guess") and "Too late" in key(party, "next")
    performer.tap("missed", "confirm")
    assert party.scores == {} and party.broadcast.scene == "ready"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("form", FORMS)
def test_every_device_presses_for_every_shout_and_each_shout_is_one_point(party, form, seed):
    rng = random.Random(seed)
    party.session.set_two_screens(True)
    party.open(**FORMS[form])
    phones, shouts = party.seat(*rng.sample("ABCD", 3)), 0

    def press_guessed(phone):
        if phone is None:
            key(party, "next")
        elif "guess" in phone.buttons:
            phone.press("guess")

    while party.broadcast.scene != "over":
        if rng.random() < 0.4:
            party.take_aim()
            key(party, rng.choice([offer.key for offer in party.broadcast.offers.of("hand_over")]))
        party.space()
        party.wait(COUNT)
        party.wait(1)
        while party.broadcast.scene == "playing" and party.broadcast.seconds > 3:
            shouts += 1
            waited = 0
            for delay, phone in sorted(((rng.uniform(0, 3), phone) for phone in (*phones, None)), key=lambda p: p[0]):
                party.wait(delay - waited)
                waited = delay
                press_guessed(phone)
                if rng.random() < 0.3:  # A finger that bounces.
                    party.wait(bounce := rng.uniform(0, 0.15))
                    waited += bounce
                    press_guessed(phone)
            party.wait(rng.uniform(1, 2))
        party.wait(7)
        assert party.broadcast.scene == "review"
        key(party, "confirm")
    assert sum(party.scores.values()) == shouts * (2 if form == "pairs" else 1) > 0


@pytest.mark.parametrize("apart", [1.1, 2.4])
@pytest.mark.parametrize(
    ("before", "first", "echo"),
    [
        (["pause"], "resume", "next"),
        (["guess", "guess"], "undo", "undo"),
        ([], "violation", "confirm"),
        (["give_up"], "confirm", "next"),
    ],
)
def test_two_people_who_answer_one_call_take_one_step(party, before, first, echo, apart):
    """The laptop has the word. Its key, or the spot where its button was, has come to mean the next step."""
    party.session.set_two_screens(True)
    party.open(**at_speed("explain", seconds=60))
    (timekeeper,) = party.seat("D")
    for control in ("start", *before):
        party.take_aim()
        party.evening.gate.key(control)
        party.wait(COUNT + 1.5)
    timekeeper.tap(first)
    steps = party.session.game.steps
    party.wait(apart)
    key(party, echo)
    assert party.session.game.steps == steps


def test_a_guess_counts_soon_after_another_device_has_gone_on(party):
    performer, timekeeper = playing(party)
    timekeeper.tap("pause", "resume")
    party.wait(1)
    assert performer.press("guess") == ""
    assert fates(party) == ["guessed", "open"]
