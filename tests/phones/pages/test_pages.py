"""What each phone is offered, in every kind of game."""

import pytest

from tests.engine.small_games import TEAMS, card, deck, in_teams, on
from tests.phones.party import secrets


def test_a_whole_turn_from_the_performers_phone(party):
    party.open(mode="draw", conditions=deck("x"))
    a, b = party.seat("A", "B")
    a.tap("reveal", "roll", "condition", "start", "guess:B", "guess:C", "confirm")
    bonus = 2 if party.session.game.moves[1]["die"] <= 2 else 1
    assert party.scores == {"A": 5 + bonus, "B": 1, "C": 1}
    assert [row["value"] for row in b.block("scores")["rows"]] == [str(5 + bonus), "1", "1", "0"]
    assert ("reveal" in a.buttons, "reveal" in b.buttons) == (False, True)


def test_each_part_has_its_own_buttons(party):
    party.open("reveal")
    a, b, d = party.seat("A", "B", "D")
    a.tap("start")
    timekeeping = {"guess:B", "guess:C", "guess:D", "guess", "violation", "pause"}
    assert set(a.buttons) == timekeeping | {"said", "replace", "give_up"}
    assert (set(d.buttons), d.word) == (timekeeping, None)
    assert (set(b.buttons), b.word) == (set(), None)


def test_a_button_that_is_not_on_the_page_does_nothing(party):
    party.open("reveal")
    a, b, d = party.seat("A", "B", "D")
    stranger = party.phone("stranger")
    a.tap("start")
    party.wait(1)
    for phone, keys in ((b, a.buttons), (stranger, a.buttons), (d, ["said", "replace", "give_up"])):
        for key in keys:
            assert phone.fire(a.aim(key)) != ""
        assert phone.submit("take") != ""
    assert (party.moves, party.broadcast.status.paused) == (["reveal", "start"], None)


def test_pause_takes_the_word_off_the_phone(party):
    party.open("reveal")
    a, d = party.seat("A", "D")
    a.tap("start")
    d.tap("pause")
    assert "secret0" not in str(a.page)
    d.tap("resume")
    assert a.word == "secret0!"


@pytest.mark.parametrize(
    ("setup", "cost"),
    [
        ({}, "−1"),
        (in_teams("team_penalties"), "−1"),
        (on("strict_conditions"), "−1, conditions lost"),
        (in_teams("strict_conditions"), "conditions lost"),
    ],
)
def test_a_violation_says_what_it_costs_until_the_next_word(party, setup, cost):
    party.open("reveal, condition", "draw", **setup)
    a, d = party.seat("A", "D")
    a.tap("start")
    d.tap("violation")
    assert a.block("heading")["alarm"] == {"title": f"Violation: {cost}", "text": "The word is still in play"}
    party.session.play("guess")
    assert a.block("heading")["alarm"] is None


def test_beside_the_pad_only_the_stroke_has_an_undo_arrow(party):
    party.open("reveal", "draw")
    (a,) = party.seat("A")
    a.tap("start", "guess:B")
    assert [key for key, button in a.controls.items() if button.get("icon") == "undo-2"] == ["pen:undo"]
    assert a.buttons["undo"]["icon"] == "history"


def test_phones_count_the_turns_and_pass_on_the_stages_news(party):
    party.open("win, win, win, win, win", cards=[card()] * 12)
    (a,) = party.seat("A")
    assert a.block("last_round") is None
    party.session.play("last_round")
    assert a.block("heading")["text"].startswith("Turn 6 of 8 · ")
    party.session.play("adjust", side="B", points=2, note="for the cake")
    assert a.block("notice")["text"] == "B +2: for the cake"
    party.wait(5)
    assert (a.block("notice"), a.block("last_round")["text"]) == (None, "Last round!")


@pytest.mark.parametrize(("status", "word", "team"), [("left", "have left", "B, E"), ("sitting_out", "out", "B, D, E")])
def test_a_player_who_is_away_is_told_so_and_keeps_no_time(party, status, word, team):
    teams = [TEAMS[0], {"name": "Hogs", "players": list("BDE")}]
    party.open(f"status player=D status={status}, reveal", players=list("ABCDE"), teams=teams)
    a, b, d = party.seat(*"ABD")
    a.tap("start")
    assert word in d.block("away")["text"]
    assert (b.block("away"), "guess" in b.buttons, d.buttons) == (None, True, {})
    assert d.block("scores")["rows"][1]["hint"] == team


