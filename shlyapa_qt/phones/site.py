"""The page, its files and its link, all behind the token."""

import hmac
from contextlib import suppress
from functools import partial
from html import escape
from string import Template

from aiohttp import web

from shlyapa_qt.i18n import language, tr
from shlyapa_qt.phones import poster
from shlyapa_qt.phones.hub import Hub
from shlyapa_qt.phones.link.entrance import WRONG_ADDRESS, Entrance
from shlyapa_qt.phones.peer import PhonePeer
from shlyapa_qt.resources import resource

MOST_PHONES = 48  # Connections: a full game, and room for those that a sleeping phone has left behind.

_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".mp4": "video/mp4",
}
# With "no-referrer", a browser would send its beacon from the Origin "null".
_HEADERS = {"Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-cache"}
# Older Safari does not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Site:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._entrance = Entrance(partial(PhonePeer, hub), MOST_PHONES)
        self._files = {
            f"{folder}/{path.name}": path
            for folder in ("phone", "icons", "fonts")
            for path in resource(folder).iterdir()
            if path.suffix in _TYPES
        }

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        token, slash, name = request.path.removeprefix("/").partition("/")
        if not hmac.compare_digest(token.encode(errors="replace"), self._hub.seating.token.encode()):
            refusal = _wrong_address(403)
            refusal.headers.update(WRONG_ADDRESS)
            return refusal
        if (response := await self._entrance.handle(request, name)) is not None:
            return response
        if request.method != "GET":
            raise web.HTTPMethodNotAllowed(request.method, ["GET"])
        if not slash:
            raise web.HTTPFound(f"/{token}/")
        if not name:
            return _front_page()
        if name == poster.ADDRESS and (png := self._hub.poster.png()):
            return web.Response(body=png, content_type="image/png", headers=_HEADERS)
        if path := self._files.get(name):
            headers = {**_HEADERS, "Content-Type": _TYPES[path.suffix]}
            if not name.startswith("phone/"):
                headers["Cache-Control"] = "max-age=86400"
            return _file(request, path.read_bytes(), headers)
        return _wrong_address(404)

    async def close(self) -> None:
        await self._entrance.close()


def _file(request: web.BaseRequest, content: bytes, headers: dict[str, str]) -> web.Response:
    """Safari plays a video only from a server that answers for a part of it."""
    with suppress(ValueError):
        if "Range" in request.headers and (part := range(len(content))[request.http_range]):
            headers = {**headers, "Content-Range": f"bytes {part[0]}-{part[-1]}/{len(content)}"}
            return web.Response(body=content[part.start : part.stop], status=206, headers=headers)
    return web.Response(body=content, headers=headers)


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


def _html(name: str, status: int, styles: str, **texts: str) -> web.Response:
    template = Template(resource("phone", name).read_text(encoding="utf-8"))
    texts |= {"language": language(), "title": tr("Shlyapa")}
    page = template.substitute({key: escape(text) for key, text in texts.items()})
    headers = {**_HEADERS, "Content-Security-Policy": f"{_POLICY}; {styles}"}
    return web.Response(text=page, content_type="text/html", status=status, headers=headers)
