from playwright.sync_api import expect

from tests.phones.browser import CRAMPED, catch_up, scene, settle


def test_half_typed_words_outlast_the_start_of_a_second_game(in_room):
    @in_room()
    def _(room):
        kept = {"A": [("первое", False)], "B": [("второе", False)]}
        room.call(room.model.planner.update, players=list("AB"), owner="A", own_words=True, own_count=2, kept=kept)
        b = room.seat("B")
        field = b.get_by_label("Word 1", exact=True)
        field.fill("третье")
        settle(b)
        assert b.evaluate(CRAMPED) == []
        assert "still writing" in room.stage()
        room.click("Start the game")
        room.wait(2)
        room.click("Start without their words")
        room.until(lambda: room.model.broadcast.scene == "ready")
        catch_up(b)
        expect(field).to_have_value("третье")
        room.tap(b, "Into the hat")
        scene(b, "ready")
        assert room.call(lambda: {w.text for w in room.session.state.hat if w.authors}) == {
            "первое",
            "второе",
            "третье",
        }
