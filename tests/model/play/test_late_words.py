import pytest

from tests.engine.small_games import card, hat

OWN = [{"text": "own", "author": "A"}, *hat(40)]


def write(party, name, *words):
    party.planner.hand_in(name, [(word, False) for word in words])
    party.evening.late_words.take()


def in_the_hat(party):
    return [word.text for word in party.state.hat if word.authors == ("B",)]


def test_they_wait_for_the_end_of_the_turn_and_are_all_played(party):
    party.begin(hat=OWN, cards=[card(1)] * 6)
    assert party.evening.late_words.writers() == ["B", "C", "D"]
    party.planner.update(own_count=3)
    write(party, "B", "one", "two", "w30")
    assert (in_the_hat(party), party.evening.late_words.writers()) == ([], ["C", "D"])
    party.finish_game()
    assert [word.text for _, word in party.played if word.authors == ("B",)] == ["one", "two"]
    assert "mix_in" in party.moves


def test_an_undo_does_not_lose_them(party):
    party.open("win", hat=OWN)
    party.session.play("skip")
    write(party, "B", "one")
    assert in_the_hat(party) == ["one"]
    party.session.play("undo")
    party.finish_turn()
    assert in_the_hat(party) == ["one"]


@pytest.mark.parametrize("setup", [{}, {"hat": OWN, "paper": True}])
def test_a_game_without_own_words_takes_none(party, setup):
    party.planner.update(kept={"B": [("one", False)]})
    party.begin(**setup).finish_turn()
    assert (party.evening.late_words.writers(), in_the_hat(party)) == ([], [])


def test_a_word_that_the_game_has_or_has_had_is_not_played_twice(party):
    party.open("win", hat=OWN)
    write(party, "B", "w0", "w1")
    party.finish_game()
    played = [word.text for _, word in party.played]
    assert (played.count("w0"), played.count("w1")) == (1, 1)


def test_in_the_speed_game_they_join_every_stage(party):
    party.planner.update(players=list("ABCD"), own_words=True)
    party.planner.hand_in("A", [("own", False)])
    party.deal(game="three_rounds")
    write(party, "B", "one")
    assert (party.state.kind, in_the_hat(party)) == ("speed", ["one"])
    assert "one" in [word.text for word in party.state.words]
