"""A stroke, and the JSON in which saved games keep it."""

import re
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal, get_args

from shlyapa_qt.i18n import tr

Tool = Literal["pen", "eraser", "fill", "clear"]
# x and y in 0..1 of the sheet's width and height, then the thickness as a share of the stroke's width.
Point = tuple[float, float, float]

SHEET_HEIGHT = 10 / 16  # in sheet widths, the unit of every length
MAX_POINTS = 4000
MAX_WIDTH = 0.25
NO_COLOUR = "#000000"

_STEPS = 10_000  # along each side of the sheet
_THICKNESS_STEPS = 100
_MAX_THICKNESS = 2
_COLOUR = re.compile(r"#[0-9A-Fa-f]{6}")


def _steps(point: Point) -> tuple[int, int, int]:
    x, y, thickness = point
    return (
        round(min(max(x, 0), 1) * _STEPS),
        round(min(max(y, 0), 1) * _STEPS),
        round(min(max(thickness, 0), _MAX_THICKNESS) * _THICKNESS_STEPS),
    )


def snap(point: Point) -> Point:
    """The nearest point that a stroke can hold."""
    x, y, thickness = _steps(point)
    return x / _STEPS, y / _STEPS, thickness / _THICKNESS_STEPS


@dataclass(frozen=True, slots=True, init=False)
class Stroke:
    """One undoable step of a drawing, rounded on creation to what its JSON keeps.

    The points of a pen or an eraser are its centre line. Those of a fill are the corners of the area that it covers,
    in rings under the even-odd rule; a thickness of 0 starts the next ring. Fills lie under every pen line.
    """

    tool: Tool
    colour: str
    width: float
    # Six bytes a point: an evening's drawings would take tens of megabytes as tuples.
    packed: bytes = field(repr=False)

    def __init__(self, tool: Tool, colour: str = NO_COLOUR, width: float = 0, points: Iterable[Point] = ()) -> None:
        steps = array("H", [] if tool == "clear" else [step for point in points for step in _steps(point)])
        object.__setattr__(self, "tool", tool)
        object.__setattr__(self, "colour", colour.upper() if tool in ("pen", "fill") else NO_COLOUR)
        object.__setattr__(self, "width", round(width, 4) if tool in ("pen", "eraser") else 0.0)
        object.__setattr__(self, "packed", steps.tobytes())

    @property
    def point_count(self) -> int:
        return len(self.packed) // 6

    @property
    def points(self) -> tuple[Point, ...]:
        return self.points_from(0)

    def points_from(self, first: int) -> tuple[Point, ...]:
        return _points(array("H", self.packed[first * 6 :]))


def _points(steps: Sequence[int]) -> tuple[Point, ...]:
    triples = zip(steps[::3], steps[1::3], steps[2::3], strict=True)
    return tuple([(x / _STEPS, y / _STEPS, thickness / _THICKNESS_STEPS) for x, y, thickness in triples])


def visible(strokes: Sequence[Stroke]) -> tuple[Stroke, ...]:
    """The strokes after the last clear."""
    for index in reversed(range(len(strokes))):
        if strokes[index].tool == "clear":
            return tuple(strokes[index + 1 :])
    return tuple(strokes)


def stroke_to_json(stroke: Stroke) -> dict[str, object]:
    """`points` is flat: the first x, y and thickness in whole steps, then each point's difference from the last."""
    result: dict[str, object] = {"tool": stroke.tool}
    if stroke.tool in ("pen", "fill"):
        result["colour"] = stroke.colour
    if stroke.tool in ("pen", "eraser"):
        result["width"] = stroke.width
    if stroke.tool != "clear":
        steps = array("H", stroke.packed)
        result["points"] = [step - before for step, before in zip(steps, [0, 0, 0, *steps], strict=False)]
    return result


def stroke_from_json(value: object) -> Stroke:
    """Raise ValueError on anything malformed. Fields that the tool does not use are ignored."""
    if not isinstance(value, dict):
        raise ValueError(tr("A stroke must be an object."))
    tool = value.get("tool")
    if tool not in get_args(Tool):
        raise ValueError(tr("A stroke's tool must be pen, eraser, fill or clear."))
    assert tool is not None
    if tool == "clear":
        return Stroke("clear")
    colour = NO_COLOUR if tool == "eraser" else _read_colour(value.get("colour"))
    width = 0 if tool == "fill" else _read_width(value.get("width"))
    return Stroke(tool, colour, width, _read_points(value.get("points")))


def _read_colour(value: object) -> str:
    if not isinstance(value, str) or not _COLOUR.fullmatch(value):
        raise ValueError(tr("A stroke's colour must look like #RRGGBB."))
    return value


def _read_width(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 1 / _STEPS <= value <= MAX_WIDTH:
        raise ValueError(tr("A stroke's width must be a number from {low} to {high}.", low=1 / _STEPS, high=MAX_WIDTH))
    return value


def _read_points(value: object) -> tuple[Point, ...]:
    if isinstance(value, list) and len(value) > 3 * MAX_POINTS:
        raise ValueError(tr("A stroke has too many points: the limit is {limit}.", limit=MAX_POINTS))
    if not isinstance(value, list) or not value or len(value) % 3 or any(type(item) is not int for item in value):
        raise ValueError(tr("A stroke's points must be a list of whole numbers, three for each point."))
    steps = list(value)
    for axis, limit in enumerate((_STEPS, _STEPS, _MAX_THICKNESS * _THICKNESS_STEPS)):
        steps[axis::3] = totals = list(accumulate(value[axis::3]))
        if min(totals) < 0 or max(totals) > limit:
            raise ValueError(tr("A stroke has a point that is off the sheet or too thick."))
    return _points(steps)
