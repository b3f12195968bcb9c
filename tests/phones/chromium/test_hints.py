"""The hint on a real page."""

import pytest
from playwright.sync_api import expect

from tests.phones.browser import CRAMPED, SIDEWAYS, SMALL, settle
from tests.phones.party import game

MEANING = "сначала хорошо подумай и всё проверь, и только потом берись за важное дело"
HAT = [{"text": "семь раз отмерь", "meaning": MEANING}, {"text": "выдра"}]


@pytest.mark.parametrize(("mode", "size"), [("explain", SMALL), ("draw", SMALL), ("draw", SIDEWAYS), ("show", SMALL)])
def test_the_hint_fits_the_slip_and_is_veiled_with_the_word(in_room, mode, size):
    @in_room()
    def _(room):
        room.call(room.model.open, game("reveal", mode, hat=HAT))
        page = room.seat("A", size)
        room.tap(page, "Start")
        if mode == "show":
            room.tap(page, "Got it")
            expect(page.get_by_role("button", name="Hint")).to_have_count(0)
            room.tap(page, "Tap to see the word")
        expect(page.get_by_role("button", name="Hint")).to_be_visible()
        settle(page)
        assert page.evaluate(CRAMPED) == []
        room.tap(page, "Hint")
        expect(page.get_by_text(MEANING)).to_be_visible()
        settle(page)
        assert page.evaluate(CRAMPED) == []
        room.touch(page, "pause")
        expect(page.get_by_text(MEANING)).to_have_count(0)
