"""A phone that cannot be told that its word has left play."""

from playwright.sync_api import expect

from shlyapa_qt.phones import lease
from tests.engine.small_games import card
from tests.phones.browser import catch_up, word
from tests.phones.party import game

LADYBIRD = "божья коровка"
WATCH = """(text) => {
    window.sightings = 0;
    const look = () => (window.sightings += document.body.textContent.includes(text));
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    look();
}"""


def playing(room):
    hat = [{"text": LADYBIRD}, {"text": "эхо"}]
    room.call(room.model.open, game("reveal", hat=hat, cards=[card(2, "explain", 20)] * 2, children=["A"]))
    page = room.seat("shared")
    room.tap(page, "Start")
    expect(word(page)).to_have_text(LADYBIRD)
    expect(page.locator(".slip img")).to_have_count(1)
    return page


def expect_no_word(page):
    expect(page.get_by_text("The word is hidden")).to_be_visible()
    assert LADYBIRD not in page.content() and "data:image" not in page.content()


def test_the_word_leaves_the_page_in_a_silence_and_in_a_lock_and_comes_back_only_if_still_in_play(in_room):
    @in_room()
    def _(room):
        page = playing(room)
        page.wifi.stall()
        expect_no_word(page)
        page.wifi.come_back()
        expect(word(page)).to_have_text(LADYBIRD)

        room.lock(page)
        expect_no_word(page)
        page.evaluate(WATCH, LADYBIRD)
        room.call(room.session.resume)
        room.call(room.session.play, "replace")
        room.unlock(page)
        catch_up(page)
        expect(page.get_by_text("The word is hidden")).to_have_count(0)
        assert page.evaluate("sightings") == 0


def test_the_word_goes_at_the_buzzer_before_the_page_knows_that_its_link_is_dead(in_room, monkeypatch):
    monkeypatch.setattr(lease, "TRUST_SECONDS", 1000)

    @in_room()
    def _(room):
        page = playing(room)
        page.evaluate("""() => new MutationObserver(() => {
            if (document.body.textContent.includes("The word is hidden")) window.noticed ??= document.body.className;
        }).observe(document.body, { childList: true, subtree: true })""")
        room.wait(18)
        expect(page.get_by_role("timer")).to_have_text("2")
        catch_up(page)  # The app's clock has jumped, and the page's has not.
        page.wifi.stall()
        expect_no_word(page)
        assert "offline" not in page.evaluate("noticed")
