"""Games of one leg, as the app keeps them supplied."""

from collections import Counter
from random import Random

import pytest

from shlyapa_qt.model import word_edits
from shlyapa_qt.model.planning.forms import Form
from shlyapa_qt.model.public.recap import missed_words
from shlyapa_qt.records.game import Game
from tests.engine.speed.games import IN_TEAMS, record

COUNT = 2.2
SECONDS = 10


def deal(party, form, words=0, measure="rounds", players="ABCD", **numbers):
    party.planner.update(players=list(players), owner="A", word_language="ru")
    party.planner.choose_form(form)
    if words:
        pack = word_edits.save_pack(party.evening, "Mine", "ru", "\n".join(f"слово{n}" for n in range(words)))
        party.planner.play_list(pack)
    party.planner.update(form_numbers={str(form): {"seconds": SECONDS, **numbers}}, form_measures={str(form): measure})


def play_on(party, rng, real_hat=0):
    """To the end, by the controls. Returns the seconds for which each side's clock ran."""
    ran, left = Counter(), real_hat
    while party.state.phase != "over":
        if party.broadcast.game.refilled:
            left = real_hat
        party.session.play("start")
        party.wait(COUNT)
        while party.state.phase == "playing":
            if real_hat and not left:
                party.session.play("hat_empty")
                continue
            party.wait(rng.uniform(1, 4))
            if party.state.phase == "playing":
                skips = not real_hat and rng.random() < 0.3 and party.session.attempt("put_back")
                left -= not skips and party.session.attempt("guess")
        if turn := party.state.turn:
            ran[turn.side] += turn.ended_at
            party.session.play("confirm")
    return ran


@pytest.mark.parametrize("seed", range(24))
def test_every_side_has_as_many_full_turns_however_short_the_list(party, seed):
    rng = Random(seed)
    form, words, paper = (Form.SPRINT, Form.PAIRS)[seed % 2], rng.choice([1, 2, 3, 5, 9, 25]), seed % 4 > 1
    measure = rng.choice(["rounds", "target", "minutes"]) if form == Form.SPRINT else "rounds"
    players = "ABCDEF"[: rng.randint(4, 6)]
    deal(party, form, words, measure, players, rounds=2, target=5, minutes=5, skips=99, skip_cost=0)
    party.planner.update(paper=paper)
    party.evening.start_game()
    ran, state = play_on(party, rng, words * paper), party.state
    turns = Counter(turn.side for turn in state.history if not turn.continues)
    assert turns.keys() == state.totals.keys() and len(set(turns.values())) == 1
    for side, count in turns.items():
        # What is left of a turn is carried over in whole seconds.
        refills = sum(turn.side == side and turn.ending != "time_up" for turn in state.history)
        assert count * SECONDS - refills <= ran[side] <= count * SECONDS + 0.01
    assert Game(party.session.game.record()).state.totals == state.totals


def test_the_last_round_is_called_when_the_minutes_have_passed_and_a_long_break_counts_as_a_short_one(party):
    party.evening.open(Game(record(version=3, minutes=10, words=50, **IN_TEAMS)))
    called = []
    for pause in (0, 8 * 3600, 200, 60):
        party.jump(pause, pause)
        party.play("start", "give_up", "confirm")
        called.append((party.broadcast.game.minutes_left, party.state.last_round, party.state.phase))
    assert called == [(10, None, "ready"), (4, None, "ready"), (1, None, "ready"), (0, 2, "over")]


@pytest.mark.parametrize("form", [Form.SPRINT, Form.PAIRS])
def test_a_missed_word_rests_for_a_round(party, form):
    deal(party, form, rounds=15)
    party.evening.start_game()
    sides, drawn = len(party.state.totals), []
    while party.state.phase != "over":
        party.play("start", "guess", "guess", "give_up")
        drawn.append({slip.word for slip in party.state.turn.slips})
        party.play("confirm")
        assert not any(drawn[-1] & earlier for earlier in drawn[-1 - sides : -1])


def test_one_more_round_of_a_list_that_is_used_up_puts_it_back(party):
    deal(party, Form.SPRINT, 2, rounds=1)
    party.evening.start_game()
    play_on(party, Random(0))
    party.evening.extension.one_more_round()
    assert (party.state.phase, len(party.state.hat), party.broadcast.game.refilled) == ("ready", 2, True)


def told(party):
    return [slip.text for slip in party.broadcast.game.turn.slips if slip.text]


def test_a_guessed_word_is_told_after_three_seconds_and_not_while_a_violation_may_be_meant_for_it(party):
    party.evening.open(Game(record()))
    party.wait(1).space().wait(COUNT + 1).space().wait(2.9)
    assert told(party) == []
    party.wait(0.6)
    assert told(party) == [party.state.current.slips[0].word.text]
    party.space().wait(1).key("violation").wait(30)
    assert party.status.paused == "violation" and len(told(party)) == 1


def sprint(party, **setup):
    party.evening.open(
        Game(record(**{"version": 3, "rounds": 2, "skips": 99, "open_last_try": True, **IN_TEAMS, **setup}))
    )
    return party


def test_a_violation_never_falls_on_a_word_that_was_guessed_long_ago(party):
    sprint(party).wait(3).space().wait(8).space().wait(15).space().wait(4).key("undo").wait(1)
    assert "Nobody has read" in party.gate.key("violation")
    assert party.broadcast.game.sides[0].score == 1


def test_refilling_a_real_hat_leaves_the_apps_own_as_it_is(party):
    sprint(party).play("start", "guess", "guess", "time_up", "confirm")
    hat, told_word = party.state.hat, party.state.history[0].slips[0].word
    party.evening.extension.use_paper(True)
    party.play("start", "guess", "hat_empty", "confirm")
    assert party.broadcast.game.refilled and party.state.hat == hat and told_word in party.state.ledger


def test_playing_on_with_a_real_hat_that_was_refilled_begins_with_a_refill(party):
    sprint(party, paper=True, stages=["draw"]).play("start", "guess", "hat_empty", "confirm")
    party.play("start", "time_up", "confirm", "end").evening.extension.one_more_round()
    assert party.broadcast.game.refilled


@pytest.mark.parametrize("moves", [("skip", "skip"), ("end", "one_more_round")])
def test_the_rest_of_a_turn_that_is_given_up_is_not_owed_any_more(party, moves):
    sprint(party, words=1).play("start").wait(50).play("guess", "confirm", *moves)
    view = party.broadcast.game
    assert (view.performer, view.seconds, view.turn_number) == ("C", 60, 2)


def test_a_word_that_another_team_took_is_not_missed(party):
    sprint(party).play("start", "time_up").session.play("guess", side="Hogs")
    assert missed_words(party.play("confirm", "end").state) == []
