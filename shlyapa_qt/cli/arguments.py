"""What may be typed after `shlyapa`."""

import argparse
import re
from itertools import zip_longest
from pathlib import Path
from typing import NoReturn

from shlyapa_qt import i18n
from shlyapa_qt.console import CommandError
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.public_address import AddressError, public_url

# The files that each command takes. The app itself has no name, and its file is optional.
_FILES: dict[str, dict[str, str]] = {
    "": {"game": "GAME.json"},
    "score": {"game": "GAME.json"},
    "poster": {"game": "GAME.json", "out": "OUT.png"},
    "demo": {},
    "export": {"out": "OUT.json"},
    "words": {"file": "FILE"},
    "packs": {},
}
_SERVERS = ("--phones", "--tv")
_MEANT_AS_ADDRESS = re.compile(r":\w*$|^[\d.]+$")
_ADDRESS = re.compile(r"\[?([^\[\]]*?)\]?:(\d{1,5})")


class UsageError(CommandError):
    pass


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(tr("The command is not understood ({reason}); see shlyapa --help.", reason=message))


def parse(arguments: list[str]) -> argparse.Namespace:
    i18n.set_language(i18n.system_language())
    # Bare, they take no value, so a record may follow them.
    arguments = [
        f"{argument}=" if argument in _SERVERS and not _MEANT_AS_ADDRESS.search(following) else argument
        for argument, following in zip(arguments, [*arguments[1:], ""], strict=False)
    ]
    common = _Parser(add_help=False, allow_abbrev=False)
    common.add_argument("--lang")
    common.add_argument("--one-screen", action="store_true")
    common.add_argument("--phones")
    common.add_argument("--tv")
    common.add_argument("--public-url")
    common.add_argument("--version", action="store_true")
    common.add_argument("-h", "--help", action="store_true")
    options, rest = common.parse_known_args(arguments)
    if options.lang not in (None, *i18n.INTERFACE_LANGUAGES):
        codes = f" {tr('or')} ".join(i18n.INTERFACE_LANGUAGES)
        raise UsageError(tr("--lang takes {codes}, not “{text}”.", codes=codes, text=options.lang))
    i18n.set_language(options.lang or i18n.language())
    _parse_serving(options)
    options.command = rest.pop(0) if rest and rest[0] in _FILES and rest[0] else ""
    if not options.help and not options.version:
        _parse_command(options, rest)
    return options


def _parser_of(command: str) -> _Parser:
    parser = _Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("files", nargs="*")
    if command == "poster":
        parser.add_argument("--tall", action="store_true")
    if command == "demo":
        parser.add_argument("--out", type=Path)
    if command == "words":
        parser.add_argument("--column")
    if command == "packs":
        parser.add_argument("--dump", action="store_true")
    if command in ("words", "packs"):
        parser.add_argument("--meanings", action="store_true")
    return parser


def _parse_command(options: argparse.Namespace, arguments: list[str]) -> None:
    command = options.command
    _, rest = _parser_of(command).parse_known_args(arguments, options)
    # Files that follow an option come back among the rest.
    unknown = [argument for argument in rest if argument.startswith("-")]
    files, wanted = [*options.files, *rest], _FILES[command]
    if not unknown and not command and len(files) > 1 and not Path(files[0]).suffix:
        raise UsageError(tr("There is no command “{text}”; see shlyapa --help.", text=files[0]))
    if extra := unknown or files[len(wanted) :]:
        raise UsageError(tr("“{text}” is not understood here; see shlyapa --help.", text=extra[0]))
    if command and (missing := list(wanted.values())[len(files) :]):
        raise UsageError(tr("The command {command} needs {what} too.", command=command, what=" ".join(missing)))
    for name, file in zip_longest(wanted, files):
        setattr(options, name, None if file is None else Path(file))


def _parse_serving(options: argparse.Namespace) -> None:
    given = zip(_SERVERS, (options.phones, options.tv), strict=True)
    addresses = {_address(option, text) for option, text in given if text}
    if len(addresses) > 1:
        raise UsageError(tr("--phones and --tv use one server, so give them one address."))
    options.bind = next(iter(addresses), None)
    options.phones, options.tv = options.phones is not None, options.tv is not None
    try:
        options.public_url = "" if options.public_url is None else public_url(options.public_url)
    except AddressError as error:
        raise UsageError(str(error)) from None


def _address(option: str, text: str) -> tuple[str, int]:
    match = _ADDRESS.fullmatch(text)
    if not (match and match[1] and int(match[2]) < 2**16):
        raise UsageError(
            tr("{option} takes an address such as 192.168.1.5:8080, not “{text}”.", option=option, text=text)
        )
    return match[1], int(match[2])


def usage() -> str:
    lines = {
        "shlyapa [GAME.json]": tr("start the app, or open a record in it"),
        "shlyapa score GAME.json": tr("replay a record and print the result"),
        "shlyapa poster GAME.json OUT.png [--tall]": tr("write the picture of the final scores"),
        "shlyapa demo [--out DIR]": tr("play a sample game, on screen or into pictures"),
        "shlyapa export OUT.json": tr("write the record of the latest saved game"),
        "shlyapa words FILE [--column NAME_OR_NUMBER] [--meanings]": tr(
            "print the words that importing a file would add"
        ),
        "shlyapa packs [--dump] [--meanings]": tr("list the packs, or print every built-in word"),
        f"--lang {'|'.join(i18n.INTERFACE_LANGUAGES)}": tr("the language of the interface"),
        "--one-screen": tr("use a single screen"),
        "--phones [HOST:PORT]": tr("switch phones on and print the join address"),
        "--tv [HOST:PORT]": tr("print an address at which a browser shows the stage"),
        "--public-url URL": tr("the HTTPS address of your own tunnel or proxy to the app"),
        "--version": tr("print the version"),
    }
    width = max(map(len, lines))
    return "\n".join(["usage:", *(f"  {usage:{width}}  {meaning}" for usage, meaning in lines.items())])
