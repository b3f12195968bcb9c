#!/usr/bin/env python3
"""Sets the game up and starts it: `run.py [arguments of shlyapa]`, or `run.py test [arguments of pytest]`."""

import sys
import sysconfig

from launcher.text import DOWNLOADS, LaunchError, pick, say

OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
NEWEST_ON_WINDOWS_ARM = (3, 14)  # There python-calamine has no wheel for a newer one.


def main(arguments: "list[str]") -> int:
    newest = NEWEST_ON_WINDOWS_ARM if sysconfig.get_platform() == "win-arm64" else NEWEST_PYTHON
    try:
        if not OLDEST_PYTHON <= sys.version_info[:2] <= newest:
            text = pick(
                "The game needs Python {0} to {1}, and this is {2}. Install {1} beside it: {3}",
                "Игре нужен Python от {0} до {1}, а здесь {2}. Установите рядом {1}: {3}",
            )
            versions = ["{}.{}".format(*version) for version in (OLDEST_PYTHON, newest, sys.version_info)]
            raise LaunchError(text.format(*versions, DOWNLOADS))
        # Not before: only this file and `launcher.text` keep to syntax that an old Python can read.
        from launcher.commands import run_app, run_tests

        return run_tests(arguments[1:]) if arguments[:1] == ["test"] else run_app(arguments)
    except LaunchError as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        say("\nStopped. Run the same command to try again.", "\nОстановлено. Чтобы повторить, запустите снова.")
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
