#!/usr/bin/env python3
"""Sets the game up and starts it: `run.py [arguments of shlyapa]`, or `run.py test [arguments of pytest]`.

This file and `launcher_text` keep to old syntax, so that an old Python gets as far as hearing that it is old.
"""

import sys

from launcher_text import LaunchError, choose_language, pick, say

OLDEST_PYTHON = (3, 11)


def require_python() -> None:
    if sys.version_info[:2] < OLDEST_PYTHON:
        raise LaunchError(
            pick(
                "The game needs Python {} or newer, and this is {}: get a new one at {}",
                "Игре нужен Python {} или новее, а здесь {}: скачайте новый на {}",
            ).format(".".join(map(str, OLDEST_PYTHON)), sys.version.split()[0], "https://www.python.org/downloads/")
        )


def main(arguments: "list[str]") -> int:
    choose_language(arguments)
    try:
        require_python()
        from launcher_commands import run_app, run_tests

        return run_tests(arguments[1:]) if arguments[:1] == ["test"] else run_app(arguments)
    except LaunchError as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        say(pick("\nStopped. Run the same command to try again.", "\nОстановлено. Чтобы повторить, запустите снова."))
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
