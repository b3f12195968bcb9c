"""What the architecture page promises of the source."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from shlyapa_qt.model.public.broadcast import Broadcast

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "shlyapa_qt"


def files_that(do):
    trees = {file.relative_to(SOURCE).as_posix(): ast.parse(file.read_text("utf-8")) for file in SOURCE.rglob("*.py")}
    return {name for name, tree in trees.items() if any(map(do, ast.walk(tree)))}


def test_the_broadcast_has_one_writer(qapp):
    def writes(node):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            return ast.unparse(node.value).endswith("broadcast") and hasattr(Broadcast(), node.attr)
        return isinstance(node, ast.Attribute) and bool(re.search(r"broadcast\.\w+\.emit$", ast.unparse(node)))

    assert files_that(writes) == {"model/publisher.py"}


def test_only_the_sounds_listen_to_cues():
    def listens(node):
        return isinstance(node, ast.Attribute) and node.attr == "connect" and ast.unparse(node.value).endswith(".cue")

    assert files_that(listens) == {"ui/sound/cues.py"}


@pytest.mark.slow
def test_a_kind_of_game_with_no_parts_fails_mypy_in_every_layer(tmp_path):
    planted = shutil.copytree(SOURCE, tmp_path / "shlyapa_qt")
    terms = planted / "engine" / "terms.py"
    terms.write_text(
        terms.read_text("utf-8").replace("    SPEED = auto()", "    SPEED = auto()\n    RELAY = auto()"), "utf-8"
    )
    command = [sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml", "shlyapa_qt"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout.replace("\\", "/")
    lacking = set(re.findall(r"^shlyapa_qt/(\S+\.py):.*GameKind\.RELAY", report, re.MULTILINE))
    assert lacking == {"engine/rules.py", "model/games/kinds.py", "ui/games/kinds.py", "phones/games/kinds.py"}
