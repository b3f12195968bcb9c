import json
from pathlib import Path

import pytest

import shlyapa_qt

EXAMPLES = sorted((Path(__file__).parent / "examples").rglob("*.json"))


def test_every_example_is_found():
    assert len(EXAMPLES) == 47


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_example_gives_its_result(path):
    record = json.loads(path.read_text(encoding="utf-8"))
    result = shlyapa_qt.score(record)
    assert {field: result[field] for field in record["expect"]} == record["expect"]
