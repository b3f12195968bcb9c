"""Three rounds on one screen, played from two phones."""

from playwright.sync_api import expect

from shlyapa_qt.model.planning.forms import Form
from shlyapa_qt.ui.export.poster import TALL
from tests.phones.browser import CRAMPED, SMALL, catch_up, scene, settle, swipe, word


def test_three_rounds_from_the_set_up_to_the_picture(in_room):
    @in_room(one_screen=True)
    def _(room):
        planner = room.model.planner
        room.call(planner.update, players=["Аня", "Борис"], owner="Аня")
        room.call(planner.choose_form, Form.THREE_ROUNDS)
        legs = {"three_rounds": ["explain", "draw", "one_word"]}
        room.call(planner.update, form_numbers={"three_rounds": {"words": 10}}, form_stages=legs)
        phones = {name: room.seat(name, SMALL) for name in ("Аня", "Борис")}
        room.click("Start the game")
        heard = {mode: [] for mode in ("explain", "draw", "one_word")}
        while (view := room.call(lambda: room.model.broadcast.game)).phase != "over":
            page, mode = phones[view.performer], view.mode
            scene(page, "ready")
            room.tap(page, "Start")
            room.wait(3)
            for _ in range(min(6, view.words_left)):
                catch_up(page)
                text = word(page).inner_text()
                assert text not in room.stage().split("\n")
                if not heard[mode]:
                    settle(page)
                    assert page.evaluate(CRAMPED) == []
                if mode == "draw":
                    swipe(page, (0.2, 0.2), (0.8, 0.8))
                    room.until(lambda: room.session.sketch.strokes)
                heard[mode].append(text)
                room.wait(1)
                room.tap(page, "Guessed")
            ends_leg = room.call(lambda: room.model.broadcast.game.ends_leg)
            room.wait(70)
            if not ends_leg:
                room.tap(page, "To the summary")
            scene(page, "review")
            room.tap(page, "Confirm")
        assert len(set(heard["explain"])) == 10 and all(
            sorted(each) == sorted(heard["draw"]) for each in heard.values()
        )
        assert room.scores() == [30, 30]
        expect(phones["Аня"].get_by_role("img", name="The results of the game")).to_have_js_property(
            "naturalWidth", TALL[0]
        )
