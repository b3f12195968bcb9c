"""A turn at speed, by its clock and its presses."""

import pytest

from shlyapa_qt.records.game import Game
from tests.engine.speed.games import IN_TEAMS, THREE, record
from tests.model.party import Party

pytestmark = pytest.mark.usefixtures("qapp")

COUNT = 2.11


def opened(path=None, two_screens=True, **setup):
    party = Party(path, two_screens=two_screens)
    party.evening.open(Game(record(**{"words": 12, **setup})))
    return party.wait(1)


def playing(**setup):
    """A second after the first word has appeared."""
    return opened(**setup).space().wait(COUNT + 1)


@pytest.mark.parametrize("mode", ["explain", "show", "draw", "one_word"])
def test_the_count_hides_the_first_word_and_holds_the_clock(mode):
    party, seen = opened(stages=[mode]).space(), []
    for _ in range(4):
        party.wait(0.1)
        seen.append((party.status.beat, bool(party.word), bool(party.session.word_for_phone), party.broadcast.seconds))
        if party.status.beat:
            party.space().wait(0.6)
    assert seen == [(3, False, False, 60), (2, False, False, 60), (1, False, False, 60), (0, True, True, 60)]
    assert party.wait(1).space().word and party.status.hold is None and party.state.current.guessed == 1


def test_a_double_press_is_one_guess_and_words_a_second_apart_all_count():
    party = playing().space().wait(0.45).space()
    assert party.state.current.guessed == 1
    for _ in range(5):
        party.wait(0.85).space()
    assert party.state.current.guessed == 6


def test_two_devices_that_mark_the_same_word_make_one_guess():
    party = playing()
    offer = party.broadcast.offers.main
    party.gate.press(offer.press, offer.key, "phone")
    assert party.wait(0.6).space().state.current.guessed == 1


def test_the_last_try_counts_down_and_then_the_summary_comes():
    party = playing(seconds=5).wait(4.1)
    seen = [(party.status.last_try, party.wait(1).broadcast.shown_scene) for _ in range(3)]
    assert seen == [(3, "playing"), (2, "playing"), (1, "review")]


@pytest.mark.parametrize(("after", "guessed"), [(0.1, 1), (2.9, 1), (3.5, 1), (4.5, 0)])
def test_space_at_the_end_of_the_last_try_never_confirms_by_mistake(after, guessed):
    party = playing(seconds=5).wait(3.99 + after).space()
    assert party.broadcast.game.sides[0].score == guessed and party.state.phase == "review"


def test_the_time_left_is_carried_into_the_next_stage():
    party = playing(words=2, stages=THREE, **IN_TEAMS).space().wait(10.5).space().wait(3).key("confirm")
    assert party.session.game.moves[-1] == {"do": "confirm", "left": 49}
    party.wait(1).space().wait(COUNT + 48)
    assert (party.state.current.performer, party.broadcast.seconds) == ("A", 1)


def test_a_word_that_will_come_back_is_not_announced_before_the_summary_so_any_guess_can_be_undone():
    party = playing(stages=["explain", "show"])
    first = party.word
    party.space().wait(5).space().wait(5)
    assert party.announced == []
    party.key("undo").wait(1).key("undo").wait(1).space()
    assert party.word == first and party.state.current.guessed == 0


def test_a_burnt_word_is_read_out_and_an_undo_then_goes_on_with_the_next():
    party = playing()
    word = party.word
    assert party.key("violation").announced == []
    assert party.wait(2.1).announced == [word]
    party.key("undo").wait(1).space()
    assert party.word not in (word, None) and party.broadcast.seconds == 59 and "seen that word" in party.status.notice


def test_a_word_that_goes_back_is_not_even_on_the_laptop():
    party = playing(skips=1)
    skipped = party.word
    guessed = party.key("put_back").wait(1).word
    party.space().wait(1).key("put_back", "give_up").wait(5)
    assert [slip.text for slip in party.broadcast.game.turn.slips] == [None, guessed, None]
    assert party.key("mark_fate0:guessed").wait(3).announced == [skipped, guessed]


def test_a_reopened_game_goes_on_from_the_same_second_and_word(tmp_path):
    party = playing(path=tmp_path / "library.sqlite3", stages=["explain", "show"]).space().wait(7)
    word, id_ = party.word, party.session.recorder.id
    party.evening.close()
    again = Party(tmp_path / "library.sqlite3")
    again.evening.reopen(id_)
    assert again.word is None and again.announced == []
    assert (again.wait(1).space().word, again.broadcast.seconds) == (word, 52)


def test_a_lone_screen_with_no_phone_falls_back_on_looking_away():
    party = playing(two_screens=False)
    assert (party.status.hold, party.word, party.broadcast.seconds) == ("waiting", None, 60)
    assert party.space().word


def test_an_undo_of_an_empty_real_hat_brings_the_clock_back():
    party = playing(paper=True, stages=THREE).key("hat_empty")
    assert party.state.leg == 2
    party.wait(1).key("undo").wait(1).space().wait(70)
    assert (party.state.leg, party.state.current.ending) == (1, "time_up")
