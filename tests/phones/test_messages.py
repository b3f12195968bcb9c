import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shlyapa_qt.model.public.offer import Press, Target
from shlyapa_qt.phones.messages import Entry, Pen, Tap
from shlyapa_qt.phones.reading import read

PRESS = ["guess", ["game", 0, 7, 0], "Аня", True]
TAP = {"type": "tap", "id": 1, "key": "name", "press": PRESS, "entries": [["Аня", False]]}
PEN = {"type": "pen", "sheet": "s", "line": 1, "down": True, "points": [[0, 0.5, 2]]}
VALUES = st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=6)


def test_good_messages():
    assert read(json.dumps(TAP)) == Tap(1, "name", Press("guess", Target("game", 0, 7), "Аня"), [Entry("Аня", False)])
    assert read(json.dumps(PEN)) == Pen("s", 1, True, False, [(0, 0.5, 2)])


@pytest.mark.parametrize(
    "text",
    [
        *("", "{", "null", "[]", "{}", '{"type": []}', "[" * 9000, "9" * 9000, '{"type": "hello", "key": "short"}'),
        *(json.dumps(TAP | change) for change in ({"id": "1"}, {"entries": ["x"]}, {"entries": [["x", False]] * 11})),
        *(
            json.dumps(PEN | {"points": [point]})
            for point in ([2, 0, 0], [0, 0], [float("nan"), 0, 0], [0, 0, 10**400])
        ),
        *(json.dumps(TAP | {"press": press}) for press in (["win", *PRESS[1:]], PRESS[:3], ["guess", [], "", True])),
        json.dumps(PEN | {"points": [[0, 0, 0]] * 33}),
    ],
    ids=lambda text: text[-40:],
)
def test_malformed_messages_read_as_nothing(text):
    assert read(text) is None


@given(st.sampled_from([(good, field) for good in (TAP, PEN) for field in good]), VALUES)
def test_no_value_in_any_field_raises(place, value):
    good, field = place
    assert isinstance(read(json.dumps(good | {field: value})), Tap | Pen | None)
