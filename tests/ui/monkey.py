"""Presses whatever it can reach. It starts no phone server, opens no other program and writes only to its folder."""

from collections import Counter
from contextlib import closing
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QApplication, QLineEdit, QPlainTextEdit

import shlyapa_qt
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.records.files import record_bytes
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.folders import library_path
from shlyapa_qt.storage.games import Games
from shlyapa_qt.ui.canvas.view import CanvasView
from shlyapa_qt.ui.controls.action_bar import ActionBar
from shlyapa_qt.ui.dialogs import files
from tests.records.samples import sample
from tests.ui.room import CTRL, NAMES, NO_MODIFIER, Key, Room, record

LEFT, RIGHT, SHIFT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.KeyboardModifier.ShiftModifier
KEYS = [
    *((key, NO_MODIFIER) for key in (Key.Key_Return, Key.Key_Escape, Key.Key_Tab, Key.Key_PageDown) * 3),
    *((key, NO_MODIFIER) for key in (Key.Key_PageUp, Key.Key_Minus, Key.Key_D, Key.Key_C, Key.Key_Backspace)),
    *((key, NO_MODIFIER) for key in (Key.Key_F1, Key.Key_F11, Key.Key_Down, Key.Key_Right, Key.Key_Delete)),
    *((Key(Key.Key_0 + digit), NO_MODIFIER) for digit in (0, 1, 1, 2, 2, 3, 3, 4, 9)),
    *((key, CTRL) for key in (Key.Key_Z, Key.Key_Z, Key.Key_Y, Key.Key_A, Key.Key_V, Key.Key_Return)),
    *((Key.Key_Z, CTRL | SHIFT), (Key.Key_Backtab, SHIFT)),
]
TEXTS = [*NAMES, "Даша", "Ёж", " ", "7", "<b>{0} %s</b>", "a, b; c", "🎩", "маяк", "я" * 300]


