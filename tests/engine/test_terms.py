"""A misspelt term is caught before it runs."""

import json
import subprocess
import sys

import shlyapa_qt
from tests.engine.test_examples import EXAMPLES
from tests.processes import ROOT

PLANTED = """
from shlyapa_qt.engine.boxed.state import BoxedState

def planted(state: BoxedState) -> tuple[bool, bool]:
    in_review = state.phase == "reveiw"
    return in_review, "team_penalty" in state.variants
"""


def test_a_bare_string_in_place_of_a_term_fails_mypy():
    done = subprocess.run(
        [sys.executable, "-m", "mypy", "--config-file=", "--strict", "-c", PLANTED],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert [line.split(":")[1] for line in done.stdout.splitlines() if "comparison-overlap" in line] == ["5", "6"]


def test_a_script_is_given_plain_strings():
    result = shlyapa_qt.score(json.loads(EXAMPLES[0].read_text(encoding="utf-8")))
    assert repr(result) == repr(json.loads(json.dumps(result))) and result["turns"]
