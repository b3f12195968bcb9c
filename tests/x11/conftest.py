import pytest

from tests.processes import outcome, record_file, start
from tests.x11.desktop import Desktop


@pytest.fixture
def desktop(tmp_path):
    desktop = Desktop(tmp_path)
    yield desktop
    desktop.close()
    desktop.framebuffer.unlink(missing_ok=True)


@pytest.fixture
def launch(desktop, tmp_path):
    """Starts the app on the desktop. One that is still running at the end must quit cleanly and without a word."""
    started = []

    def launch(*arguments, record=None):
        files = [record_file(tmp_path, record)] if record else []
        started.append(start(*files, *arguments, DISPLAY=desktop.display, XDG_CONFIG_HOME=str(tmp_path)))
        return started[-1]

    yield launch
    running = [app for app in started if app.returncode is None]
    for app in running:
        app.terminate()
    assert [outcome(app) for app in running] == [(0, "", "")] * len(running)
    assert not (tmp_path / "home" / "errors.log").exists()
