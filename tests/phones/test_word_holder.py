import pytest


@pytest.fixture(params=["explain", "draw", "show"])
def mode(request):
    return request.param


def started(party, mode, two_screens):
    party.session.set_two_screens(two_screens)
    party.open(mode=mode)
    a, d = party.seat("A", "D")
    a.tap("reveal", "start")
    party.wait(5)
    return a, d


def test_with_a_phone_a_lone_screen_needs_no_looking_away(party):
    a, _ = started(party, "explain", False)
    assert (a.word, party.laptop_word, party.broadcast.status.hold, party.broadcast.seconds) == (
        "secret0!",
        None,
        None,
        15,
    )


@pytest.mark.parametrize("two_screens", [False, True])
def test_a_sleeping_phone_uncovers_nothing_and_costs_nothing(party, mode, two_screens):
    a, d = started(party, mode, two_screens)
    laptop = []
    party.evening.publisher.secret_changed.connect(
        lambda: laptop.append(party.session.explainer and party.session.explainer.word)
    )
    a.sleep()
    d.tap("guess:B")
    seconds = party.broadcast.seconds
    party.wait(30)
    assert (party.scores, party.broadcast.seconds) == ({"B": 1}, seconds)
    assert "resume" not in d.buttons
    a.wake()
    if mode == "show":
        a.tap("read")
    assert a.word == "secret1!"
    party.wait(6)
    assert party.broadcast.seconds < seconds
    assert laptop and not any(laptop)


@pytest.mark.parametrize("two_screens", [False, True])
def test_the_laptop_takes_over(party, mode, two_screens):
    a, d = started(party, mode, two_screens)
    a.sleep()
    d.tap("guess:B")
    party.space()
    if not two_screens:
        assert (party.broadcast.status.hold, party.laptop_word) == ("waiting", None)
        party.space()
    assert party.laptop_word == "secret1!"


def test_the_laptop_can_peek_while_the_phone_is_awake(party):
    a, _ = started(party, "explain", True)
    party.session.peek()
    assert (party.laptop_word, a.word) == ("secret0!", "secret0!")


def test_a_phone_that_wakes_does_not_end_the_hosts_pause(party):
    a, _ = started(party, "explain", True)
    a.sleep()
    party.session.pause()
    a.wake()
    assert (party.broadcast.status.paused, a.word) == ("host", None)


def test_switching_phones_off_in_mid_turn_pauses_first(party):
    started(party, "explain", True)
    party.hub.close()
    assert (party.broadcast.status.paused, party.laptop_word) == ("host", None)


def test_a_performer_whose_phone_is_asleep_from_the_start_plays_on_the_laptop(party):
    party.session.set_two_screens(True)
    party.open("reveal")
    a, d = party.seat("A", "D")
    a.sleep()
    party.session.attempt("start")
    d.tap("guess:B", "pause", "resume")
    assert party.laptop_word == "secret1!"


@pytest.mark.parametrize("starter", [0, 1])
def test_the_word_goes_to_the_performers_own_phone_whoever_starts(party, starter):
    party.open("reveal")
    phones = party.seat("A", "shared")
    phones[starter].tap("start")
    assert [phone.word for phone in phones] == ["secret0!", None]


@pytest.mark.parametrize("before_the_start", [False, True])
@pytest.mark.parametrize("allow", [False, True])
def test_the_word_leaves_a_sleeping_phone_only_with_the_hosts_consent(party, before_the_start, allow):
    party.open("reveal")
    a, shared = party.seat("A", "shared")
    a.sleep()
    shared.tap(*["take"] if before_the_start else ["start", "take"])
    assert "secret0" not in str(shared.inbox)
    party.answer(allow)
    if before_the_start:
        shared.tap("start")
    assert shared.word == ("secret0!" if allow else None)
    a.wake()
    if allow:
        a.tap("take")
    assert (a.word, shared.word, "take" in shared.buttons) == ("secret0!", None, False)


def test_a_request_for_the_word_ends_with_its_turn(party):
    party.open("reveal")
    a, shared = party.seat("A", "shared")
    a.sleep()
    shared.tap("take")
    for move in ("start", "give_up", "confirm"):
        party.session.play(move)
    assert (shared.page["scene"], party.link.requests) == ("ready", ())


