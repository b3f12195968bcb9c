"""The double-click launcher of Windows, with a `py` that only pretends to have some versions."""

import os
import shutil
import subprocess
import sys

import pytest
from launcher.commands import ROOT

FAKE_PY = """import os, sys
_, wanted, *arguments = sys.argv
minors = [minor for minor in os.environ["MINORS"].split() if wanted in ("-3", f"-3.{minor}")]
if not minors:
    sys.exit(103)
if arguments[0] != "-c":
    sys.exit(f"run.py on 3.{minors[0]}")
sys.version_info = (3, int(minors[0]), 0)
exec(arguments[1])
"""


@pytest.mark.skipif(sys.platform != "win32", reason="This is a batch file.")
@pytest.mark.parametrize(
    ("processor", "minors", "said"),
    [
        ("AMD64", "15 12", "on 3.15"),
        ("AMD64", "16 12", "on 3.12"),
        ("AMD64", "16", "on 3.16"),
        ("AMD64", "9", "on 3.9"),
        ("AMD64", " ", "python.org"),
        ("ARM64", "15 14 12", "on 3.14"),
        ("ARM64", "15", "on 3.15"),
    ],
)
def test_a_python_that_fits_is_preferred_and_another_gets_to_explain(tmp_path, processor, minors, said):
    shutil.copy(ROOT / "packaging" / "play.cmd", tmp_path)
    (tmp_path / "fake.py").write_text(FAKE_PY)
    (tmp_path / "py.cmd").write_text(f'@"{sys.executable}" fake.py %*')
    (tmp_path / "python.cmd").write_text("@exit /b 9009")  # As the advertisement for the store does.
    variables = os.environ | {"MINORS": minors, "PATH": os.path.expandvars(r"%SYSTEMROOT%\system32")}
    # Windows may set this variable anew for each process.
    (tmp_path / "begin.cmd").write_text(
        f"@set PROCESSOR_ARCHITECTURE={processor}\n@call play.cmd\n@exit /b %errorlevel%"
    )
    result = subprocess.run([tmp_path / "begin.cmd"], cwd=tmp_path, env=variables, input=b"\n", capture_output=True)
    assert result.returncode == 2
    assert said.encode() in result.stdout + result.stderr
    assert b"Looking for Python" in result.stdout


def test_it_has_windows_line_ends():
    text = (ROOT / "packaging" / "play.cmd").read_bytes()
    assert text.count(b"\n") == text.count(b"\r\n") > 0
