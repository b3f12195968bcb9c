"""What holds in every game, checked on seeded random ones."""

import json
import random
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from itertools import combinations

import pytest

import shlyapa_qt
from shlyapa_qt.engine import order, piece_json, rules
from shlyapa_qt.engine.boxed import scoring
from shlyapa_qt.engine.boxed.ruleset import RULES
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.disclosure import past_turn, public_view
from shlyapa_qt.engine.finale import finale
from shlyapa_qt.engine.moves.telling import is_told
from shlyapa_qt.engine.values import MODES, paced
from shlyapa_qt.records.box import printed_table
from shlyapa_qt.records.files import record_bytes
from tests.engine.plain_scorer import Illegal, PlainGame
from tests.engine.random_games import CONTRACT_MOVES, random_game
from tests.engine.small_games import all_told

SEEDS = range(80)
OTHER_LEVELS = {"simple": "phrase", "hard": "simple", "phrase": "hard"}


def games(*options):
    return [random_game(seed, *options) for seed in SEEDS]


def turns(state):
    return [*state.history, *([state.turn] if state.turn else [])]


def seen(turn):
    return [slip.word.text for slip in (*turn.slips, *turn.waiting) if slip.word.text]


def test_the_games_reach_every_move_and_every_pair_of_variants():
    made = Counter(move["do"] for game in games() for move in game.record["moves"])
    assert {name for name, count in made.items() if count >= 3} == set(RULES)
    played = [game.record["variants"] for game in games() if game.states[-1].history]
    assert {pair for variants in played for pair in combinations(variants, 2)} == set(combinations(Variant, 2))
    states = [game.states[-1] for game in games()]
    reasons = {line.reason for state in states for turn in state.history for line in scoring.bill(state, turn)}
    assert reasons - {"play_off"} == {
        "card",
        "die",
        "condition",
        "forfeited",
        "hard",
        "phrase",
        "unfinished",
        "said",
        "violation",
    }
    assert {move["do"] for game in games(CONTRACT_MOVES) for move in game.record["moves"]} == set(CONTRACT_MOVES)


def everything(state):
    """Each word, card and condition, wherever it lies."""
    found = Counter([*(word.text for word in state.hat), *state.cards])
    found.update((mode, condition) for mode in MODES for condition in state.conditions[mode])
    for turn in turns(state):
        found.update(seen(turn))
        outcome = "all" if turn is state.turn else scoring.outcome(turn)
        if outcome in ("all", "some"):
            found[turn.card] += 1
        if turn is state.turn or (outcome == "all" and not scoring.conditions_forfeited(state, turn)):
            found.update((turn.mode, condition) for condition in turn.conditions)
    return found


def test_words_cards_and_conditions_are_conserved():
    for game in games():
        stocks = [everything(game.states[0])]
        for before, move, after in game.steps():
            stock = everything(after)
            if move["do"] in ("undo", "redo") and not {before.phase, after.phase} <= {"playing", "review"}:
                assert stock in stocks  # What was added after the undone move goes with it.
            elif move["do"] == "correct":  # The turn may read differently now, but nothing changes hands.
                assert (after.cards, after.conditions, after.hat) == (before.cards, before.conditions, before.hat)
            else:
                added = [word["text"] for word in move.get("words", [])]
                for card in piece_json.read_cards(move["cards"]) if "cards" in move else []:
                    added.append(replace(card, seconds=paced(card.seconds, False)) if before.relaxed else card)
                assert stock == stocks[-1] + Counter(added)
            stocks.append(stock)


def test_a_refused_move_changes_nothing():
    for game in games():
        assert game.refused
        # These states were made with refusals in between; the replay meets none.
        assert rules.replay(game.record, printed_table()) == game.states[-1]


