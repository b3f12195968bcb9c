import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shlyapa_qt.drawing.strokes import MAX_POINTS, Stroke, stroke_from_json, stroke_to_json, visible

PEN = {"tool": "pen", "colour": "#D93A4A", "width": 0.007, "points": [1000, 2000, 100, 500, -250, -20]}

strokes = st.builds(
    Stroke,
    st.sampled_from(["pen", "eraser", "fill", "clear"]),
    st.sampled_from(["#24101F", "#d93a4a"]),
    st.floats(0.001, 0.25),
    st.lists(st.tuples(st.floats(-1, 2), st.floats(-1, 2), st.floats(0, 3)), min_size=1),
)


def test_the_saved_form_is_steps_from_point_to_point():
    stroke = stroke_from_json(PEN)
    assert stroke == Stroke("pen", "#D93A4A", 0.007, [(0.1, 0.2, 1), (0.15, 0.175, 0.8)])
    assert stroke.points == ((0.1, 0.2, 1), (0.15, 0.175, 0.8))
    assert stroke_to_json(stroke) == PEN


@given(strokes)
def test_any_stroke_comes_back_from_json_exactly(stroke):
    assert stroke_from_json(json.loads(json.dumps(stroke_to_json(stroke)))) == stroke


@pytest.mark.parametrize(
    ("field", "values", "cause"),
    [
        ("tool", [None, "text", ["pen"], 1], "tool must be"),
        ("colour", [None, "red", "#FFF", "#D93A4A\n", 5], "#RRGGBB"),
        ("width", [None, "1", True, 0, -1, 0.3, float("nan"), float("inf")], "width must be"),
        ("points", [None, "123", [], [1, 2], [1, 2, 3.0], [1, 2, True], [[1, 2, 3]] * 3], "whole numbers"),
        ("points", [[-1, 0, 9], [0, 10_001, 9], [0, 0, 201], [9000, 0, 9, 2000, 0, 0], [10**30, 0, 0]], "off the"),
        ("points", [[0] * 3 * (MAX_POINTS + 1)], "too many points"),
    ],
)
def test_a_broken_stroke_is_refused_by_its_cause(field, values, cause):
    for value in values:
        with pytest.raises(ValueError, match=cause):
            stroke_from_json(PEN | {field: value})


@pytest.mark.parametrize("value", [None, [], "pen"])
def test_a_stroke_must_be_an_object(value):
    with pytest.raises(ValueError, match="an object"):
        stroke_from_json(value)


def test_fields_that_the_tool_does_not_use_are_ignored():
    assert stroke_from_json({"tool": "clear", "points": "?"}) == Stroke("clear")
    assert stroke_from_json(PEN | {"by": "Аня"}) == stroke_from_json(PEN)


def test_only_what_follows_the_last_clear_is_visible():
    line, clear = stroke_from_json(PEN), Stroke("clear")
    assert visible([line, clear, line, clear, line]) == (line,)
    assert visible([line, clear]) == ()
    assert visible([line, line]) == (line, line)
