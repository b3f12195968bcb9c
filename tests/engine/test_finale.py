import pytest

from shlyapa_qt.engine.awards import Award
from shlyapa_qt.engine.finale import Picture, Standing, finale, pictures
from tests.engine.small_games import card, in_teams, play


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("fail, win", "1B 2C 2D 4A"),
        ("win, fail, win", "1A 1C 3D 4B"),
        ("rename player=D label=Z", "1A 1B 1C 1Z"),
    ],
)
def test_equal_scores_share_a_place(moves, expected):
    assert [f"{row.place}{row.label}" for row in finale(play(f"{moves}, end")).standings] == expected.split()


def test_a_team_stands_under_its_label_with_its_members():
    state = play("fail, win, rename team=Hogs label=Boars, rename player=D label=Z, end", **in_teams())
    assert finale(state).standings == (Standing(1, "Boars", 2, ("B", "Z")), Standing(2, "Owls", 0, ("A", "C")))


@pytest.mark.parametrize(
    ("moves", "awards"),
    [
        ("fail", []),
        ("win", [Award("draw", ("A",), 2)]),
        ("win, win", [Award("draw", ("A", "B"), 2)]),
        ("win, win, win", []),
        ("go, guess by=B+C, guess by=C, confirm", [Award("draw", ("A",), 2), Award("guesser", ("C",), 2)]),
        ("reveal, roll die=6, condition, start, give_up, confirm", [Award("bold", ("A",), 2)]),
        ("reveal, roll die=6, condition, start, said, confirm", []),
        ("reveal, condition, start, violation, guess by=B at=3, guess, confirm", [Award("draw", ("A",), 1)]),
        ("go, guess by=B at=3, said, confirm", [Award("guesser", ("B",), 1)]),
        ("win, correct turn=1 word=1 violation=true, correct turn=1 word=2 violation=true", []),
        ("go, guess at=9, guess at=12, confirm", [Award("draw", ("A",), 2), Award("fastest", ("A",), 3, "w1")]),
        ("go, guess, guess at=12, confirm", [Award("draw", ("A",), 2)]),
        ("go, guess at=2, said, amend word=1 guessed=false, confirm", []),
    ],
)
def test_awards(moves, awards):
    assert list(finale(play(f"{moves}, end")).awards) == awards


def test_a_third_award_is_dropped_and_goes_to_no_runner_up():
    first = "reveal, roll die=6, condition, start, guess at=2, guess at=9, confirm,"
    second = "go, guess by=A at=5, give_up, confirm, end"
    assert [award[:2] for award in finale(play(first + second)).awards] == [("draw", ("A",)), ("guesser", ("A",))]


def test_the_same_words_do_not_win_twice():
    assert list(finale(play("go, guess at=5, give_up, confirm, end")).awards) == [Award("draw", ("A",), 1)]


def test_pictures_are_the_words_of_the_drawing_turns():
    state = play("win, go, guess, said, confirm, end", cards=[card(mode="show"), card()])
    found = finale(state)
    assert pictures(state) == [Picture(2, "w2", "B", True), Picture(3, "w3", "B", False)]
    assert (found.turns, found.guessed, found.players) == (2, 3, 4)
