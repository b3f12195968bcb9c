"""Which system's file is used, and what is left where there is none."""

import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QRect

from shlyapa_qt.displays import DisplayError, Displays, system_displays
from tests.processes import ROOT


@pytest.mark.parametrize(
    ("platform", "kind"),
    [
        ("windows", "WindowsDisplays"),
        ("cocoa", "MacDisplays"),
        ("xcb", "X11Displays"),
        ("wayland", "GnomeDisplays"),
        ("offscreen", "Displays"),
    ],
)
def test_the_platform_chooses(monkeypatch, platform, kind):
    monkeypatch.setattr("shlyapa_qt.displays.QGuiApplication", SimpleNamespace(platformName=lambda: platform))
    monkeypatch.setattr("ctypes.CDLL", Mock())
    assert type(system_displays()).__name__ == kind


def test_the_start_loads_no_bus():
    script = "import sys, shlyapa_qt.displays.gnome; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split())
    assert "shlyapa_qt.displays.base" in loaded
    assert "jeepney" not in loaded


def screen(name, x=0):
    return SimpleNamespace(name=lambda: name, devicePixelRatio=lambda: 1, geometry=lambda: QRect(x, 0, 1000, 700))


def test_a_panel_is_known_by_its_connector():
    panels, others = ["eDP-1", "eDP1", "eDP-1-1", "LVDS-0", "DSI-1"], ["DP-1", "HDMI-A-1", "DVI-D-0", "Redpoint TV", ""]
    assert [name for name in panels + others if Displays().is_built_in(screen(name))] == panels


@pytest.mark.parametrize(
    ("places", "mirrored"),
    [
        ({"eDP-1": 0}, False),
        ({"eDP-1": 0, "HDMI-1": 1000}, False),
        ({"eDP-1": 0, "HDMI-1": 0}, True),
        ({"DP-1": 0, "HDMI-1": 300}, True),
        ({"DP-1": 0, "HDMI-1": 0, "eDP-1": 1000}, False),
        ({"DP-1": 0, "HDMI-1": 1000, "eDP-1": 1000}, True),
    ],
)
def test_only_a_screen_that_overlaps_the_laptop_is_its_mirror(monkeypatch, places, mirrored):
    screens = [screen(*place) for place in places.items()]
    qt = SimpleNamespace(screens=lambda: screens, primaryScreen=lambda: screens[0])
    monkeypatch.setattr("shlyapa_qt.displays.base.QGuiApplication", qt)
    assert Displays().mirrored() == mirrored


def test_an_unknown_system_refuses():
    with pytest.raises(DisplayError):
        Displays().extend()
