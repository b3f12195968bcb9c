"""WebKitGTK's own browser on a private desktop, driven through WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path

from tests.processes import until
from tests.x11.desktop import Desktop, lacking

PROGRAMS = ("dbus-run-session", "WebKitWebDriver")


class WebKit:
    def __init__(self, folder):
        self._browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
        if not self._browser or not all(map(shutil.which, PROGRAMS)):
            lacking("Not installed: webkit2gtk-driver, or dbus-run-session")
        with ExitStack() as stack:
            self.thread = stack.enter_context(ThreadPoolExecutor(1))
            desktop = Desktop(folder)
            stack.callback(desktop.close)
            with socket.create_server(("127.0.0.1", 0)) as free:
                self._port = free.getsockname()[1]
            driver = subprocess.Popen(
                [*PROGRAMS, "--host=127.0.0.1", f"--port={self._port}"],
                env={"PATH": os.environ["PATH"], "DISPLAY": desktop.display, "HOME": folder, "LANG": "C.UTF-8"},
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            stack.enter_context(driver)
            stack.callback(os.killpg, driver.pid, signal.SIGTERM)
            until(self._listens)
            self.close = stack.pop_all().close

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0

    def ask(self, method, path, **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=120)
        try:
            connection.request(method, path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value

    def new_tab(self):
        options = {"webkitgtk:browserOptions": {"binary": str(self._browser), "args": ["--automation"]}}
        return WebKitTab(self, self.ask("POST", "/session", capabilities={"alwaysMatch": options})["sessionId"])


class WebKitTab:
    def __init__(self, webkit, session):
        self._webkit, self._path = webkit, f"/session/{session}"
        self._do("window/rect", x=0, y=0, width=450, height=800)

    def _do(self, command, **body):
        return self._webkit.ask("POST", f"{self._path}/{command}", **body)

    def close(self):
        self._webkit.ask("DELETE", self._path)

    def goto(self, url):
        self._do("url", url=url)

    def reload(self):
        self._do("refresh")

    def evaluate(self, function, argument=None):
        return self._do("execute/sync", script=f"return ({function})(arguments[0])", args=[argument])

    def type(self, selector, text):
        (element,) = self._do("element", using="css selector", value=selector).values()
        self._do(f"element/{element}/value", text=text)

    def drag(self, points):
        first, *rest = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points]
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self._do("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
