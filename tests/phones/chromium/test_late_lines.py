from playwright.sync_api import expect

from shlyapa_qt.model.play.sketch import PEN_COLOURS
from tests.phones.browser import scene, swipe, word
from tests.phones.party import game


def test_lines_drawn_with_no_link_join_their_word_after_the_game_is_over(in_room):
    @in_room()
    def _(room):
        def on_the_laptop(move, **fields):
            room.wait(1)
            room.call(room.session.resume)
            room.call(room.session.play, move, **fields)

        room.call(room.model.open, game("reveal", "draw"))
        a = room.seat("A")
        room.tap(a, "Start", "Red")
        expect(word(a)).to_have_text("secret0!")
        lift = swipe(a, (0.2, 0.2), (0.8, 0.2), lift=False)
        room.until(lambda: room.session.sketch.live)
        a.wifi.stall()
        lift()
        swipe(a, (0.2, 0.5), (0.5, 0.9), (0.8, 0.5))
        for _ in range(2):
            on_the_laptop("guess", by=["B"])
        on_the_laptop("confirm")
        on_the_laptop("end")
        a.wifi.come_back()
        scene(a, "over")
        a.wait_for_function("() => localStorage.lines === '[]'")
        (exhibit,) = room.model.broadcast.programme.exhibits
        assert (exhibit.word, [stroke.colour for stroke in exhibit.strokes()]) == ("secret0!", [PEN_COLOURS[1]] * 2)
        (drawing,) = room.call(room.session.game.record)["drawings"]
        assert len(drawing["strokes"]) == 2
