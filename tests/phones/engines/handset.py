"""One phone, used in the same way in either engine."""

import time

from playwright.sync_api import Error

from tests.phones.browser import UPRIGHT
from tests.phones.sockets import PATIENCE_SECONDS

_NOTE_ERRORS = """() => {
    const note = (text) => (sessionStorage.errors = (sessionStorage.errors ?? "") + text + "\\n");
    addEventListener("error", (event) => note(event.message));
    addEventListener("unhandledrejection", (event) => note(event.reason));
    addEventListener("securitypolicyviolation", (event) => note(event.blockedURI));
}"""
_SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_PLACE = """([selector, text]) => {
    const shown = (node) => node.getClientRects().length && getComputedStyle(node).visibility === "visible";
    const node = [...document.querySelectorAll(selector)].find((one) => shown(one) && one.textContent.includes(text));
    node?.scrollIntoView({ block: "nearest" });
    return node?.getBoundingClientRect().toJSON() ?? null;
}"""


class ChromiumTab:
    def __init__(self, chromium):
        self._page = chromium.browser.new_context(viewport=UPRIGHT).new_page()
        self.goto, self.reload, self.type = self._page.goto, self._page.reload, self._page.fill
        self.close = self._page.context.close

    def evaluate(self, function, argument=None):
        try:
            return self._page.evaluate(function, argument)
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
        return self._page.evaluate(function, argument)  # The page was reloading itself.

    def drag(self, points):
        mouse = self._page.mouse
        mouse.move(*points[0])
        mouse.down()
        for point in points[1:]:
            mouse.move(*point)
        mouse.up()


class Handset:
    def __init__(self, room, tab, wifi):
        self._room, self.tab, self.wifi = room, tab, wifi

    def scan(self):
        self.tab.goto(self.wifi.url)
        self.tab.evaluate(_NOTE_ERRORS)

    def reload(self):
        self.tab.reload()
        self.tab.evaluate(_NOTE_ERRORS)

    def errors(self):
        return self.tab.evaluate("() => sessionStorage.errors ?? ''")

    def wait_for(self, function, argument=None):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := self.tab.evaluate(function, argument)):
            assert time.monotonic() < deadline, (argument, self.tab.evaluate("() => document.body.innerText"))
            time.sleep(0.05)
        return found

    def sees(self, selector, text=""):
        """Returns its place."""
        return self.wait_for(_PLACE, [selector, text])

    def tap(self, *labels):
        for label in labels:
            self._room.take_aim()
            self.sees("body:not(.offline) button:enabled", label)
            self._room.take_aim()
            self.tab.evaluate("() => document.getAnimations().forEach((animation) => animation.finish())")
            self.wait_for("() => !document.querySelector('.shield')")
            box = self.sees("button:enabled", label)
            self.tab.drag([(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)])
            self.wait_for("() => !document.querySelector('.sent')")

    def draw(self, *points):
        box = self.sees("canvas")
        self.tab.drag([(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in points])

    def lock(self):
        self.tab.evaluate(_SET_HIDDEN, True)
        self._room.until(lambda: not any(device.connected for device in self._room.link.devices))

    def unlock(self):
        self.tab.evaluate(_SET_HIDDEN, False)
        self.sees("body:not(.offline)")
