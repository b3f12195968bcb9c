import re

from playwright.sync_api import expect

from shlyapa_qt.ui.export.poster import TALL
from tests.phones.browser import IPHONE, scene
from tests.phones.party import game
from tests.phones.sockets import origin


def test_a_page_without_a_link_advises_after_twelve_seconds(in_room):
    @in_room()
    def _(room):
        page = room.phone(scan=False, reduced_motion="reduce")
        page.wifi.sockets_hang, page.wifi.blocked = True, b"POST "
        page.goto(page.wifi.url)
        advice = page.get_by_text("Switch off any VPN")
        for seconds, visible in ((11.9, False), (12, True)):
            advice.evaluate(
                "(node, ms) => Object.assign(node.getAnimations()[0], ms)",
                {"playbackRate": 0 if not visible else 1, "currentTime": seconds * 1000},
            )
            expect(advice).to_be_visible(visible=visible)
        expect(page.get_by_text("too old")).to_be_hidden()
        page.wifi.blocked = None
        scene(page, "lobby")
        expect(advice).to_have_count(0)

        for address in (origin(page.url), page.url + "x"):
            page.goto(address)
            expect(page.get_by_text("Scan the code on the big screen again")).to_be_visible()


def test_phones_switched_off_and_a_seat_given_away(in_room):
    @in_room()
    def _(room):
        room.call(room.model.open, game())
        first = room.seat("B")
        room.call(room.link.switch, False)
        expect(first.get_by_text("The host has switched phones off")).to_be_visible()
        room.call(room.link.switch, True)
        scene(first, "ready")
        room.lock(first)
        room.seat("B")
        room.unlock(first)
        expect(first.get_by_text("The host gave the seat “B” to another phone")).to_be_visible()


def test_a_guest_who_scans_during_the_lesson_joins(in_room):
    @in_room()
    def _(room):
        room.call(room.model.lesson.start)
        page = room.phone()
        page.get_by_label("Your name").fill("Аня")
        room.tap(page, "Join")
        expect(page.get_by_text("You are in")).to_be_visible()
        assert room.model.planner.value.players == ["Аня"]


def test_an_iphone_without_a_seat_gets_the_scores_and_the_picture_at_the_second_try(in_room):
    @in_room()
    def _(room):
        room.call(room.model.open, game("win, end"))
        page = room.phone(scan=False, user_agent=IPHONE)
        page.wifi.blocked = b"GET " + page.wifi.url.removeprefix(origin(page.wifi.url)).encode() + b"picture"
        with page.expect_event("requestfailed", lambda request: "picture.png" in request.url):
            page.goto(page.wifi.url)
        expect(page.locator('[data-name="scores"] li').first).to_have_text(re.compile("A.*2"))
        page.wifi.blocked = None
        expect(page.get_by_role("img", name="The results of the game")).to_have_js_property("naturalWidth", TALL[0])
        expect(page.get_by_text("Save to Photos")).to_be_in_viewport()
        expect(page.get_by_role("link")).to_have_count(0)
