"""The meaning of the word in play, on a phone."""

import pytest

from tests.phones.party import at_speed

HAT = [{"text": f"secret{serial}!", "meaning": f"sense{serial}!"} for serial in range(9)]


def hint_key(phone):
    return next(key for key in phone.buttons if key.startswith("hint"))


@pytest.mark.parametrize("setup", [{}, at_speed("explain")], ids=["boxed", "speed"])
def test_only_the_phone_with_the_word_learns_of_its_meaning_and_only_by_asking(party, setup):
    party.open(hat=HAT, **setup)
    performer, *others = party.seat("A", "D", "shared")
    performer.tap(*["reveal"] * (not setup), "start")
    party.wait(3)
    assert "sense" not in str(performer.inbox)
    assert not [phone for phone in others if "hint:" in str(phone.inbox)]
    performer.tap(hint_key(performer))
    assert performer.block("slip")["meaning"] == performer.word.replace("secret", "sense")
    assert "A takes a hint" in party.broadcast.status.notice and party.broadcast.status.hold is None
    assert not [phone for phone in others if "sense" in str(phone.inbox)]
    performer.tap("pause")
    assert "sense" not in str(performer.page)


@pytest.mark.parametrize(("is_list", "caption"), [(False, "simple word"), (True, "")])
def test_no_level_is_printed_under_a_word_of_a_list(party, is_list, caption):
    party.open(mix={"language": "en", "levels": [], "packs": [], "list": is_list})
    (performer,) = party.seat("A")
    performer.tap("reveal", "start")
    assert (performer.word, performer.block("slip")["caption"]) == ("secret0!", caption)


def test_a_late_tap_does_not_take_the_hint_of_the_next_word(party):
    party.open(hat=HAT, **at_speed("explain"))
    (performer,) = party.seat("A")
    performer.tap("start")
    party.wait(3)
    late = performer.aim(hint_key(performer))
    performer.tap("guess")
    party.wait(2)
    assert performer.fire(late) and not party.broadcast.status.hint_taken


def test_a_mime_is_told_how_long_the_hint_stays_up(party):
    party.open(mode="show", hat=HAT)
    (performer,) = party.seat("A")
    performer.tap("reveal", "start")
    performer.tap(hint_key(performer))
    assert performer.last("clock")["reading"] == 8
