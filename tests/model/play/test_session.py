"""The clock, pauses, undo, and when the room learns a word."""

import random

import pytest

import shlyapa_qt
from shlyapa_qt.engine import rules
from tests.engine.small_games import card, in_teams, on

TALK = {"cards": [card(3, "explain", 20)] * 3}


def test_the_last_ten_seconds_tick_and_the_buzzer_is_on_time(party):
    party.begin(**TALK).wait(0.3).play("violation").wait(30)
    assert party.cues[3:] == [*(("tick", second) for second in range(10, 20)), ("buzzer", 20), ("time_up", 20)]
    assert party.broadcast.seconds == 0


def test_a_roll_sets_the_clock_and_carries_its_face(party):
    party.open().play("reveal", "roll")
    assert party.broadcast.seconds == 20 + 10 * party.session.game.moves[-1]["die"]


def test_without_a_timer_the_clock_counts_up_and_never_rings(party):
    party.begin(**on("no_timer")).wait(130.5)
    assert (party.broadcast.seconds, party.cues[2:]) == (130, [])


def test_pause_hides_the_word_and_holds_the_clock(party):
    party.begin().wait(3).session.pause()
    party.wait(500)
    assert (party.word, party.session.word_for_phone, party.broadcast.seconds) == (None, None, 97)
    party.space()
    assert (party.word, party.wait(1).broadcast.seconds) == ("w0", 96)


def test_a_turn_opened_with_no_time_left_rings_on_resuming(party):
    party.open("go", time_used=100).session.resume()
    assert party.moves[-1] == "time_up"


@pytest.mark.parametrize("gap", [(2.1, 2.1), (0.1, 3600), (3600, 3600)])
@pytest.mark.parametrize(
    "first",
    [
        lambda party: party.session.tick(),
        lambda party: party.space(),
        lambda party: party.session.pause(),
        lambda party: party.session.play("violation"),
        lambda party: party.session.set_word_on_phone(True),
    ],
)
def test_a_sleep_pauses_and_costs_no_time_whatever_happens_first_on_waking(party, gap, first):
    party.begin().wait(7).jump(*gap)
    first(party)
    assert (party.status.paused, party.word, party.broadcast.seconds, party.credits) == ("sleep", None, 93, [])
    party.wait(60).session.resume()
    assert (party.status.paused, party.wait(1).broadcast.seconds) == (None, 92)


@pytest.mark.parametrize("gap", [(1.9, 1.9), (0.5, -3600)])
def test_a_hiccup_or_a_clock_set_back_is_no_sleep(party, gap):
    party.begin().jump(*gap)
    party.session.tick()
    assert party.status.paused is None


def test_a_long_wait_before_the_start_is_no_sleep(party):
    party.open().play("reveal").jump(600, 600)
    assert party.play("start").status.paused is None


def test_a_guessed_word_reaches_the_stage_two_seconds_later(party):
    party.begin().play("guess")
    assert party.wait(1.99).announced == []
    assert party.wait(0.02).announced == ["w0"]


@pytest.mark.parametrize("ending", ["give_up", "said", "time_up"])
def test_the_unfinished_word_is_announced_two_seconds_after_the_turn(party, ending):
    party.begin().play(ending)
    assert party.wait(1.99).announced == []
    assert party.wait(0.02).announced == ["w0"]


def test_a_word_that_can_be_stolen_is_announced_only_after_the_steal(party):
    party.begin(**in_teams("steal")).play("give_up")
    assert party.wait(60).announced == []
    assert "w0" not in repr(party.session.explainer)
    party.session.play("steal", right=True)
    assert party.announced == ["w0"]


def test_a_quick_undo_is_unseen_lands_paused_and_gives_no_time_back(party):
    party.begin(**TALK).wait(4).play("guess").wait(1).key("undo")
    party.wait(3)
    assert (party.announced, party.status.paused, party.broadcast.seconds) == ([], "undo", 15)
    assert party.status.notice == "The last step is undone"
    party.session.resume()
    assert (party.word, party.wait(1.1).status.notice) == ("w0", "")


@pytest.mark.parametrize("slip", ["guess", "give_up"])
@pytest.mark.parametrize("undo", ["play", "attempt"])
def test_a_late_undo_replaces_the_word_that_the_stage_has_shown(party, slip, undo):
    party.begin(**TALK).play(slip).wait(2.1)
    getattr(party.session, undo)("undo")
    party.session.resume()
    assert (party.word, party.credits) == ("w1", [])
    assert "replaced" in party.status.notice


def test_the_stage_mentions_a_replaced_word_without_naming_it(party):
    party.begin().play("replace")
    assert (party.status.notice, party.wait(5).announced) == ("The word is replaced", [])
    party.play("undo", "redo")
    assert "replaced" in party.status.notice


@pytest.mark.parametrize("moves", ["reveal", "reveal roll", "reveal condition", "reveal start said confirm"])
def test_what_the_room_has_seen_stands(party, moves):
    assert not party.open().play(*moves.split()).session.attempt("undo")


def test_a_real_hat_hides_nothing_so_a_late_undo_keeps_the_slip(make_party):
    party = make_party(two_screens=False).begin(paper=True, hat=[], cards=[card(2, "show")])
    assert (party.status.hold, party.status.can_peek, party.word) == (None, False, None)
    party.wait(1).space()
    party.wait(3).key("undo")
    assert [slip.fate for slip in party.broadcast.game.turn.slips] == ["open"]
    assert party.broadcast.seconds == 96


def test_each_word_has_its_own_sheet_and_an_undone_guess_brings_it_back(party):
    sketch = party.begin().session.sketch
    sketch.begin(0.5, 0.5, None, 0)
    party.play("guess")
    assert (sketch.strokes, len(party.broadcast.drawing(0))) == ((), 1)
    party.play("undo")
    assert (len(sketch.strokes), sketch.enabled) == (1, False)


def test_a_refused_move_does_not_top_the_hat_up(party):
    party.open("reveal", mix={"language": "ru", "levels": ["simple"]}, hat=[{"text": "only"}])
    with pytest.raises(shlyapa_qt.RecordError):
        party.play("replace")
    assert party.moves == ["reveal"]


@pytest.mark.parametrize("seed", range(6))
def test_random_presses_leak_no_word_and_leave_a_record_that_replays(make_party, seed):
    rng = random.Random(seed)
    party = make_party(seed=seed).deal(teams=0, children=["B"], variants=["colour_bonus", "many_conditions"])
    session = party.session
    actions = [
        *[party.space] * 12,
        *[lambda: party.key(rng.choice(["undo", "undo", "redo", "peek", "look_away", "cover", "pause"]))] * 5,
        lambda: party.key(f"{rng.choice(['guess', 'give', 'share'])}:{rng.choice('ABCDE')}"),
        lambda: session.attempt(rng.choice(["roll", "condition", "violation", "replace", "said", "give_up", "skip"])),
        lambda: session.set_two_screens(rng.random() < 0.5),
        lambda: session.set_word_on_phone(rng.random() < 0.3),
        lambda: party.jump(0, 9),
    ]
    told = set()
    for _ in range(500):
        party.wait(rng.choice([0.05, 0.8, 1.3, 2.5]))
        rng.choice(actions)()
        view = party.broadcast.game
        told.update(slip.text for turn in (view.turn, view.last_turn) if turn for slip in turn.slips)
        if party.state.phase == "playing":
            assert party.state.current.slips[-1].word.text not in told
        if party.word and not session.two_screens:
            assert party.status.hold == "peeking"
    assert len(party.state.history) > 5
    assert shlyapa_qt.score(session.game.record()) == rules.result(party.state)
