"""A screen's page and its link: at the short address, at the secret one, and at each screen's own."""

import secrets
import time
from functools import partial
from html import escape
from string import Template

from aiohttp import web

from shlyapa_qt.i18n import language, tr
from shlyapa_qt.model.browser_link import BrowserLink
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.phones.link.entrance import WRONG_ADDRESS, Entrance
from shlyapa_qt.phones.link.outside import Outside
from shlyapa_qt.phones.responses import HEADERS, file
from shlyapa_qt.phones.screens import protocol
from shlyapa_qt.phones.screens.door import Applicant, Door
from shlyapa_qt.phones.screens.house import House
from shlyapa_qt.phones.screens.viewer import Viewer
from shlyapa_qt.resources import resource

FOLDER = "tv"
SHORT_NAMES = ("", "socket", "poll")  # What the short address has at the server's root.
MOST_APPLICANTS = 8
MOST_VIEWERS = 16  # Connections: there is room for those that a sleeping TV has left behind.
# For each machine, at the short address.
MOST_KNOCKS, KNOCKING_SECONDS = 20, 10
_RETRY_SECONDS = 4
_SCRIPTS = ("picture", "sound", "comfort", "main")


class ScreenSite:
    def __init__(self, evening: Evening, link: BrowserLink, outside: Outside) -> None:
        self._link, self._outside = link, outside
        self._door = Door(link)
        self._house = House(evening, link, self._door)
        # Each has its own room, so that strangers cannot crowd out a screen that comes back.
        self._strangers, self._invited = Entrance(MOST_APPLICANTS, outside), Entrance(MOST_APPLICANTS, outside)
        self._viewers = Entrance(MOST_VIEWERS, outside)
        self._knocks: dict[str | None, int] = {}
        self._knocks_since = 0.0
        self._files = {f"sounds/{path.name}": (path, "audio/wav") for path in resource("sounds").iterdir()}
        self._files["awake.mp4"] = resource("phone", "awake.mp4"), "video/mp4"
        self.is_open = False

    @property
    def secret_path(self) -> str:
        return f"{FOLDER}/{self._door.token}/"

    def open(self) -> None:
        self._door.open()
        self.is_open = True

    async def close(self) -> None:
        self.is_open = False
        self._door.close()
        self._house.close()
        for entrance in (self._strangers, self._invited, self._viewers):
            await entrance.close()

    async def handle_short(self, request: web.BaseRequest, name: str) -> web.StreamResponse:
        if self._outside.may_have_sent(request):
            return _refusal(tr("This address does not lead to the game"), tr("Ask the host for a link."), retry=None)
        if not self._link.adding:
            advice = f"{protocol.how_to_add()} {tr('This page will go on by itself.')}"
            return _refusal(tr("The host is not adding a screen now"), advice, retry="./")
        if name in SHORT_NAMES:
            self._count_knock(request)
        link = await self._strangers.handle(request, name, partial(Applicant, self._door, False))
        return self._page(request, name) if link is None else link

    async def handle(self, request: web.BaseRequest, path: str) -> web.StreamResponse:
        """`path` is what follows the folder."""
        word, slash, name = path.partition("/")
        has_token = self._door.is_token(word)
        if not (has_token or self._door.knows(word)):
            heading = tr("This address is out of date")
            if self._outside.may_have_sent(request):
                return _refusal(heading, tr("Ask the host for a link."), retry=None)
            return _refusal(heading, protocol.how_to_add(), retry="/")
        if not self.is_open:
            raise web.HTTPServiceUnavailable
        if not slash:
            raise web.HTTPFound(f"{word}/")
        if has_token:
            link = await self._invited.handle(request, name, partial(Applicant, self._door, True))
        else:
            far = self._outside.has_sent(request)
            link = await self._viewers.handle(request, name, partial(Viewer, self._house, word, far))
        if link is not None:
            return link
        if request.method == "GET" and name in self._files:
            return file(request, *self._files[name], lasting=True)
        return self._page(request, name)

    def _count_knock(self, request: web.BaseRequest) -> None:
        if time.monotonic() - self._knocks_since > KNOCKING_SECONDS:
            self._knocks, self._knocks_since = {}, time.monotonic()
        self._knocks[request.remote] = self._knocks.get(request.remote, 0) + 1
        if self._knocks[request.remote] > MOST_KNOCKS:
            raise web.HTTPTooManyRequests(headers={"Refresh": str(KNOCKING_SECONDS)})

    def _page(self, request: web.BaseRequest, name: str) -> web.Response:
        """In one piece, with its scripts: it is all that a browser gets before it is let in."""
        if name:
            raise web.HTTPNotFound
        if request.method != "GET":
            raise web.HTTPMethodNotAllowed(request.method, ["GET"])
        scripts = [resource("phone", "wire.js"), *(resource("screen", f"{part}.js") for part in _SCRIPTS)]
        sounds = " ".join(path.stem for path in sorted(resource("sounds").iterdir()))
        nonce = secrets.token_urlsafe(12)
        code = "".join(path.read_text(encoding="utf-8") for path in scripts)
        tail = f'<script nonce="{nonce}" data-sounds="{sounds}">{code}</script>'
        return _html(200, tr("Connecting…"), protocol.texts()["patience"], tail=tail, scripts=f"'nonce-{nonce}'")


def _refusal(heading: str, advice: str, retry: str | None) -> web.Response:
    """With an address to `retry`, nobody has to type it on a remote again."""
    response = _html(403, heading, advice)
    response.headers.update(WRONG_ADDRESS)
    if retry:
        response.headers["Refresh"] = f"{_RETRY_SECONDS}; url={retry}"
    return response


def _html(status: int, heading: str, advice: str, tail: str = "", scripts: str = "'none'") -> web.Response:
    texts = {"language": language(), "title": tr("Shlyapa"), "heading": heading, "advice": advice}
    template = Template(resource("screen", "index.html").read_text(encoding="utf-8"))
    page = template.substitute({key: escape(text) for key, text in texts.items()}, tail=tail)
    policy = (
        f"default-src 'self'; script-src {scripts}; style-src 'unsafe-inline'; connect-src 'self' ws: wss:; "
        "img-src blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    headers = {**HEADERS, "Content-Security-Policy": policy}
    return web.Response(text=page, content_type="text/html", status=status, headers=headers)
