"""The launcher's voice. It speaks before the app and its translations can load, so each text comes as a pair."""

import os
import subprocess
import sys

_russian = False


class LaunchError(Exception):
    """Stops the launcher, with a text that names the cause."""


def choose_language(arguments: "list[str]") -> None:
    global _russian
    _russian = (language_option(arguments) or _system_language()).lower().startswith("ru")


def language_option(arguments: "list[str]") -> str:
    for index, argument in enumerate(arguments):
        if argument == "--lang":
            return "".join(arguments[index + 1 : index + 2])
        if argument.startswith("--lang="):
            return argument.partition("=")[2]
    return ""


def _system_language() -> str:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        value = os.environ.get(name, "")
        if value.partition(".")[0] not in ("", "C", "POSIX", "UTF-8"):
            return value
    if sys.platform == "win32":
        import ctypes

        primary_language, russian = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF, 0x19
        return "ru" if primary_language == russian else "en"
    if sys.platform == "darwin":
        # Prints a list such as ("ru-RU", "en-RU"), favourite first.
        return subprocess.getoutput("defaults read -g AppleLanguages").lstrip('( \n"')
    return "en"


def pick(english: str, russian: str) -> str:
    return russian if _russian else english


def say(text: str, end: str = "\n") -> None:
    """Standard output belongs to the app."""
    print(text, end=end, file=sys.stderr, flush=True)


def on_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


def confirm(question: str) -> bool:
    say(question + pick(" [Y/n] ", " [Д/н] "), end="")
    answer = sys.stdin.readline()
    # Enter means yes, but the end of input does not.
    return bool(answer) and answer.strip().lower() in ("", "y", "yes", "д", "да")
