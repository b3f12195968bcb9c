import pytest

from shlyapa_qt.model.planning.plan import Plan, PlanError, split_names


@pytest.fixture
def planner(party):
    for name in ("Аня", "Пётр", "<b>Вера</b> & Co", "Глеб"):
        party.planner.add_player(name)
    return party.planner


@pytest.mark.parametrize(("name", "cause"), [(" \u200b", "Type a name"), ("ПЕТР ", "taken"), ("я" * 41, "too long")])
def test_a_bad_name_is_refused_with_its_cause(planner, name, cause):
    with pytest.raises(PlanError, match=cause):
        planner.add_player(name)
    assert planner.value.players == ["Аня", "Пётр", "<b>Вера</b> & Co", "Глеб"]


def test_thirty_players_at_most(planner):
    for number in range(26):
        planner.add_player(f"P{number}")
    with pytest.raises(PlanError, match="at most 30"):
        planner.add_player("Late")


def test_a_pasted_list_of_names():
    assert split_names("1. Аня\r\n2) Анна Мария, Боря;\t- Вера\n\n50 Cent") == [
        *("Аня", "Анна Мария", "Боря", "Вера", "50 Cent")
    ]


def test_a_removed_player_leaves_no_trace(planner):
    planner.update(owner="Аня", children=["Аня"], written={"Аня": [("маяк", False)]})
    planner.remove_player("Аня")
    assert "Аня" not in repr(planner.value)


def test_a_player_is_dragged_to_a_seat(planner):
    planner.move_player("Глеб", 1)
    assert planner.value.players[:3] == ["Аня", "Глеб", "Пётр"]


def test_teams_are_dealt_evenly_and_a_newcomer_joins_the_smallest(planner):
    planner.deal_teams(3)
    planner.add_player("E")
    planner.add_player("F")
    assert [len(planner.value.members(team)) for team in range(3)] == [2, 2, 2]
    planner.update(teams=2)
    assert len(planner.value.members(0) + planner.value.members(1)) == 6


def test_what_keeps_a_game_from_starting(planner):
    with pytest.raises(PlanError, match="at least two players"):
        Plan(players=["A"]).check()
    planner.deal_teams(2)
    planner.name_team(1, " owls ")
    with pytest.raises(PlanError, match="same name"):
        planner.value.check()
    planner.move_to_team(planner.value.members(0)[0], 1)
    with pytest.raises(PlanError, match="“Owls” needs at least two"):
        planner.value.check()


@pytest.mark.parametrize(("players", "teams"), [(5, 0), (6, 2), (11, 2), (12, 3)])
def test_teams_are_suggested_by_head_count(players, teams):
    assert Plan(players=list(map(str, range(players)))).suggested_teams == teams


@pytest.mark.parametrize(
    ("teams", "active"), [(0, ["no_timer", "pass_card"]), (2, ["no_timer", "steal", "strict_conditions"])]
)
def test_variants_that_do_not_fit_are_left_out(teams, active):
    plan = Plan(teams=teams, variants=["no_timer", "fixed_two", "pass_card", "steal", "of_a_newer_release"])
    assert plan.active_variants == active


@pytest.mark.parametrize(
    ("words", "cause"), [(["", " "], "at least one word"), (["ёж", "Еж"], "the same"), (["а", "я" * 81], "80 char")]
)
def test_own_words_are_checked(planner, words, cause):
    planner.update(own_count=2)
    with pytest.raises(PlanError, match=cause):
        planner.hand_in("Аня", [(word, False) for word in words])
    assert planner.value.written == {}


def test_nobody_is_told_that_another_wrote_the_same(planner):
    planner.update(own_count=1)
    for name in ("Аня", "Глеб"):
        planner.hand_in(name, [("маяк", False)])
    assert list(planner.value.written) == ["Аня", "Глеб"]


@pytest.mark.parametrize("game", ["boxed", "three_rounds", "pairs", "sprint"])
def test_a_list_is_dealt_alone_whatever_else_was_chosen(party, game):
    pack = party.library.word_store.save_pack("Zoo", "en", "emu\nyak\n[hard]\nelk")
    party.planner.update(levels=["simple"], children=["A"], childrens_words=True, own_words=True, game=game)
    party.planner.play_list(pack)
    party.deal()
    assert sorted(word.text for word in party.state.hat) == ["elk", "emu", "yak"]
    assert party.session.game.head["mix"].items() >= {"language": "en", "list": True}.items()
