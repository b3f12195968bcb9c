"""Tells what has come through the host's tunnel or proxy from what has come over the Wi-Fi."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from aiohttp import web

from shlyapa_qt.model.arrangement import Arrangement

_PROXIES_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")


class Outside:
    def __init__(self, arrangement: Arrangement) -> None:
        self._arrangement = arrangement

    def path_of(self, request: web.BaseRequest) -> str:
        """Without the first slash, or the public address's own path, which a proxy may or may not take off."""
        folder = urlsplit(self._arrangement.public_url).path or "/"
        return request.path.removeprefix(folder if request.path.startswith(folder) else "/")

    def is_own_origin(self, request: web.BaseRequest) -> bool:
        """Whether one of the app's own pages has made the request. A proxy may have changed its Host."""
        return request.headers.get("Origin") == f"http://{request.host}" or self.has_sent(request)

    def has_sent(self, request: web.BaseRequest) -> bool:
        """It is certain only of a page's link, which names its Origin."""
        public = urlsplit(self._arrangement.public_url)
        return bool(public.netloc) and request.headers.get("Origin") == f"https://{public.netloc}"

    def may_have_sent(self, request: web.BaseRequest) -> bool:
        """A plain proxy leaves no trace but that it runs on this machine, as no TV does."""
        if self.has_sent(request) or any(header in request.headers for header in _PROXIES_HEADERS):
            return True
        own_end = request.get_extra_info("sockname") or [None]
        from_this_machine = request.remote in (own_end[0], "127.0.0.1", "::1")
        return not _is_numeric(request.host) or (bool(self._arrangement.public_url) and from_this_machine)


def _is_numeric(host: str) -> bool:
    """A name may be anybody's, and lead here from anywhere."""
    try:
        ip_address(urlsplit(f"//{host}").hostname or "")
    except ValueError:
        return False
    return True