def test_the_breakdown_adds_up_to_the_totals():
    for game in games():
        for _, _, state in list(game.steps())[::-5]:
            totals = Counter()
            for index, played in enumerate(state.history):
                turn, scoring_sides = past_turn(state, index), played.contenders or order.sides(state)
                totals[turn.side] += turn.total
                totals.update(name for slip in turn.slips for name in slip.by if name in scoring_sides)
                totals.update([turn.rival] if turn.steal else [])
                assert turn.guessed == sum(slip.fate == "guessed" for slip in turn.slips) <= turn.wanted
            for adjustment in state.adjustments:
                totals[adjustment.side] += adjustment.points
            assert state.totals == {side: totals[side] for side in order.sides(state)}


def test_a_record_round_trips_through_bytes():
    for game in games()[:40]:
        record = json.loads(record_bytes(game.record))
        assert shlyapa_qt.score(record) == rules.result(game.states[-1])
        assert record == game.record


def test_a_seen_word_stays_with_its_turn():
    for game in games():
        owner = {}
        for state in game.states:
            now = {text: index for index, turn in enumerate(turns(state)) for text in seen(turn)}
            assert owner.items() <= now.items()
            assert now.keys().isdisjoint(word.text for word in state.hat)
            owner = now


def test_a_shown_word_is_never_open_again():
    replaced = 0
    for game in games():
        shown = set()
        for _, move, state in game.steps():
            if state.turn:  # A real hat that was empty at the first word had no word to show.
                shown.update(move.get("shown", []))
            if state.phase == "playing":
                assert state.turn.slips[-1].serial not in shown
                replaced += any(slip.replaced and slip.serial in move.get("shown", []) for slip in state.turn.slips)
    assert replaced > 10


def test_games_that_differ_only_in_secret_words_look_the_same():
    rng = random.Random(0)
    for game in games():
        made = rng.choice([count for count, state in enumerate(game.states) if state.turn] or [0])
        state = game.states[made]
        shown = (
            [slip for slip in (*state.turn.slips, *state.turn.waiting) if is_told(state, slip)] if state.turn else []
        )
        public = {text for turn in state.history for text in seen(turn)} | {slip.word.text for slip in shown}
        twin = deepcopy({**game.record, "moves": game.record["moves"][:made]})
        in_play = state.turn.slips[-1].word.text if state.phase == "playing" else None
        for word in [*twin["hat"], *(word for move in twin["moves"] for word in move.get("words", []))]:
            if word["text"] not in public:
                # Only of the word in play is the room told whether it is a phrase.
                levels = {"simple": "hard", "hard": "simple"} if word["text"] == in_play else OTHER_LEVELS
                word.update(text="other", level=levels.get(word["level"], "phrase"))
        assert public_view(rules.replay(twin, printed_table())) == public_view(state)


def test_whole_rounds_give_every_side_the_same_number_of_turns():
    moves = (*(name for name in CONTRACT_MOVES if name != "end"), "last_round", "one_more_round", "undo", "redo")
    finished = 0
    for game in games(moves):
        state = game.states[-1]
        # A game that is reopened in mid-round keeps its unevenness.
        whole = state.first == game.states[0].first
        if whole and state.phase == "over" and state.last_round and state.round > state.last_round:
            revealed = Counter(turn.passed_by or turn.side for turn in state.history)
            assert revealed == dict.fromkeys(order.sides(state), state.last_round)
            finished += 1
    assert finished >= 5


def test_every_state_has_its_views_and_a_way_on():
    for game in games():
        for state in game.states[game.record["cards"][0]["seconds"] % 3 :: 3]:
            view = public_view(all_told(state))
            assert state.phase == "over" or view.legal & {"reveal", "start", "guess", "confirm"}
            assert {side.name for side in view.sides} == set(state.totals)
            assert state.phase == "over" or view.player(view.performer).status == "playing"
            assert finale(state).standings[0].score == max(rules.scores(state).values())


def test_a_plain_scorer_agrees_on_every_result_and_refusal():
    for game in games(CONTRACT_MOVES):
        plain = PlainGame(game.record)
        for made, state in enumerate(game.states):
            if made:
                plain.play(game.record["moves"][made - 1])
            assert plain.result() == rules.result(state)
            for move in (move for count, move in game.refused if count == made):
                with pytest.raises(Illegal):
                    plain.play(move)
