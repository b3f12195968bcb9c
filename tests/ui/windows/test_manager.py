"""What a change of screens does to the windows. tests/x11/ does the same with real monitors."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QScreen
from PySide6.QtWidgets import QFileDialog, QLineEdit

from shlyapa_qt.displays import Displays
from shlyapa_qt.ui.controls.held_keys import HeldKeys
from shlyapa_qt.ui.dialogs.help import HelpDialog
from shlyapa_qt.ui.dialogs.own_words import WriteDialog
from tests.storage.disks import use_sample
from tests.ui.room import CTRL, NO_MODIFIER, WORDS, Key, record

QUESTION = "Who can see this screen?"
STARTED = [{"do": "reveal"}, {"do": "start"}]


def play(room):
    room.open(record(moves=STARTED))
    room.space()


def change_screens(room, *, one):
    room.app.screens.only_one = one
    room.app.screens.unsettle()
    room.settle()


def screen_of(window):
    return QGuiApplication.screenAt(window.geometry().center()).name()


def test_f10_swaps_the_screens_and_pauses_first(room):
    play(room)
    for stage, explainer in (("laptop", "tv"), ("tv", "laptop")):
        room.key(Key.Key_F10)
        assert (screen_of(room.app.stage), screen_of(room.app.explainer)) == (stage, explainer)
        assert room.broadcast.status.paused and room.session.explainer.word is None
        assert QUESTION in room.seen and "Answer the question on the other one" in room.stage
        room.click("Only the performer")
        room.space()
        assert room.session.explainer.word.text == WORDS[0]


@pytest.mark.parametrize(
    "moves",
    [[], STARTED[:1], STARTED, [*STARTED, {"do": "give_up"}]],
    ids=["ready", "card", "word", "summary"],
)
def test_no_habitual_press_answers_for_a_new_private_screen(room, moves):
    room.open(record(moves=moves))
    room.key(Key.Key_F10)
    for key in (Key.Key_Space, Key.Key_Return, Key.Key_PageDown, Key.Key_PageUp, Key.Key_Escape) * 2:
        room.wait(0.8)
        room.key(key)
        room.session.resume()  # As a phone would.
        assert QUESTION in room.seen and WORDS[0] not in room.seen and room.session.explainer.word is None
    assert len(room.moves) == len(moves) and room.session.game.time_used == 0


def test_a_turn_that_is_started_from_elsewhere_waits_for_the_answer_too(room):
    room.open(record(moves=STARTED[:1]))
    room.key(Key.Key_F10)
    room.session.play("start")
    room.wait(3)
    assert room.session.explainer.word is None and room.broadcast.seconds == 60
    room.press("Only the performer")
    room.space()
    assert room.secret == WORDS[0]


def test_the_question_outlasts_a_restart_and_the_answer_does_too(room):
    play(room)
    room.key(Key.Key_F10)
    for asked in (True, False):
        room.restart()
        room.key(Key.Key_Return)
        assert (QUESTION in room.seen) == asked and screen_of(room.app.explainer) == "tv"
        if asked:
            room.click("Only the performer")


def test_the_other_answers_move_the_words_or_leave_one_screen(room):
    play(room)
    room.key(Key.Key_F10)
    room.click("Everyone: this is the TV")
    assert screen_of(room.app.explainer) == "laptop" and QUESTION in room.seen
    room.click("Everyone sees every screen")
    room.space()
    assert room.alone and screen_of(room.window) == "tv" and room.broadcast.status.hold == "waiting"


def test_nothing_is_asked_while_the_private_screen_stays_or_holds_no_secret(room):
    play(room)
    change_screens(room, one=False)
    room.space()
    assert room.secret == WORDS[0]
    room.open(record(paper=True, moves=STARTED))
    room.key(Key.Key_F10)
    assert QUESTION not in room.seen


def test_starting_a_game_from_the_set_up_is_an_answer(room):
    room.key(Key.Key_F10)
    room.seat()
    room.click("Start the game")
    room.begin()
    assert room.secret and screen_of(room.app.explainer) == "tv"


def test_the_role_that_the_first_release_stored_still_holds(enter):
    use_sample("1-by-0.1.0")
    assert screen_of(enter().app.stage) == "laptop"


def test_the_menu_has_full_screen_swap_and_help(room):
    room.open(record())
    room.clicks("Menu", "Full screen")
    assert not room.app.stage.isFullScreen()
    room.click("Rules")
    assert isinstance(room.overlay.top, HelpDialog)
    room.clicks("Done", "Swap the screens")
    assert screen_of(room.app.stage) == "laptop"


def test_on_wayland_f11_leaves_the_stage_on_the_tv(room, monkeypatch):
    play(room)
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
    room.key(Key.Key_F11)
    assert room.app.stage.isFullScreen() and room.secret == WORDS[0]


def test_on_a_mac_no_window_enters_a_space(enter, monkeypatch):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "cocoa")
    room = enter(displays=Displays())
    play(room)
    stage = room.app.stage
    for name in ("laptop", "tv"):
        room.key(Key.Key_F10)
        assert not stage.isFullScreen() and screen_of(stage) == name and stage.size() == room.app.screens.tv.size()
    for framed in (True, False):
        room.key(Key.Key_F, CTRL | Qt.KeyboardModifier.MetaModifier)
        assert bool(stage.windowFlags() & Qt.WindowType.FramelessWindowHint) != framed and not stage.isFullScreen()


def test_a_mac_is_shown_its_own_keys(room, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    room.open(record())
    seen = room.seen + room.stage
    room.key(Key.Key_F1)
    room.click("Keys")
    assert "⌘Z, ⇧⌘Z" in room.seen and "press fn F10" in seen and "Ctrl" not in seen + room.seen


@pytest.mark.parametrize("name", ["Generic PnP Monitor", ""])
def test_screens_of_one_name_can_be_swapped_and_swapped_back(enter, monkeypatch, name):
    monkeypatch.setattr(QScreen, "name", lambda screen: name)
    room = enter()
    places = [room.app.stage.x()]
    for _ in range(2):
        room.key(Key.Key_F10)
        places.append(room.app.stage.x())
    assert places == [1366, 0, 1366]


@pytest.mark.parametrize("moves", [[], STARTED, [*STARTED, {"do": "give_up"}]], ids=["ready", "word", "summary"])
def test_the_windows_come_back_when_the_tv_goes_and_when_it_returns(room, moves):
    room.open(record(moves=moves))
    for one in (True, False):
        change_screens(room, one=one)
        assert room.app.stage.isVisible() and room.app.explainer.isVisible() != one


def test_every_window_is_gone_before_the_screens_settle(room):
    play(room)
    room.app.screens.tv.geometryChanged.emit(room.app.screens.tv.geometry())
    assert not room.app.explainer.isVisible() and not room.app.stage.isVisible()
    assert room.broadcast.status.paused == "screen"


def test_no_window_comes_back_before_the_screens_have_settled(room, qtbot):
    play(room)
    shown = []
    room.app.screens.trust_changed.connect(lambda: shown.append(room.app.stage.isVisible()))
    with qtbot.waitSignal(room.app.screens.settled):
        room.app.screens.swap()
    assert shown == [False] and room.app.stage.isVisible()


def test_the_stage_stays_on_top_only_while_it_fills_a_tv(room):
    def on_top():
        return bool(room.app.stage.windowFlags() & Qt.WindowType.WindowStaysOnTopHint)

    play(room)
    assert on_top()
    room.key(Key.Key_F11)
    assert not on_top() and not room.app.stage.isFullScreen() and screen_of(room.app.stage) == "tv"
    room.key(Key.Key_F11)
    assert on_top() and room.app.stage.isFullScreen()
    change_screens(room, one=True)
    assert not on_top() and room.app.stage.isFullScreen()


@pytest.mark.parametrize("moves", [STARTED, [*STARTED, {"do": "give_up"}]], ids=["word", "summary"])
def test_an_explainer_with_a_secret_is_called_back_from_the_tv(room, moves):
    room.open(record(moves=moves))
    room.session.resume()
    room.app.explainer.showNormal()
    room.app.explainer.move(1500, 100)
    for _ in range(2):
        room.settle()
    assert screen_of(room.app.explainer) == "laptop" and room.session.explainer.word is None


def test_the_word_is_veiled_by_the_smallest_move(room):
    room.open(record(moves=STARTED))
    room.app.explainer.showNormal()
    room.space()
    assert room.session.explainer.word
    room.app.explainer.move(room.app.explainer.x() - 1, room.app.explainer.y())
    room.settle()
    assert room.session.explainer.word is None


def test_own_words_are_kept_and_masked_when_only_a_public_screen_is_left(room):
    room.seat()
    room.evening.planner.update(own_words=True)
    WriteDialog(room.app.context, "Anna").open()
    room.type("otter")
    room.type("walrus", enter=False)
    assert room.within_reach(QLineEdit)[1].displayText() == "walrus"
    change_screens(room, one=True)
    room.type("es", enter=False)
    field = room.within_reach(QLineEdit)[1]
    assert field.text() == "walruses" and "w" not in field.displayText()


def test_a_dialog_follows_the_host_and_its_file_dialog_closes(room):
    room.click("Past games")
    room.click("Open a game record")
    assert [dialog.isVisible() for dialog in room.overlay.findChildren(QFileDialog)] == [True]
    room.app.screens.swap()
    room.settle()
    assert not any(dialog.isVisible() for dialog in room.overlay.findChildren(QFileDialog))
    assert room.offers("Open a game record") and screen_of(room.window) == "tv"


def test_a_dialog_gives_way_when_the_turn_goes_on_from_elsewhere(room):
    play(room)
    room.key(Key.Key_F1)
    assert isinstance(room.overlay.top, HelpDialog)
    room.session.resume()
    assert room.overlay.top is None


def test_what_is_typed_at_the_stage_reaches_the_set_up(room):
    room.key(Key.Key_unknown, text="Anna", window=room.app.stage)
    room.key(Key.Key_Return, window=room.app.stage)
    assert room.evening.planner.value.players == ["Anna"]


def test_a_repeat_that_x11_reports_as_a_release_and_a_press_is_still_a_repeat(qtbot, monkeypatch):
    def enter(kind, timestamp):
        event = QKeyEvent(kind, Key.Key_Return, NO_MODIFIER)
        event.setTimestamp(timestamp)
        return event

    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    keys, released = HeldKeys(), []
    keys.released.connect(lambda event: released.append(event.timestamp()))
    assert not keys.repeats(enter(QEvent.Type.KeyPress, 100))
    keys.release(enter(QEvent.Type.KeyRelease, 600))
    assert keys.repeats(enter(QEvent.Type.KeyPress, 600))
    keys.release(enter(QEvent.Type.KeyRelease, 620))
    assert not keys.repeats(enter(QEvent.Type.KeyPress, 630))
    keys.release(enter(QEvent.Type.KeyRelease, 700))
    qtbot.waitUntil(lambda: released == [620, 700])
