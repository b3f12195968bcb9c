"""Records as released versions wrote them. They are never edited: every later version must score them alike."""

import json
from pathlib import Path

VERSIONS = Path(__file__).parent / "versions"


def sample(name="1"):
    return json.loads((VERSIONS / f"{name}.json").read_bytes())


def with_notes(value):
    """With an unknown field in every object."""
    if isinstance(value, dict):
        return {**{key: with_notes(item) for key, item in value.items()}, "x-note": [1, None]}
    return [with_notes(item) for item in value] if isinstance(value, list) else value
