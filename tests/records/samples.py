"""Records as released versions wrote them. They are never edited: every later version must score them alike."""

import json
from pathlib import Path

VERSIONS = Path(__file__).parent / "versions"


def sample(name="1"):
    return json.loads((VERSIONS / f"{name}.json").read_bytes())
