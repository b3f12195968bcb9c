"""Starting and ending the real process, offscreen."""

import re
import signal
import socket
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock, call
from urllib.request import ProxyHandler, build_opener

import pytest

from shlyapa_qt.app.single_instance import AlreadyRunningError, SingleInstance
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.folders import data_folder, library_path
from shlyapa_qt.storage.games import Games
from shlyapa_qt.ui.setup import window as setup_window
from tests.processes import outcome, record_file, saved_game, saved_moves, start, until
from tests.ui.room import record

STARTED = [{"do": "reveal"}, {"do": "start"}]
NO_SOUND_LIBRARY = "import sys; sys.modules['PySide6.QtMultimedia'] = None"


@pytest.fixture
def launch():
    started = []

    def launch(*arguments, **options):
        started.append(start(*arguments, QT_QPA_PLATFORM="offscreen", **options))
        return started[-1]

    yield launch
    for app in started:
        with app:
            app.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")
@pytest.mark.parametrize(("number", "first"), [(signal.SIGINT, ""), (signal.SIGTERM, NO_SOUND_LIBRARY)])
def test_a_record_opens_paused_with_phones_on_and_a_signal_ends_it_cleanly(launch, tmp_path, number, first):
    path = record_file(tmp_path, record(moves=STARTED, time_used=12))
    app = launch("--phones", "127.0.0.1:0", path, "--one-screen", first=first)
    address = app.stdout.readline().strip()
    assert re.fullmatch(r"http://127\.0\.0\.1:[1-9]\d*/\S+/", address)
    with build_opener(ProxyHandler({})).open(address) as page:
        assert page.status == 200
    app.send_signal(number)
    assert outcome(app) == (0, "", "")
    assert saved_moves() == ["reveal", "start"] and saved_game().time_used == 12
    with closing(Database(library_path())) as database:
        assert len(Games(database).newest_first()) == 1
    assert sorted(file.name for file in data_folder().iterdir()) == ["library.sqlite3"]


