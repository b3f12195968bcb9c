"""A list of the host's is played whole and alone, and gone over afterwards."""

from collections import Counter

import pytest

from shlyapa_qt.engine.fields import RecordError
from shlyapa_qt.model import word_edits
from shlyapa_qt.model.dealing.dealer import words_of
from shlyapa_qt.model.dealing.lists import WHOLE_UP_TO
from shlyapa_qt.model.planning.forms import Form
from shlyapa_qt.model.public.recap import Verdict
from shlyapa_qt.model.terms import Act
from shlyapa_qt.records.game import Game
from tests.model.party import Party

pytestmark = pytest.mark.usefixtures("qapp")


def with_a_list(size, form=Form.BOXED, header="", **plan):
    party = Party()
    words = {f"guitar{number}" for number in range(size)}
    text = f"[meanings]\n{header}\n" + "\n".join(f"{word} = about {word}" for word in sorted(words))
    party.planner.play_list(word_edits.save_pack(party.evening, "Lesson", "en", text))
    word_edits.set_banned(party.evening, "guitar1", True)
    return party.deal(game=str(form), **plan), words


def play_turn(party, guesses):
    party.play(*["reveal"] * (party.state.kind == "boxed"), "start")
    while party.state.phase == "playing":
        party.wait(3).play(
            "guess" if party.state.current.guessed < guesses and party.broadcast.seconds > 6 else "give_up"
        )
    party.play("confirm")


def lines(party):
    return [line for page in party.broadcast.programme.recap for line in page]


@pytest.mark.parametrize("form", Form)
@pytest.mark.parametrize("size", [25, 60, WHOLE_UP_TO + 1])
def test_nothing_is_borrowed_for_a_child_or_for_a_mode(form, size):
    party, words = with_a_list(size, form, "[simple: explain]", children=["A", "C"], childrens_words=True)
    if size <= WHOLE_UP_TO:
        assert {word.text for word in party.state.hat} == words
    for _ in range(12):
        if party.state.phase != "over":
            play_turn(party, 9)
    assert {word.text for word in words_of(party.session.game)} <= words


@pytest.mark.parametrize("form", Form)
def test_the_words_are_told_before_they_are_shown_and_never_dealt_again(form):
    party, words = with_a_list(25, form)
    for guesses in (0, 9):
        play_turn(party, guesses)
    party.play("end")
    in_the_hat = {word.text for word in party.state.hat}
    assert in_the_hat and not [word for word in in_the_hat if f"{word}'" in repr(party.broadcast.programme)]
    ceremony, shown = party.evening.ceremony, []
    party.broadcast.changed.connect(lambda: shown.append(party.broadcast.show.act))
    ceremony.go_to(Act.RECAP)
    for _ in range(4):
        assert all(line.text for line in party.broadcast.programme.recap[party.broadcast.show.item])
        ceremony.forward()
    assert Act.PODIUM not in shown[shown.index(Act.RECAP) :] and party.broadcast.show.item == 4
    assert {(line.text, line.meaning) for line in lines(party)} == {(word, f"about {word}") for word in words}
    assert [line.verdict for line in lines(party)] == sorted(line.verdict for line in lines(party))
    assert words <= party.library.word_store.seen.keys()
    saved = Game(party.session.game.record())
    assert not saved.state.hat and all(word in saved.state.ledger for word in words_of(saved))
    with pytest.raises(RecordError):
        party.play("undo")


def test_the_first_pages_leave_the_hat_for_one_more_round():
    party, _ = with_a_list(25)
    for _ in range(6):
        play_turn(party, 0)
    party.play("end").evening.ceremony.go_to(Act.RECAP)
    assert len(party.state.hat) == 19


@pytest.mark.parametrize("form", Form)
def test_a_game_of_the_missed_words_has_no_others(form):
    party, _ = with_a_list(25, form)
    for guesses in (9, 0, 0):
        play_turn(party, guesses)
    party.play("end")
    missed = {turn.slips[-1].word.text for turn in party.state.history if not turn.slips[-1].guessed}
    assert sum(line.verdict < Verdict.GUESSED for line in lines(party)) == len(missed) > 0
    party.evening.play_the_missed()
    while party.state.phase != "over":
        play_turn(party, 9)
    assert {word.text for _, word in party.played} == missed
    assert Verdict.MISSED not in {line.verdict for line in lines(party)}
    if form in (Form.SPRINT, Form.PAIRS):
        turns = Counter(turn.side for turn in party.state.history if not turn.continues)
        assert turns.keys() == party.state.totals.keys() and len(set(turns.values())) == 1


def test_a_game_from_the_packs_has_nothing_to_go_over():
    assert Party().deal().play("end").broadcast.programme.recap == ()
