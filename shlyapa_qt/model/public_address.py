"""The address of the host's own tunnel or proxy, as they typed it and as a browser will write it."""

import re
from urllib.parse import urlsplit

from shlyapa_qt.i18n import tr

MOST_LETTERS = 200  # It goes into a QR code that is scanned from the sofa.
_HOST = re.compile(r"[a-z0-9_.-]+|[0-9a-f:]+")
_PATH = re.compile(r"(/[\w~-][\w.~-]*)*/?", re.ASCII)


class AddressError(Exception):
    """Its text tells the host what to put right."""


def public_url(typed: str) -> str:
    """It ends in a slash."""
    typed = typed.strip()
    if len(typed) > MOST_LETTERS:
        raise AddressError(tr("The public address is too long: {n} characters at most.", n=MOST_LETTERS))
    malformed = AddressError(tr("“{text}” is not an address such as https://hat.example.com.", text=typed))
    try:
        url = urlsplit(typed if "://" in typed else f"https://{typed}")
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise malformed from None
    if url.scheme != "https":
        raise AddressError(tr("The public address must begin with https://, or the words would travel in the open."))
    if not (_HOST.fullmatch(host) and _PATH.fullmatch(url.path)) or url.query or url.fragment or "@" in url.netloc:
        raise malformed
    host = f"[{host}]" if ":" in host else host
    return f"https://{host}{'' if port in (None, 443) else f':{port}'}{url.path.rstrip('/')}/"