class Monkey:
    def __init__(self, seed, folder, monkeypatch, *, one_screen=None):
        """Given the screens, it keeps to them and to the turns of a game. Otherwise it roams the whole app."""
        self._rng, self._folder, self._seed, self._one_screen = Random(seed), folder, seed, one_screen
        self.presses = 0
        self.visits = Counter()  # Of scenes, by the number of screens, of dialogs, and of the states of a turn.
        self._clicked = Counter()
        self._strayed = 0
        self._answer = None
        self._checked = None
        self._quit = False
        (folder / "game.json").write_bytes(record_bytes(sample()))
        (folder / "words.txt").write_text("\n".join(TEXTS), encoding="utf-8")
        monkeypatch.setattr(files, "ask_to_open", self._choose_among("game.json", "words.txt", "missing"))
        monkeypatch.setattr(files, "ask_to_save", self._choose_among("saved", "missing/saved"))
        monkeypatch.setattr(files, "show_folder_of", lambda path: self._rng.random() < 0.5)
        QApplication.clipboard().setText("Ира\nОлег")
        self._start()
        self.room.seat()

    def _start(self):
        one_screen = self._rng.random() < 0.4 if self._one_screen is None else self._one_screen
        self.room = Room(seed=self._seed + self.presses, language=None, one_screen=one_screen)
        self._quit, self._hold = False, None
        self.room.broadcast.changed.connect(self._note_the_turn)
        self.room.evening.gate.refused.connect(lambda: self.visits.update(["refused"]))
        self.room.app.quit_asked.connect(lambda: setattr(self, "_quit", True))

    def _choose_among(self, *names):
        def ask(parent, title, kind, chosen):
            self._answer = lambda: chosen(self._folder / self._rng.choice(names))

        return ask

    def step(self):
        room, rng, roams = self.room, self._rng, self._one_screen is None
        if not roams:
            self._keep_to_a_turn()
        room.hasty = rng.random() < 0.4
        if room.hasty:
            room.wait(rng.choice([0.05, 0.3, 1]))
        else:
            room.take_aim()
        in_game = room.broadcast.place != "setup" and not room.overlay.top
        presses = {
            self._click_a_control: 25 if roams else 60,
            self._click_anywhere: 10,
            self._press_a_key: 20,
            self._drag: 6,
            self._type: 1 if in_game else 6,
            self._space: 25 if in_game else 4,
        }
        others = {self._wait: 6 if roams else 12, self._change_the_screens: roams, self._close_a_window: 0.2}
        others[self._open_a_record] = 2 * (room.broadcast.place == "setup")
        [act] = rng.choices([*presses, *others], [*presses.values(), *others.values()])
        self.presses += act in presses
        act()
        room.settle()
        while popup := QApplication.activePopupWidget():
            popup.close()
        if answer := self._answer:
            self._answer = None
            answer()
            room.settle()
        self.visits[room.broadcast.scene, 2 if room.app.screens.tv else 1] += 1
        self.visits[type(room.overlay.top).__name__] += 1
        self.visits["more"] += any(bar._drawer for bar in room.window.findChildren(ActionBar))
        self._check_the_windows()
        if self._quit or self._moves != self._checked:
            self.check_the_record()
        if self._quit:
            room.close()
            self._start()

    def _keep_to_a_turn(self):
        room = self.room
        in_a_turn = room.scene in ("playing", "review") and not room.overlay.top
        self._strayed = 0 if in_a_turn else self._strayed + 1
        if self._strayed > 2:
            while room.overlay.top:
                room.key(Key.Key_Escape)
            card, hat = (self._rng.choice(MODES), 3), [{"text": f"word {n}"} for n in range(40)]
            room.open(record(card, card, hat=hat, moves=[{"do": "reveal"}, {"do": "roll", "die": 1}]))
            room.session.play("start")
            if self._rng.random() < 0.25:  # With so many names to press, a point is seldom left without an owner.
                room.session.play("guess")
                room.session.play("give_up")

    def _note_the_turn(self):
        status = self.room.broadcast.status
        if status.hold == "peeking":
            assert self._hold in ("waiting", "peeking"), "the word came up before the room was told to look away"
        self._hold = status.hold
        flags = ("late_guess", "lingers", "asks_for_guesser")
        self.visits.update([str(status.hold), *(flag for flag in flags if getattr(status, flag))])

    @property
    def _moves(self):
        recorder = self.room.session.recorder
        return recorder and (recorder, recorder.game.steps)

    @property
    def _windows(self):
        app = self.room.app
        return [self.room.window, *(window for window in (app.stage, app.explainer) if window.isVisible())]

    def _point_in(self, widget):
        return QPoint(*(self._rng.randrange(max(1, side)) for side in widget.size().toTuple()))

    def _click(self, widget, point):
        window = widget.window()
        click, button = self._rng.choices(
            [(QTest.mouseClick, LEFT), (QTest.mouseDClick, LEFT), (QTest.mouseClick, RIGHT)], [20, 2, 1]
        )[0]
        if window.rect().contains(place := widget.mapTo(window, point)):
            click(window.windowHandle(), button, NO_MODIFIER, place)

    def _click_a_control(self):
        window = self._rng.choice(self._windows)
        parent = self.room.overlay.top if self.room.overlay.top and window is self.room.window else window
        kinds = QAbstractButton, QAbstractSlider, QLineEdit, QPlainTextEdit
        controls = [control for kind in kinds for control in parent.findChildren(kind) if control.isVisible()]
        controls = controls or [window]
        novelty = [1 / (1 + self._clicked[control.accessibleName()]) for control in controls]
        [control], moves = self._rng.choices(controls, novelty), self._moves
        name, kind = control.accessibleName(), type(control).__name__
        self._clicked[name] += control.isEnabled()
        self._click(control, self._point_in(control))
        self.visits["a move by", kind] += self._moves != moves

    def _space(self):
        if self.room.hasty:
            self.room.key(Key.Key_Space, text=" ")
        else:
            self.room.space()

    def _click_anywhere(self):
        window = self._rng.choice(self._windows)
        self._click(window, self._point_in(window))

    def _press_a_key(self):
        rng = self._rng
        down, up = rng.choices([(True, True), (True, False), (False, True)], [10, 1, 1])[0]
        self.room.key(*rng.choice(KEYS), window=rng.choice(self._windows), down=down, up=up, repeat=rng.random() < 0.05)

    def _drag(self):
        """Now and then with a key or the buzzer while the button is down."""
        window = self._rng.choice(self._windows)
        widget = next((canvas for canvas in window.findChildren(CanvasView) if canvas.isVisible()), window)
        handle, path = window.windowHandle(), [widget.mapTo(window, self._point_in(widget)) for _ in range(4)]
        QTest.mousePress(handle, LEFT, NO_MODIFIER, path[0])
        for point in path[1:]:
            QTest.mouseMove(handle, point)
        self._rng.choices([self.room.settle, self._press_a_key, self._wait], [6, 1, 1])[0]()
        # The key may have taken the window away, and QTest aborts the process if it is handed none.
        QTest.mouseRelease(window.windowHandle() or self.room.window.windowHandle(), LEFT, NO_MODIFIER, path[-1])

    def _type(self):
        self.room.type(self._rng.choice(TEXTS), enter=self._rng.random() < 0.6)

    def _wait(self):
        seconds = self._rng.choice([0.1, 0.1, 1, 1, 3, 6, 40, None])
        if seconds is None:
            self.room.now += 600  # The laptop sleeps.
        self.room.wait(seconds or 0.1)

    def _change_the_screens(self):
        """Offscreen monitors cannot be pulled, so the app is told to overlook the second."""
        screens = self.room.app.screens
        if self._rng.random() < 0.3:
            self.room.key(Key.Key_F10)
        else:
            screens.only_one = not screens.only_one
            screens.unsettle()

    def _open_a_record(self):
        """As a second launch does. Left to itself, a short run may never find its way out of the set-up."""
        self.room.app.answer_call(self._folder / "game.json")

    def _close_a_window(self):
        self._rng.choice(self._windows).close()

    def _check_the_windows(self):
        app, secret = self.room.app, self.room.session.explainer
        assert self.room.window.isVisible()
        if secret and secret.word:
            assert app.explainer.isVisible() and not self.room.overlay.top
        if app.screens.tv:
            assert app.stage.isVisible() and app.screens.tv.geometry().contains(app.stage.geometry())
            assert app.screens.laptop.geometry().contains(self.room.window.geometry())
        else:
            assert app.explainer.isVisible() == bool(secret and secret.word)

    def check_the_record(self):
        self._checked, recorder = self._moves, self.room.session.recorder
        if recorder is None:
            return
        record = recorder.game.record()
        # The summary already shows what confirming it will add.
        if self.room.broadcast.scene != "review":
            scores = shlyapa_qt.score(record)["scores"]
            assert {side.name: side.score for side in self.room.broadcast.game.sides} == scores
            tiles = [prop.args[0] for key, prop in self.room.app.stage.view.troupe.props.items() if "tile:" in key]
            if self.room.broadcast.scene != "over":
                assert {side.name: side.score for side in tiles} == scores
            self.visits["scored"] += any(scores.values())
        if recorder.id:
            with closing(Database(library_path())) as database:
                saved = Games(database).load(recorder.id).record()
            assert abs(saved.pop("time_used", 0) - record.pop("time_used", 0)) <= 1
            assert record_bytes(saved) == record_bytes(record)
