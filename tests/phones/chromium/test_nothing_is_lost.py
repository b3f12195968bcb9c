"""Locks, reloads and a stalling link."""

from playwright.sync_api import expect

from tests.phones.browser import scene, swipe, word
from tests.phones.party import game

UNSENT = "No connection. What you did is kept, and will be sent."


def field(page, number):
    return page.get_by_label(f"Word {number}", exact=True)


def written(room, name):
    return [text for text, _ in room.model.planner.value.written.get(name, ())]


def test_half_typed_words_last_and_the_shared_phone_shows_them_to_nobody_else(in_room):
    @in_room()
    def _(room):
        room.call(room.model.planner.update, players=["A", "B"], own_words=True, own_count=2)
        own, shared = room.seat("A"), room.seat("shared")
        shared.locator('[data-key="write:B"]').tap()
        for page in (own, shared):
            field(page, 1).fill("маяк")
            field(page, 2).fill("сов")
            room.lock(page)
            room.unlock(page)
            page.reload()
            expect(field(page, 2)).to_have_value("сов")
        room.call(room.model.planner.update, own_count=3)
        for page in (own, shared):
            expect(field(page, 3)).to_be_visible()
            expect(field(page, 1)).to_have_value("маяк")
        room.tap(shared, "Back")
        shared.locator('[data-key="write:B"]').tap()
        expect(field(shared, 1)).to_have_value("")
        assert "маяк" not in shared.evaluate("JSON.stringify(localStorage)")


def test_words_handed_in_during_a_stall_arrive_once(in_room):
    @in_room()
    def _(room):
        room.call(room.model.planner.update, players=["A", "B"], own_words=True, own_count=1)
        a = room.seat("A")
        field(a, 1).fill("one")
        a.wifi.stall()
        a.get_by_role("button", name="Into the hat").tap()
        expect(a.get_by_role("button", name="Sending…")).to_be_disabled()
        expect(a.get_by_role("status")).to_have_text(UNSENT)
        assert written(room, "A") == []
        a.goto("about:blank")
        a.wifi.come_back()
        a.goto(a.wifi.url)
        expect(a.get_by_text("Your words are in the hat")).to_be_visible()

        room.call(room.model.planner.update, own_count=2)
        expect(field(a, 2)).to_have_value("")
        field(a, 2).fill("two")
        a.wifi.stall()
        a.get_by_role("button", name="Into the hat").tap()
        a.wifi.flow()
        expect(a.get_by_text("Your words are in the hat")).to_be_visible()
        assert written(room, "A") == ["one", "two"]

        room.call(room.model.planner.hand_in, "A", [("other", False), ("words", False)])
        expect(a.get_by_text("were handed in on another device")).to_be_visible()
        room.tap(a, "Write them again")
        assert "change the words of “A”" in room.answer("Allow")
        expect(field(a, 1)).to_have_value("")


def test_a_request_for_a_seat_lasts(in_room):
    @in_room()
    def _(room):
        room.call(room.model.open, game("reveal"))
        page = room.phone()
        page.locator('[data-key="seat:A"]').wait_for()
        page.wifi.stall()
        page.locator('[data-key="seat:A"]').tap()
        page.wifi.come_back()
        expect(page.get_by_text("Waiting for the host")).to_be_visible()
        page.reload()
        expect(page.get_by_text("Waiting for the host")).to_be_visible()
        room.lock(page)
        assert "asks for the seat “A”" in room.answer("Allow")
        room.unlock(page)
        scene(page, "prepare")


def test_a_mistyped_name_leaves_no_ghost(in_room):
    @in_room()
    def _(room):
        page = room.phone()
        page.get_by_label("Your name").fill("Аея")
        page.reload()
        room.tap(page, "Join", "Аея · change")
        expect(page.get_by_label("The right name")).to_have_value("Аея")
        page.get_by_label("The right name").fill("Аня")
        room.tap(page, "Correct")
        expect(page.get_by_role("heading", name="Hello, Аня!")).to_be_visible()
        assert room.model.planner.value.players == ["Аня"]


