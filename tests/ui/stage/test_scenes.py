"""Every scene fits its screen, and shows all of its text."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRect

from shlyapa_qt import i18n
from shlyapa_qt.ui.games.kinds import scenes_of
from shlyapa_qt.ui.paint import lettering
from shlyapa_qt.ui.stage.view import StageView
from tests.model.party import Party
from tests.ui.reading import screen_under
from tests.ui.stage.tour import game_record, tour


@pytest.fixture
def cut_short(monkeypatch):
    """Collects each text that had to end in an ellipsis."""
    cut, shortened = [], lettering.shortened

    def spy(text, face, width):
        result = shortened(text, face, width)
        cut.extend([text] * (result != text))
        return result

    lettering.fit.cache_clear()
    monkeypatch.setattr(lettering, "shortened", spy)
    return cut


def stage_of(qtbot, party, size, **options):
    view = StageView(party.broadcast, scenes_of, "tv")
    qtbot.addWidget(view)
    view.configure(**{"motion": False, "margin": 0, **options})
    view.resize(*size)
    view.show()
    return view


@pytest.mark.parametrize(
    ("size", "language", "players", "teams"),
    [((1024, 768), "ru", 30, 0), ((1920, 1080), "en", 2, 0), ((1280, 720), "ru", 30, 4), ((1280, 540), "en", 9, 0)],
)
def test_nothing_is_clipped_or_cut_short(qtbot, cut_short, size, language, players, teams):
    i18n.set_language(language)
    party = Party(two_screens=players < 30)
    view = stage_of(qtbot, party, size)
    for scene in tour(party.evening, party.wait, game_record(players, teams)):
        view.grab()
        places = {key: view.place_of(prop) for key, prop in view.troupe.props.items()}
        assert [key for key, place in places.items() if not view.rect().contains(place)] == [], scene
        tiles = [place for key, place in places.items() if key.startswith("tile:")]
        assert not any(one.intersects(other) for one, other in combinations(tiles, 2)), scene
        assert len(tiles) in (0, teams or players)
        assert cut_short == [], scene


def test_the_margin_keeps_everything_but_the_scenery_off_the_edges(qtbot):
    party = Party()
    view = stage_of(qtbot, party, (1000, 560), margin=10)
    for scene in tour(party.evening, party.wait, game_record(8)):
        assert all(QRect(100, 56, 800, 448).contains(view.place_of(p)) for p in view.troupe.props.values()), scene


def test_repainting_only_the_changes_leaves_the_same_picture_as_painting_afresh(qtbot):
    party = Party()
    view = stage_of(qtbot, party, (960, 540))
    for scene in tour(party.evening, party.wait, game_record(5)):
        qtbot.wait(1)
        on_screen = screen_under(view).grabWindow(view.winId()).toImage()
        assert on_screen == stage_of_a_moment(party, view.size()).convertedTo(on_screen.format()), scene


def stage_of_a_moment(party, size):
    view = StageView(party.broadcast, scenes_of, "tv")
    view.resize(size)
    view.move(1400, 0)
    view.show()
    picture = view.grab().toImage()
    view.hide()
    return picture


def test_the_scenes_show_what_the_room_needs(qtbot):
    party = Party()
    view = stage_of(qtbot, party, (960, 540))
    shown = {
        scene: repr([prop.args for prop in view.troupe.props.values()])
        for scene in tour(party.evening, party.wait, game_record(3))
    }
    assert "Константин" in shown["ready"]
    assert "(40, 50, 60, 70, 80, 90), 3" in shown["risks"]
    assert "Word 3 of 3" in shown["explaining"]
    assert "достопримечательность" not in shown["just-guessed"]
    assert "достопримечательность" in shown["explaining"]
    assert "Violation: “ёж”', -1" in shown["summary"]
    assert "Time!" in shown["buzzer"]
    assert "подсказки с дивана" in shown["notice"]
