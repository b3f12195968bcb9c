import shutil
import sys
from importlib import metadata
from pathlib import Path

import pytest
from frozen.notices import compose, package_notice

from shlyapa_qt.resources import resource


def test_all_that_is_bundled_is_credited_and_nothing_else():
    modules = ["segno.writers", "python_calamine", "charset_normalizer", "yaml", "json", "PySide6"]
    text = compose(resource(), modules, [Path("libicuuc.so.73")])
    for words in (
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "GNU GENERAL PUBLIC LICENSE",
        "https://download.qt.io/",
        "Unicode, Inc.",
        "The Nunito Project Authors",
        "The Unbounded Project Authors",
        "Lucide Icons and Contributors",
        "Copyright (c) Microsoft Corporation",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        f"\nsegno {metadata.version('segno')}\n",
        f"\ncharset-normalizer {metadata.version('charset-normalizer')}\n",
        f"\nPyYAML {metadata.version('PyYAML')}\n",
        "  quick-xml ",
    ):
        assert words in text
    assert "aiohttp" not in text


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dpkg-query"), reason="This is not Debian or its kin.")
def test_a_system_library_comes_with_its_packages_notice():
    library = next(Path("/usr/lib").glob("*/libxkbcommon.so.0"))
    assert Path("/usr/share/doc/libxkbcommon0/copyright").read_text("utf-8") in compose(resource(), [], [library])


def test_a_package_without_a_licence_stops_the_build(tmp_path):
    (tmp_path / "METADATA").write_text("Name: nameless\nVersion: 1\n")
    with pytest.raises(SystemExit, match="nameless has no licence file"):
        package_notice(metadata.PathDistribution(tmp_path))