def test_without_teams_the_scores_say_who_is_away(party):
    party.open("status player=C status=left, status player=D status=sitting_out")
    (a,) = party.seat("A")
    assert [row["hint"] for row in a.block("scores")["rows"]] == ["", "", "has left", "sits out"]


def test_the_end_has_the_awards(party):
    party.open("go, guess by=B, guess by=B, confirm, end")
    a = party.phone("without a seat")
    for _ in range(4):
        party.evening.ceremony.forward()
    awards = {row["hint"]: row["label"] for row in a.block("awards")["rows"]}
    assert awards == {"Golden tongue · 2 words": "A", "Mind reading · 2 words": "B"}


def test_an_own_word_names_all_its_authors(party):
    party.open("reveal", hat=[{"text": "own", "author": "C", "co_authors": ["D"]}, *secrets()])
    (a,) = party.seat("A")
    a.tap("start")
    assert a.block("slip")["caption"] == "Written together by: C, D"


def test_the_summary_asks_who_guessed(party):
    party.open("go, guess, give_up")
    (a,) = party.seat("A")
    assert (a.block("amend0")["title"], a.block("amend0")["opened"]) == ("Who guessed?", True)
    a.tap("mark_guesser0:B", "mark_guesser0:C", "mark_guesser0:D", "mark_guesser0:C")
    assert party.scores == {"A": 1, "B": 1, "D": 1}
    a.tap("mark_guesser1:C", "mark_violation1")
    assert party.scores == {"A": 1, "B": 1, "C": 1, "D": 1}
    a.tap("mark_guessed0")
    assert party.scores == {"C": 1}


def test_an_author_is_announced_and_cannot_be_credited(party):
    party.open("reveal", hat=[{"text": "own", "author": "C"}, *secrets()])
    a, b = party.seat("A", "B")
    a.tap("start")
    assert b.block("slip")["caption"] == "Written by: C"
    assert [button["off"] for button in a.block("guessers")["buttons"]] == [False, True, False]


def test_a_passed_card_takes_the_word_with_it(party):
    party.open("reveal", **on("pass_card"))
    a, c = party.seat("A", "C")
    a.tap("pass:C")
    c.tap("start")
    assert (a.word, c.word) == (None, "secret0!")


def test_switch_fixed_two_and_many_conditions(party):
    party.open("reveal", **on("switch_mode", "fixed_two", "many_conditions"))
    (a,) = party.seat("A")
    a.tap("switch:draw", "fixed_two", "condition", "condition")
    turn = party.broadcast.game.turn
    assert (turn.mode, turn.wanted, turn.die, len(turn.conditions)) == ("draw", 3, 2, 2)
    assert set(a.buttons) == {"condition", "start"}


def test_without_a_timer_there_is_no_die(party):
    party.open("reveal", **on("no_timer"))
    (a,) = party.seat("A")
    assert (set(a.buttons), a.block("card")["time"]) == ({"start"}, "no limit")


def test_a_team_picks_its_performer_and_the_rivals_steal(party):
    party.open(**in_teams("steal"))
    a, b, c, d = party.seat(*"ABCD")
    assert "performer:C" not in b.buttons
    c.tap("performer:C", "reveal", "start")
    assert (c.word, a.word, set(a.buttons)) == ("secret0!", None, set())
    assert set(b.buttons) == set(d.buttons) == {"guess", "pause"}
    b.tap("guess")
    c.tap("give_up")
    party.wait(5)
    assert "secret1" not in str(d.inbox)
    assert "confirm" not in c.buttons
    assert not {"steal", "steal:right"} & set(d.buttons)
    c.tap("steal:right")
    assert [(row["label"], row["value"]) for row in a.block("stolen")["rows"]] == [("Stolen: Hogs", "+1")]
    assert "undo" not in d.buttons
    assert d.block("slip1")["text"] == "secret1!"
    party.wait(2)
    c.tap("confirm")
    assert party.scores == {"Owls": 2, "Hogs": 1}


def test_a_real_hat(party):
    party.open("reveal", **on("colour_bonus", paper=True, hat=[]))
    (a,) = party.seat("A")
    a.tap("start")
    assert a.block("slip")["text"] == "Take a slip from the hat"
    a.tap("guess:B", "hat_empty", "mark_level0:phrase", "confirm")
    assert (party.scores, a.block("banner")["title"]) == ({"A": 4, "B": 1}, "A")


def test_phones_follow_the_apps_look(party):
    phone = party.phone("1")
    party.evening.settings.update(light=True, motion=False)
    assert (phone.last("look")["light"], phone.last("look")["motion"]) == (True, False)
