"""Turns the shaky, sparse positions of a pointer into a line that looks drawn with a brush pen."""

from math import ceil, dist, exp, sqrt
from typing import NamedTuple

from shlyapa_qt.drawing.strokes import SHEET_HEIGHT, Point, Stroke, Tool, snap

# Lengths are in sheet widths.
EASE_SECONDS = 0.028
MAX_LAG = 0.012  # however fast the hand, the line stays this close to it
MIN_STEP = 0.0025
MAX_STEP = 0.02
FLATNESS = 0.00015  # how far a chord may stray from its curve: under half a pixel on a 4K stage
FAST = 1.6  # sheet widths a second, at which the line is thinnest
THINNEST = 0.4
DOT = 1.3
TAPER = 0.45  # the share of its thickness that a line loses at each end
TAPER_WIDTHS = 2.5


class _Node(NamedTuple):
    x: float
    y: float
    thickness: float
    along: float = 0.0


def _between(a: _Node, b: _Node, share: float) -> _Node:
    return _Node(
        a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.thickness + (b.thickness - a.thickness) * share
    )


def _gap(a: _Node, b: _Node) -> float:
    return dist(a[:2], b[:2])


def _curve(start: _Node, control: _Node, end: _Node) -> list[_Node]:
    """The nodes after `start` on a quadratic curve, as few as keep it round."""
    chord = _gap(start, end)
    bend = (_gap(start, control) + _gap(control, end)) ** 2 - chord**2
    count = max(1, ceil(chord / MAX_STEP), ceil(sqrt(sqrt(max(bend, 0)) / 4 / FLATNESS)))
    nodes = [start]
    for index in range(1, count + 1):
        share = index / count
        node = _between(_between(start, control, share), _between(control, end, share), share)
        nodes.append(node._replace(along=nodes[-1].along + _gap(nodes[-1], node)))
    return nodes[1:]


class LiveStroke:
    """A line being drawn. `settled + tail` is always exactly the stroke that lifting the pen would leave.

    `settled` only grows, so a view can paint it once; the short `tail` reaches the pointer and changes with it.
    """

    def __init__(
        self, tool: Tool, colour: str, width: float, x: float, y: float, pressure: float | None, seconds: float
    ) -> None:
        self.style = Stroke(tool, colour, width)
        self.settled: list[Point] = []
        self.tail: list[Point] = []
        self.finished: Stroke | None = None
        self._taper_length = TAPER_WIDTHS * self.style.width if tool == "pen" else 0.0
        self._seconds = seconds
        self._speed = 0.0
        self._untimed = 0.0  # the way gone since the clock last advanced
        self._pointer = self._eased = self._control = _Node(x, y * SHEET_HEIGHT, self._thickness(pressure))
        self._open = [self._pointer]  # nodes whose place is final, but which the taper may still thin
        self._reshape()

    @property
    def tip(self) -> tuple[float, float]:
        return self._pointer.x, self._pointer.y / SHEET_HEIGHT

    def extend(self, x: float, y: float, pressure: float | None, seconds: float) -> None:
        step = dist((x, y * SHEET_HEIGHT), self._pointer[:2])
        if step == 0:
            return
        elapsed = max(seconds - self._seconds, 0)
        self._seconds = seconds
        self._untimed += step
        if elapsed > 0:
            self._speed += (min(self._untimed / elapsed, 2 * FAST) - self._speed) * (1 - exp(-elapsed / 0.06))
            self._untimed = 0.0
        if elapsed > 3 * EASE_SECONDS:
            # A hand that rested meant a corner, so the line goes all the way to where it rested.
            self._eased = self._pointer
            self._steer(self._pointer)
        self._pointer = _Node(x, y * SHEET_HEIGHT, self._thickness(pressure))
        lag = max(_gap(self._eased, self._pointer), MAX_LAG)
        self._eased = _between(self._eased, self._pointer, max(1 - exp(-elapsed / EASE_SECONDS), 1 - MAX_LAG / lag))
        if _gap(self._eased, self._control) >= MIN_STEP:
            self._steer(self._eased)
        self._reshape()

    def finish(self) -> Stroke:
        self.finished = Stroke(self.style.tool, self.style.colour, self.style.width, self.settled + self.tail)
        return self.finished

    def _thickness(self, pressure: float | None) -> float:
        if self.style.tool != "pen":
            return 1.0
        if pressure is not None:
            return 0.45 + 1.1 * pressure
        return 1.1 - 0.45 * min(self._speed / FAST, 1)

    def _steer(self, control: _Node) -> None:
        """The line curves from one midpoint between eased positions to the next."""
        self._open += _curve(self._open[-1], self._control, _between(self._control, control, 0.5))
        self._control = control

    def _reshape(self) -> None:
        nodes = self._open + _curve(self._open[-1], self._control, self._pointer)
        length = nodes[-1].along
        if length == 0:
            nodes = nodes[:1]
        points = [self._point(node, length) for node in nodes]
        done = 0
        if length >= 3 * self._taper_length:
            done = sum(node.along < length - self._taper_length - 2 * MAX_LAG for node in self._open[:-1])
        self.settled += points[:done]
        self.tail = points[done:]
        del self._open[:done]

    def _point(self, node: _Node, length: float) -> Point:
        thickness = node.thickness
        if reach := self._taper_length:
            # A click leaves a plump dot, which slims into a tapered line as it grows.
            grown = min(length / (3 * reach), 1)
            near_end = 1 - min(node.along, length - node.along, reach) / reach
            thickness *= (1 - TAPER * grown * near_end**2) * (1 + (DOT - 1) * (1 - grown) ** 4)
        return snap((node.x, node.y / SHEET_HEIGHT, max(thickness, THINNEST)))
