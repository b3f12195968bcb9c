import gc
import itertools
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


_tests_run = itertools.count(1)


@pytest.fixture(autouse=True)
def garbage_on_the_main_thread():
    """As in the app. Otherwise any thread may collect an earlier test's timers, which Qt does not survive."""
    gc.set_threshold(0)
    yield
    gc.collect(1 if next(_tests_run) % 50 else 2)


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test touches the user's games or pictures, or depends on their language."""
    monkeypatch.setenv("SHLYAPA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    i18n.set_language("en")
    theme.use_light(False)


# End to end: a real browser or X server, a process of its own, or a tour of the whole app.
SLOW = (
    "tests/phones/chromium/",
    "tests/phones/screens/test_pictures.py",
    "tests/x11/",
    "tests/demo/",
    "tests/packaging/test_try_app.py",
    "tests/ui/test_monkey.py",
    "tests/ui/speed/test_monkey.py",
    "tests/ui/test_access.py",
    "tests/ui/sound/test_sounds.py::test_real_qt",
)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW):
            item.add_marker(pytest.mark.slow)
