"""Reads what a phone says. Anything that is not one of its messages reads as None."""

import hashlib
import json
import re

from shlyapa_qt.model.planning.choices import MAX_OWN_WORDS
from shlyapa_qt.model.play.sketch import PEN_COLOURS, PEN_WIDTHS
from shlyapa_qt.model.public.offer import Press, Target
from shlyapa_qt.model.terms import Intent
from shlyapa_qt.phones.messages import Entry, FromPhone, Hello, Nib, Pen, Ping, Tap

MAX_POINTS = 32
_DEVICE_KEY = re.compile("[0-9a-f]{32}")


def read(text: str) -> FromPhone | None:
    try:
        return _message(json.loads(text))
    except (ValueError, RecursionError):
        return None


def _message(data: object) -> FromPhone | None:
    match data:
        case {"type": "hello", "key": str(key), **rest} if _DEVICE_KEY.fullmatch(key):
            # The key proves who the phone is, so only its digest is stored or shown.
            number = rest.get("number")
            return Hello(hashlib.sha256(key.encode()).hexdigest()[:16], number if isinstance(number, int) else 0)
        case {"type": "ping"}:
            return Ping()
        case {"type": "tap", "id": int(id_), "key": str(key), **rest}:
            return Tap(id_, key, _press(rest.get("press")), _entries(rest.get("entries", [])), rest.get("kept") is True)
        case {"type": "pen", "sheet": str(sheet), "line": int(line), "points": list(points), **rest} if (
            len(points) <= MAX_POINTS
        ):
            down, up = rest.get("down") is True, rest.get("up") is True
            return Pen(sheet, line, down, up, [_point(p) for p in points], _nib(rest.get("nib")))
    return None


def _press(value: object) -> Press | None:
    match value:
        case None:
            return None
        case [str(intent), [str(game), int(turn), int() | None as word, int(step)], str(which), bool(wanted)]:
            return Press(Intent(intent), Target(game, turn, word, step), which, wanted)
    raise ValueError("not a press")


def _entries(value: object) -> list[Entry]:
    if not isinstance(value, list) or len(value) > MAX_OWN_WORDS:
        raise ValueError("not a list of entries")
    return [_entry(item) for item in value]


def _entry(value: object) -> Entry:
    match value:
        case [str(text), bool(ticked)]:
            return Entry(text, ticked)
    raise ValueError("not an entry")


def _nib(value: object) -> Nib | None:
    match value:
        case None:
            return None
        case ["pen" | "eraser" | "fill" as tool, str(colour), float(width)] if (
            colour in PEN_COLOURS and width in PEN_WIDTHS
        ):
            return Nib(tool, colour, width)
    raise ValueError("not a pen of the pad")


def _point(value: object) -> tuple[float, float, float]:
    match value:
        case [int() | float() as x, int() | float() as y, int() | float() as seconds] if (
            0 <= x <= 1 and 0 <= y <= 1 and 0 <= seconds < 1e10
        ):
            return x, y, seconds
    raise ValueError("not a point on the sheet")
