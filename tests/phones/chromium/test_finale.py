from playwright.sync_api import expect

from shlyapa_qt.ui.export.poster import TALL, png_bytes, poster
from tests.phones.browser import scene
from tests.phones.party import game


def test_neither_the_page_nor_its_picture_has_the_awards_before_the_stage(in_room):
    @in_room()
    def _(room):
        def has_awards():
            link = page.get_by_role("link", name="Save the picture")
            saved = page.request.get(page.url + link.get_attribute("href")).body()
            painted = {
                room.call(lambda on=on: png_bytes(poster(room.session.game, TALL, awards=on))): on
                for on in (False, True)
            }
            assert len(painted) == 2
            return painted[saved]

        room.call(room.model.open, game("win"))
        room.call(room.session.play, "end")
        page = room.phone()
        scene(page, "over")
        listed = page.locator('[data-name="awards"] li')
        assert (listed.count(), has_awards()) == (0, False)
        for button in ("Awards", "To the podium"):
            room.wait(2)
            room.click(button)
        expect(listed).to_have_count(len(room.model.broadcast.programme.awards))
        assert has_awards()
