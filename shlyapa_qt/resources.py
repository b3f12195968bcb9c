"""The one way to the files in `resources/`, in a checkout, a wheel or a frozen app."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_resources" if (_PACKAGE / "_resources").is_dir() else _PACKAGE.parent / "resources"


def resource(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
