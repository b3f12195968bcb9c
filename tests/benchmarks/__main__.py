"""Measures the real windows and prints the table of docs/speed.md: python -m tests.benchmarks [NAME ...]"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.rows import ROWS

ROOT = Path(__file__).resolve().parents[2]


def screens(tv):
    laptop = {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768}
    sizes = [laptop, {"name": "tv", "x": 1366, "y": 0, "width": tv[0], "height": tv[1]}]
    return json.dumps({"screens": [{**size, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1} for size in sizes]})


def main(names):
    """Each row has a process and a data folder of its own."""
    for name in names or ROWS:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "screens.json").write_text(screens((3840, 2160) if name == "canvas" else (1920, 1080)))
            environment = {
                **os.environ,
                "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
                "QT_LOGGING_RULES": "default.warning=false",
                "SHLYAPA_HOME": str(Path(folder, "home")),
                "PYTHONPATH": str(ROOT),
                "LANGUAGE": "ru",
                "PYTHONDONTWRITEBYTECODE": "",  # An installed app has its modules compiled.
            }
            script = f"from tests.benchmarks.rows import ROWS; print('{name}:', ROWS['{name}']())"
            subprocess.run([sys.executable, "-c", script], cwd=folder, env=environment, check=True)


if unknown := set(sys.argv[1:]) - set(ROWS):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. There are: {', '.join(ROWS)}.")
main(sys.argv[1:])
