"""What holds in every speed game."""

import copy
import itertools
from collections import Counter
from dataclasses import replace

import pytest

import shlyapa_qt
from shlyapa_qt.engine import rules
from shlyapa_qt.engine.disclosure import past_turn, public_view
from shlyapa_qt.engine.finale import finale, pictures
from shlyapa_qt.engine.speed.ruleset import RULES
from shlyapa_qt.engine.speed.state import fate
from tests.engine.small_games import all_told
from tests.engine.speed.games import THREE, play, random_game, record
from tests.engine.test_growth import calls

SEEDS = range(80)


def states():
    return (state for seed in SEEDS for state in random_game(seed).states)


def test_the_random_games_reach_every_move_and_corner():
    made = Counter(move["do"] for seed in SEEDS for move in random_game(seed).record["moves"])
    assert {name for name, count in made.items() if count >= 3} == set(RULES)
    assert any(state.carried for state in states()) and {state.leg for state in states()} == {1, 2, 3}


def until_tipped_out():
    """Or until a real hat is refilled, which leaves the app's own as it is."""
    for seed in SEEDS:
        game = random_game(seed)
        yield game.states[0]
        for _, move, state in game.steps():
            if move["do"] == "tip_out" or (move["do"] == "refill" and state.paper):
                break
            yield state


def test_words_are_conserved_in_each_stage():
    for state in until_tipped_out():
        played_off = state.contenders or any(turn.contenders for turn in state.history)
        if played_off or (state.paper and len(state.legs) > 1):
            continue
        turns = [turn for turn in (*state.history, state.turn) if turn and turn.filling == state.filling]
        out = [slip.word for turn in turns for slip in turn.slips if not slip.returned and slip.word.text]
        assert Counter([*state.hat, *out]) == Counter(state.words)
        for stage in range(1, state.leg):
            settled = [s.word for turn in state.history if turn.leg == stage for s in turn.slips if not s.returned]
            assert len(set(settled)) == len(settled) and settled


def test_a_refused_move_changes_nothing():
    for seed in SEEDS[:20]:
        game = random_game(seed)
        for index, move in game.refused[:12]:
            state = game.states[index]
            kept = copy.deepcopy(replace(state, before=None, after=None))
            with pytest.raises(shlyapa_qt.RecordError):
                rules.apply(state, move)
            assert state == kept
        assert shlyapa_qt.score(game.record) == rules.result(game.states[-1])


def test_the_scores_are_the_guessed_words():
    for state in states():
        expected = Counter()
        for turn in filter(None, (*state.history, state.turn)):
            for side in [turn.side] if state.teams or turn.contenders else [turn.performer, *turn.guessers]:
                paid = state.skip_cost * sum(slip.skipped and not slip.guessed for slip in turn.slips)
                points = sum(slip.guessed for slip in turn.slips) - paid * (side == turn.side)
                expected[side] += max(0, points) if turn.contenders else points
            expected.update(slip.taken_by for slip in turn.slips if slip.taken_by)
        for made in state.adjustments:
            expected[made.side] += made.points
        assert Counter(rules.scores(state)) == expected


@pytest.mark.parametrize("count", range(2, 9))
def test_everyone_explains_to_everyone_once(count):
    names = list("ABCDEFGH"[:count])
    state = play("pass," * count * (count - 1), players=names, first=names[count // 2])
    assert sorted((turn.performer, *turn.guessers) for turn in state.history) == [*itertools.permutations(names, 2)]


def test_no_view_holds_a_word_that_is_in_the_hat_or_going_back():
    checked = 0
    for state in itertools.islice(states(), 0, None, 3):
        unsettled = [slip.word for slip in state.turn.slips if fate(slip) == "returned"] if state.turn else []
        past = [past_turn(state, index) for index in range(len(state.history))]
        seen = repr((public_view(all_told(state)), past, finale(state), pictures(state)))
        assert not [word for word in (*state.hat, *unsettled) if word.text and word.text in seen]
        checked += any(slip.returned for turn in state.history for slip in turn.slips)
    assert checked > 300


LONG_GAMES = {
    "turns": lambda n: record("start, guess, time_up, confirm," * n, words=2 * n),
    "one endless turn": lambda n: record("start," + "guess," * n + "confirm", words=n, stages=THREE),
    "undo": lambda n: record("start," + "guess, undo, redo, undo," * n),
    "corrections": lambda n: record("pass," + "correct turn=1 word=1 fate=guessed," * n, words=n),
    "topping up": lambda n: record("add_words, start, guess, give_up, confirm," * n),
}


@pytest.mark.parametrize("name", LONG_GAMES)
def test_replay_grows_linearly(name):
    short, long = (calls(shlyapa_qt.score, LONG_GAMES[name](size)) for size in (100, 400))
    assert 3 < long / short < 4.1


def test_a_view_costs_the_same_in_any_turn():
    early, late = (play("start, guess, time_up, confirm," * turns + "start, guess", words=600) for turns in (4, 500))
    assert calls(public_view, late) <= calls(public_view, early)
