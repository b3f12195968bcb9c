from shlyapa_qt.engine.finale import finale, pictures
from tests.engine.speed.games import IN_TEAMS, THREE, play


def test_pairs_get_their_awards_and_each_player_two_counts():
    first = "start, guess at=2, guess at=7, time_up at=20, confirm,"
    second = "start, guess at=1, guess at=10, guess at=13, confirm"
    result = finale(play(first + second, words=5, seconds=20))
    # The best turn is B's for the same three words as the pair, and the hardest word would be a third award.
    assert [tuple(award) for award in result.awards] == [("pair", ("B", "C"), 3, ""), ("fastest", ("B",), 1, "w3")]
    assert result.standings[0][1:] == ("B", 5, (), (("performer", 3), ("guesser", 2)))


def test_teams_get_their_points_by_stage():
    moves = "start, guess, guess, confirm left=9, start, guess, time_up, confirm, start, guess, confirm, end"
    result = finale(play(moves, words=2, stages=THREE, **IN_TEAMS))
    assert [standing.parts for standing in result.standings] == [
        (("explain", 2), ("show", 1), ("one_word", 0)),
        (("explain", 0), ("show", 1), ("one_word", 0)),
    ]


def test_the_drawing_of_a_word_that_is_still_in_the_hat_is_withheld():
    def drawn(moves):
        return [picture.word for picture in pictures(play(moves, words=2, stages=["draw"]))]

    assert drawn("start, guess, time_up, confirm") == drawn("start, guess, time_up, confirm, end") == ["w0"]
    assert drawn("start, guess, time_up, confirm, start, guess, confirm") == ["w0", "w1", "w1"]


def word_awards(moves, **setup):
    return [tuple(award) for award in finale(play(moves, **setup)).awards if award.word]


def test_one_word_does_not_win_both_awards_and_none_goes_to_a_runner_up():
    moves = "start, guess at=20, guess at=25, confirm, start, guess at=1, guess at=4, confirm"
    assert word_awards(moves, words=2, stages=THREE[:2]) == [("hardest", ("A",), 20, "w0")]


def test_a_word_is_timed_by_the_tries_of_its_own_explainer():
    moves = "start, time_up at=60, confirm, start, guess at=5, guess at=7, confirm"
    assert word_awards(moves, words=2) == [("fastest", ("B",), 2, "w0")]
