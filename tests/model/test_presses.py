"""Slips of the finger: presses that come twice, late, or from two devices."""

import pytest

from shlyapa_qt.model.public.offer import control_key
from tests.engine.small_games import card, hat, in_teams, on

THREE_WORDS = {"cards": [card(3, "explain", 20)] * 3}
PHONE = {"device": "phone", "duties": {"performer"}}


def tap(party, intent, value="", **who):
    """On what a device shows at this moment."""
    offer = party.broadcast.offers.get(intent, value)
    return party.gate.press(offer.press, offer.key, **who)


def offered(party, intent):
    return any(offer.enabled for offer in party.broadcast.offers.of(intent))


def read(party):
    party.session.ask_again()
    party.session.peek()
    party.session.cover()
    return party.wait(2.2)


def test_space_alone_plays_a_turn(party):
    party.open()
    for _ in range(6):
        party.wait(2).space()
    assert party.moves == ["reveal", "start", "guess", "guess", "confirm"]


@pytest.mark.parametrize(
    ("before", "guard"),
    [("", 0.7), ("reveal", 0.7), ("reveal start", 0.7), ("reveal start guess", 1.2), ("reveal start replace", 1.2)],
)
def test_space_waits_after_a_new_phase_and_longer_after_a_new_word(party, before, guard):
    party.open().wait(0 if not before else 5).play(*before.split())
    party.wait(guard - 0.01).space()
    assert party.moves == before.split()
    party.wait(0.02).space()
    assert len(party.moves) == len(before.split()) + 1


def test_the_guard_covers_the_opening_of_a_second_game(party):
    party.open().wait(5).open().space()
    assert party.moves == []


@pytest.mark.parametrize("first", ["pause", "look_away"])
def test_space_straight_after_ones_own_press_is_not_taken_for_a_guess(make_party, first):
    party = read(make_party(two_screens=False).begin()).wait(2)
    assert party.key(first).wait(0.3).space().credits == []


def test_a_violation_does_not_hold_space_back(party):
    party.begin().wait(1).play("violation").space()
    assert party.moves[-1] == "guess"


@pytest.mark.parametrize(("delay", "last"), [(0.01, "guess"), (2.6, "guess"), (2.8, "time_up"), (60, "time_up")])
def test_space_after_the_buzzer_never_confirms(party, delay, last):
    party.begin(**THREE_WORDS).wait(20 + delay).space()
    assert (party.moves[-1], party.status.late_guess) == (last, False)


@pytest.mark.parametrize("delay", [0.1, 2.1, 60])
def test_a_name_counts_for_as_long_as_the_buzzer_is_unanswered(party, delay):
    assert party.begin(**THREE_WORDS).wait(20 + delay).key("guess:B").credits == ["B"]


def test_a_double_press_across_the_buzzer_is_one_guess(party):
    party.begin(**THREE_WORDS).wait(19.9).space()
    party.wait(0.2).space()
    assert party.moves[2:] == ["guess", "time_up"]


def test_a_press_that_beats_the_timer_to_the_buzzer_draws_no_new_word(party):
    party.begin(**THREE_WORDS).wait(19.9).jump(0.2, 0.2)
    party.space()
    assert (party.moves[2:], party.state.drawn) == (["time_up", "guess"], 1)


@pytest.mark.parametrize("two_screens", [True, False])
@pytest.mark.parametrize("words", [1, 3])
def test_names_a_second_apart_share_one_word_and_are_undone_together(make_party, two_screens, words):
    party = read(make_party(two_screens=two_screens).begin(cards=[card(words, "explain")]))
    for name, pause in zip("ABBCD", (0, 0.1, 1, 1, 0), strict=True):
        party.key(f"guess:{name}").wait(pause)
    assert party.credits == ["BCD"]
    assert party.key("undo").credits == []


def test_a_later_name_is_the_next_word(party):
    assert party.begin().wait(1).key("guess:B").wait(1.21).key("guess:C").credits == ["B", "C"]


@pytest.mark.parametrize(("setup", "name"), [({}, "A"), ({"hat": [{"text": "own", "author": "B"}, *hat(3)]}, "B")])
def test_neither_the_performer_nor_the_author_can_be_named(party, setup, name):
    assert party.begin(**setup).wait(1).key(f"guess:{name}").credits == []


def test_the_summary_asks_who_guessed_each_word_of_space(party):
    party.begin().play("guess", "guess").wait(3)
    assert party.broadcast.game.uncredited == 0
    party.key("guess:B").wait(0.05).key("guess:C").wait(1.3).key("guess:D").wait(1.3).key("guess:B")
    assert (party.credits, party.broadcast.game.uncredited) == (["BC", "D"], None)


def test_a_wrong_name_is_undone_and_the_right_one_pressed_at_once(party):
    party.begin(**THREE_WORDS).wait(1).key("guess:B").wait(0.3).key("undo", "guess:C")
    assert (party.credits, party.status.paused, party.word) == (["C"], "undo", None)


def test_a_word_that_was_never_shown_cannot_be_guessed(party):
    party.begin(**THREE_WORDS).wait(1).session.pause()
    party.key("guess:B").wait(5).key("guess:B", "said", "replace")
    assert (party.credits, party.moves[-1]) == (["B"], "guess")


def test_space_declines_a_steal_before_it_confirms(party):
    party.begin(**in_teams("steal")).play("give_up").wait(2).space().space()
    assert party.session.game.moves[-2:] == [{"do": "steal", "right": False}, {"do": "tell", "which": [1]}]


