"""What each form writes into the record, and what it tells the host beforehand."""

import pytest

from shlyapa_qt.model.planning.forms import Form

MEASURES = ("rounds", "target", "minutes")
OWN_FIELDS = {"form", "rounds", "target", "minutes", "skips", "skip_cost", "open_last_try"}


@pytest.fixture
def planner(party):
    party.planner.update(players=list("ABCDEF"))
    return party.planner


def dealt(party):
    party.evening.start_game()
    return {key: value for key, value in party.session.game.record().items() if key in OWN_FIELDS}


def length(party):
    plan = party.planner.value
    return plan.description.length(plan, party.evening.dealer.stock(plan))


def turn_dial(party, value):
    party.planner.update(**length(party).dials[0].turned_to(value))


def paste(party, count):
    words = "\n".join(f"word{n:03}" for n in range(count))
    party.planner.play_list(party.library.word_store.save_pack(f"List of {count}", "en", words))


@pytest.mark.parametrize(("measure", "field"), [(0, {"rounds": 6}), (1, {"target": 30}), (2, {"minutes": 20})], ids=str)
def test_a_new_sprint_has_one_measure_costly_skips_and_an_open_last_try(party, planner, measure, field):
    planner.choose_form(Form.SPRINT)
    planner.update(**length(party).measures[measure].changes)
    assert dealt(party) == {"form": "sprint", "skips": 99, "skip_cost": 1, "open_last_try": True, **field}


def test_the_last_try_is_open_only_in_teams_and_only_a_possible_skip_has_a_cost(party, planner):
    planner.choose_form(Form.SPRINT)
    planner.deal_teams(0)
    planner.update(form_numbers={"sprint": {"skips": 0}})
    assert dealt(party) == {"form": "sprint", "rounds": 2}


@pytest.mark.parametrize(("form", "fields"), [(Form.THREE_ROUNDS, {}), (Form.PAIRS, {"rounds": 5})])
def test_the_other_forms_have_none_of_that(party, planner, form, fields):
    planner.choose_form(form)
    assert dealt(party) == {"form": form, **fields}


@pytest.mark.parametrize("form", [Form.BOXED, Form.SPRINT])
def test_a_round_is_one_turn_of_each_team(party, planner, form):
    planner.choose_form(form)
    planner.update(whole_deck=False)
    planner.deal_teams(2)
    assert not length(party).warning
    turn_dial(party, 2)
    assert length(party).warning == "Not everyone will get a turn."
    party.evening.start_game()
    assert party.broadcast.game.turns_left == 4


def test_laps_follow_the_players_until_they_are_set_and_again_on_request(party, planner):
    planner.choose_form(Form.PAIRS)
    planner.add_player("G")
    assert (planner.value.laps, length(party).offers) == (6, [])
    turn_dial(party, 2)
    planner.remove_player("G")
    assert planner.value.laps == 2
    planner.update(**length(party).offers[0].changes)
    assert planner.value.laps == 5


@pytest.mark.parametrize(("words", "hat"), [(3, 3), (23, 23), (57, 57), (300, 40)])
def test_three_rounds_fits_its_hat_to_a_list(party, planner, words, hat):
    planner.choose_form(Form.THREE_ROUNDS)
    paste(party, 100)
    turn_dial(party, 10)
    paste(party, words)
    assert (length(party).dials[0].value, length(party).warning) == (hat, "")
    party.evening.start_game()
    assert len(party.state.hat) == hat


@pytest.mark.parametrize(("form", "measure"), [(Form.PAIRS, "rounds"), *((Form.SPRINT, m) for m in MEASURES)])
def test_a_refill_is_foretold_only_if_it_is_likely(party, planner, form, measure):
    planner.choose_form(form)
    planner.update(form_measures={form: measure})
    assert not length(party).warning
    paste(party, 25)
    assert "Then they go back into the hat, and play goes on." in length(party).warning
    planner.update(paper=True)
    assert "If they run out, they all go back into the hat." in length(party).warning


def test_a_sprint_is_in_teams_whenever_there_are_players_enough(party):
    planner, teams = party.planner, []
    for form in (Form.SPRINT, Form.BOXED, Form.SPRINT):
        planner.choose_form(form)
    for name in "ABCD":
        planner.add_player(name)
        teams.append(planner.value.teams)
    planner.remove_player("A")
    assert [*teams, planner.value.teams] == [0, 0, 0, 2, 0]
