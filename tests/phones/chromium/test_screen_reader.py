"""A guest who cannot see gets only what the accessibility tree and its live regions give."""

from playwright.sync_api import expect

from tests.engine.small_games import card
from tests.phones.browser import catch_up, word
from tests.phones.party import game

LISTEN = """window.heard = [];
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
        const live = target.closest?.("[aria-live], [role=alert], [role=status]");
        if (live) addedNodes.forEach((node) => heard.push(node.textContent));
    }
}).observe(document, { childList: true, subtree: true });"""


def test_a_turn_is_played_by_ear_and_the_word_is_said_only_when_asked_for(in_room):
    @in_room()
    def _(room):
        def hear():
            room.call(lambda: None)
            catch_up(page)
            return " ".join(page.evaluate("heard.splice(0)"))

        def readable():
            nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
            return [(node["role"]["value"], node.get("name", {}).get("value")) for node in nodes if not node["ignored"]]

        def press(name):
            room.take_aim()
            assert [label for role, label in readable() if role == "button" and not label] == []
            page.get_by_role("button", name=name, exact=True).first.press("Enter")

        page = room.phone(scan=False, speaks=True)
        page.add_init_script(LISTEN)
        page.goto(page.wifi.url)
        page.get_by_role("textbox", name="Your name").fill("A")
        assert "Put on earphones" in hear()
        press("Join")
        assert "Hello, A!" in hear()
        room.call(room.model.open, game(cards=[card(2, "explain", 30)] * 3))
        assert "Your turn!" in hear()
        press("Reveal a card")
        assert "2 words" in hear()

        press("Start")
        expect(word(page)).to_have_text("secret0!")
        said = hear()
        assert "A new word." in said and "secret0" not in said + str(readable())
        press("Read the secret word aloud, into earphones")
        assert hear() == "secret0!"
        room.take_aim()
        room.call(room.model.gate.key, "guess:B")
        said = hear()
        assert "A new word." in said and "secret1" not in said + str(readable())
        assert page.evaluate("document.activeElement.ariaLabel") == "Read the secret word aloud, into earphones"

        room.wait(room.model.broadcast.seconds - 11)
        assert "Ten seconds" not in hear()
        room.wait(2)
        assert hear() == "Ten seconds left."
        room.wait(10)
        said = hear()
        assert "Time!" in said and "secret1" not in said
        press("Not guessed")
        room.wait(3)
        assert "This turn " in hear()
