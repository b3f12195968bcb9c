from PySide6.QtWidgets import QApplication

from tests.engine.speed import games as speed
from tests.ui.room import NAMES, TEAMS, WORDS, record

HAT = [{"text": word} for word in WORDS]
TURN = "start, guess, guess, time_up, confirm,"


def open_table(room, game_record):
    room.open(game_record)
    room.clicks("Turns and points", "Table")


def copied(room):
    room.click("Copy")
    return [line.split("\t") for line in QApplication.clipboard().text().splitlines()]


def test_the_table_of_pairs_is_shown_copied_and_saved_and_names_no_word(any_room, tmp_path):
    room = any_room
    open_table(room, speed.record(TURN + "pass, pass, pass, pass, join player=Egor", players=NAMES, hat=HAT))
    seen, rows = room.seen, copied(room)
    assert room.dialog == "Table · Against the clock" and "A ring marks those who have had fewer turns." in seen
    assert dict(zip(rows[0], rows[1], strict=True)) | {"Points a turn": ""} == {
        "Place": "1",
        "Player": "Anna",
        "Turns played": "2",
        "Turns as a partner": "1",
        "Words explained": "2",
        "Words guessed": "0",
        "Violations made": "0",
        "Points": "2",
        "Points a turn": "",
        "Best partner": "Boris",
    }
    assert ["Anna", "Boris", "1", "2"] in [row[:4] for row in rows] and rows[-1][3] == "0"
    room.click("Save for Excel")
    room.choose_file(tmp_path / "club.csv")
    saved = (tmp_path / "club.csv").read_text("utf-8-sig")
    assert len(saved.splitlines()) == len(rows) and '"Egor"' in saved
    assert [word for word in WORDS if word in seen + saved] == []


def test_teams_come_before_their_players_also_when_the_game_is_over(room):
    open_table(room, speed.record(TURN + "end", players=NAMES, teams=TEAMS, hat=HAT, form="sprint"))
    rows = copied(room)
    assert room.dialog == "Table · Sprint"
    assert [row[:2] for row in rows[1:6]] == [["1", "Owls"], ["2", "Foxes"], [""], ["Player", "Team"], ["Anna", "Owls"]]


def test_a_boxed_game_has_a_table_before_its_first_turn(room):
    open_table(room, record())
    assert [row[1] for row in copied(room)] == ["Player", *NAMES]
