"""Doubled and late presses, with real fingers on two phones and the laptop's real buttons."""

from playwright.sync_api import expect

from tests.engine.small_games import card, in_teams
from tests.phones.browser import SMALL, catch_up, control, scene, word
from tests.phones.party import game


def begin(room, phones, mode="explain", **setup):
    room.call(room.model.open, game("reveal", cards=[card(3, mode, 20)] * 3, **setup))
    scene(phones[0], "prepare")
    room.tap(phones[0], "Start")
    room.wait(3)
    expect(word(phones[0])).to_have_text("secret0!")


def two_phones(room, **setup):
    """The performer's and the timekeeper's."""
    room.call(room.model.open, game(**setup))
    return room.seat("A", SMALL), room.seat("D", SMALL)


def slips(room):
    return room.call(lambda: room.model.broadcast.game.turn.slips)


def guessers(room):
    return ["".join(slip.by) for slip in slips(room) if slip.fate == "guessed"]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def from_more(room, page, key):
    page.locator(".bar summary").tap()
    room.touch(page, key)


def test_a_name_twice_is_one_guess_and_another_shares_it(in_room):
    @in_room()
    def _(room):
        a, d = phones = two_phones(room)
        for mode, players in (("explain", "ABCD"), ("draw", "ABCD"), ("draw", "ABCEFD")):
            begin(room, phones, mode, players=list(players))
            if len(players) > 4:
                a.locator(".picker .popup").evaluate("(popup) => (popup.stays *= 50)")  # A busy machine is slow.
                a.get_by_text("Who guessed?").tap()
            for page, name, gap in ((a, "B", 0.25), (a, "B", 0.5), (a, "C", 0.9), (d, "D", 0)):
                room.touch(page, f"guess:{name}")
                room.wait(gap)
            assert guessers(room) == ["BCD"]


def test_late_presses_reach_their_word_or_hear_why_not(in_room):
    @in_room()
    def _(room):
        a, d = phones = two_phones(room)
        begin(room, phones)
        room.touch(a, "guess:B")
        room.wait(1)
        room.touch(d, "violation")
        assert [slip.violation for slip in slips(room)] == [True, False]

        room.wait(3)
        from_more(room, a, "replace")
        room.wait(1)
        room.touch(d, "guess:C")
        expect(d.locator("#toast")).to_have_text("That press was for a word that has just been replaced.")
        assert guessers(room) == ["B"]

        # A child may always replace, so only the aim keeps it to one word.
        presses = [lambda: from_more(room, a, "replace"), lambda: room.click("I don't know it")]
        for first, second in (presses, presses[::-1]):
            begin(room, phones, children=["A"])
            first()
            room.wait(1)
            second()
            assert [slip.fate for slip in slips(room)] == ["replaced", "open"]


def test_one_press_gives_the_last_word_to_the_right_player(in_room):
    @in_room()
    def _(room):
        a, d = phones = two_phones(room)
        watcher = room.seat("B")
        begin(room, phones, "draw")
        room.touch(a, "guess:B")
        room.wait(6)
        for page in (a, d, watcher):
            expect(page.locator(".last")).to_contain_text("secret0!")
            expect(page.locator(".last")).to_be_in_viewport()
        room.touch(a, "give:C")
        assert guessers(room) == ["C"]
        room.wait(3)
        d.get_by_role("button", name="Together").tap()
        room.touch(d, "share:D")
        assert (guessers(room), room.model.broadcast.status.paused) == (["CD"], None)
        expect(word(a)).to_have_text("secret1!")


def test_the_same_correction_on_two_phones_counts_once(in_room):
    @in_room()
    def _(room):
        phones = two_phones(room)
        for gap in (0.15, 1.5):
            room.call(room.model.open, game("go, guess by=B, give_up"))
            room.wait(3)
            for page in phones:
                catch_up(page)
                page.locator(".fold").first.evaluate("(fold) => (fold.open = true)")
            for page in phones:
                catch_up(page)
                room.touch(page, "mark_guesser0:C")
                room.wait(gap)
            assert guessers(room) == ["BC"]


def test_whoever_is_slow_at_the_buzzer_can_still_answer_and_awards_no_steal(in_room):
    @in_room()
    def _(room):
        a, d = phones = two_phones(room)
        begin(room, phones)
        spot = middle(control(a, "guess:C"))
        room.wait(40)
        expect(a.get_by_text("Was it guessed before the buzzer?")).to_be_visible()
        room.touch(a, spot)
        room.until(lambda: room.model.broadcast.game.turn.guessed)
        assert guessers(room) == ["C"]

        begin(room, phones, **in_teams("steal"))
        room.wait(40)
        room.touch(d, "missed")
        room.wait(2)
        room.touch(a, "steal:right")
        expect(a.locator("#toast")).to_have_text("That press did not count: the screen had only just changed.")
        room.wait(1)
        room.touch(a, "steal:right")
        for page in phones:
            expect(page.locator('[data-name="stolen"]')).to_have_text("Stolen: Hogs+1")


def test_slipping_out_looks_unlike_a_violation_and_a_double_tap_on_a_menu_hits_nothing_under_it(in_room):
    @in_room()
    def _(room):
        a, _ = phones = two_phones(room)
        begin(room, phones)
        a.locator(".bar summary").tap()
        expect(control(a, "said")).to_contain_text("ends the turn")
        expect(control(a, "said")).to_have_css("background-color", "rgb(216, 27, 69)")
        expect(control(a, "violation")).not_to_have_css("background-color", "rgb(216, 27, 69)")
        under = control(a, "replace").evaluate("""async (node) => {
            const { left, top } = node.getBoundingClientRect();
            node.click();
            await new Promise((done) => setTimeout(done));
            return [node.closest(".popup").open, document.elementFromPoint(left + 30, top + 20).className];
        }""")
        assert under == [False, "shield"]


def test_confirming_a_point_without_an_owner_asks_first(in_room):
    @in_room()
    def _(room):
        a, _ = two_phones(room)
        room.call(room.model.open, game("go, guess, give_up"))
        room.tap(a, "Confirm")
        expect(a.get_by_text("Wait: who guessed?")).to_be_visible()
        room.touch(a, "confirm")
        room.touch(a, "mark_guesser0:C")
        room.tap(a, "Confirm")
        assert room.scores()[2] == 1
