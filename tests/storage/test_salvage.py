"""Really damaged libraries: what is carried over, and what the host is told."""

import json
import random
import shutil
from contextlib import closing
from typing import NamedTuple

import pytest

from shlyapa_qt import RecordError, cli
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage import damage
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.folders import library_path
from shlyapa_qt.storage.games import Games
from shlyapa_qt.storage.preferences import Preferences
from shlyapa_qt.storage.salvage.rebuilding import rebuild
from shlyapa_qt.storage.word_store import WordStore
from tests.records.samples import sample
from tests.storage.disks import Disk, dump

PAGE = 4096
GAMES = 20
EVERYTHING = "Everything in it has been carried over"
TOLD_AS = {
    "games": "the list of games",
    "strokes": "drawings",
    "packs": "your own packs",
    "settings": "settings and house rules",
    "seen": "the history of words",
    "banned": "banned words",
}


class Sound(NamedTuple):
    data: bytes
    rows: dict
    roots: dict

    @property
    def pages(self):
        return range(1, len(self.data) // PAGE + 1)

    def spoilt(self, *pages, filling=bytes):
        data = bytearray(self.data)
        for page in pages:
            data[(page - 1) * PAGE : page * PAGE] = filling(PAGE)
        return bytes(data)

    def page_with(self, text):
        return self.data.rindex(text.encode()) // PAGE + 1


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "library.sqlite3"
    with closing(Database(path)) as database:
        games, word_store = Games(database), WordStore(database)
        Preferences(database).put("house", {"relaxed": True})
        word_store.set_banned("совесть", True)
        word_store.save_pack("Дача", "ru", "грабли\nмангал")
        word_store.save_pack("Long", "en", "\n".join(f"word{number}" for number in range(1200)))
        for number in range(GAMES):
            games.add(f"game {number:02}", Game(sample("1")))
            for word in range(30):
                word_store.mark_seen(f"слово {number} {word}")
            database.commit()
        roots = dict(database.read("SELECT name, rootpage FROM sqlite_master"))
    return Sound(path.read_bytes(), dump(path), roots)


@pytest.fixture
def path():
    library_path().parent.mkdir()
    return library_path()


def salvaged(path, data):
    """The rows of the new library, and the report."""
    path.write_bytes(data)
    aside = rebuild(path)
    assert aside.read_bytes() == data
    return dump(path), damage.report(aside)


def moves_by_game(rows):
    moves = {id_: [] for id_, *_ in rows["games"]}
    for id_, _, move in sorted(rows["moves"]):
        moves[id_].append(move)
    return moves


def check(sound, rows, report):
    """Nothing is made up, and nothing is lost unsaid. Gives the number of whole games."""
    written, kept = moves_by_game(sound.rows), moves_by_game(rows)
    assert all(moves == written[id_][: len(moves)] for id_, moves in kept.items())
    assert {id_ for id_, _ in rows["setups"]} == set(kept)
    whole = sum(moves == written[id_] for id_, moves in kept.items())
    for table in sound.rows.keys() - {"games"}:
        assert set(rows[table]) <= set(sound.rows[table])
        if len(rows[table]) < len(sound.rows[table]) and table in TOLD_AS and (table != "strokes" or whole == GAMES):
            assert TOLD_AS[table] in report
    if whole < len(kept):
        assert "may lack their last moves" in report
    if len(kept) < GAMES:
        assert f"Games carried over to a new file: {len(kept)}." in report
        assert "could not be read" in report or TOLD_AS["games"] in report
    return whole


@pytest.mark.parametrize(("filling", "step"), [(bytes, 1), (random.Random(0).randbytes, 5)], ids=["zeros", "noise"])
def test_any_one_bad_page_costs_only_the_games_that_lie_on_it(sound, path, filling, step):
    for page in sound.pages[::step]:
        rows, report = salvaged(path, sound.spoilt(page, filling=filling))
        on_it = sum(f"game {n:02}".encode() in sound.data[(page - 1) * PAGE : page * PAGE] for n in range(GAMES))
        assert check(sound, rows, report) >= GAMES - min(on_it, 4), page


def test_a_file_cut_short_keeps_more_the_longer_it_is(sound, path):
    sizes = [*range(0, len(sound.data), 5 * PAGE + 700), len(sound.data) - 1]
    kept = [check(sound, *salvaged(path, sound.data[:size])) for size in sizes]
    assert kept[0] == 0 and kept[len(kept) // 2] >= 4 and kept[-1] >= GAMES - 4


@pytest.mark.parametrize("seed", range(8))
def test_many_bad_pages_and_sectors(sound, path, seed):
    rng = random.Random(seed)
    data = bytearray(sound.spoilt(*rng.sample(sound.pages, 4)))
    for start in rng.sample(range(0, len(data), 512), 4):
        data[start : start + 512] = bytes(512)
    assert check(sound, *salvaged(path, bytes(data))) > 0


@pytest.mark.parametrize("name", ["the first page", "setups", "moves", "strokes", "sqlite_autoindex_moves_1"])
def test_a_page_that_only_leads_to_others_costs_nothing(sound, path, name):
    rows, report = salvaged(path, sound.spoilt(sound.roots.get(name, 1)))
    assert EVERYTHING in report
    assert {table: sorted(found) for table, found in rows.items()} == {
        table: sorted(written) for table, written in sound.rows.items()
    }


def test_a_lost_list_of_games_is_made_again_in_its_order(sound, path):
    path.write_bytes(sound.data)
    with closing(Database(path)) as database:
        before = Games(database).newest_first()
    path.write_bytes(sound.spoilt(sound.roots["games"]))
    with closing(Database(path)) as database:
        assert Games(database).newest_first() == before and database.set_aside


def test_the_host_who_opens_a_damaged_game_keeps_the_others(sound, path):
    path.write_bytes(sound.spoilt(sound.page_with('game 07{"format"')))
    with closing(Database(path)) as database:
        games = Games(database)
        with pytest.raises(RecordError, match="This saved game is damaged"):
            games.load("game 07")
        left = games.newest_first()
        assert len(left) >= GAMES - 4 and all(
            games.load(game.id).record() == Game(sample("1")).record() for game in left
        )
        assert f"Games that could not be read: {GAMES - len(left)}." in database.damage_report


def test_a_game_that_lost_moves_is_listed_as_it_stands_and_shows_no_drawing_of_a_word_in_the_hat(sound, path):
    cut = []
    for number in range(5, 9):
        path.write_bytes(sound.spoilt(sound.page_with(f'game {number:02}\x05{{"do"')))
        with closing(Database(path)) as database:
            games = Games(database)
            database.read("SELECT * FROM moves")
            cut += [(line, games.load(line.id)) for line in games.newest_first() if not line.winners]
    assert cut
    for line, game in cut:
        assert line.turns == len(game.state.history)
        assert all(slip < game.state.drawn for slip in game.drawings)


def test_a_deleted_game_does_not_come_back_from_the_pages_that_it_left(sound, path):
    path.write_bytes(sound.data)
    with closing(Database(path)) as database:
        database.read("PRAGMA secure_delete = OFF")
        for number in range(10):
            Games(database).delete(f"game {number:02}")
    left = sound._replace(data=path.read_bytes())
    rows, _ = salvaged(path, left.spoilt(sound.roots["setups"], sound.roots["moves"]))
    assert sorted(moves_by_game(rows)) == [f"game {number}" for number in range(10, GAMES)]


@pytest.mark.parametrize("page", ["the first page", "banned"])
def test_what_a_crash_left_in_the_log_is_carried_over(sound, path, tmp_path, page):
    running = tmp_path / "running.sqlite3"
    running.write_bytes(sound.data)
    with closing(Database(running)) as database:
        Preferences(database).put("latest", 1)
        database.commit()
        shutil.copyfile(f"{running}-wal", f"{path}-wal")
    rows, _ = salvaged(path, sound.spoilt(sound.roots.get(page, 1)))
    assert ("latest", "1") in rows["settings"] and len(rows["games"]) == GAMES


def test_the_game_in_play_is_kept_once_beside_the_past_ones(sound, path):
    path.write_bytes(sound.data)
    with closing(Database(path)) as database:
        games = Games(database)
        game = games.load("game 03")
        games.touch("game 03", game)
        database.close()
        path.write_bytes(sound._replace(data=path.read_bytes()).spoilt(sound.roots["games"]))
        games.touch("game 03", game)
        database.commit()
        listed = Games(database).newest_first()
    assert database.set_aside and (len(listed), listed[0].id) == (GAMES, "game 03")


def test_on_a_full_disk_the_file_stays_until_there_is_room_to_carry_it_over(sound, path, monkeypatch):
    path.write_bytes(sound.spoilt(sound.roots["settings"]))
    disk = Disk(monkeypatch)
    disk.become("full")
    with closing(Database(path)) as database:
        Preferences(database).put("name", 1)
        database.commit()
        assert database.warning and not damage.ever_set_aside(path)
        disk.become(None)
        database.commit()
    assert len(dump(path)["games"]) == GAMES and not database.warning
    assert not list(path.parent.glob(".*"))


def test_a_fault_of_ours_does_not_fill_the_disk_with_copies(sound, path):
    path.write_bytes(sound.data)
    with closing(Database(path)) as database:
        database.write("DELETE FROM missing")
        for _ in range(3):
            database.commit()
    assert len(damage.ever_set_aside(path)) == 1 and dump(path) == sound.rows


def test_export_says_that_it_met_damage(sound, path, tmp_path, capsys):
    path.write_bytes(sound.spoilt(sound.roots["moves"]))
    assert cli.main(["export", str(tmp_path / "out.json")]) == 0
    assert json.loads((tmp_path / "out.json").read_bytes())["moves"] == sample("1")["moves"]
    assert EVERYTHING in capsys.readouterr().err