def test_a_busy_port_is_refused_in_one_sentence(launch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = outcome(launch("--phones", f"127.0.0.1:{busy.getsockname()[1]}"))
    assert result == (2, "", "Phones cannot be switched on: another program is using this port.\n")


def test_a_second_launch_hands_its_record_to_the_first(launch, tmp_path):
    first = launch("--phones", "127.0.0.1:0")
    first.stdout.readline()
    status, _, errors = outcome(launch(record_file(tmp_path, record(moves=STARTED)).name, cwd=tmp_path))
    assert status == 0 and "already running" in errors
    until(lambda: saved_moves() == ["reveal", "start"])
    status, output, errors = outcome(launch("--phones", "127.0.0.1:0"))
    assert (status, output) == (2, "") and "already running" in errors and first.poll() is None


@pytest.mark.parametrize("lock", [b"", b"1\nshlyapa\nanother-computer\nits-id\nits-boot\n"], ids=["empty", "copied"])
def test_a_dead_lock_does_not_block(qapp, lock):
    data_folder().mkdir()
    (data_folder() / "running.lock").write_bytes(lock)
    with closing(SingleInstance(data_folder())) as instance:
        assert instance.claim_or_call(None)


@pytest.mark.parametrize("fate", ["deleted", "never written"])
def test_a_second_launch_calls_the_first_whatever_became_of_the_lock(launch, fate):
    if fate == "deleted" and sys.platform == "win32":
        pytest.skip("Windows does not let an open file go.")
    full_disk = "from shlyapa_qt.app.single_instance import SingleInstance as S; S._claim = lambda self: True"
    first = launch("--phones", "127.0.0.1:0", first=full_disk if fate == "never written" else "")
    first.stdout.readline()
    (data_folder() / "running.lock").unlink(missing_ok=True)
    status, _, errors = outcome(launch())
    assert status == 0 and "already running" in errors and first.poll() is None


def test_a_call_made_while_the_first_is_starting_is_answered_with_leave_to_come_forward(qapp, monkeypatch, tmp_path):
    windows, answered = Mock(), []

    def first_gets_ready(*_):
        until(lambda: qapp.processEvents() or first._server.hasPendingConnections())
        first.listen(lambda path: answered.append((path, windows.mock_calls[:])))
        return until(lambda: qapp.processEvents() or answered)

    monkeypatch.setattr("shlyapa_qt.app.single_instance.sys", Mock(platform="win32"))
    monkeypatch.setattr("shlyapa_qt.app.single_instance.ctypes", windows)
    monkeypatch.setattr("shlyapa_qt.app.single_instance.QLocalSocket.waitForReadyRead", first_gets_ready)
    with closing(SingleInstance(data_folder())) as first, closing(SingleInstance(data_folder())) as second:
        assert first.claim_or_call(None)
        assert not second.claim_or_call(tmp_path / "game.json")
    assert answered == [(tmp_path / "game.json", [call.windll.user32.AllowSetForegroundWindow(-1)])]


@pytest.mark.skipif(sys.platform == "win32", reason="A pipe has no mode.")
def test_only_this_user_may_call(qapp):
    with closing(SingleInstance(data_folder())) as instance:
        assert instance.claim_or_call(None)
        assert Path(instance._server.fullServerName()).stat().st_mode & 0o077 == 0


def test_a_live_lock_is_never_taken(qapp, monkeypatch):
    monkeypatch.setattr("shlyapa_qt.app.single_instance._PATIENCE_MS", 200)
    monkeypatch.setattr(SingleInstance, "_call", lambda self, record: False)
    with closing(SingleInstance(data_folder())) as first, closing(SingleInstance(data_folder())) as second:
        assert first.claim_or_call(None)
        with pytest.raises(AlreadyRunningError, match="does not answer"):
            second.claim_or_call(None)


def test_with_no_console_a_bad_record_is_refused_in_the_window(launch, tmp_path):
    windowed = """import sys
from shlyapa_qt.app.wiring import App
from PySide6.QtCore import QTimer
sys.stdout.reconfigure(encoding="utf-8")
sys.stdout = sys.stderr = None
App.tell = lambda app, *words: (print(*words, file=sys.__stdout__), QTimer.singleShot(300, app.quit))"""
    status, output, errors = outcome(launch(tmp_path / "gone.json", "--phones", "127.0.0.1:0", first=windowed))
    assert (status, errors) == (0, "") and output.startswith("The record cannot be opened The file “gone.json”")


def test_the_first_frame_waits_for_nothing_heavy_and_no_source_is_read(launch):
    report = """import linecache, os, sys
from shlyapa_qt.app import launch
launch.wait_for_first_frame = lambda _: (print(*sys.modules, *linecache.cache, flush=True), os._exit(0))"""
    loaded = set(outcome(launch(first=report))[1].split())
    heavy = {"asyncio", "aiohttp", "hashlib", "PySide6.QtMultimedia", "shlyapa_qt.words.importing"}
    game = {"shlyapa_qt.ui.stage.view", "shlyapa_qt.ui.explainer", "shlyapa_qt.ui.canvas.view"}
    assert setup_window.__name__ in loaded
    assert not loaded & {*heavy, *game, setup_window.__file__}


def test_no_meaning_is_read_before_the_first_frame(launch):
    report = """import os, sys
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
from shlyapa_qt.app import launch
launch.wait_for_first_frame = lambda _: (print(*opened, sep="\\n", flush=True), os._exit(0))"""
    opened = outcome(launch(first=report))[1].splitlines()
    assert opened and not [path for path in opened if path.endswith(".tsv")]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a screen.")
@pytest.mark.parametrize("variables", [{}, {"QT_QPA_PLATFORM": "nonesuch"}, {"QT_QPA_PLATFORM": "xcb"}])
def test_a_missing_screen_is_refused_in_one_sentence(variables):
    status, output, errors = outcome(start(**variables))
    assert (status, output) == (2, "") and re.fullmatch(r"[^\n]*screen[^\n]*\.\n", errors)


def test_tv_prints_an_address_that_a_restart_keeps_and_phones_stay_off(launch):
    def addresses(*options, lines=1):
        app = launch("--tv", "127.0.0.1:0", *options)
        printed = [app.stdout.readline().strip() for _ in range(lines)]
        app.terminate()
        assert outcome(app) == (0, "", "")
        return printed

    (first,) = addresses()
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/tv/[\w-]{16}/", first)
    phones, tv = addresses("--phones", "--public-url", "hat.example.com", lines=2)
    assert re.fullmatch(r"https://hat\.example\.com/[\w-]{16}/", phones) and phones[-17:] not in first
    assert tv == f"https://hat.example.com/tv/{first[-17:]}" and addresses() == [first]


def test_with_phones_and_tv_off_nothing_of_the_server_is_loaded(launch, tmp_path):
    report = """import atexit, sys
from PySide6.QtCore import QTimer
from shlyapa_qt.app.wiring import App
App.offer_to_continue = lambda app: QTimer.singleShot(300, app.quit)
atexit.register(lambda: print(*sys.modules))"""
    loaded = set(outcome(launch(first=report))[1].split())
    assert "shlyapa_qt.app.runtime" in loaded and not loaded & {"aiohttp", "segno", "shlyapa_qt.phones"}
