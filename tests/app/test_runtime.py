"""Unexpected errors and signals, on the app's own event loop."""

import asyncio
import signal
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from shlyapa_qt.app.runtime import Runtime
from shlyapa_qt.phones.server import PhoneServer
from shlyapa_qt.storage import spares
from shlyapa_qt.storage.error_log import MOST_BYTES, log_error, log_path
from shlyapa_qt.storage.folders import data_folder
from shlyapa_qt.ui.controls import game_keys
from shlyapa_qt.ui.explainer.word_slip import WordSlip
from tests.phones.running import run_with_phones
from tests.phones.sockets import until
from tests.processes import saved_moves
from tests.storage.disks import Disk
from tests.ui.room import NO_MODIFIER, WORDS, Key, Room, record

SECRET = WORDS[1]


def fail(*_):
    try:
        raise KeyError(SECRET)
    except KeyError as error:
        raise ValueError(SECRET) from error


def in_a_slot(room, monkeypatch):
    QTimer.singleShot(0, fail)


def in_a_key_press(room, monkeypatch):
    monkeypatch.setattr(game_keys, "press", fail)
    QApplication.postEvent(room.window, QKeyEvent(QEvent.Type.KeyPress, Key.Key_Minus, NO_MODIFIER))


def in_every_paint(room, monkeypatch):
    monkeypatch.setattr(WordSlip, "paint", fail)
    room.window.update()


def in_a_task(room, monkeypatch):
    async def task():
        fail()

    asyncio.ensure_future(task())  # noqa: RUF006


def in_a_thread(room, monkeypatch):
    threading.Thread(target=fail).start()


def in_the_phone_server(room, monkeypatch):
    monkeypatch.setattr(PhoneServer, "follow", fail)
    room.app.phones.switch(True)


def run(room, scenario):
    runtime = Runtime(room.app, ("127.0.0.1", 0))

    async def play():
        try:
            await scenario()
        finally:
            for _ in range(2):  # An impatient host.
                room.app.quit_asked.emit()
                await asyncio.sleep(0)

    task = asyncio.get_event_loop().create_task(play())
    try:
        assert runtime.run() == 0
    finally:
        asyncio.set_event_loop(None)
        room.close()
    task.result()


@pytest.mark.parametrize(
    "fault", [in_a_slot, in_a_key_press, in_every_paint, in_a_task, in_a_thread, in_the_phone_server]
)
def test_an_unexpected_error_pauses_is_told_and_is_logged_without_the_word(qapp, monkeypatch, capfd, fault):
    room = Room()
    room.open(record(("explain", 3), moves=[{"do": "reveal"}, {"do": "start"}, {"do": "guess"}]))
    room.space()

    async def scenario():
        assert room.session.explainer.word.text == SECRET
        fault(room, monkeypatch)
        await until(lambda: room.overlay.top)
        assert room.overlay.top.title() == "Something went wrong" and str(log_path()) in room.texts()
        assert room.broadcast.status.paused == "error"
        room.overlay.top.dismiss()
        room.session.resume()
        await asyncio.sleep(0.1)
        assert room.overlay.top is None and room.session.attempt("guess")

    run(room, scenario)
    log = log_path().read_text(encoding="utf-8")
    assert log.count("builtins.ValueError") == 1 and "in fail" in log
    assert SECRET not in log + "".join(capfd.readouterr())
    assert saved_moves()[-2:] == ["guess", "guess"]


def end_with_unsaved_moves(monkeypatch, temporary, ending=lambda room: signal.raise_signal(signal.SIGTERM)):
    """Returns the exit status, with the disk well again."""
    monkeypatch.setattr(spares, "folders", lambda: [temporary / "missing", temporary])
    disk = Disk(monkeypatch)
    with closing(Room()) as room:
        room.open(record())
        disk.become("read-only")
        room.session.play("reveal")
        try:
            return Runtime(room.app).run(lambda: QTimer.singleShot(0, lambda: ending(room)))
        finally:
            asyncio.set_event_loop(None)
            disk.become(None)


def test_a_signal_leaves_unsaved_moves_on_another_disk_and_the_next_start_takes_them_in(
    qapp, monkeypatch, capsys, tmp_path
):
    assert end_with_unsaved_moves(monkeypatch, tmp_path) == 0
    [spare] = tmp_path.glob("*.json")
    assert str(spare) in capsys.readouterr().err and saved_moves() == []
    with closing(Room()) as room:
        room.click("Continue")
        assert room.moves == saved_moves() == ["reveal"]
    assert not spare.exists() and [file.name for file in data_folder().iterdir()] == ["library.sqlite3"]


def test_moves_that_no_disk_takes_are_reported_then_and_at_the_next_start(qapp, monkeypatch, capsys, tmp_path):
    assert end_with_unsaved_moves(monkeypatch, tmp_path / "missing") == 2
    assert "last moves of the game are lost" in capsys.readouterr().err
    for told in (True, False):
        with closing(Room()) as room:
            room.click("Continue")
            assert room.dialog == ("The last moves were not saved" if told else None)
            if told:
                room.click("OK")


def test_a_host_who_quits_anyway_leaves_no_record_behind(qapp, monkeypatch, capsys, tmp_path):
    assert end_with_unsaved_moves(monkeypatch, tmp_path, lambda room: room.app.quit_asked.emit()) == 0
    assert not list(tmp_path.glob("*.json")) and not capsys.readouterr().err


def test_the_log_does_not_grow_for_ever():
    log_path().parent.mkdir()
    log_path().write_bytes(b"x" * (MOST_BYTES + 1))
    log_error(ValueError())
    assert log_path().stat().st_size < 200 and log_path().with_suffix(".old.log").exists()


def test_a_log_that_cannot_be_written_goes_to_the_console(capsys):
    log_path().mkdir(parents=True)
    log_error(ValueError(SECRET))
    assert capsys.readouterr().err.endswith("builtins.ValueError\n\n")


def test_garbage_is_collected_on_the_windows_thread_only(qapp):
    freed_on = []

    class Knot:
        def __del__(self):
            freed_on.append(threading.current_thread())

    def make_garbage():
        knot = Knot()
        knot.itself = knot
        del knot
        return [[] for _ in range(50_000)]

    async def scenario(app):
        kept = await asyncio.to_thread(make_garbage)
        await until(lambda: kept and freed_on)

    run_with_phones(scenario)
    assert freed_on == [threading.main_thread()]
