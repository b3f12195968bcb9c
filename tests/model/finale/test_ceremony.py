"""The acts of the finale, and the evening that they look back on."""

from PySide6.QtCore import QTimer

from shlyapa_qt.drawing.strokes import Stroke, stroke_to_json
from shlyapa_qt.model.finale.chronicle import BREAK_MINUTES
from shlyapa_qt.model.public.exhibits import Exhibit, best
from shlyapa_qt.model.public.tally import game_names
from shlyapa_qt.model.terms import Act
from shlyapa_qt.records.game import Game
from tests.engine.small_games import THREE_TEAMS
from tests.engine.speed import games as speed


def line(n):
    return Stroke("pen", "#24101F", 0.01, [(0.1, 0.1, 1), (0.9, n / 100, 1)])


A_WINS_TWICE = {"A": 200, "B": 66, "C": 66, "D": 66}


def drawing_game(party, *words, sheets=None):
    """Each word is a card of its own."""
    sheets = sheets or [[line(len(word))] for word in words]
    return party.open(
        cards=[{"mode": "draw", "words": 1, "seconds": 60}] * len(words),
        hat=[{"text": word} for word in (*words, "spare")],
        drawings=[{"slip": n, "strokes": list(map(stroke_to_json, sheet))} for n, sheet in enumerate(sheets)],
    )


def exhibited(party):
    return [exhibit.word for exhibit in party.broadcast.programme.exhibits]


def total(party):
    return {row.label: row.points for row in party.broadcast.programme.totals if row.points}


def by_itself(party):
    """What is shown until the ceremony waits for the host."""
    timer, shown = party.evening.ceremony.findChild(QTimer), [party.broadcast.show[:3]]
    while timer.isActive():
        timer.timeout.emit()
        shown.append(party.broadcast.show[:3])
    return shown


def test_the_host_goes_from_act_to_act_and_each_drawing_is_named_after_it_is_shown(party):
    drawing_game(party, "ox", "axe").finish_game()
    assert by_itself(party) == [("podium", 0, False)]
    party.evening.ceremony.forward()
    assert by_itself(party) == [("awards", 0, False), ("awards", 0, True)]
    party.evening.ceremony.forward()
    assert by_itself(party) == [("gallery", item, named) for item in (0, 1) for named in (False, True)]
    party.evening.ceremony.forward()
    assert party.broadcast.show.act == "podium"
    assert party.broadcast.programme.after(party.broadcast.show) is None


def test_turning_back_holds_the_drawing_until_the_host_goes_on(party):
    drawing_game(party, "ox", "axe").finish_game()
    ceremony = party.evening.ceremony
    ceremony.go_to(Act.GALLERY)
    by_itself(party)
    ceremony.back()
    assert by_itself(party) == [("gallery", 0, True)]
    ceremony.hold(False)
    assert by_itself(party)[-1] == ("gallery", 1, True)


def test_playing_on_stops_the_show(party):
    drawing_game(party, "ox", "axe").finish_turn().play("end")
    party.evening.ceremony.go_to(Act.GALLERY)
    party.play("undo")
    assert (by_itself(party), exhibited(party)) == ([("podium", 0, False)], [])


def test_a_sheet_that_stayed_clean_is_not_shown(party):
    sheets = [[], [line(1), Stroke("clear")], [Stroke("eraser", width=0.1, points=[(0, 0, 1)])], [line(2)]]
    assert exhibited(drawing_game(party, "a", "b", "c", "d", sheets=sheets).finish_game()) == ["d"]


def test_the_total_appears_with_the_second_game_and_follows_corrections(party):
    drawing_game(party, "ox").finish_game()
    assert total(party) == {}
    drawing_game(party, "axe", "mole").finish_game()
    assert total(party) == {"A": 183, "B": 116, "C": 50, "D": 50}
    party.session.play("adjust", side="B", points=5, note="-")
    assert total(party) == {"A": 167, "B": 133, "C": 50, "D": 50}
    party.evening.back_to_setup()
    assert [guest.total for guest in party.broadcast.lobby][:2] == [167, 133]
    party.planner.update(players=["A", "X", "Y"])
    assert [guest.total for guest in party.broadcast.lobby] == [None] * 3


def test_an_abandoned_game_leaves_its_drawings_and_no_points(party):
    drawing_game(party, "ox", "elk").finish_turn()
    drawing_game(party, "axe").finish_game()
    assert (exhibited(party), total(party)) == (["ox", "axe"], {})


def test_the_evening_outlasts_a_restart(make_party, tmp_path):
    drawing_game(make_party(tmp_path / "library"), "ox").finish_game().evening.close()
    party = drawing_game(make_party(tmp_path / "library"), "axe").finish_game()
    assert total(party) == A_WINS_TWICE
    assert [exhibit.strokes() for exhibit in party.broadcast.programme.exhibits] == [(line(2),), (line(3),)]


def test_after_a_night_another_evening_begins_and_looking_at_an_old_game_does_not_bring_it_in(party):
    drawing_game(party, "ox").finish_game()
    old = party.session.recorder.id
    party.jump(0, 60 * BREAK_MINUTES + 120)
    drawing_game(party, "axe").finish_game()
    party.evening.reopen(old)
    assert (exhibited(party), total(party)) == (["ox"], {})
    drawing_game(party, "mole").finish_game()
    assert (exhibited(party), total(party)) == (["axe", "mole"], A_WINS_TWICE)


def test_a_deleted_game_leaves_the_evening(party):
    drawing_game(party, "ox").finish_game()
    first = party.session.recorder.id
    drawing_game(party, "axe")
    party.library.delete_game(first)
    assert (exhibited(party.finish_game()), total(party)) == (["axe"], {})


def test_a_game_counts_though_everybody_has_left_one_of_its_teams(party):
    party.open(**THREE_TEAMS)
    for player in "EF":
        party.session.play("transfer", player=player, team="Owls")
    party.finish_turn().play("end")
    party.open(**THREE_TEAMS).finish_turn().play("end")
    assert total(party) == {"A": 200, "C": 200, "E": 125, "F": 125, "B": 25, "D": 25}


def test_the_total_names_its_games_and_numbers_one_noted_without_its_form(make_party, tmp_path):
    party = drawing_game(make_party(tmp_path / "library"), "ox").finish_game()
    notes = party.library.preferences.get("evening")
    party.library.preferences.put("evening", {key: notes[key] for key in ("minute", "results", "drawings")})
    party.library.commit()
    party.evening.close()
    party = drawing_game(make_party(tmp_path / "library"), "axe").finish_game()
    for form in ("pairs", None, ["sprint"]):
        party.evening.open(Game(speed.record(words=9, rounds=1, form=form)))
        for _ in range(4):
            party.play("start", "give_up", "confirm")
    names = ["", "With cards", "In pairs", "Against the clock 1", "Against the clock 2"]
    assert game_names(party.broadcast.programme.totals) == names


def test_the_best_drawings_come_from_several_hands():
    merits = [("A", 80), ("A", 70), ("A", 60), ("B", 10), ("C", 5)]
    exhibits = [Exhibit("", n, "", artist, None, tuple, merit) for n, (artist, merit) in enumerate(merits)]
    assert [exhibit.serial for exhibit in best(exhibits, 4)] == [0, 3, 4, 1]
