"""Phones keep up with the stage through a phrase, a play-off and the finale."""

from shlyapa_qt.model.terms import Act
from tests.phones.party import secrets


def finish(party, by, phone=None):
    """Returns C's phone."""
    party.open("go")
    phone = phone or party.seat("C")[0]
    for _ in range(2):
        party.session.play("guess", by=[by])
    party.session.play("confirm")
    party.session.play("end")
    party.catch_up()
    return phone


def test_a_guesser_is_told_of_a_phrase_and_of_no_other_colour(party):
    party.open("reveal", hat=[{"text": "so so", "level": "phrase"}, {"text": "ox", "level": "hard"}, *secrets()])
    a, c = party.seat("A", "C")
    a.tap("start")
    assert [c.block("slip")[key] for key in ("text", "caption", "level")] == ["?", "Phrase", "phrase"]
    party.wait(1)
    a.tap("guess:B")
    assert (c.block("slip")["caption"], c.block("slip").get("level")) == ("", None)


def test_a_play_off_is_announced(party):
    party.open("win, win")
    (c,) = party.seat("C")
    party.session.play("end")
    party.catch_up()
    assert "play-off" in c.block("act")["text"]
    party.evening.extension.play_off()
    party.wait(5)
    assert c.block("play_off")["text"] == "Play-off: only A and B score"


def test_awards_appear_as_the_stage_hands_them_over(party):
    c = finish(party, "B")
    counts = []
    for _ in range(4):
        party.evening.ceremony.forward()
        party.catch_up()
        counts.append(len((c.block("awards") or {"rows": []})["rows"]))
    assert (counts, c.block("act")["text"]) == ([0, 1, 1, 2], "On the big screen: awards")


def test_awards_that_were_given_stay_and_no_other_act_gives_the_rest_away(party):
    c = finish(party, "B")
    finish(party, "C", c)
    ceremony, total = party.evening.ceremony, len(party.broadcast.programme.awards)

    def listed():
        return len((c.block("awards") or {"rows": []})["rows"])

    ceremony.go_to(Act.TOTAL)
    assert (listed(), total > 1) == (0, True)
    for step in (ceremony.next_act, ceremony.forward, ceremony.forward, ceremony.back):
        step()
    ceremony.go_to(Act.TOTAL)
    assert listed() == 1
    ceremony.go_to(Act.PODIUM)
    assert (party.broadcast.finale.can_play_off, listed()) == (True, 1)
    party.session.play("adjust", side="A", points=1, note="a tie no more")
    assert listed() == total


def test_the_total_appears_with_the_second_game(party):
    c = finish(party, "B")
    assert c.block("total") is None
    finish(party, "C", c)
    assert c.block("total") is None
    party.evening.ceremony.go_to(Act.TOTAL)
    rows = [(row["label"], row["value"], row["own"]) for row in c.block("total")["rows"]]
    assert rows == [("A", "166", False), ("B", "100", False), ("C", "100", True), ("D", "34", False)]
