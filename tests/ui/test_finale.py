"""The end of an evening, through the windows."""

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton

from shlyapa_qt.storage.folders import pictures_folder
from tests.engine.speed import games as speed
from tests.ui.room import NAMES, TEAMS, Key, record
from tests.ui.stage.tour import DOODLES


def two_drawings(room, words=("lighthouse", "snail"), by="Gleb"):
    drawings = [{"slip": n, "strokes": strokes[:3]} for n, strokes in zip((0, 1), DOODLES.values(), strict=False)]
    room.open(record(("draw", 2), hat=[{"text": word} for word in words], drawings=drawings, date="2026-12-31"))
    room.win_turn(by)


def test_space_alone_leads_through_the_finale_and_saves_every_drawing_of_the_evening(any_room, qtbot):
    room = any_room
    two_drawings(room)
    assert not room.offers("The evening so far") and "Golden brush" not in room.stage
    room.click("Play again")
    two_drawings(room, ("who? me", "echo"), by="Vera")
    shown = []
    while not room.dialog:
        room.space()
        shown.append(room.stage.split("\n"))
        assert len(shown) < 30
    assert ["Golden brush" in lines and "Anna" in lines for lines in shown[:2]] == [False, True]
    shown = shown[2 * len(room.broadcast.programme.awards) :]  # Each is announced, and then named.
    assert {"The evening so far", "With cards 1", "#1", "+83"} <= set(shown[0])
    assert [("What was it?" in lines, "lighthouse" in lines) for lines in shown[1:3]] == [(True, False), (False, True)]
    assert {"4 of 4", "echo"} <= set(shown[8])
    qtbot.waitUntil(lambda: room.dialog == "The pictures are saved", timeout=30_000)
    saved = sorted(pictures_folder().rglob("*.png"), key=lambda path: path.name)
    names = [f"00{n} {word} — Anna" for n, word in enumerate(("lighthouse", "snail", "who me", "echo"), 1)]
    assert [path.stem for path in saved] == [*names, "Shlyapa 2026-12-31, the evening so far", "Shlyapa 2026-12-31"]
    assert not any(QImage(str(path)).isNull() for path in saved)


def test_the_drawings_are_saved_even_if_the_dialog_is_closed_at_once(room, qtbot):
    two_drawings(room)
    room.click("Save the pictures")
    room.overlay.close_all()
    qtbot.waitUntil(lambda: len([*pictures_folder().glob("*/*.png")]) == 2, timeout=30_000)


def test_the_arrows_turn_the_gallery_and_a_double_click_on_leaving_it_does_nothing_more(any_room):
    room = any_room
    two_drawings(room)
    room.click("Drawings of the evening")
    for key in (Key.Key_Right, Key.Key_Right, Key.Key_Left):
        room.key(key)
    assert {"1 of 2", "lighthouse", "Pause"} <= set(room.stage.split("\n"))
    room.click("To the podium")
    room.hasty = True
    room.click("Play again")
    assert (room.scene, room.broadcast.show.act) == ("over", "podium")


def test_no_button_of_the_finale_appears_twice(any_room):
    room = any_room
    two_drawings(room)
    room.open(record(("explain", 1), ("explain", 1)))
    room.win_turn("Vera")
    room.win_turn("Gleb")
    assert room.offers("Play-off") and room.offers("Awards")
    while not room.dialog:
        names = [button.accessibleName() for button in room.within_reach(QAbstractButton)]
        assert [name for name in names if names.count(name) > 1 and name != "Next"] == []
        room.space()


def test_a_play_off_outlasts_a_restart_and_ends_with_one_winner(any_room):
    room = any_room
    room.open(record(("explain", 1), ("explain", 1)))
    room.win_turn("Vera")
    room.win_turn("Gleb")
    room.click("Play-off")
    room.click("Undo")
    assert "A tie! Play it off?" in room.stage
    room.click("Play-off")
    room.restart()
    room.click("Continue")
    assert "Play-off: only Anna and Boris score" in room.stage
    room.win_turn("Boris")
    room.win_turn("Gleb")
    assert (room.broadcast.finale.winners, room.scores["Gleb"], room.offers("Play-off")) == (["Boris"], 1, False)


def test_a_speed_game_tells_of_a_phrase_and_has_the_whole_finale(room):
    def turn(words):
        room.session.play("start")
        room.wait(4)
        told = "Phrase" in room.stage
        for _ in range(words):
            room.session.play("guess")
        room.session.play("give_up")
        room.session.play("confirm")
        return told

    two_drawings(room)
    hat = [{"text": f"phrase {n}", "level": "phrase"} for n in range(12)]
    drawings = [{"slip": n, "strokes": DOODLES["snail"][:2]} for n in range(8)]
    room.open(speed.record(players=NAMES, teams=TEAMS, stages=["draw"], rounds=1, hat=hat, drawings=drawings))
    assert [turn(1), turn(1)] == [True, True]
    room.click("Play-off")
    turn(2)
    turn(1)
    assert room.broadcast.finale.winners == ["Owls"]
    assert {row.label: row.points for row in room.broadcast.programme.totals} == {
        "Anna": 183,
        "Vera": 117,
        "Gleb": 83,
        "Boris": 17,
    }
    shown = set()
    while room.broadcast.programme.after(room.broadcast.show) or room.broadcast.show.act != "podium":
        room.space()
        shown.update(room.stage.split("\n"))
    guessed = {slip.word.text for played in room.session.state.history for slip in played.slips if slip.guessed}
    assert {"Golden brush", "Against the clock", "snail"} <= shown
    assert shown & {word["text"] for word in hat} <= guessed
