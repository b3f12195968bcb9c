import os
from pathlib import Path

import pytest
from hypothesis import settings

from shlyapa_qt import i18n
from shlyapa_qt.resources import resource
from shlyapa_qt.ui.paint import theme

# A relative path, because Qt splits this value at the colon of a Windows drive.
os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={os.path.relpath(Path(__file__).parent / 'screens.json')}"
os.environ["QT_QPA_FONTDIR"] = str(resource("fonts"))  # As the app does, for Windows.
# No test keeps this machine awake or sounds through its speakers.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
os.environ["PULSE_SERVER"] = "unix:/nonexistent"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test touches the user's games or pictures, or depends on their language."""
    monkeypatch.setenv("SHLYAPA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    i18n.set_language("en")
    theme.use_light(False)


def pytest_collection_modifyitems(items):
    """These folders drive a real browser or a real X server."""
    tests = Path(__file__).parent
    for item in items:
        if item.path.parent in (tests / "phones" / "chromium", tests / "x11"):
            item.add_marker(pytest.mark.slow)
