"""The real app on a clock that tests move, worked through its windows as a host would."""

from contextlib import contextmanager
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QLineEdit, QWidget

from shlyapa_qt.app.wiring import App
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.play.clock import TimeSource
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.folders import library_path
from shlyapa_qt.ui.widgets.basics import Line, Scroll
from tests.patience import Patience
from tests.ui.reading import words_in, words_on_stage

Key = Qt.Key
NO_MODIFIER = Qt.KeyboardModifier.NoModifier
CTRL = Qt.KeyboardModifier.ControlModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier
LEFT_BUTTON = Qt.MouseButton.LeftButton
TEAMS = [{"name": "Owls", "players": ["Anna", "Vera"]}, {"name": "Foxes", "players": ["Boris", "Gleb"]}]
NAMES = ["Anna", "Boris", "Vera", "Gleb"]
WORDS = ["lighthouse", "conscience", "snail", "penguin", "umbrella", "echo", "pillow", "volcano", "robot", "cactus"]
WIN = [{"do": "reveal"}, {"do": "start"}, {"do": "guess", "by": ["Gleb"]}, {"do": "confirm"}]


def record(*cards, **fields):
    """A card is (mode, words)."""
    return {
        "format": "shlyapa-game",
        "version": 1,
        "players": NAMES,
        "cards": [{"mode": mode, "words": words, "seconds": 60} for mode, words in cards or [("explain", 2)] * 4],
        "conditions": {
            mode: [{"text": "On one leg", "points": 2}, {"text": "In a whisper", "points": 1}]
            for mode in ("explain", "draw", "show")
        },
        "hat": [{"text": word} for word in WORDS],
        **fields,
    }


