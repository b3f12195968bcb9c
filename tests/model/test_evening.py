"""The length of a game, people who come and go, and the lesson."""

from collections import Counter

import pytest

from shlyapa_qt import RecordError
from shlyapa_qt.model.dealing.dealer import words_of
from shlyapa_qt.model.lesson import LESSON_PAGES
from shlyapa_qt.model.planning.plan import PlanError
from tests.engine.small_games import card, in_teams


def turns(party):
    return Counter(turn.performer for turn in party.state.history)


@pytest.mark.parametrize("guesses", [0, 9])
def test_whole_rounds_give_everyone_as_many_turns(party, guesses):
    party.deal("ABCDEFGHI", whole_deck=False, rounds=3, owner="C").finish_game(guesses)
    assert turns(party) == dict.fromkeys("ABCDEFGHI", 3)


def test_by_default_everybody_in_a_team_performs_twice(party):
    party.deal("ABCDE", whole_deck=False, teams=2, team_of=dict(zip("ABCDE", [0, 1, 0, 1, 0], strict=True)))
    assert turns(party.finish_game()) == {"A": 2, "B": 3, "C": 2, "D": 3, "E": 2}


def test_the_last_round_is_played_out_even_if_the_deck_is_short(party):
    party.open("win", cards=[card(), card()]).play("last_round")
    assert party.status.notice == "Last round!"
    assert turns(party.finish_game()) == dict.fromkeys("ABCD", 1)


def test_a_late_player_gets_cards_and_words_and_one_undo_takes_it_all_back(party):
    party.deal(whole_deck=False, rounds=2).finish_turn()
    cards = len(party.state.cards)
    party.evening.roster.add_latecomer(" Eve ", "B", None, child=False)
    party.play("undo")
    assert (len(party.state.players), len(party.state.cards)) == (4, cards)
    party.play("redo").finish_game()
    assert [turn.performer for turn in party.state.history] == ["A", "B", "Eve", "C", "D"] * 2


def test_a_late_player_may_take_a_name_that_was_given_up_but_not_one_in_use(party):
    party.open().session.play("rename", player="A", label="Ann")
    with pytest.raises(PlanError, match="taken"):
        party.evening.roster.add_latecomer("ann", "D", None, child=False)
    party.evening.roster.add_latecomer("A", "D", None, child=False)
    assert [player.label for player in party.state.players] == ["Ann", "B", "C", "D", "A"]


@pytest.mark.parametrize("over", [False, True])
def test_one_more_round(party, over):
    party.deal(whole_deck=False, rounds=1)
    if over:
        party.finish_game()
    party.evening.extension.one_more_round()
    assert turns(party.finish_game()) == dict.fromkeys("ABCD", 2)


def test_one_more_round_of_a_whole_deck_is_a_card_for_everyone(party):
    party.deal().evening.extension.one_more_round()
    assert turns(party.finish_game()) == dict.fromkeys("ABCD", 7)


def test_added_cards_bring_their_words_and_only_between_turns(party):
    party.open("win", cards=[card()], hat=[{"text": "a"}, {"text": "b"}])
    party.evening.extension.supply_turns(5)
    assert len(party.state.hat) >= sum(card.words for card in party.state.cards) >= 5
    party.play("one_more_round", "reveal")
    with pytest.raises(RecordError):
        party.evening.extension.supply_turns(1)
    assert party.moves[-1] == "reveal"


def test_a_game_moves_between_a_real_hat_and_the_packs(party):
    party.deal(paper=True).finish_turn()
    party.evening.extension.use_paper(False)
    party.finish_turn().evening.extension.use_paper(True)
    party.finish_turn()
    assert [bool(turn.slips[0].word.text) for turn in party.state.history] == [False, True, False]


def test_playing_again_keeps_the_company_as_it_now_stands(party):
    session = party.open(**in_teams()).session
    party.evening.roster.add_latecomer("E", "A", "Owls", child=True)
    session.play("status", player="A", status="left")
    session.play("rename", player="B", label="Bob")
    session.play("rename", team="Hogs", label="Boars")
    party.evening.back_to_setup()
    plan = party.planner.value
    assert [guest[:2] for guest in party.broadcast.lobby] == [
        *(("E", "Owls"), ("Bob", "Boars"), ("C", "Owls"), ("D", "Boars"))
    ]
    assert (party.broadcast.scene, plan.children) == ("setup", ["E"])


def test_the_lobby_tells_only_who_has_written_their_words(party):
    party.planner.update(players=["A", "B"], own_words=True, own_count=1)
    party.planner.hand_in("B", [("secret", False)])
    assert [guest.ready for guest in party.broadcast.lobby] == [False, True]
    assert "secret" not in repr(party.broadcast.lobby)


def test_the_lesson_stops_on_its_last_page_and_returns_to_the_set_up(party):
    party.evening.lesson.start()
    for _ in range(LESSON_PAGES + 2):
        party.evening.lesson.next_page()
    assert (party.broadcast.scene, party.broadcast.lesson_page) == ("lesson", LESSON_PAGES - 1)
    party.evening.lesson.end()
    assert party.broadcast.scene == "setup"


@pytest.mark.parametrize(("moves", "scene"), [("reveal", "prepare"), ("go", "playing"), ("go, said", "review")])
def test_a_turn_is_not_interrupted_by_a_lesson(party, moves, scene):
    party.open(moves)
    for action in (party.evening.lesson.start, party.evening.lesson.start_practice, party.evening.lesson.end):
        action()
        assert (party.broadcast.scene, party.status.practice, party.evening.lesson.can_start) == (scene, False, False)


@pytest.mark.parametrize(
    "way_out", ["reveal start said confirm", "reveal start guess guess confirm", "end", "skip skip"]
)
def test_a_practice_turn_needs_no_names_and_is_not_saved(party, way_out):
    party.evening.lesson.start()
    party.evening.lesson.start_practice()
    party.evening.lesson.start()
    assert party.status.practice
    party.play(*way_out.split())
    assert (party.broadcast.scene, party.status.practice) == ("setup", False)
    assert (party.library.games.newest_first(), party.planner.value.players) == ([], [])


@pytest.mark.parametrize("lesson_first", [True, False])
def test_a_practice_turn_between_turns_leaves_the_game_and_its_words_alone(party, lesson_first):
    game = party.deal(all_packs=False, packs=["ru/children"]).finish_turn().session.game
    record = game.record()
    if lesson_first:
        party.evening.lesson.start()
    party.evening.lesson.start_practice()
    assert {word.text for word in party.state.hat}.isdisjoint(word.text for word in words_of(game))
    party.finish_turn()
    assert (party.session.game.record(), party.broadcast.scene, party.status.practice) == (record, "ready", False)
