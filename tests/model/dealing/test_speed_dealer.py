import pytest

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.model.planning.forms import Form
from shlyapa_qt.model.planning.plan import Plan
from shlyapa_qt.words.text import word_key
from tests.model.party import Party

pytestmark = pytest.mark.usefixtures("qapp")


def dealt(form, players="ABCD", stages=(), numbers=(), **plan):
    party = Party()
    party.planner.update(players=list(players))
    party.planner.choose_form(form)
    party.planner.update(form_stages={form: list(stages)}, form_numbers={form: dict(numbers)})
    return party.deal(players, **plan)


def turn(party, guesses):
    party.play("start")
    for _ in range(guesses):
        party.play("guess")
    return party.play(*["give_up"] * (party.state.phase == "playing"), "confirm")


@pytest.mark.parametrize(
    ("form", "teams", "stages", "seconds", "rounds"),
    [
        (Form.THREE_ROUNDS, 2, ("explain", "show", "one_word"), 60, None),
        (Form.PAIRS, 0, ("explain",), 20, 3),
        (Form.SPRINT, 2, ("explain",), 60, 4),
    ],
)
def test_each_form_has_its_defaults(form, teams, stages, seconds, rounds):
    party = dealt(form)
    state, record = party.state, party.session.game.record()
    assert (len(state.teams), state.legs, state.seconds, state.last_round) == (teams, stages, seconds, rounds)
    assert (record["version"], record["game"]) == (3, "speed")


def test_the_boxed_game_comes_back_as_it_was_left():
    party = dealt(Form.SPRINT)
    party.planner.choose_form(Form.BOXED)
    record = party.deal().session.game.record()
    assert record["game"] == "boxed" and "teams" not in record


def test_three_players_are_not_put_into_teams():
    assert not dealt(Form.THREE_ROUNDS, "ABC").state.teams


def test_thirty_players_make_fifteen_pairs():
    party = Party()
    party.planner.update(players=[f"P{n}" for n in range(30)], game="sprint")
    party.planner.deal_teams(15)
    party.evening.start_game()
    party.evening.back_to_setup()
    assert [len(party.planner.value.members(team)) for team in range(party.planner.value.teams)] == [2] * 15


def test_pairs_play_whole_laps_and_a_small_company_meets_in_every_order():
    assert [Plan(game="pairs", players=list(map(str, range(players)))).laps for players in (0, 2, 3, 4, 7, 8, 30)] == [
        4,
        6,
        4,
        3,
        6,
        4,
        2,
    ]


def test_three_rounds_are_forty_words_that_suit_every_stage_and_are_never_topped_up():
    party = dealt(Form.THREE_ROUNDS, stages=list(Mode))
    assert len(party.state.hat) == 40 and all(len(word.modes) == 3 for word in party.state.hat)
    turn(party, 40)
    assert (party.state.leg, party.status.words_left, "add_words" in party.moves) == (2, 40, False)


def test_own_words_make_the_whole_hat_and_the_packs_stand_in_for_whoever_wrote_none():
    written = {name: [(f"{name} слово {n}", False) for n in range(2)] for name in "ABC"}
    hat = dealt(Form.THREE_ROUNDS, own_words=True, own_count=2, written=written).state.hat
    assert sorted(word.authors for word in hat) == [(), (), *sorted([("A",), ("B",), ("C",)] * 2)]


def test_the_hat_is_shuffled_before_each_turn():
    party = turn(turn(dealt(Form.THREE_ROUNDS), 1), 1)
    orders = [move["order"] for move in party.session.game.moves if move["do"] == "shuffle"]
    assert [len(order) for order in orders] == [40, 39] and all(order != sorted(order) for order in orders)


def test_a_topped_up_hat_outlasts_any_turn_and_repeats_no_word():
    party = turn(turn(dealt(Form.PAIRS), 120), 60)
    guessed = [slip.word.text for turn in party.state.history for slip in turn.slips if slip.guessed]
    assert len(set(guessed)) == 180 and party.state.phase == "ready" and party.status.words_left is None
    assert all(word_key(text) in party.library.word_store.seen for text in guessed)


def test_a_child_gets_childrens_words_and_a_grown_up_does_not():
    party = turn(turn(dealt(Form.PAIRS, children=["A"]), 5), 5)
    assert [{slip.word.for_children for slip in turn.slips} for turn in party.state.history] == [{True}, {False}]


def test_one_more_round_is_offered_only_where_rounds_are_counted():
    assert not dealt(Form.THREE_ROUNDS).evening.extension.can_add_round
    party = dealt(Form.PAIRS, numbers={"rounds": 1}).play("end")
    party.evening.extension.one_more_round()
    assert party.broadcast.game.turns_left == 4


def test_stored_settings_that_make_no_sense_are_passed_over():
    odd = {"form_numbers": {"sprint": {"seconds": -1, "words": 40, "x": 1}}, "form_stages": {"sprint": ["sing"]}}
    assert Plan(game="sprint", **odd).rules == Plan(game="sprint").rules
    assert Plan(game="chess").form == Form.BOXED
