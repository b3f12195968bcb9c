"""A second `Party` on the same file sees what a start after a crash would: the first is never closed before it."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QTimer

from shlyapa_qt import RecordError
from shlyapa_qt.engine.boxed.ruleset import RULES
from shlyapa_qt.engine.disclosure import untold
from shlyapa_qt.model.planning.plan import Plan
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.games import Games
from tests.engine.random_games import random_game
from tests.engine.small_games import card, hat
from tests.storage.disks import Disk


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "library.sqlite3"


def on_disk(path):
    """The latest game, read without disturbing it."""
    with closing(Database(path)) as database:
        games = Games(database)
        return games.load(games.newest_first(1)[0].id)


def draw(party, points=1):
    sketch = party.session.sketch
    sketch.begin(0.5, 0.5, None, 0)
    for step in range(1, points):
        sketch.extend(step % 7 / 7, step % 11 / 11, None, step / 50)
    sketch.finish()


def test_a_crashed_game_continues_veiled_from_the_same_second_with_its_drawing(make_party, path):
    party = make_party(path).begin().wait(5)
    party.key("guess:B")
    for _ in range(3):
        draw(party, 5)
    party.session.sketch.undo()
    party.wait(7.3)
    again = make_party(path)
    again.evening.reopen(again.evening.unfinished_game().id)
    assert (again.status.paused, again.word, again.broadcast.seconds) == ("opened", None, 88)
    assert (again.broadcast.game, len(again.session.sketch.strokes)) == (party.broadcast.game, 2)
    assert again.session.sketch.strokes == party.session.sketch.strokes
    again.session.resume()
    assert again.word == "w1"


def test_the_saved_clock_is_never_a_second_behind_and_is_exact_on_pause(make_party, path):
    party = make_party(path).begin()
    for step in range(60):
        party.wait(0.05 + step % 7 * 0.06)
        assert 0 <= party.now - 1000 - on_disk(path).time_used < 1
    party.wait(0.01).session.pause()
    assert on_disk(path).time_used == pytest.approx(party.now - 1000)


def test_every_kind_of_move_is_on_disk_as_soon_as_it_is_made(make_party, path):
    party, checked = make_party(path), set()
    for seed in range(80):
        record = random_game(seed).record
        for count, move in enumerate(record["moves"]):
            # Opening a game tells its finished words, after which some moves are no longer allowed.
            if move["do"] not in checked and (move["do"] == "tell" or not untold(random_game(seed).states[count])):
                checked.add(move["do"])
                party.evening.open(Game({**record, "moves": record["moves"][:count]}))
                party.session.recorder.play(move)
                assert on_disk(path).moves[-1] == move and on_disk(path).state == party.state
    assert checked == set(RULES)


def test_a_guess_is_one_commit_of_the_same_size_in_any_turn(make_party, path, monkeypatch):
    statements, connect = [], sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(lambda sql: statements.append(sql.split()[0]))
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    party, guesses = make_party(path), []
    for turns in (0, 240):
        party.open("win," * turns, cards=[card()] * 250, hat=hat(500)).play("reveal", "start").wait(1).jump(0.2, 0.2)
        statements.clear()
        party.space()
        guesses.append(list(statements))
    assert guesses == [["BEGIN", "SELECT", "SELECT", "REPLACE", "UPDATE", "REPLACE", "UPDATE", "COMMIT"]] * 2


def test_the_game_opened_last_is_the_one_offered_unless_it_is_over(make_party, path):
    party = make_party(path).begin().wait(1)
    party.jump(0.2, 0.2)
    party.open(players=["X", "Y"])
    assert make_party(path).evening.unfinished_game().scores == [("X", 0), ("Y", 0)]
    party.play("end")
    assert make_party(path).evening.unfinished_game() is None


def test_the_company_settings_and_house_rules_are_remembered(make_party, path):
    party = make_party(path)
    party.planner.update(players=["Аня", "Боря"], own_words=True, own_count=1)
    party.planner.hand_in("Аня", [("маяк", True)])
    party.evening.settings.update(volume=5)
    party.evening.house_rules.update(relaxed=True, own_cards=[card()])
    evening = make_party(path).evening
    assert (evening.settings.value, evening.house_rules.value) == (
        party.evening.settings.value,
        party.evening.house_rules.value,
    )
    evening.start_game()
    assert next(iter(evening.session.state.hat)).text == "маяк"


def test_stored_fields_of_a_wrong_type_are_dropped_and_unknown_ones_kept(make_party, path):
    library = make_party(path).library
    library.preferences.put("plan", {"players": ["A", 1], "written": {"A": [["x"]]}, "rounds": 5, "future": 1})
    library.commit()
    party = make_party(path)
    assert party.planner.value == Plan(rounds=5)
    party.planner.update(rounds=1)
    assert party.library.preferences.get("plan")["future"] == 1


@pytest.mark.parametrize(("trouble", "warning"), [("full", "The disk is full"), ("read-only", "cannot be written")])
def test_the_game_goes_on_without_a_disk_and_saving_catches_up(make_party, path, monkeypatch, trouble, warning):
    disk = Disk(monkeypatch)
    party, warnings = make_party(path).begin(), []
    party.library.warning_changed.connect(lambda: warnings.append(party.library.warning))
    disk.become(trouble)
    draw(party, 900)
    party.finish_turn().finish_turn().evening.back_to_setup()
    party.evening.reopen(party.evening.unfinished_game().id)
    party.finish_turn()
    assert len(party.state.history) == 3 and not on_disk(path).state.history
    assert len(warnings) == 1 and warning in warnings[0]
    disk.become(None)
    retry = party.library.findChild(QTimer)
    assert retry.isActive()
    retry.timeout.emit()
    assert (warnings[1:], retry.isActive()) == ([""], False)
    assert on_disk(path).record() == party.session.game.record()


def test_games_played_with_no_data_folder_are_listed_and_saved_once_there_is_one(make_party, path):
    path.parent.write_text("in the way")
    party = make_party(path).open("win").open("win, win").finish_turn()
    assert "cannot be written" in party.library.warning
    assert [game.turns for game in party.library.games.newest_first()] == [3, 1]
    path.parent.unlink()
    party.evening.close()
    assert [game.turns for game in make_party(path).library.games.newest_first()] == [3, 1]


@pytest.mark.parametrize("in_lesson", [False, True])
def test_a_file_damaged_in_play_is_set_aside_and_the_game_rescued(make_party, path, in_lesson):
    party, reports = make_party(path).begin(), []
    party.library.loss_found.connect(lambda loss: reports.append(loss.words))
    draw(party)
    record = party.finish_turn().session.game.record()
    if in_lesson:
        party.evening.lesson.start()
    party.database.close()
    path.write_bytes(b"rubbish" * 1000)
    party.evening.settings.update(volume=5)
    assert party.database.set_aside.read_bytes() == b"rubbish" * 1000
    assert len(reports) == 1 and str(party.database.set_aside) in reports[0]
    assert (on_disk(path).record(), party.library.warning) == (record, "")
    assert list(make_party(path).library.word_store.seen) == ["w0", "w1"]


def test_a_damaged_game_is_refused_and_the_open_one_stays(make_party, path):
    broken = make_party(path).open("win").session.recorder.id
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE moves SET move = '{' WHERE number = 1")
    party = make_party(path).open("fail")
    with pytest.raises(RecordError, match="damaged"):
        party.evening.reopen(broken)
    assert party.moves[-2:] == ["give_up", "confirm"]
