import time

import pytest

from shlyapa_qt.phones import seating
from shlyapa_qt.phones.phone import DISMISSED


def labels(party):
    return [(device.label, device.connected) for device in party.link.devices]


def test_the_host_sees_who_is_connected(party):
    party.open()
    a, _ = party.seat("A", "shared")
    stranger = party.phone("stranger")
    assert labels(party) == [("A", True), ("shared phone", True), ("no name yet", True)]
    a.sleep()
    stranger.sleep()
    assert labels(party) == [("A", False), ("shared phone", True)]


@pytest.mark.parametrize(("seat", "key", "label"), [("A", "seat:A", "A"), ("shared", "shared", "shared phone")])
@pytest.mark.parametrize("asleep", [False, True])
@pytest.mark.parametrize("allow", [False, True])
def test_a_taken_seat_needs_consent(party, seat, key, label, asleep, allow):
    party.open()
    (first,) = party.seat(seat)
    if asleep:
        first.sleep()
    second = party.phone("second")
    second.tap(key)
    (request,) = party.link.requests
    assert request.question == f"A phone asks for the seat “{label}”"
    assert set(second.buttons) == {"withdraw"}
    party.link.answer(request.id, allow)
    if asleep:
        first.wake()
    assert ("reveal" in second.buttons, "reveal" in first.buttons) == (allow, not allow)
    assert bool(second.block("refused")) != allow
    assert bool(first.block("lost")) == allow
    assert party.link.requests == ()


def test_consent_for_one_seat_does_not_open_another(party):
    party.open()
    party.seat("A", "B")
    other = party.phone("other")
    other.tap("seat:B")
    (request,) = party.link.requests
    other.tap("withdraw", "seat:A")
    party.link.answer(request.id, True)
    assert party.hub.seating.seat_of(other.device) is None


@pytest.mark.parametrize("key", ["seat:A", "shared"])
def test_a_free_seat_that_would_bring_the_word_needs_consent(party, key):
    party.open("go")
    party.session.resume()
    late = party.phone("late")
    late.tap(key)
    assert late.word is None
    party.link.answer(party.link.requests[0].id, True)
    if key == "shared":
        late.tap("take")
    assert late.word == "secret0!"


def test_a_removed_phone_needs_consent_even_after_a_restart(party):
    party.planner.add_player("A")
    (a,) = party.seat("A")
    party.link.remove(a.device)
    assert (a.close_code, labels(party)) == (DISMISSED, [])
    assert a.block("banner")["title"] == "The host has removed this phone"
    party.restart()
    a.wake()
    assert a.submit("name", "Spam") != ""
    assert party.planner.value.players == ["A"]
    a.tap("seat:A")
    assert [request.question for request in party.link.requests] == ["A phone asks for the seat “A”"]


def test_a_second_tab_takes_over(party):
    party.open()
    (first,) = party.seat("A")
    reveal = first.aim("reveal")
    second = party.phone("A")
    first.say(reveal)
    first.sleep()
    assert (first.close_code, party.moves, labels(party)) == (DISMISSED, [], [("A", True)])
    assert "reveal" in second.buttons


def test_token_and_seats_survive_a_restart_in_mid_turn(party):
    party.open()
    a, b = party.seat("A", "B")
    a.tap("reveal", "start")
    token = party.hub.seating.token
    party.restart()
    a.wake()
    b.wake()
    party.evening.reopen(party.evening.unfinished_game().id)
    assert (party.hub.seating.token, a.word) == (token, None)
    a.tap("resume")
    assert (a.word, b.word, party.laptop_word) == ("secret0!", None, None)


def test_another_day_is_another_party(party, monkeypatch):
    party.seat("shared")
    token, tomorrow = party.hub.seating.token, time.time() + seating.PARTY_SECONDS + 5
    party.hub.close()
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    party.hub.open()
    assert party.hub.seating.token != token
    assert labels(party) == []


def test_a_seat_follows_its_player_through_a_rename_into_the_next_set_up(party):
    party.open()
    a, _ = party.seat("A", "B")
    party.session.play("rename", player="A", label="Anna")
    assert "reveal" in a.buttons
    party.evening.back_to_setup()
    assert a.block("heading")["title"] == "Hello, Anna!"
    assert sorted(labels(party)) == [("Anna", True), ("B", True)]


