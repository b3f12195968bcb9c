"""A real Chromium at phone size. It is driven from a thread, while the app keeps the main one."""

import asyncio
import os
import shutil
from itertools import pairwise

import pytest
from playwright.sync_api import sync_playwright

from tests.phones.sockets import until

UPRIGHT = {"width": 390, "height": 664}  # What a browser's own bars leave of a common phone.
SIDEWAYS = {"width": 750, "height": 342}


def chromium_path():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    return path


class Room:
    def __init__(self, loop, browser, url):
        self._loop, self._browser, self.url = loop, browser, url
        self.errors = []
        self.requests = []

    def call(self, function, *arguments):
        """Run it in the app's thread."""

        async def run():
            return function(*arguments)

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result()

    def until(self, condition):
        asyncio.run_coroutine_threadsafe(until(condition), self._loop).result()

    def phone(self):
        context = self._browser.new_context(viewport=UPRIGHT, device_scale_factor=2, is_mobile=True, has_touch=True)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(self.url)
        return page


async def in_chromium(path, url, script):
    loop = asyncio.get_running_loop()

    def run():
        with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as browser:
            script(Room(loop, browser, url))

    await asyncio.to_thread(run)


def swipe(page, *corners, lift=True):
    """Draw with a finger through these points of the sheet."""
    box, touch = page.locator("canvas").bounding_box(), page.context.new_cdp_session(page)

    def send(kind, x, y):
        point = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})

    def release():
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    send("touchStart", *corners[0])
    for (x0, y0), (x1, y1) in pairwise(corners):
        for step in range(1, 5):
            send("touchMove", x0 + (x1 - x0) * step / 4, y0 + (y1 - y0) * step / 4)
    return release() if lift else release
