import pytest

from shlyapa_qt import RecordError
from shlyapa_qt.engine import rules
from shlyapa_qt.engine.boxed.ruleset import RULES
from tests.engine.small_games import TEAMS, THREE_TEAMS, card, deck, hat, in_teams, move, on, play

THIRTY = [f"p{number}" for number in range(30)]
REACHING = {"ready": "", "prepare": "reveal", "playing": "go", "review": "go, time_up", "over": "end"}
OWNED = {
    "ready": "reveal end performer join status transfer rename correct adjust skip add_cards add_words mix_in paper "
    "rules last_round one_more_round",
    "prepare": "performer pass switch roll fixed_two condition start add_words",
    "playing": "guess also revise violation replace time_up give_up said hat_empty add_words tell",
    "review": "guess also steal amend confirm tell",
    "over": "rename correct adjust add_cards add_words one_more_round play_off tell",
}


@pytest.mark.parametrize("phase", OWNED)
def test_a_phase_refuses_the_moves_of_the_others(phase):
    state = play(REACHING[phase])
    for name in set(RULES) - {"undo", "redo", *OWNED[phase].split()}:
        with pytest.raises(RecordError, match=f"in the phase “{phase}”"):
            rules.apply(state, move(name))


@pytest.mark.parametrize(
    ("before", "refused", "setup", "cause"),
    [
        ("", "dance", {}, "unknown value “dance”"),
        ("", "performer player=A", {}, "Only a team"),
        ("", "performer player=B", in_teams(), "not in the team"),
        ("", "performer player=Z", in_teams(), "not one of the players"),
        ("join player=E team=Owls, status player=C status=left", "performer player=C", in_teams(), "not playing"),
        ("reveal", "pass to=B", {}, "“pass_card” is off"),
        ("reveal", "pass to=C", in_teams("pass_card"), "game of teams"),
        ("reveal", "pass to=A", on("pass_card"), "another player"),
        ("reveal", "pass to=Z", on("pass_card"), "not one of the players"),
        ("status player=B status=sitting_out, reveal", "pass to=B", on("pass_card"), "not playing"),
        ("reveal, pass to=B", "pass to=C", on("pass_card"), "only once"),
        ("reveal, roll die=3", "pass to=C", on("pass_card"), "straight after"),
        ("reveal, condition", "pass to=C", on("pass_card"), "straight after"),
        ("reveal, switch mode=show", "pass to=C", on("pass_card", "switch_mode"), "straight after"),
        ("reveal", "switch mode=show", {}, "“switch_mode” is off"),
        ("reveal", "switch mode=draw", on("switch_mode"), "already has this mode"),
        ("reveal", "switch mode=sing", on("switch_mode"), "unknown value"),
        ("reveal, switch mode=show", "switch mode=explain", on("switch_mode"), "only once"),
        ("reveal, fixed_two", "switch mode=show", on("switch_mode", "fixed_two"), "straight after"),
        ("reveal, condition", "switch mode=show", on("switch_mode"), "straight after"),
        ("reveal, pass to=B", "switch mode=show", on("switch_mode", "pass_card"), "straight after"),
        *[("reveal", f"roll {die}", {}, "from 1 to 6") for die in ("", "die=0", "die=7", "die=true", "die=two")],
        ("reveal, roll die=1", "roll die=2", {}, "already been rolled"),
        ("reveal, roll die=1", "fixed_two", on("fixed_two"), "already been rolled"),
        ("reveal, fixed_two", "roll die=2", on("fixed_two"), "already been rolled"),
        ("reveal", "fixed_two", {}, "“fixed_two” is off"),
        ("reveal", "roll die=2", on("no_timer"), "no die"),
        ("reveal", "fixed_two", on("no_timer", "fixed_two"), "no die"),
        ("reveal, condition", "condition", {}, "already been drawn"),
        ("reveal", "condition", {"conditions": None}, "no condition"),
        ("reveal, condition", "condition", on("many_conditions", conditions=deck("x", "x")), "no condition"),
        ("go", "guess by=A", {}, "performer"),
        ("go", "guess by=Z", {}, "not one of the players"),
        ("go", "guess by=B+B", {}, "repeated"),
        ("go", "guess by=B", in_teams(), "not among those who guess"),
        ("status player=B status=sitting_out, go", "guess by=B", {}, "not among those who guess"),
        ("go", "guess by=C+B", {"hat": [{"text": "w", "author": "B"}]}, "author"),
        ("go", "guess by=C", {"hat": [{"text": "w", "author": "B", "co_authors": ["C"]}]}, "author"),
        ("go, give_up", "guess", {}, "time ran out"),
        ("go, said", "guess", {}, "time ran out"),
        ("go, guess, guess", "guess", {}, "time ran out"),
        ("go, time_up, guess", "guess", {}, "time ran out"),
        ("go, time_up, steal right=false", "guess", in_teams("steal"), "before a steal"),
        ("go, replace, time_up, amend word=1 guessed=true", "guess", {"cards": [card(1)]}, "that many words"),
        ("go", "also by=B", {}, "straight after a guess"),
        ("go, guess by=B, violation", "also by=C", {}, "straight after a guess"),
        ("go, guess by=B", "also by=B+C", {}, "not yet credited"),
        ("go, guess by=B", "also", {}, "not yet credited"),
        ("go, guess by=B", "also by=A", {}, "performer"),
        ("go, guess by=B", "revise word=1 by=A", {}, "performer"),
        ("go, guess by=B", "revise word=2 by=C", {}, "has been guessed"),
        ("go, replace", "revise word=1 violation=true", {}, "has been guessed"),
        ("go", "replace", {"hat": hat(1)}, "No word is left"),
        ("go", "time_up", on("no_timer"), "without a timer"),
        ("go, guess", "hat_empty", {}, "real hat"),
        ("go, replace", "hat_empty", {"paper": True}, "after a guess"),
        ("go, time_up", "steal right=true", in_teams(), "“steal” is off"),
        ("go, time_up", "steal right=true", on("steal"), "Only a team"),
        ("go, time_up", "steal", in_teams("steal"), "true or false"),
        ("go, time_up, steal right=false", "steal right=true", in_teams("steal"), "already been tried"),
        ("go, said", "steal right=true", in_teams("steal"), "not said"),
        ("go, guess, guess", "steal right=true", in_teams("steal"), "unfinished"),
        ("go, time_up, guess", "steal right=true", in_teams("steal"), "unfinished"),
        ("go, give_up", "amend word=2", {}, "from 1 to 1"),
        ("go, give_up", "amend word=1 by=A", {}, "performer"),
        ("go, give_up", "amend word=1 level=hard", {}, "real hat"),
        ("go, replace, guess, guess", "amend word=1 guessed=true", {}, "that many words"),
        ("", "join player=A", {}, "repeated"),
        ("", "join player=E label=A", {}, "repeated"),
        ("", "join player=E after=Z", {}, "not one of the players"),
        ("", "join player=E", in_teams(), "“team”"),
        ("", "join player=E", {"players": THIRTY}, "at most 30"),
        ("", "status player=A status=asleep", {}, "unknown value"),
        ("", "status player=A status=left", {"players": ["A", "B"]}, "two players must stay"),
        ("", "status player=A status=sitting_out", in_teams(), "two teams of two"),
        ("", "transfer player=A team=Hogs", {}, "no teams"),
        ("", "transfer player=A team=Hogs", in_teams(), "two teams of two"),
        ("", "transfer player=A team=Owls", THREE_TEAMS, "already in this team"),
        ("", "rename player=A label=B", {}, "repeated"),
        ("", "rename player=A", {}, "“label”"),
        ("", "rename team=Owls label=Hogs", in_teams(), "repeated"),
        ("", "correct turn=1 word=1", {}, "No turn"),
        ("win", "correct turn=2 word=1", {}, "from 1 to 1"),
        ("win", "correct turn=1 word=3", {}, "from 1 to 2"),
        ("fail", "correct turn=1 word=1 level=hard", {}, "real hat"),
        ("win", "correct turn=1 word=1 by=A", {}, "performer"),
        ("win, join player=E", "correct turn=1 word=1 by=E", {}, "not among those who guess"),
        ("", "adjust side=A points=0 note=n", {}, "at least one point"),
        ("", "adjust side=A points=1000 note=n", {}, "to 999"),
        ("", "adjust side=A points=1", {}, "“note”"),
        ("", "adjust side=A points=1 note=n", in_teams(), "unknown value"),
        ("", "add_cards cards=x", {}, "must be a list"),
        ("", "add_words words=x", {}, "must be a list"),
        ("", "paper on=false", {"paper": True, "hat": []}, "no words"),
        ("last_round", "last_round", {}, "already the last"),
        ("", "one_more_round", {}, "not counted"),
        ("win", "one_more_round", {"cards": [card()]}, "no cards"),
        ("win", "one_more_round", {"hat": hat(2)}, "no words"),
        *[(made, "undo", {}, "nothing to undo") for made in ("", "skip, reveal", "go", "go, guess, time_up", "win")],
        ("reveal, switch mode=show, roll die=1", "undo", on("switch_mode"), "nothing to undo"),
        ("reveal, fixed_two, condition", "undo", on("fixed_two"), "nothing to undo"),
        ("go, guess", "undo shown=0", {"hat": hat(1)}, "No word is left"),
        ("go, guess", "undo shown=9", {}, "“shown”"),
        ("go" + ", replace" * 200, "undo", {"paper": True}, "more than 200 words"),
        ("go, guess", "redo", {}, "nothing to redo"),
        ("go, guess, undo, violation", "redo", {}, "nothing to redo"),
    ],
    ids=lambda value: value[:50] if isinstance(value, str) else "",
)
def test_a_forbidden_move_is_refused_with_its_cause(before, refused, setup, cause):
    state = play(before, **setup)
    with pytest.raises(RecordError, match=cause):
        rules.apply(state, move(refused))


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"format": "chess"}, "not a game record"),
        ({"version": 4}, "newer version"),
        ({"version": 2}, "“game”"),
        *[({"version": version}, "“version”") for version in (0, None, "1", True)],
        ({"players": ["A"]}, "2 to 30 players, not 1"),
        ({"players": [*THIRTY, "A"]}, "2 to 30 players, not 31"),
        ({"players": ["A", "A"]}, "“A” is repeated"),
        *[({"players": ["A", name]}, r"“players\[1\]”") for name in (" ", 5, "x" * 1001, "\ud800")],
        ({"first": "Z"}, "“Z” in “first”"),
        ({"children": ["Z"]}, "“Z” in “children”"),
        ({"teams": [{"name": "All", "players": list("ABCD")}]}, "two teams"),
        ({"teams": [TEAMS[0], {"name": "Hogs", "players": ["B"]}]}, "“Hogs” needs at least two"),
        ({"teams": [TEAMS[0], {"name": "Hogs", "players": list("BCD")}]}, "“C” must be in exactly one"),
        ({"teams": [TEAMS[0], {"name": "Owls", "players": list("BD")}]}, "“Owls” is repeated"),
        ({"teams": TEAMS, "players": list("ABCDE")}, "“E” must be in exactly one"),
        ({"variants": ["chess"]}, "unknown value “chess”"),
        ({"rounds": 0}, "“rounds”"),
        ({"cards": []}, "“cards” must not be empty"),
        ({"cards": [card(0)]}, "words"),
        ({"cards": [card(seconds=1.5)]}, "seconds"),
        ({"cards": [card(mode="sing")]}, "“sing”"),
        ({"conditions": {"draw": [{"text": "x"}]}}, "points"),
        ({"conditions": deck(*"x" * 1001)}, "more than 1000"),
        ({"hat": []}, "“hat” must not be empty"),
        ({"hat": ["w"]}, "must be an object"),
        ({"hat": [{"text": "w", "modes": []}]}, "modes” must not be empty"),
        ({"hat": [{"text": "w", "level": "epic"}]}, "“epic”"),
        ({"hat": [{"text": "w", "author": "Z"}]}, "“Z”"),
        ({"hat": [{"text": "w", "author": "A", "co_authors": ["A"]}]}, "repeated"),
        ({"time_table": {"draw": []}}, "must not be empty"),
        ({"time_table": {"draw": [[1, 2, 3]]}}, "six times"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(setup, cause):
    with pytest.raises(RecordError, match=cause):
        play(**setup)


def test_an_illegal_move_is_named_by_its_number_from_one():
    with pytest.raises(RecordError, match=r"^Move 3 is refused: the die has already been rolled in this turn\.$"):
        play("reveal, roll die=1, roll die=2")
