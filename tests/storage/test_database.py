import os
import random
import runpy
import shutil
import sqlite3
import sys
import threading
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from shlyapa_qt import RecordError
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage import damage, flusher, schema
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.games import Games
from shlyapa_qt.storage.preferences import Preferences
from shlyapa_qt.storage.word_store import WordStore
from tests.engine.small_games import record
from tests.storage.disks import VERSIONS, Disk


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Аня #1 %20" / "library.sqlite3"


def put(database, value):
    Preferences(database).put("name", value)
    database.commit()


def stored(path):
    with closing(Database(path)) as database:
        return Preferences(database).get("name")


def test_reading_creates_nothing(path):
    assert stored(path) is None and not path.parent.exists()


@pytest.mark.parametrize("journal", ["DELETE", "WAL", "WAL left by a crash"])
def test_a_newer_file_is_refused_and_left_byte_for_byte(path, tmp_path, journal):
    with closing(sqlite3.connect(tmp_path / path.name)) as newer:
        newer.execute(f"PRAGMA journal_mode = {journal.split()[0]}")
        schema.migrate(newer)
        newer.execute(f"PRAGMA user_version = {schema.latest_version() + 1}")
        if "crash" not in journal:
            newer.close()
        path.parent.mkdir()
        copies = [path.with_name(file.name) for file in tmp_path.glob("library*") if not file.name.endswith("-shm")]
        for copy in copies:
            shutil.copy(tmp_path / copy.name, copy)
    before = [copy.read_bytes() for copy in copies]
    with closing(Database(path)) as database:
        games = Games(database)
        for id_ in "ab":
            games.add(id_, Game(record("win")))
            database.commit()
        assert "newer version" in database.warning
        assert [game.id for game in games.newest_first()] == ["b", "a"]
    assert [copy.read_bytes() for copy in copies] == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"no database" * 99,
        lambda data: data[:5000],
        lambda data: b"",
        lambda data: data[:4096] + bytes(len(data) - 4096),
        lambda data: data.replace(b"TABLE settings", b"TABLE s\xff\xfftings"),
        lambda data: data.replace(b'"old"', b'"\xff\xffd"'),
    ],
)
def test_a_damaged_file_is_set_aside_whole_and_a_new_one_begun(path, spoil):
    with closing(Database(path)) as database:
        put(database, "old")
    damaged = spoil(path.read_bytes())
    path.write_bytes(damaged)
    with closing(Database(path)) as database:
        put(database, "new")
    assert (database.set_aside.read_bytes(), database.warning, stored(path)) == (damaged, "", "new")
    assert database.set_aside.name in database.damage_report


def test_the_log_of_an_emptied_file_is_set_aside_with_it(path):
    path.parent.mkdir()
    path.touch()
    path.with_name(f"{path.name}-wal").write_bytes(b"the last moves")
    with closing(Database(path)) as database:
        Preferences(database)
    assert database.set_aside.with_name(f"{database.set_aside.name}-wal").read_bytes() == b"the last moves"


@pytest.mark.parametrize("trouble", ["full", "read-only"])
def test_a_first_run_on_a_failing_disk_leaves_nothing_that_looks_damaged(path, monkeypatch, trouble):
    Disk(monkeypatch).become(trouble)
    with closing(Database(path)) as database:
        put(database, 1)
    assert database.warning and database.set_aside is None and not list(path.parent.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file go.")
@pytest.mark.parametrize("fate", [damage.set_aside, Path.unlink, lambda path: os.truncate(path, 0)])
def test_a_file_that_goes_while_it_is_open_is_replaced_with_the_game_in_play(path, fate):
    with closing(Database(path)) as database:
        games, game = Games(database), Game(record("win"))
        games.add("game", game)
        database.commit()
        fate(path)
        game.play({"do": "reveal"})
        games.add_last_move("game", game)
        database.commit()
        with closing(Database(path)) as later:
            assert Games(later).load("game").record() == game.record()


def test_a_checkpoint_flushes_the_cache_of_a_macs_drive(path):
    with closing(Database(path)) as database:
        put(database, 1)
        assert database.read("PRAGMA checkpoint_fullfsync") == [(1,)]


def test_a_fault_of_ours_does_not_condemn_the_file(path):
    with closing(Database(path)) as database:
        put(database, "old")
        database.write("REPLACE INTO settings VALUES (?, ?)", "one value too few")
        database.commit()
        assert database.warning and database.set_aside is None
    assert stored(path) == "old"


def test_writes_wait_in_order_for_another_programs_lock(path):
    with closing(Database(path)) as database:
        put(database, 1)
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN IMMEDIATE")
            put(database, 2)
            put(database, 3)
            assert database.behind and database.warning
    assert (stored(path), database.set_aside, database.warning) == (3, None, "")


def test_random_damage_never_raises_or_deletes(tmp_path):
    sound, outcomes = (VERSIONS / "1.sqlite3").read_bytes(), Counter()
    used = [place for place, byte in enumerate(sound) if byte]
    for seed in range(150):
        rng, data, path = random.Random(seed), bytearray(sound), tmp_path / f"{seed}.sqlite3"
        for place in rng.sample(used, rng.choice([1, 3, 20])):
            data[place] = rng.randrange(256)
        path.write_bytes(data)
        with closing(Database(path)) as database:
            games, word_store = Games(database), WordStore(database)
            for saved in games.newest_first():
                with suppress(RecordError):
                    games.load(saved.id)
            assert all(isinstance(pack.entries, dict) for pack in word_store.own_packs.values())
            word_store.mark_seen("маяк")
            word_store.set_banned("зонт", True)
            games.add("new", Game(record("win")))
            put(database, seed)
        assert stored(path) == seed or "newer" in database.warning, seed
        outcomes[database.set_aside is not None and database.set_aside.exists()] += 1
    assert min(outcomes[True], outcomes[False]) > 20


def test_a_commit_does_not_wait_for_the_disk_but_is_flushed(path, monkeypatch):
    flushed, disk_answers = [], threading.Event()

    def slow_fsync(file):
        disk_answers.wait(30)
        flushed.append(os.path.samestat(os.fstat(file), path.with_name(f"{path.name}-wal").stat()))

    monkeypatch.setattr(os, "fsync", slow_fsync)
    with closing(Database(path)) as database:
        put(database, "Anna")
        assert not database.behind and not flushed
        disk_answers.set()
    assert flushed == [True]


@pytest.mark.parametrize(("platform", "calls"), [("darwin", ["fsync", "F_FULLFSYNC"]), ("linux", ["fsync"])])
def test_on_a_mac_the_flushing_thread_empties_the_drives_cache_too(path, monkeypatch, platform, calls):
    made = []

    def note(file, call="fsync"):
        is_the_log = os.path.samestat(os.fstat(file), path.with_name(f"{path.name}-wal").stat())
        made.append((call, is_the_log, threading.current_thread().name))

    monkeypatch.setattr(os, "fsync", note)
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=note, F_FULLFSYNC="F_FULLFSYNC"))
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(sys, "platform", platform)
        monkeypatch.setattr(flusher, "_flush", runpy.run_path(flusher.__file__)["_flush"])
    with closing(Database(path)) as database:
        put(database, "Anna")
    assert made == [(call, True, "flusher") for call in calls]
