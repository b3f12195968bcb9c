"""Measures the real windows under Xvfb, for docs/speed.md: python -m tests.benchmarks [NAME ...]"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.benchmarks.rows import ROWS
from tests.processes import ROOT
from tests.x11.desktop import LAPTOP, TOOLS, TV, Desktop


def measure(name):
    """Each row has a desktop, a process and a data folder of its own."""
    tv = TV._replace(width=3840, height=2160) if name.endswith("canvas") else TV
    with (
        tempfile.TemporaryDirectory() as folder,
        # The frame buffer is a file. On the disk, writing it back would hold up the game's commits.
        tempfile.TemporaryDirectory(dir="/dev/shm") as memory,
        closing(Desktop(Path(memory), tv)) as desktop,
    ):
        desktop.plug("laptop", LAPTOP, lasting=True)
        desktop.plug("tv", tv)
        environment = {
            **os.environ,
            "DISPLAY": desktop.display,
            "QT_QPA_PLATFORM": "xcb",
            "SHLYAPA_HOME": str(Path(folder, "home")),
            "PYTHONPATH": str(ROOT),
            "LANGUAGE": "ru",
            "PYTHONDONTWRITEBYTECODE": "",  # An installed app has its modules compiled.
        }
        script = f"from tests.benchmarks.rows import report; report('{name}')"
        subprocess.run([sys.executable, "-c", script], cwd=folder, env=environment, check=True)


if unknown := set(sys.argv[1:]) - set(ROWS):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. There are: {', '.join(ROWS)}.")
if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
    sys.exit(f"The benchmarks need {', '.join(missing)}.")
for row in sys.argv[1:] or ROWS:
    measure(row)