class Room:
    def __init__(self, *, one_screen=False, language="en", seed=1, motion=False, displays=None, tv=False):
        self._options = {"one_screen": one_screen, "language": language, "seed": seed + 1, "motion": motion}
        self.now = 1000.0
        self.hasty = False  # Otherwise clicks and keys, but for Space and Tab, wait until the screen has stood still.
        clock = TimeSource(lambda: self.now, lambda: self.now)
        options = {"language": language, "one_screen": one_screen, "displays": displays, "tv": tv}
        self.app = App(Database(library_path()), rng=Random(seed), time=clock, **options)
        self.evening, self.overlay = self.app.evening, self.app.context.overlay
        self.session, self.broadcast = self.evening.session, self.evening.broadcast
        self._patience = Patience(self.evening, self)
        self.evening.settings.update(motion=motion)
        self.app.show()
        self.app.offer_to_continue()
        self.settle()

    def close(self):
        self.app.close()
        self.settle()

    @property
    def window(self):
        """The one that the host works in."""
        return self.app.manager.controls

    @property
    def scores(self):
        return {side.label: side.score for side in self.broadcast.game.sides}

    @property
    def alone(self):
        return self.app.screens.tv is None

    @property
    def scene(self):
        return self.broadcast.scene

    @property
    def turn(self):
        return self.broadcast.game.turn

    @property
    def moves(self):
        return [move["do"] for move in self.session.game.moves if move["do"] != "tell"]

    @property
    def plan(self):
        return self.evening.planner.value

    @property
    def dialog(self):
        """The title of the open one."""
        return self.overlay.top.title() if self.overlay.top else None

    @property
    def stage(self):
        """What the room can read."""
        return words_on_stage(self.app.stage.view)

    @property
    def seen(self):
        """What the host can read."""
        return words_in(self.overlay.top or self.window)

    @property
    def secret(self):
        """The word in play, if the explainer shows it."""
        explainer, word = self.app.explainer, self.session.state.current.slips[-1].word.text
        return word if explainer.isVisible() and word in words_in(explainer).split("\n") else None

    def settle(self):
        if self.app.screens.settling:
            self.app.screens.settle()
        for _ in range(2):
            QApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, seconds):
        self._patience.wait(seconds)
        self.settle()

    def meanwhile(self, goes_on):
        """At every step of any later waiting."""
        self._patience.meanwhile = goes_on

    def take_aim(self):
        """The only waiting that clicks and keys do by themselves."""
        if not self.hasty:
            scene = self.broadcast.shown_scene, self.broadcast.offers
            self._patience.take_aim()
            if scene != (self.broadcast.shown_scene, self.broadcast.offers):
                self.settle()

    @contextmanager
    def in_haste(self):
        self.hasty = True
        yield
        self.hasty = False

    def open(self, game_record):
        self.evening.open(Game(game_record))
        self.settle()

    def within_reach(self, kind=QWidget):
        return [widget for widget in (self.overlay.top or self.window).findChildren(kind) if widget.isVisible()]

    def find(self, name, index=0, kind=QAbstractButton):
        found = [widget for widget in self.within_reach(kind) if widget.accessibleName() == name]
        assert found, f"no {name!r} among {[widget.accessibleName() for widget in self.within_reach(kind)]}"
        return found[index]

    def offers(self, name):
        return any(b.accessibleName() == name and b.isEnabled() for b in self.within_reach(QAbstractButton))

    def texts(self):
        lines = [line.accessibleName() for line in self.within_reach(Line)]
        return "\n".join(lines + [label.text() for label in self.within_reach(QLabel)])

    def click(self, target, index=0):
        """Through the window, so that a control that is covered or out of sight does not get the click."""
        QTest.mouseClick(*self._aim(target, index))
        self.settle()

    def clicks(self, *targets):
        for target in targets:
            self.click(target)

    def double_click(self, target, index=0):
        QTest.mouseDClick(*self._aim(target, index))
        self.settle()

    def reach(self, name):
        """Waits out the moment after a turn's last guess, and opens “More”, if that is what it takes."""

        def in_sight():
            return any(button.accessibleName() == name for button in self.within_reach(QAbstractButton))

        if not in_sight() and self.broadcast.status.lingers:
            self.wait(1.3)
        if not in_sight() and self.offers(tr("More")):
            self.click(tr("More"))
        elif not in_sight() and name in (tr("Undo"), tr("Redo"), tr("Rules")) and self.offers(tr("Menu")):
            self.click(tr("Menu"))

    def _aim(self, target, index):
        self.take_aim()
        if isinstance(target, str):
            self.reach(target)
        widget = self.find(target, index) if isinstance(target, str) else target
        assert widget.isEnabled(), f"{widget.accessibleName()!r} is disabled"
        window = widget.window()
        for scroll in window.findChildren(Scroll):
            if scroll.isAncestorOf(widget):
                scroll.ensureWidgetVisible(widget, 0, 0)
        point = widget.mapTo(window, widget.rect().center())
        assert window.childAt(point) is widget, f"{widget.accessibleName()!r} is covered by {window.childAt(point)}"
        return window.windowHandle(), LEFT_BUTTON, NO_MODIFIER, point

    def drag(self, widget, *points, release=True):
        """The points are in shares of the widget as it stands before the press."""
        window = widget.window()
        path = [widget.mapTo(window, QPoint(round(x * widget.width()), round(y * widget.height()))) for x, y in points]
        QTest.mousePress(window.windowHandle(), LEFT_BUTTON, NO_MODIFIER, path[0])
        for point in path[1:]:
            QTest.mouseMove(window.windowHandle(), point, 20)
        if release:
            QTest.mouseRelease(window.windowHandle(), LEFT_BUTTON, NO_MODIFIER, path[-1])
        self.settle()

    def drop(self, source):
        """A path or a text."""
        data = QMimeData()
        if isinstance(source, str):
            data.setText(source)
        else:
            data.setUrls([QUrl.fromLocalFile(source)])
        details = Qt.DropAction.CopyAction, data, LEFT_BUTTON, NO_MODIFIER
        middle = self.window.rect().center().toPointF()
        for event in (QDragEnterEvent(middle, *details), QDropEvent(middle, *details)):
            QApplication.sendEvent(self.window.windowHandle(), event)
        self.settle()

    def choose_file(self, path):
        (dialog,) = self.within_reach(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()

    def key(self, key, modifiers=NO_MODIFIER, *, text="", window=None, down=True, up=True, repeat=False):
        if key not in (Key.Key_Space, Key.Key_PageDown, Key.Key_Tab, Key.Key_Backtab):
            self.take_aim()
        for kind, wanted in ((QEvent.Type.KeyPress, down), (QEvent.Type.KeyRelease, up)):
            if wanted:
                top = window or self.window
                QApplication.sendEvent(top.focusWidget() or top, QKeyEvent(kind, key, modifiers, text, repeat))
                self.settle()

    def space(self):
        """Aimed, even in haste."""
        self._patience.take_aim()
        self.settle()
        self.key(Key.Key_Space, text=" ")

    def type(self, text, *, into=None, enter=True):
        if into is not None:
            field = self.find(into, kind=QLineEdit)
            self.click(field)
            field.selectAll()
        if text:
            self.key(Key.Key_unknown, text=text)
        if enter:
            self.key(Key.Key_Return)

    def seat(self, names=NAMES):
        for name in names:
            self.type(name)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.key(Key.Key_V, CTRL)

    def tab_to(self, name):
        for _ in range(200):
            self.key(Key.Key_Tab)
            if self.window.focusWidget().accessibleName() == name:
                return
        raise AssertionError(f"Tab never reaches {name!r}")

    def press(self, name):
        """A button, without the mouse."""
        self.take_aim()
        if not self.offers(name) and self.offers(tr("More")):
            self.press(tr("More"))
        self.tab_to(name)
        self.key(Key.Key_Return)

    def restart(self):
        """Quits, and starts the app again."""
        self.close()
        self.__init__(**self._options)

    def read_word(self):
        """Does whatever holds the clock."""
        if self.broadcast.status.hold == "applause":
            self.take_aim()  # It may end by itself meanwhile.
        if self.broadcast.status.hold == "applause":
            self.click(tr("Next word"))
        if self.broadcast.status.hold == "waiting":
            self.click(tr("Show the word"))
        if self.broadcast.status.hold:
            self.wait(1)
            self.session.cover()
            self.settle()
        if self.broadcast.status.hold == "counting":
            self.wait(2.1001)

    def begin(self, game_record=None):
        """The next turn, up to its first word."""
        if game_record:
            self.open(game_record)
        if self.scene == "ready":
            self.click(tr("Reveal a card"))
        self.click(tr("Start"))
        self.read_word()

    def win_turn(self, by=None):
        """From any point of it. The points go to `by`, or to the first who may guess."""
        if self.scene in ("ready", "prepare"):
            self.begin()
        for _ in range(100):
            if self.scene != "playing":
                break
            view = self.broadcast.game
            self.click(tr("Guessed") if view.in_teams else by or view.label(self.turn.slips[-1].may_guess[0]))
            self.read_word()
        self.click(tr("Confirm"))
