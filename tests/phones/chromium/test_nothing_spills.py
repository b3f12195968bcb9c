"""Every page, on small phones, in both languages and with large text."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import get_args

import pytest

from shlyapa_qt.i18n import set_language
from shlyapa_qt.phones.messages import Block
from shlyapa_qt.resources import resource
from tests.phones.browser import SIDEWAYS, UPRIGHT
from tests.phones.chromium.tour import tour

SMALLEST = {"width": 320, "height": 520}
# A size, and the scale of the text. Russian is the longer language.
SCREENS = {
    "ru": [(SMALLEST, 1), (SMALLEST, 1.25), (UPRIGHT, 1.25), (SIDEWAYS, 1)],
    "en": [(SMALLEST, 1.25), (UPRIGHT, 1)],
}

# The page's own files, with a wire that the test speaks through.
WIRE = """Object.defineProperty(window, "createWire", {
    get: () => (page) => ((window.receive = page.received), { connect() {}, hangUp() {}, send() {} }),
    set() {},
});"""
SHOW = """async (page) => {
    receive({ type: "page", scene: "", mode: "", blocks: [] });
    receive({ type: "lease", now: 0, until: 1e5 });
    receive({ type: "clock", seconds: 100, reading: 4 });
    receive(page);
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
}"""
FAULTS = """() => {
    const faults = new Set();
    const shown = (node) => node.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    const fault = (what, node) => faults.add(`${what}: ${node.closest("[data-name]").dataset.name}`);
    const beyond = (inner, outer, [from, to]) => inner[from] < outer[from] - 2 || inner[to] > outer[to] + 2;
    const MAY_BE_ABRIDGED = ".who h1, .last, .split[data-scene=drawing] .names";
    const SHORT_WORD = /(?<=^| )\\p{L}{2,12}(?=$| )/gu;
    const [ACROSS, DOWN] = [["left", "right"], ["top", "bottom"]];
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

    // Whatever can be scrolled to is not cut, but its scroller must then be in sight.
    function follow(node, box) {
        let [across, down] = [box, box];
        for (let parent = node; parent !== document.body; parent = parent.parentElement) {
            const style = getComputedStyle(parent), edge = parent.getBoundingClientRect();
            if (["contents", "inline"].includes(style.display)) continue;
            const holds = parent.matches("button, summary, li, .card, .note, .paper, .alarm, #head, #foot");
            const abridged = style.textOverflow === "ellipsis" && parent.closest(MAY_BE_ABRIDGED);
            if (abridged) [across, down] = [edge, edge];
            if (style.overflowX === "auto") across = edge;
            if (style.overflowY === "auto") down = edge;
            if ((holds || style.overflowX === "hidden") && beyond(across, edge, ACROSS)) return fault("too wide", node);
            if ((holds || style.overflowY === "hidden") && beyond(down, edge, DOWN)) return fault("too tall", node);
            if (parent.matches(".menu") || style.position === "fixed") break;
        }
        if (beyond(across, screen, ACROSS) || beyond(down, screen, DOWN)) fault("off the screen", node);
    }

    function look(root) {
        const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = document.createRange();
        while (texts.nextNode()) {
            const node = texts.currentNode.parentElement;
            range.selectNodeContents(texts.currentNode);
            const { left, top, right, bottom } = range.getBoundingClientRect();
            const leading = parseFloat(getComputedStyle(node).fontSize) / 4; // A font's box is taller than its letters.
            if (!shown(node) || right === left) continue;
            follow(node, { left, right, top: top + leading, bottom: bottom - leading });
            for (const word of texts.currentNode.data.matchAll(SHORT_WORD)) {
                range.setStart(texts.currentNode, word.index);
                range.setEnd(texts.currentNode, word.index + word[0].length);
                if (new Set([...range.getClientRects()].map((part) => part.top)).size > 1) fault("a broken word", node);
            }
        }
        for (const node of [...root.querySelectorAll("button, summary, canvas, input")].filter(shown)) {
            follow(node, node.getBoundingClientRect());
        }
    }

    const blocks = [...document.querySelectorAll("[data-name]")];
    // What the turn hangs on is in sight without scrolling.
    const vital = "[data-scene=prepare] .conditions li:last-child, .heading .points, [data-name=guessers] button";
    for (const node of [...document.querySelectorAll(vital)].filter((one) => shown(one) && !one.closest(".crowd"))) {
        const { left, right, top, bottom } = node.getBoundingClientRect();
        const inSight = (y) => node.contains(document.elementFromPoint((left + right) / 2, y));
        if (!inSight(top + 3) || !inSight(bottom - 3)) fault("out of sight", node);
    }
    const sheet = document.querySelector("canvas")?.getBoundingClientRect();
    if (sheet && sheet.width < 240) faults.add("a small sheet");
    const edges = (selector) => document.querySelector(selector)?.getBoundingClientRect();
    const [notice, word] = [edges("[data-name=notice]"), edges("[data-name=slip] .wording p")];
    if (word?.width && notice?.bottom > word.top + 6 && notice.right > word.left) faults.add("the word is covered");
    blocks.forEach(look);
    for (const fold of document.querySelectorAll("details:not([open])")) {
        fold.open = true;
        look(fold);
        fold.open = false;
    }
    return [...faults];
}"""


class Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        name = {"/": "phone/index.html", "/picture.png": "icons/hat.svg"}.get(path.partition("?")[0], path)
        return str(resource(*name.strip("/").split("/")))

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def phone(chromium, look, size, text_scale):
    with serving() as url, chromium.browser.new_context(viewport=size, is_mobile=True, has_touch=True) as context:
        page = context.new_page()
        page.add_init_script(WIRE)
        page.goto(url)
        page.evaluate("(look) => receive({ ...look, motion: false })", look)
        page.evaluate(
            "(scale) => document.documentElement.style.fontSize = "
            "parseFloat(getComputedStyle(document.documentElement).fontSize) * scale + 'px'",
            text_scale,
        )
        yield page


@pytest.mark.parametrize("language", SCREENS)
def test_nothing_spills_or_is_cut(party, chromium, language):
    def walk():
        faults = {}
        for size, text_scale in SCREENS[language]:
            with phone(chromium, look, size, text_scale) as page:
                for number, content in enumerate(pages):
                    page.evaluate(SHOW, content)
                    for fault in page.evaluate(FAULTS):
                        faults.setdefault((size["width"], text_scale, content["scene"], fault), number)
        return faults

    set_language(language)
    look, pages = tour(party)
    kinds = {block["kind"] for content in pages for block in content["blocks"]}
    assert kinds == {block.__name__.lower() for block in get_args(Block)}
    assert chromium.thread.submit(walk).result() == {}
