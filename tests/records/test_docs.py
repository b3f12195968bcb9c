import doctest
import re
from pathlib import Path

import pytest

from shlyapa_qt.engine.boxed.ruleset import RULES
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.speed import ruleset as speed

DOCS = Path(__file__).parents[2] / "docs"


def test_the_examples_run():
    failed, attempted = doctest.testfile(str(DOCS / "record.md"), module_relative=False, encoding="utf-8")
    assert attempted and not failed


@pytest.mark.parametrize("name", RULES)
def test_every_move_is_documented_with_its_phases(name):
    row = re.search(rf"^\| `{name}` \| ([a-z, ]+) \|", (DOCS / "record.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert row and set(row[1].split(", ")) == RULES[name].phases


@pytest.mark.parametrize("name", speed.RULES)
def test_every_move_of_the_speed_game_is_documented(name):
    text = (DOCS / "record.md").read_text(encoding="utf-8").partition("## The speed game")[2]
    row = re.search(rf"^\| `{name}` \| ([a-z, ]+) \|", text, re.MULTILINE)
    phases = set(row[1].split(", ")) if row else RULES[name].phases
    assert f"`{name}`" in text and phases == speed.RULES[name].phases


@pytest.mark.parametrize("name", Variant)
def test_every_variant_is_documented(name):
    assert f"| `{name}` |" in (DOCS / "rules.md").read_text(encoding="utf-8")
