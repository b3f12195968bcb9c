import pytest

from shlyapa_qt.engine import rules, statistics
from shlyapa_qt.engine.finale import finale
from tests.engine import random_games, small_games
from tests.engine.speed import games as speed


def played(state):
    return rules.ruleset_of(state.kind).played(state)


def sides(state):
    return {line.label: line for line in statistics.of_sides(state, played(state))}


def members(state):
    return {line.label: line for line in statistics.of_team_members(state, played(state))}


def behind(lines):
    return [label for label, line in lines.items() if line.is_behind]


def test_in_pairs_a_turn_counts_for_both():
    state = speed.play("start, guess, guess, guess, violation, confirm, start, guess, time_up, confirm", words=20)
    a, b, c, d = sides(state).values()
    assert (a.turns, a.partner_turns, a.explained, a.guessed, a.violations, a.points_a_turn) == (1, 0, 3, 0, 1, 3)
    assert (b.turns, b.partner_turns, b.explained, b.guessed, b.violations, b.points_a_turn) == (1, 1, 1, 3, 0, 2)
    assert (c.points, d.points_a_turn) == (1, None)


def test_a_pair_is_ranked_by_its_words_a_turn_whoever_explains():
    two, three = "start, guess, guess, time_up, confirm,", "start, guess, guess, guess, time_up, confirm,"
    state = speed.play(f"{two} {three} pass, pass, {two}", players=list("ABC"), words=20)
    assert statistics.of_pairs(state, played(state)) == [(("B", "C"), 1, 3), (("A", "B"), 2, 4), (("A", "C"), 2, 0)]
    assert finale(state).awards[0][:3] == ("pair", ("B", "C"), 3)


def test_a_turn_that_is_carried_over_is_one_turn():
    moves = "start, guess, guess, confirm left=9, start, guess, time_up, confirm"
    state = speed.play(moves, words=2, stages=speed.THREE, **speed.IN_TEAMS)
    assert (sides(state)["Owls"].points_a_turn, members(state)["A"].turns, finale(state).turns) == (3, 1, 1)
    assert ("turn", ("A",), 3, "") in finale(speed.play(moves, words=2, stages=speed.THREE)).awards


def test_a_sprint_turn_with_a_skip_a_refill_and_a_last_try_that_the_rivals_take():
    moves = "start, guess, guess, guess, refill left=9, start, put_back, time_up, guess side=Hogs, confirm"
    state = speed.play(moves, words=3, version=3, skips=3, skip_cost=1, open_last_try=True, **speed.IN_TEAMS)
    owls, hogs = sides(state).values()
    assert (owls.turns, owls.explained, owls.skips, owls.points_a_turn, members(state)["A"].points) == (1, 3, 1, 2, 2)
    assert (hogs.turns, hogs.out_of_turn, hogs.points, hogs.points_a_turn) == (0, 1, 1, None)


def test_a_latecomer_is_behind_and_one_whose_turn_is_still_to_come_is_not():
    lap = "pass, " * 4
    assert behind(sides(speed.play(f"{lap} pass"))) == []
    assert behind(sides(speed.play(f"{lap} pass, join player=E"))) == ["E"]
    assert behind(sides(speed.play(f"{lap} pass, end"))) == ["B", "C", "D"]


def test_nobody_is_said_to_have_guessed_in_a_team_where_several_could():
    state = speed.play("join player=E team=Hogs, " + "start, guess, time_up, confirm, " * 2, **speed.IN_TEAMS)
    assert [members(state)[name].guessed for name in "ACBDE"] == [0, 1, 0, None, None]


def test_boxed_points_are_told_apart_by_where_they_came_from():
    moves = "go, violation, guess by=B+C, guess by=B, confirm, go, said, confirm, adjust side=B points=4 note=n"
    a, b, c, _ = sides(small_games.play(moves)).values()
    assert (a.explained, a.violations, a.points_a_turn, c.guessed) == (2, 1, 1, 1)
    assert (b.guessed, b.violations, b.in_turns, b.out_of_turn, b.adjusted, b.points) == (2, 1, -1, 2, 4, 5)


@pytest.mark.parametrize("games", [random_games, speed])
def test_the_points_are_those_of_the_scoreboard_and_every_word_is_counted_once(games):
    for seed in range(40):
        for state in games.random_game(seed).states[::10]:
            lines, words = sides(state), sum(turn.guessed for turn in state.history)
            totals = {state.side_label(side): total for side, total in state.totals.items()}
            assert {label: line.points for label, line in lines.items()} == totals
            assert sum(line.explained for line in lines.values()) == words
            assert sum(line.explained for line in members(state).values()) == words * bool(state.teams)
