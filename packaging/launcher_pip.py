"""Runs pip, and turns its output into one line of progress and, at worst, one plain cause."""

import os
import platform
import re
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from launcher_text import LaunchError, on_terminal, pick, say

_UNPACKING = "Installing collected packages"
_NETWORK_TROUBLE = re.compile(
    r"NewConnectionError|ConnectTimeout|ReadTimeout|ProxyError|SSLError|ConnectionReset|Connection broken"
    r"|NameResolutionError|IncompleteRead|incomplete-download|Failed to establish a new connection"
)


class OfflineError(LaunchError):
    """The packages could not be fetched, and nothing was changed."""


def pip_install(pip: list[str], root: Path, *, extra: str) -> None:
    say(
        pick(
            "Installing what the game needs. This takes the internet and a few minutes, but only once.",
            "Устанавливаем всё нужное для игры. Понадобятся интернет и несколько минут, но только один раз.",
        )
    )
    log = root / "build" / "install.log"
    command = [*pip, "install", "--no-input", "--disable-pip-version-check", "--progress-bar", "off", "--retries", "2"]
    command += ["--editable", f".[{extra}]" if extra else "."]
    # PIP_USER: a standing `user = true` in pip's settings is an error inside an environment.
    variables = os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8", "PIP_USER": "0"}
    with (
        log.open("wb") as output,
        subprocess.Popen(
            command, cwd=root, env=variables, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        ) as process,
    ):
        try:
            _show_progress(process, log)
        finally:
            process.kill()
    if process.returncode:
        raise explain_failure(log)
    say(pick("Installed.", "Установлено."))


def _show_progress(process: subprocess.Popen[bytes], log: Path) -> None:
    """A terminal gets one line with a running clock; a file or a pipe gets a line per step."""
    started, live = time.monotonic(), on_terminal()
    step = pick("getting ready", "подготовка")
    with log.open(encoding="utf-8", errors="replace") as lines:
        while process.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.25)
            for news in filter(None, map(describe_step, lines.readlines())):
                step = news
                if not live:
                    say(f"  {step}")
            if live:
                minutes, seconds = divmod(int(time.monotonic() - started), 60)
                width = shutil.get_terminal_size().columns - 1
                say("\r" + f"  {minutes}:{seconds:02}  {step}"[:width].ljust(width), end="")
    if live:
        say("")


def describe_step(line: str) -> str | None:
    if wheel := re.match(r"\s*(?:Downloading|Using cached) (?:\S*/)?([^\s/-]+)-\S+\.whl (\(.+\))", line):
        return pick("fetching ", "загрузка: ") + " ".join(wheel.groups())
    if line.startswith(_UNPACKING):
        return pick("unpacking", "распаковка")
    return None


def explain_failure(log: Path) -> LaunchError:
    output = log.read_text(encoding="utf-8", errors="replace")
    details = pick(f" The details are in {log}", f" Подробности в файле {log}")
    if "No space left" in output or "not enough space" in output:
        cause = pick(
            "The disk is full: free about 1 GB and try again.",
            "На диске нет места: освободите около 1 ГБ и повторите.",
        )
    elif _NETWORK_TROUBLE.search(output) and f"\n{_UNPACKING}" not in output:
        cause = pick(
            "The download failed: check the internet connection and try again.",
            "Скачать не удалось: проверьте подключение к интернету и повторите.",
        )
        return OfflineError(cause + details)
    elif package := re.search(r"No matching distribution found for ([\w.-]+)", output):
        system = f"Python {platform.python_version()}, {platform.platform()}"
        cause = pick(
            f"No version of {package[1]} was found for this computer ({system}).",
            f"Для этого компьютера ({system}) не нашлось подходящей версии {package[1]}.",
        )
    else:
        cause = pick("The installation failed.", "Установка не удалась.")
    return LaunchError(cause + details)
