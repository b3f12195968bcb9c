"""Where unexpected errors are written down."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from shlyapa_qt._version import __version__
from shlyapa_qt.storage.folders import data_folder

MOST_BYTES = 1_000_000


def log_path() -> Path:
    return data_folder() / "errors.log"


def log_error(error: BaseException) -> None:
    """The kind of error and where it arose. Its message is left out, because that may quote a secret word."""
    lines = [f"{datetime.now():%Y-%m-%d %H:%M:%S} shlyapa {__version__} on {sys.platform}\n"]
    link: BaseException | None = error
    for _ in range(5):
        if link:
            lines += [*traceback.format_tb(link.__traceback__), f"{type(link).__module__}.{type(link).__qualname__}\n"]
            link = link.__cause__ or link.__context__
    entry = "".join(lines) + "\n"
    try:
        path = log_path()
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(entry)
    except OSError:
        with suppress(OSError):
            if sys.stderr:
                sys.stderr.write(entry)
