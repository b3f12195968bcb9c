"""The launcher as a process, in a checkout whose app and pytest only report how they were started."""

import ctypes
import json
import os
import shutil
import stat
import subprocess
import sys
import venv
from unittest.mock import Mock

import pytest
import run
from launcher.commands import ROOT
from launcher.environment import Environment
from launcher.screen import find_platform

REPORTER = """import json, os, sys
print(json.dumps([os.getcwd(), *sys.argv[1:]]))
sys.exit(7 if "bad.json" in sys.argv else 0)
"""


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path.resolve() / "the checkout"
    shutil.copytree(ROOT / "packaging", root / "packaging", ignore=shutil.ignore_patterns("__pycache__"))
    (root / "pyproject.toml").touch()
    environment = Environment(root)
    venv.create(environment.folder, symlinks=os.name != "nt")
    for module in ("shlyapa_qt", "pytest"):
        (next(environment.folder.rglob("site-packages")) / f"{module}.py").write_text(REPORTER)
    environment.stamp.write_text(environment.description(dev=True))
    return root


@pytest.fixture
def no_screen(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "PYTHONPATH"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SSH_CONNECTION", "yes")


@pytest.fixture
def launch(checkout, no_screen, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")

    def launch(*arguments):
        command = [sys.executable, checkout / "packaging" / "run.py", *arguments]
        return subprocess.run(command, cwd=checkout.parent, capture_output=True, encoding="utf-8")

    return launch


def test_arguments_folder_output_and_status_are_the_apps_own(launch, checkout):
    (checkout.parent / "json.py").write_text("raise SystemExit('a stray file was imported')")
    result = launch("poster", "bad.json", "итог игры.png")
    assert (result.returncode, result.stderr) == (7, "")
    assert json.loads(result.stdout) == [str(checkout.parent), "poster", "bad.json", "итог игры.png"]


def test_with_no_screen_the_demo_is_played_into_pictures(launch, checkout):
    result = launch()
    assert json.loads(result.stdout)[1:] == ["demo", "--out", str(checkout / "build" / "demo")]
    assert "no screen" in result.stderr
    assert str(checkout / "build" / "demo") in result.stderr
    assert result.returncode == 0


def test_with_no_screen_arguments_still_reach_the_app(launch):
    result = launch("bad.json", "--one-screen")
    assert (result.returncode, json.loads(result.stdout)[1:]) == (7, ["bad.json", "--one-screen"])


def test_a_chosen_platform_counts_as_a_screen(launch, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen:configfile=screens.json")
    assert json.loads(launch().stdout)[1:] == []


def test_it_speaks_the_systems_language(launch, monkeypatch):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    assert "нет экрана" in launch().stderr


def test_tests_run_in_the_checkout_in_parallel(launch, checkout):
    assert json.loads(launch("test", "-k", "a b").stdout) == [str(checkout), "-n", "auto", "-k", "a b"]
    assert json.loads(launch("test").stdout) == [str(checkout), "-n", "auto", "-m", "not slow"]
    assert json.loads(launch("test", "-p", "no:xdist").stdout)[1:] == ["-p", "no:xdist"]


@pytest.mark.parametrize("minor", [9, 10, 16])
def test_a_python_that_is_too_old_or_too_new_is_told_so(monkeypatch, capsys, minor):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, minor, 1))
        assert run.main([]) == 2
    assert f"needs Python 3.11 to 3.15, and this is 3.{minor}. Install 3.15" in capsys.readouterr().err


def test_on_windows_for_arm_the_newest_python_is_told_which_one_to_install(monkeypatch, capsys):
    monkeypatch.setattr(run.sysconfig, "get_platform", lambda: "win-arm64")
    monkeypatch.setattr(run, "sys", Mock(version_info=(3, 15, 0)))
    assert run.main([]) == 2
    assert "this is 3.15. Install 3.14" in capsys.readouterr().err


def test_every_file_that_names_the_pythons_names_the_same():
    (_, oldest), (_, newest) = run.OLDEST_PYTHON, run.NEWEST_PYTHON
    each = range(newest, oldest - 1, -1)
    expected = {
        "pyproject.toml": [f'requires-python = ">=3.{oldest},<3.{newest + 1}"'],
        "packaging/play.sh": [f"(3, {oldest}) <= ", f" <= (3, {newest})", *(f" python3.{minor}" for minor in each)],
        "packaging/play.cmd": [f"range({oldest}, {newest} + 1)", *(f'"py -3.{minor}"' for minor in each)],
        ".ci/run": [f"python=3.{newest}"],
        ".github/workflows/tests.yml": [f'["3.{oldest}", "3.{newest}"]'],
        "README.md": [f"Python 3.{oldest} to 3.{newest}"],
    }
    for name, texts in expected.items():
        assert [text for text in texts if text not in (ROOT / name).read_text(encoding="utf-8")] == [], name


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have one kind of screen.")
@pytest.mark.parametrize(
    ("variables", "x11_error", "expected"),
    [
        ({"DISPLAY": ":0"}, 0, "xcb"),
        ({"DISPLAY": ":0"}, 1, None),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "live"}, 0, "wayland"),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "gone"}, 0, "xcb"),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "live", "QT_QPA_PLATFORM": "xcb"}, 0, "xcb"),
        ({"WAYLAND_DISPLAY": "gone"}, 0, None),
    ],
)
def test_only_a_live_screen_counts(no_screen, monkeypatch, tmp_path, variables, x11_error, expected):
    os.mknod(tmp_path / "live", stat.S_IFSOCK)
    for name, value in (variables | {"XDG_RUNTIME_DIR": str(tmp_path)}).items():
        monkeypatch.setenv(name, value)
    xcb = Mock(**{"xcb_connect.return_value": 1, "xcb_connection_has_error.return_value": x11_error})
    monkeypatch.setattr(ctypes, "CDLL", lambda name: xcb)
    assert find_platform() == expected
