import pytest

from shlyapa_qt.engine import rules
from tests.engine.small_games import THREE_TEAMS, card, hat, in_teams, move, on, play, points, result

ONE_WORD = {"cards": [card(1), card(1)]}


def slips(state):
    """A guessed word is marked +, a replaced one ~."""
    return " ".join(s.word.text + ("+" if s.guessed else "~" if s.replaced else "") for s in state.turn.slips)


@pytest.mark.parametrize(
    ("before", "step", "setup"),
    [
        *[("", step, {}) for step in ("skip", "end", "last_round", "paper on=true", "join player=E")],
        *[("win", step, {}) for step in ("correct turn=1 word=1 by=B", "adjust side=A points=1 note=n")],
        *[("", step, {}) for step in ("status player=A status=left", "rename player=A label=Z")],
        ("", "transfer player=A team=Hogs", THREE_TEAMS),
        ("end", "one_more_round", {}),
        ("reveal, roll die=1", "performer player=C", in_teams()),
        ("reveal", "pass to=B", on("pass_card")),
        ("reveal", "switch mode=show", on("switch_mode")),
        ("reveal", "fixed_two", on("fixed_two")),
        *[("go, guess", step, {}) for step in ("violation", "give_up", "said", "guess by=B, also by=C")],
        *[("go, time_up", step, in_teams("steal")) for step in ("guess", "steal right=true", "amend word=1 by=C")],
        ("", "skip, add_cards, add_words", {}),
    ],
)
def test_undo_takes_back_one_step_and_redo_makes_it_again(before, step, setup):
    def position(moves):
        state = play(moves, **setup)
        return {**vars(state), "last_move": None, "before": None, "after": None}

    assert position(f"{before}, {step}") != position(before)
    assert position(f"{before}, {step}, undo") == position(before)
    assert position(f"{before}, {step}, undo, redo") == position(f"{before}, {step}")


@pytest.mark.parametrize(
    ("moves", "setup", "expected", "words_left"),
    [
        ("guess, undo", {}, "w0", 19),
        ("guess, undo, guess", {}, "w0+ w1", 18),
        ("guess, undo, redo", {}, "w0+ w1", 18),
        ("replace, undo", {}, "w0", 19),
        ("guess, add_words, undo", {}, "w0", 20),
        ("guess, undo shown=0", {}, "w0~ w1", 18),
        ("give_up, undo shown=0", {}, "w0~ w1", 18),
        ("guess, undo shown=0, redo", {}, "w0+ w1", 18),
        ("guess, undo shown=0", ONE_WORD, "w0~ w1", 18),
        ("guess, guess, undo shown=0", {}, "w0+ w1", 18),
        ("guess, undo shown=1, guess", {}, "w0+ w2", 17),
        ("guess, undo shown=1, redo", {}, "w0+ w1~ w2", 17),
        # What was once shown need not be named again.
        ("guess, undo shown=0, redo, undo", {}, "w0~ w1", 18),
        ("guess, guess, undo shown=0+1, undo", {}, "w0~ w2", 17),
    ],
)
def test_undo_never_unsees(moves, setup, expected, words_left):
    state = play(f"go, {moves}", **setup)
    assert (slips(state), state.words_left) == (expected, words_left)


def test_a_word_seen_and_undone_leaves_the_game_without_a_score():
    moves = "go, guess by=B, undo, give_up, confirm, fail"
    assert [turn["words"] for turn in result(moves)["turns"]] == [["w0", "w1"], ["w2"]]
    assert points(moves) == {"A": -1, "B": -1}


def test_a_waiting_word_keeps_the_hat_from_counting_as_empty():
    assert points("go, guess, undo, time_up, guess, confirm", hat=hat(2)) == {"A": 1}


@pytest.mark.parametrize("moves", ["guess, hat_empty, undo, redo", "guess, undo, give_up"])
def test_undo_leaves_no_phantom_slip_of_a_real_hat(moves):
    assert result(f"go, {moves}", paper=True, hat=[])["words_left"] == 0
    assert result(f"go, {moves}, confirm", paper=True, hat=[])["turns"][0]["words"] == [""]


def test_the_steps_kept_for_undo_are_limited():
    state = play("go" + ", violation" * rules.MAX_STEPS)
    assert rules.allows(state, move("undo"))
    assert rules.apply(state, move("violation")).before is None
