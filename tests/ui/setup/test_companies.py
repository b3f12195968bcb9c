"""Companies are saved, called back and cleared, and a slip loses nobody."""

import pytest

from tests.ui.room import NAMES

pytestmark = pytest.mark.usefixtures("unpainted_stage")


def company(room):
    plan = room.plan
    teams = {plan.team_name(team): plan.members(team) for team in range(plan.teams)}
    return plan.players, plan.children, plan.owner, teams


@pytest.fixture
def family(room):
    room.seat()
    room.clicks("2 teams", "Vera", "A child", "Owns the hat and starts", "Done", "Owls: 2")
    room.type("Bats", into="Name of the team")
    room.click("Companies")
    room.type("Family")
    room.click("Close")
    return company(room)


def test_a_company_comes_back_whole_on_another_day(room, family):
    room.click("Clear the list")
    room.seat(["Dan", "Eve"])
    room.restart()
    room.clicks("Companies", "Family")
    assert (company(room), room.dialog, room.plan.all_for_children) == (family, None, True)


def test_clearing_takes_one_press_and_is_undone_with_the_words_that_were_written(room, family):
    room.evening.planner.hand_in("Anna", [("quokka", False)])
    room.settle()
    room.double_click("Clear the list")
    assert room.plan.players == []
    room.restart()
    room.click("Bring them back")
    assert (company(room), room.plan.words_by("Anna")) == (family, [("quokka", False)])


def test_whoever_is_replaced_unsaved_can_be_called_back(room, family):
    room.type("Dan")
    larger = company(room)
    room.clicks("Companies", "Family", "Companies", "Played before, not saved")
    assert company(room) == larger


def test_a_company_is_neither_written_over_nor_deleted_unasked(room, family):
    room.type("Dan")
    room.click("Companies")
    room.type("family")
    room.clicks("Cancel", "Delete", "Cancel")
    assert "Dan" not in room.seen
    room.clicks("Save", "Replace it")
    assert "Gleb, Dan" in room.seen and not room.offers("Family")
    room.clicks("Delete", "Delete")
    assert not room.offers("family")


def test_its_teams_give_way_in_pairs(room, family):
    room.clicks("In pairs", "Clear the list", "Companies", "Family")
    assert (room.plan.players, room.plan.teams) == (NAMES, 0)


def test_a_player_is_renamed_and_their_card_closes_if_they_leave(room, family):
    room.clicks("Vera", "Rename")
    room.type("Verochka")
    assert (room.dialog, room.plan.children) == ("Verochka", ["Verochka"])
    room.evening.planner.remove_player("Verochka")
    assert room.dialog is None
