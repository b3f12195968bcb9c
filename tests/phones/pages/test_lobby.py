import json

import pytest

from shlyapa_qt.phones.reading import read


def test_names_and_words_are_typed_at_the_same_time(party):
    party.planner.update(own_words=True, own_count=2)
    anna, boris = party.phone("1"), party.phone("2")
    assert anna.submit("name", " Аня ") == ""
    assert anna.block("advice")["text"].startswith("Nouns or set phrases")
    form = anna.block("words:Аня")
    assert boris.submit("name", "Борис") == ""
    assert boris.submit("words:Борис", "маяк", ("совесть", True)) == ""
    assert anna.block("words:Аня") == form  # A block that changed would be redrawn under the fingers.
    assert anna.submit("words:Аня", "маяк", "ёж") == ""
    assert party.planner.value.written == {
        "Аня": [("маяк", False), ("ёж", False)],
        "Борис": [("маяк", False), ("совесть", True)],
    }
    assert "маяк" not in json.dumps(anna.inbox + boris.inbox, ensure_ascii=False)


@pytest.mark.parametrize(
    ("name", "refusal"),
    [(" ", "Type a name first."), ("x" * 41, "too long"), ("аня", "is taken"), ("\ud800", "Type a")],
)
def test_a_bad_name_is_explained(party, name, refusal):
    party.phone("1").submit("name", "Аня")
    assert refusal in party.phone("2").submit("name", name)
    assert party.planner.value.players == ["Аня"]


def test_typing_a_name_that_the_host_has_listed_takes_that_seat(party):
    party.planner.add_player("Пётр")
    party.phone("1").submit("name", "петр")
    assert (party.planner.value.players, party.link.devices[0].label) == (["Пётр"], "Пётр")


def test_a_namesake_of_a_player_who_was_struck_off_sits_at_once(party):
    first = party.phone("1")
    first.submit("name", "A")
    party.planner.remove_player("A")
    second = party.phone("2")
    second.submit("name", "A")
    assert [party.hub.seating.seat_of(phone.device) for phone in (first, second)] == [None, "A"]


def written(party, name):
    return [text for text, _ in party.planner.value.written.get(name, ())]


def test_the_shared_phone_writes_over_nobodys_words_without_the_host(party):
    party.planner.update(players=["A", "B"], own_words=True, own_count=1)
    shared, b = party.seat("shared", "B")
    assert "write:B" not in shared.buttons
    shared.tap("write:A")
    assert shared.submit("words:A", "one") == ""
    for allow, word in ((False, "one"), (True, "two")):
        shared.tap("rewrite:A")
        assert shared.submit("words:A", "two") != ""
        party.answer(allow)
        shared.submit("words:A", "two")
        assert b.submit("words:A", "three") != ""
        assert written(party, "A") == [word]


def test_words_from_another_device_are_pointed_out_and_only_the_host_lets_them_go(party):
    party.planner.update(players=["A", "B"], own_words=True, own_count=1)
    party.planner.hand_in("A", [("one", False)])
    (a,) = party.seat("A")
    assert a.block("foreign")
    a.tap("rewrite:A")
    assert a.submit("words:A", "two") != ""
    party.answer(True)
    a.submit("words:A", "two")
    party.restart()
    a.wake()
    a.tap("rewrite:A")
    a.submit("words:A", "three")
    assert (written(party, "A"), a.block("foreign")) == (["three"], None)
    party.planner.hand_in("A", [("four", False)])
    assert a.block("foreign")


def test_one_phone_cannot_write_under_one_name_after_another(party):
    party.planner.update(players=["A", "B"], own_words=True, own_count=1)
    (a,) = party.seat("A")
    a.submit("words:A", "one")
    a.tap("leave", "seat:B")
    assert a.submit("words:B", "two") != ""
    assert len(party.link.requests) == 1


def test_a_raised_number_asks_those_who_had_finished_for_the_rest(party):
    party.planner.update(players=["A", "B", "C"], own_words=True, own_count=1)
    a, c, shared = party.seat("A", "C", "shared")
    shared.tap("write:B")
    for phone, name in ((a, "A"), (shared, "B"), (c, "C")):
        phone.submit(f"words:{name}", "one")
    party.planner.update(own_count=3)
    assert a.block("words:A")["fields"] == ["Word 2", "Word 3"]
    assert shared.buttons["write:B"]["hint"] == "2 more words"
    shared.tap("write:B")
    for phone, name in ((a, "A"), (shared, "B")):
        phone.submit(f"words:{name}", "two", "three")
        assert written(party, name) == ["one", "two", "three"]
    c.tap("back")
    assert c.buttons["write:C"]["label"] == "Add 2 words"


