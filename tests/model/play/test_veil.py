"""Where and when the performer sees the word."""

import pytest

from tests.engine.small_games import card

MIME = {"cards": [card(2, "show")]}


@pytest.fixture
def lone(make_party):
    return make_party(two_screens=False)


def seen(party):
    return party.word, party.status.hold, party.broadcast.seconds


def chimes(party):
    return [moment for cue, moment in party.cues if cue == "chime"]


def test_the_word_is_veiled_before_the_start(party):
    party.open().play("reveal").session.peek()
    assert (party.word, party.session.word_for_phone) == (None, None)
    assert party.play("start").word == "w0"


def test_on_one_screen_each_word_waits_for_a_peek_of_five_seconds_at_most(lone):
    assert seen(lone.begin().wait(30)) == (None, "waiting", 100)
    lone.space()
    assert seen(lone.wait(4.9)) == ("w0", "peeking", 100)
    assert seen(lone.wait(2.1)) == (None, "counting", 100)
    assert seen(lone.wait(3.2)) == (None, None, 97)
    assert chimes(lone) == [35]
    lone.space()
    assert seen(lone.wait(30)) == (None, "waiting", 97)


def test_a_peek_can_be_cut_short_and_repeated_with_the_clock_held(lone):
    lone.begin().aim().key("peek")
    lone.wait(1).key("cover")
    lone.wait(4.2).session.peek()
    assert lone.word is None  # The room is looking.
    lone.key("look_away").wait(1).key("peek")
    assert seen(lone.wait(2)) == ("w0", "peeking", 98)
    assert not lone.session.sketch.enabled
    lone.session.cover()
    assert (chimes(lone.wait(2.2)), lone.session.sketch.enabled) == ([4.1, 11.3], True)


def test_on_one_screen_a_guess_has_its_moment_with_its_drawing(lone):
    lone.begin().session.peek()
    lone.session.cover()
    lone.wait(2.2).session.sketch.begin(0.5, 0.5, None, 0)
    lone.play("guess").wait(3.4)
    assert (seen(lone), lone.announced, len(lone.session.sketch.strokes)) == ((None, "applause", 100), ["w0"], 1)
    assert (seen(lone.wait(0.2)), lone.session.sketch.strokes) == ((None, "waiting", 100), ())


def test_the_room_is_counted_back_in_aloud(lone):
    lone.begin().session.peek()
    lone.session.cover()
    beats = [lone.wait(pause).status.beat for pause in (0.1, 0.7, 0.7, 0.7)]
    assert (beats, [cue for cue, _ in lone.cues].count("tick")) == ([3, 2, 1, 0], 3)


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("move", ["guess", "violation", "said", "replace"])
def test_nothing_can_happen_to_a_word_that_still_waits(lone, move, paused):
    lone.begin()
    if paused:
        lone.session.pause()
    assert not lone.session.attempt(move)


@pytest.mark.parametrize("sleep", [False, True])
def test_a_peek_that_is_interrupted_starts_over(lone, sleep):
    lone.begin().session.peek()
    if sleep:
        lone.jump(60, 60)
        lone.session.tick()
    lone.session.pause()
    assert lone.word is None
    lone.session.resume()
    assert (seen(lone), chimes(lone)) == ((None, "waiting", 100), [])


def test_a_mime_reads_each_word_with_the_clock_held(party):
    assert seen(party.begin(**MIME).wait(3.9)) == ("w0", "reading", 100)
    assert seen(party.wait(2.2)) == (None, None, 98)
    party.session.peek()
    assert seen(party.wait(1)) == ("w0", None, 97)
    assert seen(party.play("guess")) == ("w1", "reading", 97)


def test_space_ends_the_reading_and_does_not_guess(party):
    party.begin(**MIME).wait(1).space()
    party.space()
    assert (party.word, party.status.hold, party.credits) == (None, None, [])


def test_losing_a_screen_covers_the_word_before_anything_else_hears_of_it(party):
    party.begin().wait(2)
    heard = []
    party.evening.publisher.secret_changed.connect(lambda: heard.append(("laptop", party.word)))
    party.broadcast.changed.connect(lambda: heard.append(("stage", party.word)))
    party.session.set_two_screens(False)
    assert (heard[:2], party.status.paused) == ([("laptop", None), ("stage", None)], "screen")
    party.session.resume()
    assert seen(party.wait(1)) == (None, "waiting", 98)


def test_losing_a_screen_covers_the_summary_too(party):
    party.begin().play("give_up")
    party.session.set_two_screens(False)
    assert "w0" not in repr(party.session.explainer)


@pytest.mark.parametrize("two_screens", [False, True])
def test_a_phone_takes_the_word_off_the_laptop(make_party, two_screens):
    party = make_party(two_screens=two_screens)
    party.session.set_word_on_phone(True)
    assert seen(party.begin().wait(1)) == (None, None, 99)
    assert party.session.word_for_phone.text == "w0"
    party.session.set_word_on_phone(False)
    assert party.word == ("w0" if two_screens else None)
