from pathlib import Path

import pytest
from frozen.contents import PLUGINS, Entry, needed, resource_files

LAYOUTS = {"linux": "PySide6/Qt/plugins/{}/lib{}.so", "darwin": "PySide6/Qt/plugins/{}/lib{}.dylib"}


def kept(system, entries, imports):
    """What stays of `entries`, given the plugins that the system needs. A file's source is its name."""
    layout = LAYOUTS.get(system, "PySide6/plugins/{}/{}.dll")
    base = [file(layout.format(*plugin.split("/"))) for plugin in PLUGINS[system]]
    base.append(file("PySide6/translations/qtbase_ru.qm", "DATA"))
    result = needed(base + entries, system, lambda name: imports.get(name, []))
    assert result[: len(base)] == base
    return [entry.destination for entry in result[len(base) :]]


def file(destination, kind="BINARY"):
    return Entry(destination, Path(destination).name, kind)


def test_an_unused_plugin_goes_with_its_libraries_and_their_links():
    stay = [
        file("PySide6/QtGui.abi3.so", "EXTENSION"),
        file("PySide6/Qt/lib/libQt6Gui.so.6"),
        Entry("libQt6Gui.so.6", "PySide6/Qt/lib/libQt6Gui.so.6", "SYMLINK"),
        file("PySide6/Qt/lib/libQt6Core.so.6"),
        file("libpython3.11.so.1.0"),
        file("shlyapa_qt/_resources/sounds/coin.wav", "DATA"),
    ]
    go = [
        file("PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so"),
        file("PySide6/Qt/lib/libavcodec.so.63"),
        Entry("libavcodec.so.63", "PySide6/Qt/lib/libavcodec.so.63", "SYMLINK"),
        file("PySide6/Qt/translations/qtbase_de.qm", "DATA"),
    ]
    imports = {
        "QtGui.abi3.so": ["libQt6Gui.so.6"],
        "libQt6Gui.so.6": ["libQt6Core.so.6"],
        "libffmpegmediaplugin.so": ["libavcodec.so.63", "libQt6Core.so.6"],
    }
    assert kept("linux", go + stay, imports) == [entry.destination for entry in stay]


def test_the_desktop_keeps_its_own_libraries_and_gets_the_helpers():
    helpers = ["libxcb-cursor.so.0", "libxcb-render-util.so.0", "libxkbcommon.so.0", "libxkbcommon-x11.so.0"]
    own = ["libstdc++.so.6", "libxcb-render.so.0", "libglib-2.0.so.0"]
    imports = {"libqxcb.so": helpers + own, "libglib-2.0.so.0": ["libpcre2-8.so.0"]}
    assert kept("linux", [file(name) for name in [*helpers, *own, "libpcre2-8.so.0"]], imports) == helpers


def test_windows_names_match_in_any_case():
    entries = [file("PySide6/msvcp140.dll"), file("PySide6/opengl32sw.dll"), file("python311.dll")]
    assert kept("win32", entries, {"qwindows.dll": ["MSVCP140.dll"]}) == ["PySide6/msvcp140.dll", "python311.dll"]


def test_a_macos_framework_stays_or_goes_whole():
    def framework(name, folder="PySide6/Qt/lib/"):
        folder += f"{name}.framework"
        return [
            file(f"{folder}/Versions/A/{name}"),
            file(f"{folder}/Versions/A/Resources/Info.plist", "DATA"),
            Entry(f"{folder}/Versions/Current", "A", "SYMLINK"),
            Entry(f"{folder}/{name}", f"Versions/Current/{name}", "SYMLINK"),
            Entry(name, f"{folder}/Versions/A/{name}", "SYMLINK"),
        ]

    stay = framework("QtGui") + framework("Python", "")
    imports = {"libqcocoa.dylib": ["@rpath/QtGui.framework/Versions/A/QtGui"]}
    assert kept("darwin", stay + framework("QtQuick"), imports) == [entry.destination for entry in stay]


def test_a_part_of_qt_that_was_not_found_stops_the_build():
    with pytest.raises(SystemExit, match=r"platforms/qwindows, qtbase_ru\.qm"):
        needed([], "win32", lambda name: [])


def test_resources_lie_where_the_app_looks_for_them(tmp_path):
    (tmp_path / "translations").mkdir()
    for name in ("ru.mo", "ru.po", ".DS_Store"):
        (tmp_path / "translations" / name).touch()
    expected = str(tmp_path / "translations" / "ru.mo"), str(Path("shlyapa_qt/_resources/translations"))
    assert resource_files(tmp_path) == [expected]
