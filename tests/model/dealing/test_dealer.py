"""What goes into a game: words, cards and conditions."""

import json
import random

import pytest

from shlyapa_qt.engine.values import MODES
from shlyapa_qt.model.planning.house_rules import HouseRules
from shlyapa_qt.model.planning.plan import PlanError
from shlyapa_qt.model.public.offer import HOST
from shlyapa_qt.records.box import condition_ids, printed_cards, printed_table
from shlyapa_qt.words.packs import built_in_packs
from shlyapa_qt.words.pictures import picture_of, picture_table
from shlyapa_qt.words.text import word_key


def own_pack(party, count):
    pack = party.library.word_store.save_pack("Ours", "ru", "\n".join(f"word{number}" for number in range(count)))
    return {"all_packs": False, "packs": [pack.id]}


def written(players, count=5):
    return {name: [(f"{name}-{number}", number == 0) for number in range(count)] for name in players}


def texts(party):
    return [word.text for _, word in party.played]


def test_names_alone_deal_the_whole_box_as_plain_json(party):
    record = party.deal().session.game.record()
    assert sorted(party.state.cards, key=repr) == sorted(printed_cards(), key=repr)
    assert [len(party.state.conditions[mode]) for mode in MODES] == [8, 8, 8]
    assert {word.level for word in party.state.hat} == {"simple", "hard", "phrase"}
    assert "time_table" in record and json.loads(json.dumps(record)) == record


def test_without_an_owner_the_first_player_is_drawn_by_lot(party):
    assert len({party.deal(owner="", paper=True).state.first for _ in range(30)}) == 4


@pytest.mark.parametrize("plan", [{"levels": []}, {"all_packs": False}])
def test_an_empty_hat_is_refused_and_the_plan_kept(party, plan):
    with pytest.raises(PlanError, match="The hat is empty"):
        party.deal(**plan)
    assert (party.broadcast.scene, party.planner.value.players) == ("setup", list("ABCD"))


@pytest.mark.parametrize(
    "plan",
    [
        {},
        {"word_language": "en", "levels": ["hard"]},
        {"all_packs": False, "packs": ["ru/science"], "levels": ["hard", "phrase"]},
        {"all_packs": False, "packs": ["ru/history"], "levels": ["hard"], "children": ["B"]},
    ],
)
def test_no_card_runs_short_of_words_that_suit_it(party, plan):
    rng = random.Random(0)
    party.deal(variants=["switch_mode"], **plan)
    while party.state.phase != "over":
        party.play("reveal")
        if rng.random() < 0.3:
            party.session.attempt("switch", mode="show")
        party.play("start", *["replace"] * rng.choice([0, 0, 0, 0, 0, 6])).finish_turn(rng.choice([0, 1, 9, 9]))
    assert not party.state.cards
    assert all(turn.mode in word.modes for turn, word in party.played)
    assert len(set(map(word_key, texts(party)))) == len(texts(party))


def test_late_undos_do_not_empty_the_hat(party):
    party.deal("AB", whole_deck=False, rounds=1).play("reveal", "start")
    party.session.play("give_up")
    for _ in range(25):
        party.wait(2.1).play("undo", "give_up")
    assert all(turn.mode in word.modes for turn, word in party.finish_turn().played)


def test_thirty_games_in_a_row_repeat_no_word(make_party, tmp_path):
    keys = []
    for evening in range(3):
        party = make_party(tmp_path / "library", seed=evening)
        for _ in range(10):
            keys += map(
                word_key, texts(party.deal(children=["D"] if evening == 1 else [], gentle_children=False).finish_game())
            )
        party.evening.close()
    assert len(set(keys)) == len(keys) == 30 * sum(card.words for card in printed_cards())


def test_a_used_up_pack_returns_oldest_first_after_its_unplayed_words(party):
    plan = own_pack(party, 60)
    first = texts(party.deal(**plan).finish_game())
    second = texts(party.deal(**plan).finish_game())
    fresh = 60 - len(first)
    assert set(second[:fresh]).isdisjoint(first)
    assert second[fresh:] == first[: len(second) - fresh]


def test_only_words_that_came_up_stop_being_fresh_until_the_reset(party):
    party.deal(**own_pack(party, 60)).play("reveal", "start", "replace")

    def fresh():
        return party.evening.dealer.source(party.planner.value.mix).fresh

    assert fresh() == 58
    party.library.word_store.forget_seen()
    assert fresh() == 60


def test_a_banned_word_stays_out_even_when_the_hat_is_short(party):
    plan = own_pack(party, 3)
    party.library.word_store.set_banned("WORD1", True)
    assert sorted(texts(party.deal(**plan).finish_game())) == ["word0", "word2"]
    party.library.word_store.set_banned("word1", False)
    assert len(party.deal(**plan).state.hat) == 3


@pytest.mark.parametrize(
    ("players", "children"),
    [("AB", ""), ("AB", "A"), ("ABCD", "A"), ("ABCDEFGH", ""), ("ABC", "ABC"), ("ABCDEF", "ABCD")],
)
@pytest.mark.parametrize("guesses", [1, 9])
def test_own_words_are_sure_to_come_up_among_the_packs(party, players, children, guesses):
    for _ in range(3):
        own = written(players)
        party.deal(players, own_words=True, written=own, children=list(children)).finish_game(guesses)
        assert {text for words in own.values() for text, _ in words} <= set(texts(party))
        assert all(turn.mode in word.modes for turn, word in party.played)
        assert party.planner.value.written == {}


