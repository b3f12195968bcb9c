#!/usr/bin/env python3
"""Tries an installed or frozen `shlyapa` in an empty folder, with no screen and no Python on the PATH."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from launcher.text import LaunchError, say

PATIENCE_SECONDS = 300
# The same list in each format, since each has a reader that a build can lose. The .txt is in Windows-1251.
WORD_LISTS = Path(__file__).resolve().parent / "frozen" / "word_lists"
_WORDS = ["маяк", "ёжик", "совесть", "подсолнух", "велосипед", "черепаха"]
_CYRILLIC = re.compile("[а-я]")
_KEPT_VARIABLES = {"SYSTEMROOT", "SYSTEMDRIVE", "USERPROFILE", "TEMP", "TMP", "TMPDIR", "HOME"}


class Trial:
    def __init__(self, program: Path, folder: Path) -> None:
        self._command = [str(program.absolute()), "--lang", "ru"]
        self._folder = folder
        self._variables = {name: value for name, value in os.environ.items() if name in _KEPT_VARIABLES} | {
            "PATH": str(folder),
            "SHLYAPA_HOME": str(folder / "home"),
            "QT_QPA_PLATFORM": "offscreen",
            "LANG": "C.UTF-8",
            # Away from the machine's own sound server.
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{folder / 'no-sound'}",
        }

    def demo(self) -> None:
        self._run("demo", "--out", "партия")
        for name in ("poster.png", "game.json"):
            _require((self._folder / "партия" / name).is_file(), f"The demo wrote no {name}.")
        result = json.loads(self._run("score", "партия/game.json"))
        _require(result["phase"] == "over", "The demo did not play its game to the end.")

    def packs(self) -> None:
        heading, *rows = self._run("packs").splitlines()
        _require(_CYRILLIC.search(heading), f"The list of packs is not in Russian: {heading}")
        _require({"ru", "en"} <= {row.split()[0] for row in rows}, "The packs of a language are missing.")

    def word_lists(self) -> None:
        for file in sorted(WORD_LISTS.glob("words.*")):
            found = self._run("words", str(file)).split()
            _require(found == _WORDS, f"{file.name} was read as {found}.")

    def phones(self) -> None:
        self._serve("--phones", _open_phone_page)

    def tv(self) -> None:
        self._serve("--tv", _watch_the_stage)

    def _serve(self, option: str, visit: Callable[[str], None]) -> None:
        with self._start(option, "127.0.0.1:0") as app:
            assert app.stdout
            watchdog = threading.Timer(PATIENCE_SECONDS, app.kill)
            watchdog.start()
            try:
                if address := app.stdout.readline().strip():
                    visit(address)
            finally:
                app.terminate()
                errors = app.communicate()[1]
                watchdog.cancel()
        self._require_no_errors(option, errors, succeeded=bool(address))

    def _run(self, *arguments: str) -> str:
        with self._start(*arguments) as app:
            try:
                output, errors = app.communicate(timeout=PATIENCE_SECONDS)
            except subprocess.TimeoutExpired:
                app.kill()
                raise LaunchError(f"`shlyapa {arguments[0]}` did not finish.") from None
        self._require_no_errors(arguments[0], errors, succeeded=app.returncode == 0)
        return output

    def _require_no_errors(self, command: str, errors: str, *, succeeded: bool) -> None:
        """An error inside a Qt slot is only printed or logged, and the app goes on."""
        log = self._folder / "home" / "errors.log"
        logged = log.read_text(encoding="utf-8") if log.exists() else ""
        fine = succeeded and not logged and "Traceback" not in errors
        _require(fine, f"`shlyapa {command}` failed.\n{errors}{logged}")

    def _start(self, *arguments: str) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [*self._command, *arguments],
            cwd=self._folder,
            env=self._variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )


def _fetch(address: str, body: str | None = None, status: int = 200, headers: dict[str, str] | None = None) -> bytes:
    url = urlsplit(address)
    _require(url.hostname == "127.0.0.1", f"The app gave “{address}” instead of its address on this machine.")
    with closing(HTTPConnection(url.netloc, timeout=PATIENCE_SECONDS)) as connection:
        path = f"{url.path}?{url.query}" if url.query else url.path
        connection.request(
            "GET" if body is None else "POST", path, body, {"Origin": f"http://{url.netloc}", **(headers or {})}
        )
        with connection.getresponse() as response:
            _require(response.status == status, f"A browser got status {response.status} for {url.path}.")
            return response.read()


def _open_phone_page(address: str) -> None:
    page = _fetch(address).decode()
    _require(_CYRILLIC.search(page), "The phone page is not in Russian.")
    for name in [*re.findall(r'(?:src|href)="([^"]+)"', page), "fonts/Nunito-Bold.ttf"]:
        _fetch(address + name)
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    _fetch(f"{address}socket", status=101, headers=upgrade | {"Sec-WebSocket-Key": "A" * 22 + "=="})


def _watch_the_stage(address: str) -> None:
    """As a TV does that has no WebSockets: it is let in, and gets a quick picture and then an exact one."""
    _require(_CYRILLIC.search(_fetch(address).decode()), "The stage's page is not in Russian.")
    hello = json.dumps({"type": "hello", "device": "0" * 16, "visit": "0" * 16})
    admitted = _PollingPage(address).ask(hello, rb'"address":"([^"]+)"')
    address = urljoin(address, admitted[1].decode())
    page = _PollingPage(address)
    page.ask(f"{hello}\n{json.dumps({'type': 'size', 'width': 1280, 'height': 720})}", b"JFIF")
    page.ask(json.dumps({"type": "drawn"}), b"\x89PNG")
    _fetch(f"{address}sounds/buzzer.wav")


class _PollingPage:
    def __init__(self, address: str) -> None:
        self._address = f"{address}poll/{_fetch(f'{address}poll', '').decode()}"
        self._said, self._heard = count(), count()

    def ask(self, lines: str, wanted: bytes) -> re.Match[bytes]:
        """The app hangs up on a page that stays silent, so this does not wait for ever."""
        _fetch(f"{self._address}/say?n={next(self._said)}", lines)
        while not (found := re.search(wanted, _fetch(f"{self._address}/listen?n={next(self._heard)}", ""))):
            pass
        return found


def _require(condition: object, complaint: str) -> None:
    if not condition:
        raise LaunchError(complaint)


def try_app(program: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(program, Path(folder))
        for step in (trial.packs, trial.word_lists, trial.demo, trial.phones, trial.tv):
            step()
            say(f"  {step.__name__}: works")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the path of the shlyapa command")
    try:
        try_app(parser.parse_args().program)
    except (LaunchError, OSError) as error:
        say(str(error))
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
