"""Which of the files that PyInstaller finds go into the app."""

import posixpath
import re
import subprocess
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from pathlib import Path, PurePath
from typing import NamedTuple


class Entry(NamedTuple):
    """A row of PyInstaller's table of contents. The source of a link is its target."""

    destination: str
    source: str
    kind: str

    @property
    def path(self) -> PurePath:
        return PurePath(self.destination)


UNUSED_MODULES = [
    "PySide6.QtDBus",
    "PySide6.QtConcurrent",
    "PySide6.QtMultimediaWidgets",
    # qasync would take any of these.
    "PyQt5",
    "PyQt6",
    "PySide2",
    # Reached only through optional imports. Readline is also under the GPL.
    "readline",
    "curses",
    "tkinter",
    "setuptools",
    "pkg_resources",
    "_distutils_hack",
    "unittest",
    "pydoc",
]

# Sound needs none: see `shlyapa_qt.ui.sound`. PNG, PDF and the Fusion style are built into Qt.
# JPEG carries the stage to a browser.
_COMMON_PLUGINS = {"platforms/qoffscreen", "iconengines/qsvgicon", "imageformats/qsvg", "imageformats/qjpeg"}
PLUGINS = {
    "win32": _COMMON_PLUGINS | {"platforms/qwindows"},
    "darwin": _COMMON_PLUGINS | {"platforms/qcocoa"},
    "linux": _COMMON_PLUGINS
    | {
        "platforms/qxcb",
        "platforms/qwayland",
        "wayland-shell-integration/xdg-shell",
        "wayland-decoration-client/adwaita",
        "wayland-decoration-client/bradient",
        "platforminputcontexts/composeplatforminputcontextplugin",
        "platforminputcontexts/ibusplatforminputcontextplugin",
        "platformthemes/qxdgdesktopportal",
    },
}
_CATALOGUE = "qtbase_ru.qm"

# Every Linux desktop has these, and its drivers, fonts and sound server need its own versions of them. The rest
# are bundled: the xcb helpers, libva, and both halves of xkbcommon, which crash unless they come from one build.
_DESKTOP_LIBRARIES = [
    *("libstdc++", "libgcc_s", "libz", "libzstd", "libbrotli*", "libexpat"),
    *("libglib-2.0", "libgthread-2.0", "libdbus-1", "libgssapi_krb5", "libpulse"),
    *("libfontconfig", "libfreetype", "libX11", "libX11-xcb"),
    *("libxcb-randr", "libxcb-render", "libxcb-shm", "libxcb-sync", "libxcb-xfixes"),
]


def resource_files(resources: Path) -> list[tuple[str, str]]:
    """Each with its folder in the app, which is where a wheel has it."""
    return [
        (str(file), str("shlyapa_qt/_resources" / file.parent.relative_to(resources)))
        for file in sorted(resources.rglob("*"))
        if file.is_file() and file.suffix != ".po" and not file.name.startswith(".")
    ]


def elf_imports(file: str) -> list[str]:
    """Only the direct ones. PyInstaller asks `ldd`, which adds all that the desktop's libraries need in turn."""
    return re.findall(r"NEEDED\s+(\S+)", subprocess.check_output(["objdump", "-p", file], errors="replace"))


def needed(entries: list[Entry], system: str, imports: Callable[[str], Iterable[str]]) -> list[Entry]:
    """PyInstaller takes every plugin and catalogue of a Qt module, and then every library of those plugins."""
    found = {_plugin(entry) for entry in entries} | {entry.path.name for entry in entries}
    if missing := (PLUGINS[system] | {_CATALOGUE}) - found:
        raise SystemExit(f"PyInstaller did not find these parts of Qt: {', '.join(sorted(missing))}.")
    used = _used_binaries(entries, system, imports)
    frameworks = {_framework(entry) for entry in used} | {None}

    def wanted(entry: Entry) -> bool:
        if entry.kind == "BINARY":
            return entry in used
        return _framework(entry) in frameworks and (entry.path.suffix != ".qm" or entry.path.name == _CATALOGUE)

    dropped = {entry.path.as_posix() for entry in entries if not wanted(entry)}
    return [entry for entry in entries if wanted(entry) and _link_target(entry) not in dropped]


def _used_binaries(entries: list[Entry], system: str, imports: Callable[[str], Iterable[str]]) -> set[Entry]:
    libraries = [entry for entry in entries if entry.kind == "BINARY" and not _on_every_desktop(entry)]
    waiting = [
        entry
        for entry in entries
        if entry.kind == "EXTENSION" or _plugin(entry) in PLUGINS[system] or _is_python(entry)
    ]
    used = set(waiting)
    while waiting:
        # Windows does not mind the case of a name, and macOS gives a path.
        names = {PurePath(name).name.lower() for name in imports(waiting.pop().source)}
        new = {entry for entry in libraries if entry.path.name.lower() in names} - used
        used |= new
        waiting += new
    return used


def _plugin(entry: Entry) -> str | None:
    is_plugin = entry.path.match("plugins/*/*")
    return f"{entry.path.parent.name}/{entry.path.stem.removeprefix('lib')}" if is_plugin else None


def _is_python(entry: Entry) -> bool:
    return entry.kind == "BINARY" and entry.path.name.lower().startswith(("python", "libpython"))


def _on_every_desktop(entry: Entry) -> bool:
    return any(fnmatchcase(entry.path.name, f"{name}.so*") for name in _DESKTOP_LIBRARIES)


def _framework(entry: Entry) -> str | None:
    """On macOS a library comes in a folder, with its description and links."""
    return next((part for part in entry.path.parts if part.endswith(".framework")), None)


def _link_target(entry: Entry) -> str | None:
    return posixpath.normpath((entry.path.parent / entry.source).as_posix()) if entry.kind == "SYMLINK" else None
