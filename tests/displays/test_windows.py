"""Against a fake of user32 that is called through C, and reads and writes bytes at the offsets of wingdi.h."""

import ctypes
import struct
import sys
from ctypes import CFUNCTYPE, POINTER, c_int32, c_uint32, c_void_p
from unittest.mock import Mock

import pytest

from shlyapa_qt.displays import DisplayError
from shlyapa_qt.displays.windows import WindowsDisplays

# The source's id and mode; the target's id, mode and technology; the flags.
PATH = struct.Struct("<8xII4x8xIII28xI")
# The type, the id, and a source's size and place. A target has its timings there.
MODE = struct.Struct("<II8xII4xii28x")
PANEL, TV, MONITOR = 0x8000_0000, 5, 10  # Each is known by its technology: INTERNAL, HDMI, DISPLAYPORT_EXTERNAL.
CLONE, EXTEND, SUPPLIED, APPLY, SAVE, ALLOW_CHANGES = 0x2, 0x4, 0x20, 0x80, 0x200, 0x400
ACCESS_DENIED, INVALID_PARAMETER, INSUFFICIENT_BUFFER = 5, 87, 122
TIMINGS = (148_500_000, 0, 1, 60)
MIRROR = {TV: (0, 0), PANEL: (0, 0)}
SIDE_BY_SIDE = {TV: (1920, 0), PANEL: (0, 0)}


class User32:
    def __init__(self, places, last_extended=SIDE_BY_SIDE, *, one_card=True):
        self.places = self.saved = places
        self.last_extended, self.one_card = last_extended, one_card
        self.changes, self.refused, self.locked, self.arriving = 0, 0, False, None
        count = POINTER(c_uint32)
        self.GetDisplayConfigBufferSizes = CFUNCTYPE(c_int32, c_uint32, count, count)(self._sizes)
        self.QueryDisplayConfig = CFUNCTYPE(c_int32, c_uint32, count, c_void_p, count, c_void_p, c_void_p)(self._query)
        self.SetDisplayConfig = CFUNCTYPE(c_int32, c_uint32, c_void_p, c_uint32, c_void_p, c_uint32)(self._set)

    def _tables(self):
        paths, modes, sources = [], [], {}
        for target, place in self.places.items():
            modes.append(MODE.pack(2, target, *TIMINGS))
            target_mode, source = len(modes) - 1, place if self.one_card else target
            if source not in sources:
                sources[source] = len(modes)
                modes.append(MODE.pack(1, len(modes), 1920, 1080, *place))
            paths.append(PATH.pack(sources[source], sources[source], target, target_mode, target, 1))
        return paths, modes

    def _sizes(self, flags, path_count, mode_count):
        path_count[0], mode_count[0] = map(len, self._tables())
        self.places, self.arriving = self.arriving or self.places, None
        return ACCESS_DENIED if self.locked else 0

    def _query(self, flags, path_count, paths, mode_count, modes, topology):
        if flags != 2 or topology:
            return INVALID_PARAMETER
        for rows, count, address in zip(self._tables(), (path_count, mode_count), (paths, modes), strict=True):
            if count[0] < len(rows):
                return INSUFFICIENT_BUFFER
            count[0], table = len(rows), b"".join(rows)
            ctypes.memmove(address, table, len(table))
        return 0

    def _set(self, path_count, paths, mode_count, modes, flags):
        if flags & self.refused:
            return ACCESS_DENIED
        if flags in (APPLY | CLONE, APPLY | EXTEND) and not (path_count or paths or mode_count or modes):
            self.places = self.saved = self.last_extended if flags & EXTEND else dict.fromkeys(self.places, (0, 0))
        elif flags & ~(SAVE | ALLOW_CHANGES) == APPLY | SUPPLIED:
            modes = list(MODE.iter_unpack(ctypes.string_at(modes, mode_count * MODE.size)))
            paths = list(PATH.iter_unpack(ctypes.string_at(paths, path_count * PATH.size)))
            if any(modes[target_mode][2:] != TIMINGS or not active for _, _, _, target_mode, _, active in paths):
                return INVALID_PARAMETER
            self.places = {target: modes[source_mode][4:] for _, source_mode, target, *_ in paths}
            if flags & SAVE:
                self.saved = self.places
        else:
            return INVALID_PARAMETER
        self.changes += 1
        return 0


@pytest.mark.parametrize("panel", [PANEL, 6, 11, 13])
def test_the_panel_is_found_though_the_tv_is_primary(screen_at, panel):
    displays = WindowsDisplays(User32({TV: (0, 0), panel: (-1920, 40), MONITOR: (1920, 0)}))
    assert [displays.is_built_in(screen_at(*at)) for at in ((0, 0), (-1920, 40), (1920, 0))] == [False, True, False]


