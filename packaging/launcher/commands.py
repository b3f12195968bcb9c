"""Starting the app or its tests. The arguments are theirs, and pass through unread."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from launcher.environment import Environment
from launcher.libraries import offer_sound_libraries, require_qt_libraries
from launcher.screen import find_platform
from launcher.text import LaunchError, say

ROOT = Path(__file__).resolve().parents[2]


def run_app(arguments: list[str]) -> int:
    environment = Environment(ROOT)
    is_new = environment.prepare(dev=False)
    if not arguments:
        platform = find_platform()
        require_qt_libraries(environment.folder, platform or "offscreen")
        if platform:
            offer_sound_libraries(environment.folder)
        else:
            arguments = ["demo", "--out", str(ROOT / "build" / "demo")]
            say(
                f"There is no screen here, so a sample game will be played into pictures in {arguments[-1]}",
                f"Здесь нет экрана, поэтому показательная партия будет сыграна в картинках, в папке {arguments[-1]}",
            )
    elif is_new:
        with suppress(LaunchError):  # The command may well need no Qt.
            require_qt_libraries(environment.folder, find_platform() or "offscreen")
    return _hand_over([*environment.command("shlyapa_qt"), *arguments])


def run_tests(arguments: list[str]) -> int:
    environment = Environment(ROOT)
    environment.prepare(dev=True)
    require_qt_libraries(environment.folder, "offscreen")
    os.chdir(ROOT)
    os.environ["PATH"] = os.pathsep.join([str(environment.python.parent), *os.get_exec_path()])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each test that starts the app compiles all of it again.
    parallel = [] if "no:xdist" in arguments else ["-n", "auto"]
    return _hand_over([*environment.command("pytest"), *parallel, *(arguments or ["-m", "not slow"])])


def _hand_over(command: list[str]) -> int:
    """Become the command, so that signals and the exit status are its own. Windows can only wait for it."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)
