import pytest

from shlyapa_qt import RecordError
from shlyapa_qt.engine.disclosure import past_turn, public_view
from shlyapa_qt.engine.finale import finale
from shlyapa_qt.records.game import Game
from tests.engine.small_games import in_teams, move, on, play, record, result
from tests.engine.speed import games as speed

# A and C have 2 points, D has 1, and D is up.
TIE = "win, skip, win, adjust side=D points=1 note=n, end"


def test_only_the_tied_sides_take_turns_and_score():
    found = result(f"{TIE}, play_off, go, guess by=D+C, guess by=B, confirm, win")
    assert [turn["performer"] for turn in found["turns"][2:]] == ["A", "C"]
    assert (found["scores"], found["winners"]) == ({"A": 4, "B": 0, "C": 5, "D": 1}, ["C"])


def test_nobody_falls_behind_an_onlooker_and_a_second_tie_is_played_off_again():
    state = play(f"{TIE}, play_off, fail, go, violation, guess, said, confirm")
    assert (finale(state).winners, finale(state).can_play_off, state.totals["A"]) == (["A", "C"], True, 2)
    assert past_turn(state, 3).bill[-1][:2] == ("play_off", 2)
    assert result(f"{TIE}, play_off, fail, fail, play_off, win, fail")["winners"] == ["A"]


def test_a_correction_follows_the_rules_of_its_own_turn():
    moves = f"{TIE}, play_off, win, fail, correct turn=3 word=1 by=B, correct turn=1 word=1 by=D"
    assert result(moves)["scores"] == {"A": 4, "B": 0, "C": 2, "D": 2}


def test_undo_brings_the_shared_win_back():
    assert result(f"{TIE}, play_off, undo") == result(TIE)


def test_one_more_round_after_it_is_for_everybody():
    view = public_view(play(f"{TIE}, play_off, fail, fail, one_more_round"))
    assert (view.turns_left, view.contenders) == (4, ())


def test_teams_play_off_with_their_next_performers():
    found = result("win, win, end, play_off, fail, win", **in_teams())
    assert ([turn["performer"] for turn in found["turns"]], found["winners"]) == (list("ABCD"), ["Hogs"])


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("win, end, play_off", "needs a tie"),
        ("end, play_off", "needs a tie"),
        ("win, win, status player=A status=left, end, play_off", "still in the game"),
        ("win, win, play_off", "in the phase"),
        (f"{TIE}, play_off, reveal, pass to=B", "passed in a play-off"),
        (f"{TIE}, play_off, status player=C status=left", "needs two sides"),
    ],
)
def test_refusals(moves, reason):
    with pytest.raises(RecordError, match=reason):
        play(moves, **on("pass_card"))


def test_it_is_written_in_the_record():
    game = Game(record(TIE))
    game.play(move("play_off"))
    assert Game(game.record()).state == game.state


def test_a_tied_pair_each_explain_to_an_onlooker_who_only_helps():
    tie = "start, guess, time_up, confirm, end, play_off"
    state = speed.play(f"{tie}, start, guess, guess, time_up, confirm, pass")
    assert [(turn.performer, *turn.guessers) for turn in state.history] == [("A", "B"), ("B", "C"), ("A", "C")]
    assert (dict(state.totals), state.phase) == ({"A": 1, "B": 3, "C": 0, "D": 0}, "over")


def test_in_a_game_of_stages_each_side_gets_the_whole_hat_and_its_words_are_secret_again():
    sweep, setup = "start, guess, guess, confirm", {"words": 2, "stages": ["explain", "show"], **speed.IN_TEAMS}
    view = public_view(speed.play(f"{sweep}, {sweep}, play_off, {sweep} left=30", **setup))
    assert (view.side, view.words_left, view.mode, view.seconds) == ("Hogs", 2, "show", 60)
    assert [slip.text for slip in view.last_turn.slips] == [None, None]
    assert speed.result(f"{sweep}, {sweep}, play_off, {sweep}, pass", **setup)["winners"] == ["Owls"]
