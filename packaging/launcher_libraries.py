"""What pip cannot bring on Linux: naming the missing system packages, and offering to install them."""

import importlib
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path

from launcher_text import LaunchError, confirm, on_terminal, pick, say

FindInstalled = Callable[[str], list[Path]]

_SOUND = "lib/libQt6Multimedia.so.6"
_INSTALL = {
    "apt-get": ["install", "-y"],
    "dnf": ["install", "-y"],
    "zypper": ["install", "-y"],
    "pacman": ["-S", "--needed", "--noconfirm"],
}
# Debian names a package after its library and version, but for these.
_DEBIAN = {
    "libglib-2.0": "libglib2.0-0",
    "libgthread-2.0": "libglib2.0-0",
    "libz": "zlib1g",
    "libbrotli*": "libbrotli1",
}
# Arch names it after the project. The first match wins; the rest are named after the library.
_ARCH = {
    "libxcb-cursor": "xcb-util-cursor",
    "libxcb-icccm": "xcb-util-wm",
    "libxcb-image": "xcb-util-image",
    "libxcb-keysyms": "xcb-util-keysyms",
    "libxcb-render-util": "xcb-util-renderutil",
    "libxcb-util": "xcb-util",
    "libxcb*": "libxcb",
    "libx11*": "libx11",
    "libegl": "libglvnd",
    "libgl": "libglvnd",
    "libglib-2.0": "glib2",
    "libgthread-2.0": "glib2",
    "libdbus-1": "dbus",
    "libfontconfig": "fontconfig",
    "libfreetype": "freetype2",
    "libwayland*": "wayland",
    "libva*": "libva",
    "libz": "zlib",
    "libzstd": "zstd",
    "libbrotli*": "brotli",
    "libgssapi_krb5": "krb5",
}


def require_qt_libraries(installed: FindInstalled, platform: str, *, sound: bool = False) -> None:
    parts = [f"plugins/platforms/libq{platform}.so", "lib/libQt6Widgets.so.6", "lib/libQt6Network.so.6"]
    parts += [_SOUND] * sound
    if missing := _missing_libraries(installed, parts):
        names = ", ".join(missing)
        say(pick(f"The game needs these system libraries: {names}.", f"Игре не хватает системных библиотек: {names}."))
        if not _offer_libraries(missing) or _missing_libraries(installed, parts):
            raise LaunchError(_once_installed())


def offer_sound_libraries(installed: FindInstalled, declined: Path) -> None:
    """The game plays without them, so the question is put only once."""
    if missing := _missing_libraries(installed, [_SOUND]):
        names = ", ".join(missing)
        say(
            pick(
                f"The game will be silent without these system libraries: {names}.",
                f"Игра пойдёт без звука, пока нет системных библиотек: {names}.",
            )
        )
        if not _offer_libraries(missing, ask=not declined.exists()) and on_terminal():
            declined.touch()


def offer_venv_package() -> None:
    say(
        pick(
            "This Python comes without its venv and ensurepip modules, which the set-up needs.",
            "В этом Python нет модулей venv и ensurepip, а они нужны для установки.",
        )
    )
    # Only Debian and its kin split them off.
    if package_manager() != "apt-get":
        raise LaunchError(
            pick("Get a complete Python at ", "Скачайте полный Python на ") + "https://www.python.org/downloads/"
        )
    if not _offer("apt-get", [f"python{sys.version_info.major}.{sys.version_info.minor}-venv"], ask=True):
        raise LaunchError(_once_installed())
    importlib.invalidate_caches()


def _once_installed() -> str:
    return pick("Once that is installed, start the game again.", "После установки запустите игру снова.")


def _missing_libraries(installed: FindInstalled, parts: list[str]) -> list[str]:
    """Ask the system's loader, so that the list is right for whichever Qt was installed."""
    files = [file for part in parts for file in installed(f"PySide6/Qt/{part}")]
    if not files or not shutil.which("ldd"):
        return []
    report = subprocess.run(["ldd", *files], capture_output=True, env=os.environ | {"LC_ALL": "C"}).stdout
    return sorted(set(re.findall(r"(\S+) => not found", report.decode(errors="replace"))))


def package_manager() -> str | None:
    return next(filter(shutil.which, _INSTALL), None)


def package_of(library: str, manager: str) -> str:
    name, _, version = library.lower().partition(".so.")
    if manager == "apt-get":
        exceptions, usual = _DEBIAN, name.replace("_", "-") + ("-" if name[-1].isdigit() else "") + version
    elif manager == "pacman":
        exceptions, usual = _ARCH, name
    else:
        return f"{library}()(64bit)"  # RPM finds the package by the library.
    return next((package for pattern, package in exceptions.items() if fnmatchcase(name, pattern)), usual)


def _offer_libraries(libraries: list[str], *, ask: bool = True) -> bool:
    manager = package_manager()
    if manager is None:
        say(pick("Install them with your system's package manager.", "Установите их через менеджер пакетов системы."))
        return False
    return _offer(manager, sorted({package_of(library, manager) for library in libraries}), ask=ask)


def _offer(manager: str, packages: list[str], *, ask: bool) -> bool:
    """Show the command, and run it if someone at a terminal agrees. True once it has succeeded."""
    commands = [[manager, *_INSTALL[manager], *packages]]
    if manager == "apt-get":
        commands.insert(0, [manager, "update"])
    if _is_root():
        lines = commands
    elif shutil.which("sudo"):
        lines = [["sudo", *command] for command in commands]
    else:
        lines = [["su", "-c", "; ".join(map(shlex.join, commands))]]
    say(pick("To install:", "Как установить:") + "".join(f"\n    {shlex.join(line)}" for line in lines))
    if not (ask and on_terminal() and confirm(pick("Install now?", "Установить сейчас?"))):
        return False
    # One stale source fails the update, and yet the install works.
    statuses = [subprocess.call(line, stdout=sys.stderr) for line in lines]
    return statuses[-1] == 0


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0
