"""The app as a user starts it: in a process of its own."""

import json
import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.folders import library_path
from shlyapa_qt.storage.games import Games

ROOT = Path(__file__).parents[1]
PATIENCE_SECONDS = 30
_SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def start(*arguments, first="", cwd=None, **variables):
    """With no screen, unless `variables` name one. `first` is Python to run before the app."""
    inherited = {name: value for name, value in os.environ.items() if name not in _SCREEN_VARIABLES}
    program = ["-c", f"{first}\nimport shlyapa_qt.__main__"] if first else ["-m", "shlyapa_qt"]
    return subprocess.Popen(
        [sys.executable, *program, *map(str, arguments)],
        env={**inherited, "PYTHONPATH": str(ROOT), **variables},
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def outcome(process):
    """Its status, its output and its errors."""
    with process:
        try:
            output, errors = process.communicate(timeout=4 * PATIENCE_SECONDS)
        finally:
            process.kill()
    return process.returncode, output, errors


def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def saved_game():
    """The latest, as it is on the disk at this moment."""
    with closing(Database(library_path())) as database:
        games = Games(database)
        return next((games.load(game.id) for game in games.newest_first(1)), None)


def saved_moves():
    game = saved_game()
    return [move["do"] for move in game.moves if move["do"] != "tell"] if game else []


def record_file(folder, record):
    path = folder / "игра.json"
    path.write_text(json.dumps(record), encoding="utf-8")
    return path
