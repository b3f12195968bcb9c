"""A round used to last until everyone had performed. What 0.2.0 stored must give the same game."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from shlyapa_qt.model.planning.forms import Form
from tests.storage.disks import VERSIONS

SIX = {"players": list("ABCDEF"), "teams": 2, "team_of": dict(zip("ABCDEF", [0, 1] * 3, strict=True))}


@pytest.fixture
def upgraded(make_party, tmp_path):
    """A library that 0.2.0 wrote, with its own plan or with another."""

    def open_library(plan=None):
        path = shutil.copyfile(VERSIONS / "1-lengths-by-0.2.0.sqlite3", tmp_path / "library")
        if plan:
            with closing(sqlite3.connect(path)) as connection, connection:
                connection.execute("REPLACE INTO settings VALUES ('plan', ?)", (json.dumps(plan),))
        return make_party(path)

    return open_library


@pytest.mark.parametrize(("form", "turns_in_the_release"), [(Form.BOXED, 30), (Form.SPRINT, 9), (Form.PAIRS, 35)])
def test_every_form_has_as_many_turns_as_before(upgraded, form, turns_in_the_release):
    party = upgraded()
    party.planner.choose_form(form)
    party.evening.start_game()
    assert party.broadcast.game.turns_left == turns_in_the_release


def test_a_sprint_keeps_what_its_host_chose(upgraded):
    planner = upgraded().planner
    planner.choose_form(Form.SPRINT)
    assert planner.value.rules == {"stages": ["show"], "seconds": 45, "skips": 2, "rounds": 3}


def test_a_sprint_that_was_set_without_skips_gains_none(upgraded):
    plan = upgraded({**SIX, "game": "sprint", "form_numbers": {"sprint": {"seconds": 30}}}).planner.value
    assert plan.rules == {"stages": ["explain"], "seconds": 30, "rounds": 6}


def test_what_was_never_changed_takes_the_new_defaults_and_follows_the_company(upgraded):
    planner = upgraded({**SIX, "rounds": 2, "whole_deck": False, "form_numbers": {}}).planner
    assert planner.value.turns == 12
    planner.add_player("G")
    assert planner.value.turns == 16
    planner.choose_form(Form.SPRINT)
    assert planner.value.rules.items() >= {"skips": 99, "skip_cost": 1, "open_last_try": True}.items()


@pytest.mark.parametrize("odd", [{"teams": "two"}, {"team_of": []}, {"form_numbers": {"sprint": 7}}, {"rounds": None}])
def test_a_damaged_plan_still_opens_with_its_players(upgraded, odd):
    assert upgraded({**SIX, "rounds": 3, **odd}).planner.value.players == SIX["players"]