def test_a_form_that_is_sent_again_counts_once(party):
    (shared,) = party.seat("shared")
    message = {"type": "tap", "id": 0, "key": "name", "entries": [["A", False]]}
    shared.fire(message)
    shared.sleep()
    shared.wake()
    assert (shared.fire(message), party.planner.value.players) == ("", ["A"])


def test_a_mistyped_name_is_corrected_with_its_seat_and_its_words(party):
    party.planner.update(players=["B"], own_words=True, own_count=1)
    phone = party.phone("1")
    phone.submit("name", "Ana")
    phone.submit("words:Ana", "one")
    phone.tap("leave")
    assert phone.submit("rename", "Anna") == ""
    assert (party.planner.value.players, written(party, "Anna")) == (["B", "Anna"], ["one"])
    assert (phone.block("heading")["title"], phone.block("foreign")) == ("Hello, Anna!", None)


@pytest.mark.parametrize("typing", [False, True])
@pytest.mark.parametrize("restart", [False, True])
def test_finding_ones_name_on_the_list_after_all_leaves_no_ghost(party, typing, restart):
    party.planner.update(players=["Anna", "B"])
    phone = party.phone("1")
    phone.submit("name", "Ana")
    if restart:
        party.restart()
        phone.wake()
    phone.tap("leave")
    phone.submit("rename", "anna") if typing else phone.tap("seat:Anna")
    assert (party.planner.value.players, party.link.devices[0].label) == (["Anna", "B"], "Anna")


def test_the_shared_phone_corrects_the_last_name_that_it_added(party):
    (shared,) = party.seat("shared")
    shared.submit("name", "Ana")
    shared.tap("correct")
    shared.submit("rename", "Anna")
    shared.submit("name", "B")
    assert party.planner.value.players == ["Anna", "B"]


@pytest.mark.parametrize("typed_by", ["the host", "the guest, before a restart"])
def test_a_correction_is_always_a_rename(party, typed_by):
    party.planner.update(players=["B", "Ana"] if typed_by == "the host" else ["B"])
    phone = party.phone("1")
    phone.submit("name", "Ana")
    party.restart()
    phone.wake()
    phone.tap("leave")
    assert (phone.block("name"), phone.submit("rename", "Anna")) == (None, "")
    assert (party.planner.value.players, party.link.devices[0].label) == (["B", "Anna"], "Anna")


def test_a_guest_in_the_wrong_seat_leaves_it_to_its_player(party):
    party.planner.update(players=["A", "B"])
    (phone,) = party.seat("B")
    phone.tap("leave", "disown")
    phone.submit("name", "C")
    assert (party.planner.value.players, party.link.devices[0].label) == (["A", "B", "C"], "C")


def test_nobody_is_added_once_the_game_is_on(party):
    party.open()
    assert party.phone("1").submit("name", "Late") != ""
    assert party.planner.value.players == []


def test_a_form_sent_empty_is_refused(party):
    phone = party.phone("1")
    party.hub.receive(phone.phone, read('{"type":"tap","id":1,"key":"name"}'))
    assert phone.last("done")["refusal"] == "Type a name first."


def test_nobody_is_asked_for_words_while_the_last_game_may_be_continued(party):
    party.open()
    party.evening.back_to_setup()
    party.planner.update(own_words=True)
    (a,) = party.seat("A")
    party.evening.lobby.set_resuming(True)
    assert a.page["scene"] == "message"
    party.evening.lobby.set_resuming(False)
    assert a.page["scene"] == "words"


def test_fewer_words_are_accepted_and_those_kept_are_counted_unseen(party):
    party.planner.update(players=["A", "B"], own_words=True, kept={"A": [("quokka", False)]})
    (a,) = party.seat("A")
    assert "1 word of yours is still in the hat" in str(a.page) and "quokka" not in str(a.page)
    assert a.submit("words:A", "one", "", "two", "", "") == ""
    assert [text for text, _ in party.planner.value.words_by("A")] == ["quokka", "one", "two"]