def test_lines_drawn_during_a_stall_arrive_whole_and_once(in_room):
    @in_room()
    def _(room):
        room.call(room.model.open, game("reveal", "draw"))
        sketch, a = room.session.sketch, room.seat("A")
        room.tap(a, "Start")
        expect(word(a)).to_have_text("secret0!")
        lift = swipe(a, (0.2, 0.2), (0.8, 0.2), lift=False)
        room.until(lambda: sketch.live)
        a.wifi.stall()
        lift()
        expect(a.get_by_role("status")).to_have_text(UNSENT)
        swipe(a, (0.2, 0.5), (0.8, 0.5))
        room.call(room.session.pause)
        a.wifi.come_back()
        expect(a.get_by_role("button", name="Continue")).to_be_visible()
        a.reload()
        room.wait(3)
        room.tap(a, "Continue")
        swipe(a, (0.2, 0.8), (0.8, 0.8))
        a.wait_for_function("() => localStorage.lines === '[]'")
        assert room.call(lambda: len(sketch.strokes)) == len(room.session.game.strokes(0)) == 3


def test_words_that_miss_the_start_and_a_latecomers_words_get_into_the_hat(in_room):
    @in_room()
    def _(room):
        def authors():
            return room.call(lambda: {word.text: word.authors for word in room.session.state.hat if word.authors})

        room.call(room.model.planner.update, players=list("ABC"), owner="A", own_words=True, own_count=1)
        room.call(room.model.planner.hand_in, "A", [("первое", False)])
        b = room.seat("B")
        field(b, 1).fill("второе")
        b.wifi.stall()
        b.get_by_role("button", name="Into the hat").tap()
        room.call(room.model.start_game)
        b.wifi.come_back()
        room.until(lambda: "mix_in" in [move["do"] for move in room.session.game.moves])
        assert authors() == {"первое": ("A",), "второе": ("B",)}

        room.call(room.model.roster.add_latecomer, "D", "B", None, False)
        d = room.seat("D")
        room.tap(d, "Add your own words")
        field(d, 1).fill("третье")
        for move in ("reveal", "start"):
            room.call(room.session.play, move)
        room.tap(d, "Into the hat")
        scene(d, "playing")
        for move in ("give_up", "confirm"):
            room.call(room.session.play, move)
        assert authors()["третье"] == ("D",)
        scene(d, "ready")
        expect(d.get_by_role("button", name="Add your own words")).to_have_count(0)


def test_a_tap_that_is_kept_through_a_restart_counts_when_the_game_goes_on(in_room):
    @in_room()
    def _(room):
        room.call(room.model.open, game("reveal"))
        a = room.seat("A")
        room.tap(a, "Start")
        expect(word(a)).to_have_text("secret0!")
        a.wifi.stall()
        a.locator('[data-key="guess:B"]').tap()
        expect(a.get_by_role("status")).to_have_text(UNSENT)
        room.restart()
        a.wifi.come_back()
        expect(a.get_by_text("The last game is saved")).to_be_visible()
        room.click("Continue")
        scene(a, "playing")
        room.tap(a, "Continue")
        expect(word(a)).to_have_text("secret1!")
        assert room.scores()[1] == 1


def test_the_second_half_of_a_double_tap_on_a_form_reaches_nothing(in_room):
    @in_room()
    def _(room):
        room.call(room.model.planner.update, players=["A", "B"], own_words=True, own_count=1)
        a = room.seat("A")
        field(a, 1).fill("one")
        expect(a.locator(".shield")).to_have_count(0)
        reached = a.evaluate("""() => new Promise((done) => {
            new MutationObserver(() => {
                const change = document.querySelector('[data-scene="lobby"] [data-key="leave"]');
                change?.scrollIntoView();
                const box = change?.getBoundingClientRect();
                if (box) done(change.contains(document.elementFromPoint(box.x + 20, box.y + 20)));
            }).observe(document.body, { attributes: true });
            document.querySelector(".ending button").click();
        })""")
        assert (reached, written(room, "A")) == (False, ["one"])
