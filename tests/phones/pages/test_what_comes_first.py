"""A chooser, a request or a form gives way to one's own turn and to the end of the game."""

import pytest

from tests.phones.party import secrets

OWN = [{"text": "own", "author": "A"}, *secrets()]
DETOURS = {"chooser": ["leave"], "request": ["leave", "seat:C"], "form": ["write:B"]}


def finish_turn(party):
    for move in ("reveal", "start", "give_up", "confirm"):
        party.session.play(move)
        party.catch_up()


@pytest.mark.parametrize("detour", DETOURS)
def test_it_gives_way_to_ones_own_turn_and_can_be_opened_again(party, detour):
    party.open(hat=OWN)
    (b,) = party.seat("B")
    b.tap(*DETOURS[detour])
    assert b.block("card") is None
    finish_turn(party)
    assert b.block("card")["title"] == "Your turn!"
    assert bool(b.block("request")) == bool(party.link.requests) == (detour == "request")
    b.tap(DETOURS[detour][0])
    assert b.block("card") is None


@pytest.mark.parametrize("detour", DETOURS)
def test_it_gives_way_to_the_final_scores(party, detour):
    party.open(hat=OWN)
    (b,) = party.seat("B")
    b.tap(*DETOURS[detour])
    party.session.play("end")
    assert b.page["scene"] == "over"


def test_so_does_the_request_of_a_phone_with_no_seat(party):
    party.open()
    late = party.phone("late")
    late.tap("seat:B")
    party.session.play("end")
    assert (late.page["scene"], len(party.link.requests)) == ("over", 1)


@pytest.mark.parametrize("seat", ["A", "shared"])
def test_a_chooser_left_open_in_the_lobby_does_not_hide_the_first_turn(party, seat):
    party.planner.update(players=list("ABCD"))
    (phone,) = party.seat(seat)
    phone.tap("leave")
    party.open()
    assert "reveal" in phone.buttons


@pytest.mark.parametrize(("moves", "thanks"), [((), "are in the hat"), (("reveal", "start"), "after this turn")])
def test_late_words_are_acknowledged_and_the_rest_can_follow(party, moves, thanks):
    party.planner.update(own_count=3)
    party.open(hat=OWN)
    (c,) = party.seat("C")
    c.tap("write:C")
    for move in moves:
        party.session.play(move)
    assert c.submit("words:C", "", "one", "") == ""
    assert thanks in c.last("done")["thanks"]
    for move in ("give_up", "confirm") if moves else ():
        party.session.play(move)
    party.restart()
    party.evening.reopen(party.evening.unfinished_game().id)
    c.wake()
    assert c.buttons["write:C"]["hint"] == "2 more words"
    c.tap("write:C")
    assert c.block("words:C")["fields"] == ["Word 2", "Word 3"]
    c.submit("words:C", "two", "three", "four")
    assert {word.text for word in party.session.state.hat if "C" in word.authors} == {"one", "two", "three"}
    assert "write:C" not in c.buttons
