"""Whether there is a screen, and which of Qt's platform plugins would draw on it."""

import ctypes
import os
import sys
from pathlib import Path


def find_platform() -> str | None:
    chosen = [entry.partition(":")[0] for entry in os.environ.get("QT_QPA_PLATFORM", "").split(";") if entry]
    if sys.platform in ("win32", "darwin") and not chosen:
        return None if os.environ.get("SSH_CONNECTION") else "native"
    for name in chosen or ["wayland", "xcb"]:
        if name.startswith("wayland"):
            if _has_wayland():
                return "wayland"
        # Any other plugin, offscreen included, was asked for by someone who means it.
        elif name != "xcb" or _has_x11():
            return name
    return None


def _has_wayland() -> bool:
    display = os.environ.get("WAYLAND_DISPLAY")
    return bool(display and Path(os.environ.get("XDG_RUNTIME_DIR", ""), display).exists())


def _has_x11() -> bool:
    """DISPLAY often outlives its server, and Qt aborts on that, so knock first."""
    if not os.environ.get("DISPLAY"):
        return False
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # The check of the libraries comes next, and names this one.
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    xcb.xcb_disconnect(connection)
    return not failed
