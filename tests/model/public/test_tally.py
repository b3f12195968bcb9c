from shlyapa_qt.model.public.tally import Finished, Result, game_names, totals


def game(**points):
    """A key is a player, or the letters of a team's members."""
    best = max(points.values())
    results = [
        Result(name, name, side if side[1:] else "", score, score == best)
        for side, score in points.items()
        for name in side
    ]
    return Finished("".join(points), results)


def table(*games):
    return [(row.place, row.label, row.points) for row in totals(games)]


def test_a_long_game_does_not_swamp_two_short_ones():
    assert table(game(A=90, B=10), game(A=2, B=3), game(A=2, B=3)) == [(1, "B", 200), (2, "A", 100)]


def test_places_add_up_and_wins_break_a_tie():
    assert table(game(A=5, B=4, C=-1), game(A=3, B=4, C=9)) == [(1, "A", 100), (1, "C", 100), (3, "B", 100)]


def test_equal_scores_get_the_mean_of_their_places():
    assert table(game(A=5, B=2, C=2, D=0)) == [(1, "A", 100), (2, "B", 50), (2, "C", 50), (4, "D", 0)]


def test_only_the_games_that_count_are_named():
    assert game_names(totals([game(X=1, Y=2), game(A=1, B=2), game(A=1, B=2, C=3)])) == ["AB", "ABC"]


def test_a_latecomer_and_one_who_left_keep_the_games_that_they_played():
    rows = totals([game(A=1, B=2, C=7), game(A=1, B=2, D=3)])
    assert {row.label: [placing and placing.place for placing in row.games] for row in rows} == {
        "A": [3, 3],
        "B": [2, 2],
        "C": [1, None],
        "D": [None, 1],
    }


def test_another_company_starts_its_own_count():
    assert table(game(A=9, B=2, C=7), game(A=1, X=2, Y=3)) == [(1, "Y", 100), (2, "X", 50), (3, "A", 0)]


def test_the_same_people_are_the_same_team_under_any_name():
    assert table(game(AB=4, CD=2), game(BA=7, DC=6)) == [(1, "BA", 200), (2, "DC", 0)]


def test_when_teams_change_each_player_carries_their_places():
    assert table(game(AB=4, CD=2), game(AC=1, BD=7)) == [(1, "B", 200), (2, "A", 100), (2, "D", 100), (4, "C", 0)]
    assert table(game(AB=4, CD=2), game(A=1, B=0, C=0, D=9))[:2] == [(1, "A", 167), (2, "B", 117)]
    assert table(game(AB=4, CD=2), game(ABE=1, CD=2))[-1] == (5, "E", 0)


def test_a_player_who_is_renamed_or_retyped_is_still_one_player():
    renamed = Finished("", [Result("A", "Z", "", 2, True), Result("B", "B", "", 0, False)])
    assert table(game(A=1, B=0), renamed, game(z=4, B=0)) == [(1, "z", 300), (2, "B", 0)]
