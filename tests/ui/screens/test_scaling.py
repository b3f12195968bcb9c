"""Screens of mixed scales, laid out in real pixels as Windows and X11 do."""

import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication

from shlyapa_qt.displays.geometry import overlap
from tests.processes import ROOT

SAFE = {"mirrored": [False, False], "stays": [True, True], "called back": [True, True]}


def screen(name, x, scale):
    size = {"width": 1366, "height": 768} if scale == 1.5 and name == "laptop" else {"width": 1920, "height": 1080}
    return {"name": name, "x": x, "y": 0, **size, "logicalDpi": round(96 * scale), "logicalBaseDpi": 96, "dpr": 1}


@pytest.mark.parametrize(
    ("laptop", "tv", "expected"),
    [
        ((0, 1.5), (1366, 1), SAFE),
        ((0, 2), (1920, 1.25), SAFE),
        ((1920, 1), (0, 2), SAFE),
        ((0, 2), (1000, 1), {"mirrored": [True, True]}),
    ],
    ids=["laptop at 150%", "both scaled", "TV on the left at 200%", "TV repeats a part of the laptop"],
)
def test_a_secret_is_kept_off_the_tv(tmp_path, laptop, tv, expected):
    (tmp_path / "screens.json").write_text(json.dumps({"screens": [screen("laptop", *laptop), screen("tv", *tv)]}))
    variables = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "tests.ui.screens.scaled", "1" if tv > laptop else "-1"]
    printed = subprocess.check_output(command, cwd=tmp_path, env=variables)
    assert json.loads(printed) == {"scales": [laptop[1], tv[1]], **expected}


@pytest.mark.parametrize(("platform", "overlapping"), [("cocoa", False), ("wayland", False), ("windows", True)])
def test_a_system_that_scales_by_itself_is_taken_at_its_word(monkeypatch, platform, overlapping):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    retina = SimpleNamespace(geometry=lambda: QRect(0, 0, 1440, 900), devicePixelRatio=lambda: 2.0)
    tv = SimpleNamespace(geometry=lambda: QRect(1440, 0, 1920, 1080), devicePixelRatio=lambda: 1.0)
    assert overlap(retina, tv) == overlapping