def test_own_words_alone_make_a_game_that_ends_with_them(party):
    party.deal(own_words=True, written=written("ABCD", 2), all_packs=False).finish_game()
    assert len(texts(party)) == 8 and all(word.authors for _, word in party.played)
    with pytest.raises(PlanError, match="no more words"):
        party.evening.extension.one_more_round()
    assert party.moves[-1] == "confirm"


def test_a_word_written_twice_goes_in_once_and_bars_both(party):
    plan = own_pack(party, 1)
    party.deal(own_words=True, written={"B": [("Word0", False)], "C": [("word0 ", False)]}, **plan)
    assert len(party.state.hat) == 1
    (slip,) = party.play("reveal", "start").broadcast.game.turn.slips
    assert (slip.authors, slip.may_guess) == (("B", "C"), ("D",))


@pytest.mark.parametrize("language", ["ru", "en"])
def test_a_child_performs_words_from_the_childrens_pack(party, language):
    party.deal(children=["B"], levels=["hard"], word_language=language)
    party.evening.roster.add_latecomer("E", "B", None, child=True)
    (pack,) = (pack for pack in built_in_packs(language) if pack.name == "children")
    for turn, word in party.finish_game().played:
        assert word_key(word.text) in pack.entries if turn.performer in "BE" else word.level == "hard"
    assert {turn.performer for turn, _ in party.played} == set("ABCDE")


@pytest.mark.parametrize("language", ["ru", "en"])
def test_a_child_gets_pictured_words_in_every_mode_even_when_only_others_are_fresh(party, language):
    for row in picture_table():
        party.library.word_store.mark_seen(row[language])
    party.deal("AB", children=["B"], word_language=language).finish_game()
    played = [(turn.mode, word.text) for turn, word in party.played if turn.performer == "B"]
    assert {mode for mode, _ in played} == set(MODES)
    assert [text for _, text in played if not picture_of(text)] == []


def test_a_real_hat_takes_no_words_from_the_packs(party):
    party.deal(paper=True, own_words=True, written=written("A"), children=["B"]).finish_game()
    assert (set(texts(party)), party.library.word_store.seen) == ({""}, {})
    assert party.planner.value.written


def test_house_rules_shape_the_game_and_can_be_reset(party):
    party.evening.house_rules.update(
        own_conditions={"draw": [{"text": "In mittens", "points": 3}]},
        conditions_off=condition_ids("draw"),
        own_cards=[{"mode": "draw", "words": 1, "seconds": 50}],
        own_table={"draw": [[10] * 6]},
        relaxed=True,
    )
    party.deal().play("reveal")
    assert party.broadcast.seconds == 75
    turn = party.play("roll", "condition").state.current
    assert (turn.seconds, turn.conditions[0].text, len(party.state.conditions["draw"])) == (15, "In mittens", 0)
    assert party.state.time_table["show"][0] == (30, 45, 60, 75, 90, 105)
    party.evening.house_rules.reset()
    assert (party.evening.house_rules.value, party.deal().state.time_table) == (HouseRules(), printed_table())


def test_even_a_game_of_four_turns_has_every_mode(party):
    for _ in range(15):
        party.deal(whole_deck=False, rounds=1, paper=True)
        assert {card.mode for card in party.state.cards} == set(MODES)


@pytest.mark.parametrize("off", [["explain"], ["draw", "show"]])
def test_a_mode_stays_off_in_everything_that_is_added_after_a_restart(make_party, tmp_path, off):
    party = make_party(tmp_path / "library").deal(modes_off=off, whole_deck=False, rounds=1)
    saved_as = party.session.recorder.id
    party.planner.update(modes_off=[])
    party.evening.close()
    party = make_party(tmp_path / "library")
    party.evening.reopen(saved_as)
    party.evening.roster.add_latecomer("E", "D", None, child=False)
    party.finish_game().evening.extension.one_more_round()
    party.evening.house_rules.update(own_cards=[{"mode": off[0], "words": 1, "seconds": 50}])
    party.finish_game().evening.extension.one_more_round()
    party.evening.extension.add_words()
    party.finish_game()
    assert len(party.state.history) == 15
    assert {turn.mode for turn in party.state.history} == set(MODES) - set(off)
    assert all(set(word.modes) - set(off) for word in party.state.hat)


def test_a_deck_with_no_card_of_the_chosen_modes_is_refused(party):
    party.evening.house_rules.update(own_cards=[{"mode": "draw", "words": 1, "seconds": 50}])
    with pytest.raises(PlanError, match="no cards of the modes"):
        party.deal(modes_off=["draw"])


def test_nobody_is_offered_a_change_to_a_mode_that_is_off(party):
    party.deal(modes_off=["show"], variants=["switch_mode"]).play("reveal")
    offered = [offer.press.value for offer in party.broadcast.offers.to(HOST).every if offer.move == "switch"]
    assert sorted([party.state.current.mode, *offered]) == ["draw", "explain"]
