import pytest
from PySide6.QtGui import QGuiApplication

from shlyapa_qt.model.finale import ceremony
from shlyapa_qt.ui.stage.view import StageView
from tests.ui.room import Room


@pytest.fixture
def enter(qtbot, monkeypatch):
    """Starts the app. Any number of rooms share the test's data folder."""
    # The finale goes on by the real clock, and on a busy machine it would overtake a test.
    for delays in (ceremony.SUSPENSE_MS, ceremony.NAMED_MS):
        for act in delays:
            monkeypatch.setitem(delays, act, 3_600_000)
    rooms = []

    def start(**options):
        rooms.append(Room(**options))
        return rooms[-1]

    yield start
    for room in rooms:
        room.close()
    # The offscreen clipboard outlives Python, and crashes the exit if it still holds a copied table.
    QGuiApplication.clipboard().clear()


@pytest.fixture
def room(enter):
    return enter()


@pytest.fixture(params=["two screens", "one screen"])
def any_room(enter, request):
    return enter(one_screen=request.param == "one screen")


@pytest.fixture
def unpainted_stage(monkeypatch):
    """Halves the time of a test that reads the stage's words and not its pixels."""
    monkeypatch.setattr(StageView, "paintEvent", lambda view, event: None)
