"""Windows: the display configuration calls of user32. The structures and constants are those of wingdi.h."""

import ctypes
import logging
from ctypes import Structure, byref, c_int32, c_uint32, c_uint64, c_void_p
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from PySide6.QtGui import QScreen, QWindow

from shlyapa_qt.displays.base import ArrangedDisplays, DisplayError

_log = logging.getLogger(__name__)

_QDC_ONLY_ACTIVE_PATHS = 0x2
_SDC_TOPOLOGY_CLONE = 0x2
_SDC_TOPOLOGY_EXTEND = 0x4
_SDC_USE_SUPPLIED_DISPLAY_CONFIG = 0x20
_SDC_APPLY = 0x80
_SDC_SAVE_TO_DATABASE = 0x200
_SDC_ALLOW_CHANGES = 0x400
_MODE_INFO_TYPE_SOURCE = 1
_ERROR_INSUFFICIENT_BUFFER = 122
_PANEL_TECHNOLOGIES = {6, 11, 13, 0x8000_0000}  # LVDS, DISPLAYPORT_EMBEDDED, UDI_EMBEDDED, INTERNAL
_ATTEMPTS = 3
_WDA_EXCLUDEFROMCAPTURE = 0x11  # Before Windows 10 2004 the window is captured black instead.


class _PathInfo(Structure):
    """DISPLAYCONFIG_PATH_INFO: leads from a source, which is a part of the desktop, to a monitor."""

    _fields_ = (
        ("source_adapter_and_id", c_uint32 * 3),
        ("source_mode_index", c_uint32),
        ("source_status", c_uint32),
        ("target_adapter_and_id", c_uint32 * 3),
        ("target_mode_index", c_uint32),
        ("output_technology", c_uint32),
        ("rest", c_uint32 * 8),
    )


class _ModeInfo(Structure):
    """DISPLAYCONFIG_MODE_INFO, with its union read as a source mode."""

    _fields_ = (
        ("info_type", c_uint32),
        ("id_and_adapter", c_uint32 * 3),
        ("width", c_uint32),
        ("height", c_uint32),
        ("pixel_format", c_uint32),
        ("x", c_int32),
        ("y", c_int32),
        ("rest", c_uint64 * 3),
    )


class _Monitor(NamedTuple):
    target: tuple[int, ...]
    built_in: bool
    origin: tuple[int, int]
    size: tuple[int, int]


@dataclass
class _Layout:
    monitors: list[_Monitor]
    paths: list[_PathInfo] = field(compare=False)
    modes: list[_ModeInfo] = field(compare=False)

    @property
    def laptop_origin(self) -> tuple[int, int]:
        """Without a panel, that of the primary screen."""
        return next((monitor.origin for monitor in self.monitors if monitor.built_in), (0, 0))


class WindowsDisplays(ArrangedDisplays[_Layout]):
    def __init__(self, user32: Any = None) -> None:
        self._user32 = user32 or ctypes.CDLL("user32")

    def is_built_in(self, screen: QScreen) -> bool:
        return self._ask(lambda layout: self._shows_panel(layout, screen))

    def keep_out_of_capture(self, window: QWindow) -> None:
        if not self._user32.SetWindowDisplayAffinity(c_void_p(window.winId()), _WDA_EXCLUDEFROMCAPTURE):
            _log.info("Windows would not keep a window out of capture.")

    def _shows_panel(self, layout: _Layout, screen: QScreen) -> bool:
        """Qt scales a screen's size, but leaves its corner in the system's pixels."""
        corner = screen.geometry().x(), screen.geometry().y()
        return any(monitor.built_in and monitor.origin == corner for monitor in layout.monitors)

    def _read(self) -> _Layout:
        path_count, mode_count = c_uint32(), c_uint32()
        for _ in range(_ATTEMPTS):  # A monitor may come between the two calls.
            _check(
                self._user32.GetDisplayConfigBufferSizes(_QDC_ONLY_ACTIVE_PATHS, byref(path_count), byref(mode_count))
            )
            paths, modes = (_PathInfo * path_count.value)(), (_ModeInfo * mode_count.value)()
            result = self._user32.QueryDisplayConfig(
                _QDC_ONLY_ACTIVE_PATHS, byref(path_count), paths, byref(mode_count), modes, None
            )
            if result != _ERROR_INSUFFICIENT_BUFFER:
                break
        _check(result)
        return _layout(paths[: path_count.value], modes[: mode_count.value])

    def _has_mirror(self, layout: _Layout) -> bool:
        """By place, not by source: clones on two graphics cards have a source each."""
        return sum(monitor.origin == layout.laptop_origin for monitor in layout.monitors) > 1

    def _spread(self, layout: _Layout) -> None:
        """As Win+P does. That brings back the last extended layout, in which the TV may have been primary."""
        self._set_topology(_SDC_TOPOLOGY_EXTEND)
        try:
            self._make_laptop_primary(self._read())
        except DisplayError as error:  # The game can be played all the same.
            _log.info("Could not make the laptop the primary screen: %s", error)

    def _arrange(self, layout: _Layout) -> None:
        if len({monitor.origin for monitor in layout.monitors}) == 1:
            self._set_topology(_SDC_TOPOLOGY_CLONE)
        else:  # Saved, because Windows has saved the extended layout as the one for these monitors.
            self._set_layout(layout, _SDC_SAVE_TO_DATABASE)

    def _make_laptop_primary(self, layout: _Layout) -> None:
        """The primary screen is the one at the origin."""
        x, y = layout.laptop_origin
        if x or y:
            for mode in layout.modes:
                if mode.info_type == _MODE_INFO_TYPE_SOURCE:
                    mode.x, mode.y = mode.x - x, mode.y - y
            self._set_layout(layout)

    def _set_topology(self, topology: int) -> None:
        _check(self._user32.SetDisplayConfig(0, None, 0, None, _SDC_APPLY | topology))

    def _set_layout(self, layout: _Layout, flags: int = 0) -> None:
        paths, modes = (_PathInfo * len(layout.paths))(*layout.paths), (_ModeInfo * len(layout.modes))(*layout.modes)
        flags |= _SDC_APPLY | _SDC_USE_SUPPLIED_DISPLAY_CONFIG | _SDC_ALLOW_CHANGES
        _check(self._user32.SetDisplayConfig(len(paths), paths, len(modes), modes, flags))


def _layout(paths: list[_PathInfo], modes: list[_ModeInfo]) -> _Layout:
    monitors = []
    for path in paths:
        if path.source_mode_index < len(modes):  # Otherwise it is DISPLAYCONFIG_PATH_MODE_IDX_INVALID.
            mode, built_in = modes[path.source_mode_index], path.output_technology in _PANEL_TECHNOLOGIES
            monitors.append(
                _Monitor(tuple(path.target_adapter_and_id), built_in, (mode.x, mode.y), (mode.width, mode.height))
            )
    return _Layout(sorted(monitors), paths, modes)


def _check(result: int) -> None:
    if result:
        raise DisplayError(f"Windows answered with error {result}.")
