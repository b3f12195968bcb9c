from playwright.sync_api import expect

from tests.phones.browser import control, scene, word
from tests.phones.party import game


def test_the_word_leaves_a_locked_phone_only_with_the_hosts_consent_and_the_stage_says_where_it_is(in_room):
    @in_room()
    def _(room):
        room.call(room.model.open, game("reveal"))
        a, shared = room.seat("A"), room.seat("shared")
        room.tap(shared, "Start")
        expect(word(a)).to_have_text("secret0!")
        assert "The word is on the phone: A" in room.stage()
        room.lock(a)
        room.tap(shared, "Show the word here")
        assert b"secret0" not in shared.wifi.received
        room.answer("Allow")
        expect(word(shared)).to_have_text("secret0!")
        assert "The word is on the shared phone" in room.stage()
        room.unlock(a)
        room.tap(a, "Show the word here")
        expect(word(a)).to_have_text("secret0!")
        expect(word(shared)).to_have_count(0)


def test_after_a_restart_phones_see_the_saved_games_people(in_room):
    @in_room()
    def _(room):
        room.call(room.model.open, game())
        b = room.seat("B")
        room.call(room.session.play, "rename", player="B", label="Boris")
        room.call(room.model.roster.add_latecomer, "E", "D", None, False)
        expect(control(b, "leave")).to_have_text("Boris · change")
        room.call(room.model.planner.update, players=["Old", "B"])
        room.restart()
        expect(b.get_by_text("The last game is saved")).to_be_visible()
        late = room.phone()
        expect(late.locator('[data-name="seats"] button')).to_have_text(["A", "Boristaken", "C", "D", "E"])
        room.touch(late, "seat:E")
        room.answer("Allow")
        room.click("Continue")
        for page in (b, late):
            scene(page, "ready")
