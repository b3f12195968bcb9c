"""The command line. Each command imports only what it needs."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from shlyapa_qt import i18n
from shlyapa_qt._version import __version__
from shlyapa_qt.engine.fields import RecordError
from shlyapa_qt.i18n import tr
from shlyapa_qt.records.files import WriteError

_COMMANDS = ("score", "poster", "demo", "export", "words", "packs")
_ADDRESS = re.compile(r"\[?([^\[\]]*?)\]?:(\d{1,5})")


class UsageError(Exception):
    pass


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(tr("The command is not understood ({reason}); see shlyapa --help.", reason=message))


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        options = parse(list(sys.argv[1:] if arguments is None else arguments))
        status = _run(options)
        if sys.stdout:
            sys.stdout.flush()
    except (UsageError, RecordError, WriteError) as error:
        return _refuse(error)
    except BrokenPipeError:
        # The reader has had enough. Python would complain again as it closes the stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _refuse(error: Exception) -> int:
    print(" ".join(str(error).splitlines()), file=sys.stderr)
    return 2


def parse(arguments: list[str]) -> argparse.Namespace:
    i18n.set_language(i18n.system_language())
    # A bare --phones takes no value, so a record may follow it.
    arguments = [
        "--phones=" if argument == "--phones" and not re.search(r":\w*$", following) else argument
        for argument, following in zip(arguments, [*arguments[1:], ""], strict=False)
    ]
    common = _Parser(add_help=False, allow_abbrev=False)
    common.add_argument("--lang", choices=i18n.LANGUAGES)
    common.add_argument("--one-screen", action="store_true")
    common.add_argument("--phones", type=_address)
    common.add_argument("--version", action="store_true")
    common.add_argument("-h", "--help", action="store_true")
    options, rest = common.parse_known_args(arguments)
    i18n.set_language(options.lang or i18n.language())
    options.command = rest.pop(0) if rest and rest[0] in _COMMANDS else ""
    if options.help or options.version:
        return options
    parser = _Parser(add_help=False, allow_abbrev=False)
    if options.command in ("", "score", "poster"):
        parser.add_argument("game", type=Path, metavar="GAME.json", nargs=None if options.command else "?")
    if options.command in ("poster", "export"):
        parser.add_argument("out", type=Path, metavar="OUT.png" if options.command == "poster" else "OUT.json")
    if options.command == "poster":
        parser.add_argument("--tall", action="store_true")
    if options.command == "demo":
        parser.add_argument("--out", type=Path)
    if options.command == "words":
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--column")
    if options.command == "packs":
        parser.add_argument("--dump", action="store_true")
    return parser.parse_args(rest, options)


def _address(text: str) -> tuple[str, int] | tuple[()]:
    """Empty for a bare --phones."""
    match = _ADDRESS.fullmatch(text)
    if text and not (match and match[1] and int(match[2]) < 2**16):
        raise UsageError(tr("--phones takes an address such as 192.168.1.5:8080, not “{text}”.", text=text))
    return (match[1], int(match[2])) if match else ()


def _run(options: argparse.Namespace) -> int:
    if options.help or options.version:
        print(_help() if options.help else f"shlyapa {__version__}")
        return 0
    if options.command == "demo":
        from shlyapa_qt import demo

        return demo.run(options.out, options.lang, one_screen=options.one_screen)
    if options.command:
        from shlyapa_qt import commands

        return commands.run(options)
    from shlyapa_qt import launch

    return launch.run(options.game, options.lang, options.phones, one_screen=options.one_screen)


def _help() -> str:
    lines = {
        "shlyapa [GAME.json]": tr("start the app, or open a record in it"),
        "shlyapa score GAME.json": tr("replay a record and print the result"),
        "shlyapa poster GAME.json OUT.png [--tall]": tr("write the picture of the final scores"),
        "shlyapa demo [--out DIR]": tr("play a sample game, on screen or into pictures"),
        "shlyapa export OUT.json": tr("write the record of the latest saved game"),
        "shlyapa words FILE [--column NAME_OR_NUMBER]": tr("print the words that importing a file would add"),
        "shlyapa packs [--dump]": tr("list the packs, or print every built-in word"),
        "--lang ru|en": tr("the language of the interface"),
        "--one-screen": tr("use a single screen"),
        "--phones [HOST:PORT]": tr("switch phones on and print the join address"),
        "--version": tr("print the version"),
    }
    return "\n".join(["usage:", *(f"  {usage:46}{meaning}" for usage, meaning in lines.items())])
