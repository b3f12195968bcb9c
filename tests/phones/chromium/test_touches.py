"""What draws on the pad, and what does not."""

import pytest

from tests.phones.browser import catch_up, word
from tests.phones.party import game

THUMB, START, END = (0.05, 0.9), (0.3, 0.3), (0.7, 0.3)


class Hand:
    def __init__(self, page):
        self._page, self._box = page, page.locator("canvas").bounding_box()
        self._screen, self._down = page.context.new_cdp_session(page), {}

    def place(self, x, y):
        return {"x": self._box["x"] + x * self._box["width"], "y": self._box["y"] + y * self._box["height"]}

    def _send(self, kind, points):
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
        self._page.evaluate("new Promise(requestAnimationFrame)")

    def put(self, finger, point):
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, **self.place(*point)}
        self._send(kind, self._down.values())

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def line(self, finger):
        for point in (START, (0.5, 0.3), (0.6, 0.3), END):
            self.put(finger, point)
        self.lift(finger)


def test_a_resting_thumb_neither_draws_nor_blocks_and_a_right_click_does_nothing(in_room):
    @in_room()
    def _(room):
        def drawn():
            catch_up(a)
            strokes = room.call(lambda: room.session.sketch.strokes)
            room.call(room.session.sketch.load, ())
            return [stroke.points[0][:2] + stroke.points[-1][:2] for stroke in strokes]

        def near(start, end):
            return pytest.approx(start + end, abs=0.03)

        room.call(room.model.open, game("reveal", "draw"))
        a = room.seat("A")
        room.tap(a, "Start")
        word(a).wait_for()
        hand = Hand(a)

        hand.put(1, THUMB)
        hand.put(1, (0.055, 0.9))
        hand.line(2)
        hand.put(2, END)
        hand.lift(2)
        hand.lift(1)
        assert drawn() == [near(START, END), near(END, END)]

        hand.put(1, THUMB)
        hand.put(1, (0.12, 0.9))  # It slips as it lands.
        hand.line(2)
        hand.lift(1)
        assert drawn() == [near(THUMB, (0.12, 0.9)), near(START, END)]

        for button in ("right", "middle", "left"):
            a.mouse.click(**hand.place(*START), button=button)
        assert drawn() == [near(START, START)]
