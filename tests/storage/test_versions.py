"""Libraries of every version. A sample with a release in its name was written by that release's own app."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.records.box import condition_ids
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage import schema
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.games import Games, SavedGame
from shlyapa_qt.storage.preferences import Preferences
from shlyapa_qt.storage.steps import STEPS, to_2
from shlyapa_qt.storage.word_store import WordStore
from tests.records.samples import sample
from tests.storage.disks import VERSIONS, dump

SAMPLES = sorted(file.stem for file in VERSIONS.glob("*.sqlite3"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "library.sqlite3"


def opened(name, path):
    return closing(Database(shutil.copyfile(VERSIONS / f"{name}.sqlite3", path)))


def version(path):
    with closing(sqlite3.connect(path)) as connection:
        return schema.version_of(connection)


def migrated(path, name, text):
    """What becomes of one stored value."""
    shutil.copyfile(VERSIONS / "1.sqlite3", path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("REPLACE INTO settings VALUES (?, ?)", (name, text))
    with closing(Database(path)) as database:
        [(text,)] = database.read("SELECT value FROM settings WHERE name = ?", name)
    assert database.set_aside is None and version(path) == len(STEPS)
    return text


@pytest.mark.parametrize("number", range(1, len(STEPS) + 1))
def test_every_version_is_read(number, path):
    with opened(number, path) as database:
        games, word_store, day = Games(database), WordStore(database), date(2025, 12, 31)
        assert games.newest_first() == [
            SavedGame("unfinished", day, [("Аня", 3), ("Борис", 2), ("Вера", 1)], [], 1),
            SavedGame("finished", day, [("Совы", 7), ("Ежи", 4)], ["Совы"], 5),
        ]
        assert games.load("finished").record() == Game(sample("1")).record()
        assert games.load("unfinished").record() == Game(sample("1-no-teams")).record()
        assert (list(word_store.seen), word_store.banned) == (["маяк", "еж"], {"совесть"})
        assert [(pack.title, list(pack.entries)) for pack in word_store.own_packs.values()] == [
            ("Дача", ["грабли", "мангал"])
        ]
        assert Preferences(database).get("plan")["players"] == ["Аня", "Борис", "Вера"]
    assert version(path) == len(STEPS)


def test_a_sample_of_the_current_version_has_the_current_tables(path):
    shutil.copyfile(VERSIONS / f"{len(STEPS)}.sqlite3", path)
    tables = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with closing(Database(None)) as new, closing(sqlite3.connect(path)) as kept:
        assert new.read(tables) == kept.execute(tables).fetchall()


@pytest.mark.parametrize("disk", ["sound", "read-only"])
@pytest.mark.parametrize(
    ("release", "off", "roles"),
    [
        ("0.1.0", {"opera", "verbs", "one-letter", "upside-down", *condition_ids(Mode.SHOW)}, {"laptop": "stage"}),
        ("0.2.0", {"cat", "robot"}, {"laptop": "private", "tv": "stage"}),
    ],
)
def test_what_a_release_stored_opens_whole(release, off, roles, disk, path, monkeypatch):
    with opened(f"1-by-{release}", path) as database:
        before = {name: json.loads(text) for name, text in dump(path)["settings"]}
        if disk == "read-only":
            monkeypatch.setattr(Database, "_look_at_the_file", lambda *_: path.joinpath("below a file").mkdir())
        preferences, games, word_store = Preferences(database), Games(database), WordStore(database)
        del before["settings"]["stage_screen"]
        assert preferences.get("house").items() >= {**before["house"], "conditions_off": sorted(off)}.items()
        assert preferences.get("settings").items() >= {**before["settings"], "screen_roles": roles}.items()
        assert "stage_screen" not in preferences.get("settings")
        [line] = games.newest_first()
        assert line.scores[:2] == [("Anna", 1), ("Gleb", 1)] and len(games.load(line.id).state.history) == 1
        assert (list(word_store.seen), word_store.banned) == (["lighthouse", "conscience"], {"совесть"})
        assert [pack.text for pack in word_store.own_packs.values()] == ["грабли\nмангал"]
    assert version(path) == (len(STEPS) if disk == "sound" else 1)


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("migrated_before", [False, True])
@pytest.mark.parametrize("page", [1, 4], ids=["the first page", "the index by time"])
def test_a_salvaged_library_is_migrated_like_a_sound_one(name, migrated_before, page, path, tmp_path):
    sound = tmp_path / "sound.sqlite3"
    with opened(name, sound) as database:
        Preferences(database)
    data = bytearray((sound if migrated_before else VERSIONS / f"{name}.sqlite3").read_bytes())
    data[(page - 1) * 4096 : page * 4096] = bytes(4096)
    path.write_bytes(data)
    with closing(Database(path)) as database:
        Games(database).newest_first()
    assert database.set_aside
    assert (dump(path), version(path)) == (dump(sound), len(STEPS))


@pytest.mark.parametrize("works", [True, False])
def test_later_steps_migrate_all_or_nothing(path, monkeypatch, works):
    def step(connection):
        connection.execute("ALTER TABLE games ADD note TEXT")
        connection.execute("SELECT 1" if works else "DROP TABLE missing")

    monkeypatch.setattr(schema, "STEPS", (*STEPS, step))
    with opened("1-by-0.1.0", path) as database:
        before = dump(path)
        Games(database).newest_first()
    if works:
        assert (version(path), [len(row) for row in dump(path)["games"]]) == (len(STEPS) + 1, [5])
    else:
        assert (version(path), dump(path)) == (1, before) and database.warning


@pytest.mark.parametrize(
    ("stored", "off"),
    [
        ("Like a robot whose battery is dying", ["robot"]),
        ("With the grace of a ballerina", ["ballerina"]),
        ("With your eyes shut", ["blind"]),
        ("With your hands behind your back", []),
        ("unknown", ["unknown"]),
    ],
)
def test_a_condition_stays_off_however_it_was_reworded(path, stored, off):
    assert json.loads(migrated(path, "house", json.dumps({"conditions_off": [stored]})))["conditions_off"] == off


@pytest.mark.parametrize("mode", MODES)
def test_former_conditions_lead_to_present_ones(mode):
    former = to_2._IDS[mode]
    assert len(set(former.values())) == 8
    assert set(former.values()) <= {*condition_ids(mode), None}


def test_a_role_that_was_chosen_later_wins_over_the_first_releases(path):
    stored = {"stage_screen": "laptop", "screen_roles": {"tv": "stage", "laptop": "private"}}
    roles = json.loads(migrated(path, "settings", json.dumps(stored)))["screen_roles"]
    assert list(roles.items()) == [("laptop", "private"), ("tv", "stage")]


@pytest.mark.parametrize("name", ["house", "settings"])
@pytest.mark.parametrize("text", ["{", "7", '{"conditions_off":[[]],"screen_roles":7}'])
def test_a_strange_value_is_left_as_it_is(path, name, text):
    assert migrated(path, name, text) == text