def test_seats_last_through_a_lesson(party):
    party.open()
    (a,) = party.seat("A")
    party.evening.lesson.start()
    assert (set(a.buttons), labels(party)) == ({"leave"}, [("A", True)])
    party.evening.lesson.start_practice()
    a.tap("reveal", "start")
    assert a.word == party.session.state.current.slips[0].word.text


def behind_a_lesson(party):
    party.evening.lesson.start()


def behind_a_practice_turn(party):
    party.evening.lesson.start_practice()


def after_a_restart(party):
    party.restart()
    party.evening.lobby.set_resuming(True)
    for phone in party.phones:
        phone.wake()


MOMENTS = [("", None), ("reveal", None), ("go", None), ("go, give_up", None)]
MOMENTS += [("", behind_a_lesson), ("", behind_a_practice_turn), ("", after_a_restart), ("go", after_a_restart)]


@pytest.mark.parametrize(("moves", "interruption"), MOMENTS)
@pytest.mark.parametrize("key", ["seat:A", "shared", "seat:B"])
def test_in_a_game_every_claim_asks_the_host(party, moves, interruption, key):
    party.open(moves)
    if interruption:
        interruption(party)
    guest = party.phone("guest")
    guest.tap(key)
    assert (party.hub.seating.seat_of(guest.device), len(party.link.requests)) == (None, 1)


@pytest.mark.parametrize("interruption", [None, behind_a_lesson, after_a_restart])
@pytest.mark.parametrize("key", ["seat:C", "shared"])
def test_in_a_game_a_change_of_seat_needs_the_host(party, interruption, key):
    party.open()
    (b,) = party.seat("B")
    if interruption:
        interruption(party)
    b.tap("leave", key)
    party.answer(False)
    assert party.hub.seating.seat_of(b.device) == "B"
    b.tap(key)
    party.answer(True)
    assert labels(party) == [("C" if key == "seat:C" else "shared phone", True)]


def test_a_phone_that_lost_its_seat_is_no_new_guest(party):
    party.open()
    (first,) = party.seat("B")
    party.phone("second").tap("seat:B")
    party.answer(True)
    after_a_restart(party)
    first.tap("seat:C")
    assert party.hub.seating.seat_of(first.device) is None


def test_before_a_game_free_seats_need_nobody(party):
    party.planner.update(players=["A", "B"])
    guest = party.phone("guest")
    guest.tap("seat:A", "leave", "seat:B", "leave", "shared")
    assert (labels(party), party.planner.value.players) == ([("shared phone", True)], ["A", "B"])


def test_a_player_who_is_choosing_a_seat_still_gets_their_turn(party):
    party.open()
    (a,) = party.seat("A")
    a.tap("leave", "seat:B")
    party.session.play("reveal")
    party.wait(3)
    a.tap("start")
    assert a.word == "secret0!"


@pytest.mark.parametrize("continued", [False, True])
def test_after_a_restart_phones_see_the_games_people(party, continued):
    party.planner.update(players=list("ABCD"))
    party.open()
    (b,) = party.seat("B")
    party.session.play("rename", player="B", label="Boris")
    party.evening.roster.add_latecomer("E", "D", None, False)
    party.catch_up()
    if continued:
        party.planner.update(players=["Old", "B"])
    after_a_restart(party)
    party.evening.lobby.set_resuming(continued)
    names = [button["label"] for button in party.phone("new").block("seats")["buttons"]]
    assert (names, party.hub.seating.seat_of(b.device)) == (["A", "Boris", "C", "D", "E"], "Boris")


def test_a_request_for_a_seat_that_is_gone_is_dropped(party):
    party.planner.update(players=["A", "B"])
    party.seat("A")
    other = party.phone("other")
    other.tap("seat:A")
    party.planner.remove_player("A")
    assert (set(other.buttons), party.link.requests) == ({"seat:B", "shared"}, ())


def test_a_hello_that_was_held_up_does_not_displace_a_newer_connection(party):
    party.open()
    (a,) = party.seat("A")
    a.phone = party.hub.connect_phone(a.device, a, 2)
    a.close_code = None
    party.hub.disconnect_phone(party.hub.connect_phone(a.device, a, 1))
    a.tap("reveal")
    assert (a.close_code, party.moves) == (None, ["reveal"])