def test_the_word_of_a_removed_phone_moves_to_the_shared_one_only_when_asked(party):
    party.open("reveal")
    a, shared = party.seat("A", "shared")
    a.tap("start")
    assert "take" not in shared.buttons
    party.link.remove(a.device)
    assert shared.word is None
    shared.tap("take")
    assert shared.word == "secret0!"


def test_a_mime_reads_with_the_clock_held_and_then_the_word_is_veiled(party):
    party.open("reveal", mode="show")
    (a,) = party.seat("A")
    a.tap("start")
    party.wait(2)
    assert (a.block("slip")["veil"], a.last("clock")["seconds"]) == ("", 20)
    a.tap("cover")
    party.wait(2)
    assert (a.block("slip")["veil"], a.last("clock")["seconds"]) == ("Tap to see the word", 18)


@pytest.mark.parametrize("two_screens", [False, True])
def test_a_word_sent_into_a_dead_socket_stops_the_clock_once_that_shows(party, two_screens):
    a, d = started(party, "explain", two_screens)
    a.reachable = False
    d.tap("guess:B")
    party.wait(2)
    a.sleep()
    party.wait(30)
    assert (party.broadcast.scene, party.laptop_word) == ("playing", None)
    a.wake()
    assert (a.word, party.broadcast.status.paused) == ("secret1!", None)


@pytest.mark.parametrize("two_screens", [False, True])
def test_the_shared_phone_gets_no_word_that_it_did_not_ask_for(party, two_screens):
    party.session.set_two_screens(two_screens)
    party.open("reveal")
    (shared,) = party.seat("shared")
    party.session.play("start")
    assert (shared.word, party.laptop_word) == (None, "secret0!" if two_screens else None)
    assert "secret0" not in str(shared.inbox)
    shared.tap("take")
    assert (shared.word, party.laptop_word) == ("secret0!", None)


@pytest.mark.parametrize("two_screens", [False, True])
def test_a_mimes_next_word_waits_until_the_phone_is_picked_up(party, two_screens):
    a, d = started(party, "show", two_screens)
    d.tap("guess:B")
    seconds = party.broadcast.seconds
    party.wait(30)
    assert (party.broadcast.seconds, party.laptop_word, a.word) == (seconds, None, None)
    assert "secret1" not in str(a.inbox)
    a.tap("read")
    assert (a.word, a.block("slip")["veil"], a.last("clock")["reading"]) == ("secret1!", "", 4)
    party.wait(6)
    assert party.broadcast.seconds < seconds and a.block("slip")["veil"]


@pytest.mark.parametrize("two_screens", [False, True])
def test_a_word_that_waits_on_a_phone_can_be_read_on_the_laptop(party, two_screens):
    a, d = started(party, "show", two_screens)
    d.tap("guess:B")
    party.wait(1)
    party.evening.gate.key("next")  # The host marks the same guess.
    assert party.broadcast.status.hold == "fetching"
    party.wait(2)
    if not two_screens:
        party.space()
        assert (party.broadcast.status.hold, party.laptop_word) == ("waiting", None)
    party.space()
    assert (party.laptop_word, a.word) == ("secret1!", None)
    party.space()
    assert (party.laptop_word, party.broadcast.status.hold) == (None, None if two_screens else "counting")


def test_a_phone_that_sleeps_before_its_word_is_read_pauses_the_game(party):
    a, d = started(party, "show", True)
    d.tap("guess:B")
    a.tap("read")
    a.say({"type": "ping"})
    party.session.pause()
    party.wait(1)
    party.session.resume()
    party.wait(1)
    a.sleep()
    assert party.broadcast.status.paused


def test_a_turn_that_is_continued_on_the_shared_phone_stays_on_it(party):
    party.session.set_two_screens(True)
    party.open("reveal")
    (shared,) = party.seat("shared")
    shared.tap("start")
    party.hub.close()
    party.hub.open()
    shared.wake()
    shared.tap("resume")
    assert (shared.word, party.laptop_word) == ("secret0!", None)


def test_a_click_for_a_guess_that_a_phone_has_just_marked_takes_nothing_off(party):
    _, d = started(party, "explain", False)
    d.tap("guess:C")
    party.wait(3)
    d.tap("guess:B")
    party.wait(1)
    party.evening.gate.key("guess:B")
    assert party.scores["B"] == 1
