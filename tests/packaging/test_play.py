"""The double-click launchers, beside a run.py that only reports how it was started."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from launcher_commands import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These are shell scripts.")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """It is also the whole PATH."""
    folder = tmp_path / "Игры и шляпы"
    folder.mkdir()
    for name in ("play.sh", "play.command"):
        shutil.copy(ROOT / "packaging" / name, folder)
    (folder / "run.py").write_text("import sys; print(sys.argv[1:]); sys.exit(7)")
    for name in ("sh", "dirname"):
        (folder / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(folder))
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return folder


def script(path: Path, text: str):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def start(*command, stdin=subprocess.DEVNULL):
    return subprocess.run(command, stdin=stdin, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize("name", ["play.sh", "play.command"])
def test_a_newer_python_beside_an_old_one_gets_the_arguments(folder, name):
    script(folder / "python3", "exit 1")
    (folder / "python3.12").symlink_to(sys.executable)
    result = start(folder / name, "score", "my game.json")
    assert (result.returncode, result.stdout) == (7, "['score', 'my game.json']\n")


def test_with_no_python_the_window_waits_and_says_where_to_get_it(folder):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"\n")
    result = start(folder / "play.sh", stdin=terminal)
    os.close(keyboard)
    os.close(terminal)
    assert result.returncode == 2
    assert "python.org" in result.stderr
    assert "Press Enter" in result.stderr


def test_a_click_opens_a_terminal(folder, monkeypatch):
    monkeypatch.setenv("DISPLAY", "some screen")
    script(folder / "konsole", 'printf "%s\\n" "$@"')
    assert start(folder / "play.sh").stdout.splitlines() == ["-e", "sh", str(folder / "play.sh")]


def test_the_windows_launcher_has_windows_line_ends():
    text = (ROOT / "packaging" / "play.cmd").read_bytes()
    assert text.count(b"\n") == text.count(b"\r\n") > 0
