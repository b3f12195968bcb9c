"""Each variant, from its switch in the set-up to its points."""

import pytest

from shlyapa_qt.engine.boxed.variants import Variant, caption
from tests.ui.room import NAMES, TEAMS, record

pytestmark = pytest.mark.usefixtures("unpainted_stage")

ONE_CARD = [{"mode": "explain", "words": 2, "seconds": 100}]


def start(room, variant, *more, teams=False):
    """Anna reveals a card of two words to explain."""
    room.evening.house_rules.update(own_cards=ONE_CARD * 4)
    room.evening.planner.update(players=NAMES, owner="Anna")
    if teams:
        room.evening.planner.update(teams=2, team_of=dict(zip(NAMES, (0, 1, 0, 1), strict=True)), strict_in_teams=False)
    room.clicks("Rule variants", variant, "Done")
    assert variant in room.seen
    room.clicks(*more, "Start the game", "Reveal a card")


def test_no_timer(room):
    start(room, "No timer")
    assert not room.offers("Roll the die")
    assert "100 s" not in room.stage
    room.begin()
    room.wait(125)
    assert "2:05\nno limit" in room.stage
    room.win_turn()
    assert room.scores["Anna"] == 2


def test_change_of_mode(any_room):
    room = any_room
    start(room, "Change of mode")
    room.click("Change the mode")
    assert not room.offers("Explain")
    room.click("Draw")
    assert "Another mode, and one more word" in room.stage
    assert not room.offers("Change the mode")
    room.win_turn(by="Vera")
    assert (room.broadcast.game.last_turn.mode, room.scores["Vera"]) == ("draw", 3)


def test_pass_the_card(any_room):
    room = any_room
    start(room, "Pass the card")
    room.click("Pass the card")
    assert not room.offers("Anna")
    room.click("Gleb")
    assert "Anna passes the card on. Gleb plays it" in room.stage
    assert not room.offers("Pass the card")
    room.win_turn(by="Anna")
    assert room.scores == {"Anna": 2, "Boris": 0, "Vera": 0, "Gleb": 2}
    assert room.broadcast.game.performer == "Boris"


def test_a_sure_two(room):
    start(room, "A fixed two")
    room.click("Take a two")
    assert "50 s" in room.stage
    assert not room.offers("Roll the die")
    room.begin()
    room.clicks("Vera", "Vera")
    room.wait(1.3)
    assert "A two, without rolling\n+2" in room.stage
    assert room.scores["Anna"] == 4


def test_many_conditions(room):
    start(room, "Many conditions")
    room.clicks("Take a condition", "One more condition", "One more condition")
    held = room.turn.conditions
    assert len(held) == 3
    assert all(condition.text in room.stage for condition in held)
    room.win_turn()
    assert room.scores["Anna"] == 2 + sum(condition.points for condition in held)


def test_colour_bonus(room):
    start(room, "Colour bonus", "Themes and levels", "simple", "phrases", "Done")
    assert "Hard word\n+1\nPhrase\n+2" in room.stage
    room.begin()
    word = room.secret
    room.clicks("Vera", "Give up")
    room.wait(2)
    assert f"Hard word: “{word}”\n+1" in room.stage
    assert room.scores["Anna"] == 2


def test_colour_bonus_with_a_real_hat_asks_for_the_colour(room):
    start(room, "Colour bonus", "A real hat")
    room.begin()
    room.clicks("Vera", "Vera")
    room.wait(2)
    room.click("phrase", 1)
    assert room.scores["Anna"] == 4


@pytest.mark.parametrize(("answer", "points"), [("Stolen: the answer is right", 1), ("No steal", 0)])
def test_steal(any_room, answer, points):
    room = any_room
    start(room, "Steal", teams=True)
    room.begin()
    word = room.session.state.current.slips[-1].word.text
    room.click("Give up")
    room.wait(5)
    assert "“Hedgehogs”, your one answer!" in room.stage
    assert word not in room.stage.split("\n")
    room.click(answer)
    assert word in room.stage.split("\n")
    assert ("Stolen: Hedgehogs" in room.stage) == bool(points)
    room.click("Confirm")
    assert room.scores == {"Owls": 0, "Hedgehogs": points}


def test_strict_conditions(room):
    start(room, "Strict conditions")
    room.click("Take a condition")
    room.begin()
    room.click("Violation")
    assert "AT STAKE\n+2" in room.stage
    room.clicks("Vera", "Vera")
    room.wait(1.3)
    assert "Condition lost" in room.stage
    assert room.scores["Anna"] == 1


def test_team_penalties(room):
    start(room, "Team penalties", teams=True)
    room.begin()
    room.click("Violation")
    assert "Violation −1" in room.stage
    room.win_turn()
    assert room.scores == {"Owls": 1, "Hedgehogs": 0}


def test_a_switch_that_does_not_fit_is_neither_shown_nor_played(room):
    def missing():
        return {name for name in (caption(variant).name for variant in Variant) if name not in room.seen.split("\n")}

    room.evening.planner.update(players=NAMES)
    room.clicks("Rule variants", "Pass the card", "A fixed two")
    assert missing() == {"Gentle to children", "Steal", "Team penalties"}
    room.clicks("Done", "2 teams", "Rule variants", "No timer")
    assert missing() == {"Gentle to children", "Pass the card", "A fixed two"}
    room.clicks("Done", "Start the game")
    assert room.broadcast.game.variants == {"no_timer", "strict_conditions"}


@pytest.mark.parametrize("company", [{}, {"teams": TEAMS}], ids=["singly", "teams"])
def test_variants_that_are_off_leave_no_trace(any_room, company):
    room, read = any_room, []
    room.open(record(hat=[{"text": text, "level": "hard"} for text in ("x", "y", "z")], **company))
    in_play = ("Guessed",) if company else ("Violation", "Vera")
    for step in ("Reveal a card", "Take a condition", "Start", *in_play, "Give up"):
        room.click(step)
        room.read_word()
        room.wait(2)
        read += room.stage, room.seen
    traces = ["no limit", "Change the mode", "Pass the card", "Take a two", "One more condition", "Hard word", "steal"]
    traces += ["Stolen", "Condition lost", *(["−1", "Violation"] if company else [])]
    assert [trace for trace in traces if trace in "\n".join(read)] == []
