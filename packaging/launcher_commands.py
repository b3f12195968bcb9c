"""What the launcher's arguments ask for, and doing it."""

import os
import re
import signal
import subprocess
import sys
from enum import Enum, auto
from pathlib import Path

from launcher_environment import Environment
from launcher_libraries import offer_sound_libraries, require_qt_libraries
from launcher_screen import find_platform
from launcher_text import language_option, pick, say

ROOT = Path(__file__).resolve().parent.parent


class Needs(Enum):
    NOTHING = auto()
    QT = auto()
    SCREEN = auto()


def needs(arguments: list[str]) -> Needs:
    """Arguments that make no sense need nothing, so that the app gets to say what is wrong with them."""
    options, words = _split(arguments)
    command = words[0] if words else None
    if options & {"-h", "--help", "--version"} or command in ("score", "export", "words", "packs"):
        return Needs.NOTHING
    if command == "poster" or (command == "demo" and "--out" in options):
        return Needs.QT
    if len(words) > 1 or options - {"--lang", "--one-screen", "--phones"}:
        return Needs.NOTHING
    return Needs.SCREEN


def _split(arguments: list[str]) -> tuple[set[str], list[str]]:
    """The names of the options, and the words that are not their values."""
    options, words = set(), []
    for previous, argument in zip(["", *arguments], arguments, strict=False):
        if argument.startswith("-"):
            options.add(argument.partition("=")[0])
        elif previous not in ("--lang", "--out") and not (previous == "--phones" and re.search(r":\d+$", argument)):
            words.append(argument)
    return options, words


def run_app(arguments: list[str]) -> int:
    environment = Environment(ROOT)
    environment.prepare(dev=False)
    app = environment.command("shlyapa_qt")
    need = needs(arguments)
    if need is Needs.QT:
        require_qt_libraries(environment.installed, "offscreen")
    elif need is Needs.SCREEN:
        platform = find_platform()
        require_qt_libraries(environment.installed, platform or "offscreen")
        if platform is None:
            return _play_without_screen(app, arguments)
        offer_sound_libraries(environment.installed, environment.folder / "sound-declined")
    return hand_over([*app, *arguments])


def _play_without_screen(app: list[str], arguments: list[str]) -> int:
    if language := language_option(arguments):
        app = [*app, "--lang", language]
    for record in set(_split(arguments)[1]) - {"demo"}:
        # A record that would not open on a screen either is still an error.
        if status := subprocess.call([*app, "score", record], stdout=subprocess.DEVNULL):
            return status
    say(
        pick(
            "There is no screen here, so a sample game will be played into pictures instead.",
            "Здесь нет экрана, поэтому вместо игры будет сыграна показательная партия в картинках.",
        )
    )
    folder = ROOT / "build" / "demo"
    status = subprocess.call([*app, "demo", "--out", str(folder)])
    if status == 0:
        say(pick(f"The pictures are in {folder}", f"Картинки лежат в папке {folder}"))
    return status


def run_tests(arguments: list[str]) -> int:
    environment = Environment(ROOT)
    environment.prepare(dev=True)
    require_qt_libraries(environment.installed, "offscreen")
    # Ours comes first, so that a -n among the arguments wins.
    parallel = [] if any(argument.endswith("no:xdist") for argument in arguments) else ["-n", "auto"]
    if Path.cwd() != ROOT:
        arguments = [_anchored(argument) for argument in arguments]
        os.chdir(ROOT)
    os.environ["PATH"] = os.pathsep.join([str(environment.python.parent), *os.get_exec_path()])
    return hand_over([*environment.command("pytest"), *parallel, *arguments])


def _anchored(argument: str) -> str:
    """Keep a test's path pointing at the same file once pytest starts in the checkout."""
    path, separator, test = argument.partition("::")
    is_path = ("/" in path or os.sep in path or path.endswith((".py", "."))) and Path(path).exists()
    return f"{Path(path).resolve()}{separator}{test}" if is_path else argument


def hand_over(command: list[str]) -> int:
    """Become the command, so that signals and the exit status are its own. Windows can only wait for it."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)
