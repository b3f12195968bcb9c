"""The trial must fail for a package that lacks something. Here the package is a copy of the checkout."""

import shutil
import sys

import pytest
from launcher.commands import ROOT
from launcher.text import LaunchError
from try_app import WORD_LISTS, Trial

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The copy is started by a shell script.")


@pytest.fixture
def package(tmp_path):
    root = tmp_path / "package"
    for name in ("shlyapa_qt", "resources"):
        shutil.copytree(ROOT / name, root / name)
    (root / "shlyapa").write_text(f'#!/bin/sh\nPYTHONPATH="{root}" exec "{sys.executable}" -m shlyapa_qt "$@"\n')
    (root / "shlyapa").chmod(0o755)
    return root


@pytest.mark.parametrize(
    ("step", "lost", "complaint"),
    [
        ("packs", "resources/translations/ru.mo", "FileNotFoundError"),
        ("demo", "resources/demo/drawings.json", "FileNotFoundError"),
        ("phones", "resources/phone/main.js", "404 for .*/phone/main.js"),
        ("tv", "resources/screen/main.js", "status 500"),
    ],
)
def test_a_lost_file_is_noticed(package, tmp_path, step, lost, complaint):
    (package / lost).unlink()
    with pytest.raises(LaunchError, match=complaint):
        getattr(Trial(package / "shlyapa", tmp_path), step)()


@pytest.mark.parametrize("reader", ["python_calamine", "charset_normalizer", "yaml"])
def test_a_lost_reader_of_word_lists_is_noticed(package, tmp_path, reader):
    (package / f"{reader}.py").write_text("raise ModuleNotFoundError")
    with pytest.raises(LaunchError, match="ModuleNotFoundError"):
        Trial(package / "shlyapa", tmp_path).word_lists()


def test_the_plain_list_is_in_the_old_windows_encoding():
    assert (WORD_LISTS / "words.txt").read_bytes().startswith("маяк".encode("cp1251"))
