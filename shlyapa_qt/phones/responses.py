"""What the phones' site and the screens' have in common."""

from contextlib import suppress
from pathlib import Path

from aiohttp import web

# With "no-referrer", a browser would send its beacon from the Origin "null".
HEADERS = {"Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-cache"}


def file(request: web.BaseRequest, path: Path, content_type: str, *, lasting: bool) -> web.Response:
    """Safari plays a video only from a server that answers for a part of it."""
    content, headers = path.read_bytes(), {**HEADERS, "Content-Type": content_type}
    if lasting:
        headers["Cache-Control"] = "max-age=86400"
    with suppress(ValueError):
        if "Range" in request.headers and (part := range(len(content))[request.http_range]):
            headers["Content-Range"] = f"bytes {part[0]}-{part[-1]}/{len(content)}"
            return web.Response(body=content[part.start : part.stop], status=206, headers=headers)
    return web.Response(body=content, headers=headers)