@pytest.mark.parametrize("after_a_game", [False, True])
def test_keys_do_nothing_without_a_game(party, after_a_game):
    if after_a_game:
        party.begin().evening.back_to_setup()
    cues = list(party.cues)
    party.wait(1).key("next", "peek", "pause", "undo", "redo", "guess:B")
    assert (party.cues, party.broadcast.scene, party.session.sketch.enabled) == (cues, "setup", False)


def test_a_slow_readers_got_it_is_not_taken_for_a_guess(party):
    party.begin(cards=[card(1, "show")]).wait(4 + 2).space()
    tap(party, "guess")
    assert party.moves == ["reveal", "start"]
    assert party.wait(0.6).space().moves[-1] == "guess"


def test_on_one_screen_more_names_join_a_guess_until_the_next_word_is_read(make_party):
    party = make_party(two_screens=False).begin()
    for first, second, pause in (("B", "C", 10), ("D", "B", 1)):
        read(party).key(f"guess:{first}").wait(pause).key(f"guess:{second}")
    assert party.credits == ["BC", "DB"]


def test_a_word_that_is_offered_again_does_not_reopen_the_guess_before_it(make_party):
    party = make_party(two_screens=False).begin()
    read(read(party).key("guess:B")).session.ask_again()
    assert party.wait(2).key("guess:C").credits == ["B", "C"]


@pytest.mark.parametrize(("delay", "credits"), [(1.1, ["BC"]), (1.3, ["B"]), (2.4, ["B"]), (2.6, ["B", "C"])])
def test_a_guess_that_follows_another_devices_is_aimed_at_the_earlier_word(party, delay, credits):
    tap(party.begin(**THREE_WORDS).wait(1), "guess", "B", **PHONE)
    refusal = tap(party.wait(delay), "guess", "C")
    assert (party.credits, "already counted" in refusal) == (credits, credits == ["B"])


@pytest.mark.parametrize(
    ("first", "then", "reason"),
    [
        ("guess", "said", "already been guessed"),
        ("guess", "give_up", "already been guessed"),
        ("guess", "replace", "already been guessed"),
        ("replace", "guess", "replaced"),
        ("replace", "violation", "replaced"),
        ("give_up", "guess", "already over"),
    ],
)
def test_a_press_that_is_too_late_for_its_word_is_told_why(party, first, then, reason):
    late = party.begin(**THREE_WORDS).wait(1).broadcast.offers.get(then)
    tap(party, first)
    assert reason in party.wait(10).gate.press(late.press, late.key, **PHONE)
    assert party.moves == ["reveal", "start", first]


def test_a_press_for_another_turn_or_another_role_does_nothing(party):
    guess, said = map(party.begin().wait(1).broadcast.offers.get, ("guess", "said"))
    assert party.gate.press(said.press, said.key, "phone", {"timekeeper"})
    assert party.gate.press(guess.press, guess.key, "phone", {"teammate"})
    party.play("give_up", "confirm", "reveal", "start").wait(5)
    assert party.gate.press(guess.press, guess.key, **PHONE)
    assert "guess" not in party.moves and "said" not in party.moves


def test_undo_answers_another_devices_guess_at_once_but_not_its_undo(party):
    party.begin(**THREE_WORDS).wait(1).play("violation")
    tap(party, "guess", "B", **PHONE)
    tap(party.wait(0.1), "undo")
    tap(party.wait(1), "undo", **PHONE)
    assert party.moves[2:] == ["violation", "guess", "undo"]


@pytest.mark.parametrize(
    ("setup", "free", "times"), [({}, False, 1), ({}, True, 4), ({"children": ["A"]}, False, 4)], ids=str
)
def test_a_word_can_be_replaced_once_a_turn(party, setup, free, times):
    party.evening.house_rules.update(free_replacing=free)
    party.begin(**setup)
    for _ in range(4):
        party.wait(2).key(control_key("replace"))
    assert party.moves.count("replace") == times
    assert offered(party.finish_turn().play("reveal", "start"), "replace")


def test_a_word_that_an_undo_replaced_does_not_use_up_the_performers_own(party):
    party.begin(**THREE_WORDS).play("guess").wait(3).play("undo").session.resume()
    assert party.word == "w1" and offered(party, "replace")


@pytest.mark.parametrize(
    ("setup", "moves", "counts"),
    [
        (on(), "reveal start", True),
        (in_teams(), "reveal condition start", False),
        (in_teams("strict_conditions"), "reveal start", False),
        (in_teams("strict_conditions"), "reveal condition start", True),
        (in_teams("team_penalties"), "reveal start", True),
    ],
)
def test_a_violation_is_offered_only_where_it_can_change_a_score(party, setup, moves, counts):
    party.open(**setup).play(*moves.split())
    assert offered(party, "violation") == counts
    assert offered(party.play("give_up"), "mark_violation") == counts


def test_each_word_starts_with_the_plain_pen(party):
    party.begin().session.sketch.set_tool("fill")
    assert party.play("guess").session.sketch.tool == "pen"


def test_a_press_is_published_once_whatever_goes_with_it(party):
    party.evening.lesson.start_practice()
    party.session.set_two_screens(True)
    published = []
    party.broadcast.changed.connect(lambda: published.append(party.broadcast.scene))
    for key in ("reveal", "condition", "start", "give_up", "confirm"):
        party.wait(3)
        published.clear()
        assert party.evening.gate.key(key) == ""
        assert len(published) == 1, key
    assert published == ["setup"]
