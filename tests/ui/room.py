"""The real app on a clock that tests move, worked through its windows as a host would."""

from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QWidget

from shlyapa_qt.app import App
from shlyapa_qt.model.clock import TimeSource
from shlyapa_qt.records.game import Game
from shlyapa_qt.storage.database import Database
from shlyapa_qt.storage.folders import library_path
from shlyapa_qt.ui.widgets.basics import Line, Scroll

Key = Qt.Key
NO_MODIFIER = Qt.KeyboardModifier.NoModifier
CTRL = Qt.KeyboardModifier.ControlModifier
NAMES = ["Anna", "Boris", "Vera", "Gleb"]
WORDS = ["lighthouse", "conscience", "snail", "penguin", "umbrella", "echo", "pillow", "volcano", "robot", "cactus"]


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
    def __init__(self, *, one_screen=False, language="en", seed=1, motion=False):
        self.now = 1000.0
        clock = TimeSource(lambda: self.now, lambda: self.now)
        self.app = App(Database(library_path()), language=language, one_screen=one_screen, rng=Random(seed), time=clock)
        self.evening, self.overlay = self.app.evening, self.app.desk.overlay
        self.session, self.broadcast = self.evening.session, self.evening.broadcast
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
        return self.app.director.controls

    @property
    def scores(self):
        return {side.label: side.score for side in self.broadcast.game.sides}

    def settle(self):
        if self.app.screens.settling:
            self.app.screens.settle()
        for _ in range(2):
            QApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, seconds):
        while seconds > 0:
            self.now += min(seconds, 0.5)
            seconds -= 0.5
            self.session.tick()
        self.settle()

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
        widget = self.find(target, index) if isinstance(target, str) else target
        assert widget.isEnabled(), f"{widget.accessibleName()!r} is disabled"
        window = widget.window()
        for scroll in window.findChildren(Scroll):
            if scroll.isAncestorOf(widget):
                scroll.ensureWidgetVisible(widget, 0, 0)
        point = widget.mapTo(window, widget.rect().center())
        assert window.childAt(point) is widget, f"{widget.accessibleName()!r} is covered by {window.childAt(point)}"
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, NO_MODIFIER, point)
        self.settle()

    def key(self, key, modifiers=NO_MODIFIER, *, text="", window=None, down=True, up=True, repeat=False):
        for kind, wanted in ((QEvent.Type.KeyPress, down), (QEvent.Type.KeyRelease, up)):
            if wanted:
                top = window or self.window
                QApplication.sendEvent(top.focusWidget() or top, QKeyEvent(kind, key, modifiers, text, repeat))
                self.settle()

    def space(self):
        """After the moment in which Space is ignored."""
        self.wait(0.8)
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
