"""The command line. Each command imports only what it needs."""

import argparse
import sys
from collections.abc import Sequence

from shlyapa_qt._version import __version__
from shlyapa_qt.app import memory
from shlyapa_qt.cli.arguments import parse, usage
from shlyapa_qt.console import CommandError, remark, say, use_utf8
from shlyapa_qt.engine.fields import RecordError
from shlyapa_qt.i18n import tr
from shlyapa_qt.records.files import WriteError
from shlyapa_qt.storage.error_log import log_error, log_path


def main(arguments: Sequence[str] | None = None) -> int:
    use_utf8()
    try:
        return _run(parse(list(sys.argv[1:] if arguments is None else arguments)))
    except (CommandError, RecordError, WriteError) as error:
        return _refuse(error)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        log_error(error)
        return _refuse(tr("Something went wrong; the details are in {path}.", path=log_path()))


def _refuse(error: object) -> int:
    remark(error)
    return 2


def _run(options: argparse.Namespace) -> int:
    if options.help or options.version:
        say(usage() if options.help else f"shlyapa {__version__}")
        return 0
    if options.command == "demo":
        from shlyapa_qt import demo

        return demo.run(options.out, options.lang, one_screen=options.one_screen)
    if options.command:
        from shlyapa_qt.cli import commands

        return commands.run(options)
    with memory.starting_up():
        from shlyapa_qt.app import launch

    serving = launch.Serving(options.phones, options.tv, options.bind, options.public_url)
    return launch.run(options.game, options.lang, serving, one_screen=options.one_screen)