@pytest.mark.parametrize("one_card", [True, False])
@pytest.mark.parametrize(
    ("places", "mirrored"),
    [
        ({}, False),
        ({PANEL: (0, 0)}, False),
        (SIDE_BY_SIDE, False),
        (MIRROR, True),
        ({MONITOR: (0, 0), TV: (0, 0)}, True),
        ({MONITOR: (0, 0), TV: (0, 0), PANEL: (1920, 0)}, False),
        ({MONITOR: (0, 0), TV: (1920, 0), PANEL: (1920, 0)}, True),
    ],
)
def test_a_clone_of_the_laptop_is_seen(places, mirrored, one_card):
    assert WindowsDisplays(User32(places, one_card=one_card)).mirrored() == mirrored


def test_a_tv_plugged_in_between_the_two_calls_is_seen():
    user32 = User32({PANEL: (0, 0)})
    user32.arriving = MIRROR
    assert WindowsDisplays(user32).mirrored()


@pytest.mark.parametrize(
    ("before", "last_extended", "after"),
    [
        (MIRROR, SIDE_BY_SIDE, SIDE_BY_SIDE),
        (MIRROR, {TV: (0, 0), PANEL: (-1920, 40)}, {TV: (1920, -40), PANEL: (0, 0)}),
        (MIRROR | {MONITOR: (-1920, 0)}, *[SIDE_BY_SIDE | {MONITOR: (-1920, 0)}] * 2),
    ],
    ids=["plain", "the TV was primary", "three screens"],
)
def test_the_mirror_ends_and_comes_back(before, last_extended, after):
    user32 = User32(before, last_extended)
    displays = WindowsDisplays(user32)
    displays.extend()
    displays.extend()
    assert (user32.places, user32.saved, displays.mirrored()) == (after, last_extended, False)
    displays.restore()
    assert user32.places == user32.saved == before
    user32.places = after
    displays.restore()
    assert user32.places == after, "it is put back only once"


@pytest.mark.parametrize("since", [{PANEL: (0, 0)}, {TV: (-1920, 0), PANEL: (0, 0)}], ids=["unplugged", "moved"])
def test_what_the_host_did_since_is_left(since):
    user32 = User32(MIRROR)
    displays = WindowsDisplays(user32)
    displays.extend()
    user32.places = since
    displays.restore()
    assert (user32.places, user32.changes) == (since, 1)


def test_a_refusal_is_an_error_and_leaves_nothing_to_put_back():
    user32 = User32(MIRROR)
    displays, user32.refused = WindowsDisplays(user32), EXTEND
    with pytest.raises(DisplayError, match="error 5"):
        displays.extend()
    displays.restore()
    assert user32.changes == 0


def test_a_mirror_that_stays_is_an_error_and_the_rest_is_put_back():
    before = MIRROR | {MONITOR: (-1920, 0)}
    user32 = User32(before, MIRROR | {MONITOR: (1920, 0)})
    with pytest.raises(DisplayError, match="still there"):
        WindowsDisplays(user32).extend()
    assert user32.places == before


def test_a_tv_that_stays_primary_is_still_a_second_screen():
    user32 = User32(MIRROR, {TV: (0, 0), PANEL: (1920, 0)})
    displays, user32.refused = WindowsDisplays(user32), SUPPLIED
    displays.extend()
    assert not displays.mirrored()
    displays.restore()
    assert user32.places == MIRROR


def test_only_extending_minds_a_session_that_does_not_answer(screen_at):
    user32 = User32(MIRROR)
    displays = WindowsDisplays(user32)
    displays.extend()
    user32.places, user32.locked = MIRROR, True
    displays.restore()
    assert not (displays.mirrored() or displays.is_built_in(screen_at(0, 0)))
    with pytest.raises(DisplayError):
        displays.extend()


@pytest.mark.skipif(sys.platform != "win32", reason="Asks the real user32.")
def test_the_real_system_has_a_screen_at_the_origin():
    try:
        monitors = WindowsDisplays()._read().monitors
    except DisplayError as error:
        pytest.skip(f"This session has no desktop. {error}")
    assert any(monitor.origin == (0, 0) and min(monitor.size) >= 480 for monitor in monitors)


def test_a_window_is_kept_out_of_capture():
    user32, window = Mock(), Mock(winId=lambda: 2**40)
    WindowsDisplays(user32).keep_out_of_capture(window)
    handle, affinity = user32.SetWindowDisplayAffinity.call_args.args
    assert (handle.value, affinity) == (2**40, 0x11)
