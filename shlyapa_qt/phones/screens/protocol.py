"""All that passes between the app and a screen's page, as JSON with a "type".

From the page:
    hello    device, visit   who it is, and which opening of the page this is
    size     width, height   in its own pixels
    drawn                    the last frame is up, and the next may come
    sound    can             whether it would be heard now
    ping

To the page:
    texts    ...             what it says by itself
    notice   heading, advice, digits
    admitted address         its own, relative to the present one
    frame    width, height, tiles, format, running; a picture of the tiles follows, if there are any
    sound    name, gain
    pong
"""

import json
import math
import re
from typing import Any, NamedTuple, Protocol

from shlyapa_qt.i18n import tr

DISMISSED = 4000  # The page does not come back by itself.
MOST_PIXELS = 1920 * 1080
LEAST_PIXELS = 640 * 360
NARROWEST, WIDEST = 4 / 3, 2.5

_NAME = re.compile(r"[0-9a-f]{16,64}")


class Channel(Protocol):
    def send(self, message: dict[str, Any] | bytes) -> None: ...

    def close(self, code: int = ...) -> None: ...


class Hello(NamedTuple):
    device: str
    visit: str


class Size(NamedTuple):
    width: int
    height: int


class Drawn(NamedTuple):
    pass


class CanSound(NamedTuple):
    can: bool


class Ping(NamedTuple):
    pass


Message = Hello | Size | Drawn | CanSound | Ping


def read(text: str) -> Message | None:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        return None
    match message:
        case {"type": "hello", "device": str(device), "visit": str(visit)}:
            return Hello(device, visit) if _NAME.fullmatch(device) and _NAME.fullmatch(visit) else None
        case {"type": "size", "width": int(width), "height": int(height)}:
            return picture_size(width, height) if 0 < width < 2**16 and 0 < height < 2**16 else None
        case {"type": "drawn"}:
            return Drawn()
        case {"type": "sound", "can": bool(can)}:
            return CanSound(can)
        case {"type": "ping"}:
            return Ping()
    return None


def picture_size(width: int, height: int) -> Size:
    """The page's own, as far as the stage can take that shape and it is worth sending."""
    width, height = min(width, math.ceil(height * WIDEST)), min(height, math.ceil(width / NARROWEST))
    pixels = width * height
    scale = math.sqrt(max(LEAST_PIXELS, min(pixels, MOST_PIXELS)) / pixels)
    return Size(round(width * scale), round(height * scale))


def texts() -> dict[str, str]:
    return {
        "type": "texts",
        "lost": tr("No link to the laptop"),
        "patience": tr("Leave this page open: it comes back by itself. If it does not, check the Wi-Fi."),
        "press": tr("Press OK or tap for sound and full screen"),
    }


def how_to_add() -> str:
    return tr("On the laptop press “Connect a TV” (or “Screens”), then “Add a screen”.")


def notice(heading: str, advice: str, digits: str = "") -> dict[str, str]:
    return {"type": "notice", "heading": heading, "advice": advice, "digits": digits}


def dismiss(channel: Channel, heading: str, advice: str) -> None:
    channel.send(notice(heading, advice))
    channel.close(DISMISSED)
