"""The page, its files and its link, all behind the token."""

import hmac
from functools import partial
from html import escape
from string import Template

from aiohttp import web

from shlyapa_qt.i18n import language, tr
from shlyapa_qt.phones import poster
from shlyapa_qt.phones.hub import Hub
from shlyapa_qt.phones.link.entrance import WRONG_ADDRESS, Entrance
from shlyapa_qt.phones.link.outside import Outside
from shlyapa_qt.phones.peer import PhonePeer
from shlyapa_qt.phones.responses import HEADERS, file
from shlyapa_qt.resources import resource

MOST_PHONES = 48  # Connections: a full game, and room for those that a sleeping phone has left behind.

_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".mp4": "video/mp4",
}
# Older Safari does not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Site:
    def __init__(self, hub: Hub, outside: Outside) -> None:
        self.is_open = False
        self._hub = hub
        self._entrance = Entrance(MOST_PHONES, outside)
        self._files = {
            f"{folder}/{path.name}": path
            for folder in ("phone", "icons", "fonts")
            for path in resource(folder).iterdir()
            if path.suffix in _TYPES
        }

    def open(self) -> None:
        self._hub.open()
        self.is_open = True

    async def handle(self, request: web.BaseRequest, path: str) -> web.StreamResponse:
        token, slash, name = path.partition("/")
        if not (token and hmac.compare_digest(token.encode(errors="replace"), self._hub.seating.token.encode())):
            refusal = _wrong_address(403)
            refusal.headers.update(WRONG_ADDRESS)
            return refusal
        if not self.is_open:
            return _switched_off()
        if (response := await self._entrance.handle(request, name, partial(PhonePeer, self._hub))) is not None:
            return response
        if request.method != "GET":
            raise web.HTTPMethodNotAllowed(request.method, ["GET"])
        if not slash:
            raise web.HTTPFound(f"{token}/")
        if not name:
            return _front_page()
        if name == poster.ADDRESS and (png := self._hub.poster.png()):
            return web.Response(body=png, content_type="image/png", headers=HEADERS)
        if found := self._files.get(name):
            return file(request, found, _TYPES[found.suffix], lasting=not name.startswith("phone/"))
        return _wrong_address(404)

    async def close(self) -> None:
        self._hub.close()
        await self._entrance.close()
        self.is_open = False


def _front_page() -> web.Response:
    """Its advice cannot wait for the link or the scripts, since it is for when they fail."""
    return _html(
        "index.html",
        200,
        "style-src 'self'",
        connecting=tr("Connecting…"),
        stuck=tr("The game does not answer"),
        advice=tr(
            "Switch off any VPN or Private Relay and reload the page, or open it in another browser. "
            "If that does not help, play from another phone or from the laptop."
        ),
        too_old=tr("This browser is too old for the game. Update it, or play from another phone or from the laptop."),
    )


def _wrong_address(status: int) -> web.Response:
    return _html(
        "refusal.html",
        status,
        "style-src 'unsafe-inline'",  # Without the token it can fetch no file.
        heading=tr("This address does not lead to the game"),
        advice=tr("Scan the code on the big screen again. It is also on the laptop, under “Phones”."),
    )


def _switched_off() -> web.Response:
    """The server is up for a screen."""
    response = _html(
        "refusal.html",
        503,
        "style-src 'unsafe-inline'",
        heading=tr("The host has switched phones off"),
        advice=tr("Keep this page open: it comes back by itself, with your seat."),
    )
    response.headers["Refresh"] = "5"
    return response


def _html(name: str, status: int, styles: str, **texts: str) -> web.Response:
    template = Template(resource("phone", name).read_text(encoding="utf-8"))
    texts |= {"language": language(), "title": tr("Shlyapa")}
    page = template.substitute({key: escape(text) for key, text in texts.items()})
    headers = {**HEADERS, "Content-Security-Policy": f"{_POLICY}; {styles}"}
    return web.Response(text=page, content_type="text/html", status=status, headers=headers)
