"""Puts each window on its screen at the right moment, and routes their keys."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins, QObject, QRect, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QScreen
from PySide6.QtWidgets import QWidget

from shlyapa_qt.ui.banner import Banner
from shlyapa_qt.ui.desk import Desk
from shlyapa_qt.ui.setup.window import Setup
from shlyapa_qt.ui.sheets.help import HelpSheet
from shlyapa_qt.ui.widgets.scale import px
from shlyapa_qt.ui.window import Window

if TYPE_CHECKING:
    from shlyapa_qt.ui.game_windows import GameWindows

_Flag = Qt.WindowType
_PEEK = _Flag.Tool | _Flag.FramelessWindowHint | _Flag.WindowStaysOnTopHint | _Flag.WindowDoesNotAcceptFocus
# A maximised window's border may lie over the next screen.
_OVERHANG = QMargins(16, 16, 16, 16)


class Director(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._evening, self._screens = desk, desk.evening, desk.screens
        self._banner = Banner(desk.evening.keeper, desk.phones)
        self._alone = desk.screens.tv is None
        self._stage_full = True
        self._scene = ""
        self._closed = False
        self.setup = Setup(desk)
        self._listen_to(self.setup)
        self.controls: QWidget | None = None  # The window that the host works in.
        self._screens.unsettled.connect(self._clear_the_screens)
        self._screens.settled.connect(self._return_to_the_screens)
        self._evening.broadcast.changed.connect(self.arrange)
        self._evening.session.secret_changed.connect(self._guard_the_word)
        self._evening.session.set_two_screens(not self._alone)

    @cached_property
    def game(self) -> "GameWindows":
        """Built when first needed, so that the set-up opens sooner."""
        from shlyapa_qt.ui.game_windows import GameWindows

        windows = GameWindows(self._desk, self._in_private)
        self._listen_to(windows.stage)
        self._listen_to(windows.explainer)
        self._configure(windows)
        return windows

    def show_setup(self) -> None:
        self._hand_controls_to(self.setup, full=False)

    def arrange(self) -> None:
        if self._screens.settling:
            return
        broadcast, tv = self._evening.broadcast, self._screens.tv
        if broadcast.scene != self._scene:
            self._scene = broadcast.scene
            self._desk.overlay.close_outdated()
        if tv and not self.game.stage.isVisible():
            _put(self.game.stage, tv, self._stage_full)
            self.controls = None
        if broadcast.place == "setup":
            self.show_setup()
        else:
            self._hand_controls_to(
                self.game.stage if self._alone else self.game.explainer, self._alone and self._stage_full
            )

    def rebuild(self) -> None:
        """After a change of language, theme or scale."""
        self.setup.rebuild()
        self._desk.overlay.rebuild()
        self._banner.refresh()
        self.reconfigure()

    def reconfigure(self) -> None:
        if self._game_built:
            self._configure(self.game)

    def bring_to_front(self) -> None:
        if window := self.controls:
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
            window.raise_()
            window.activateWindow()

    def hide(self) -> None:
        for window in self._windows:
            window.hide()
        self.controls = None

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self.hide()
            for window in self._windows:
                window.deleteLater()

    @property
    def _windows(self) -> list[QWidget]:
        """The explainer comes first, because it must be the first to be hidden."""
        return [self.game.explainer, self.game.stage, self.setup] if self._game_built else [self.setup]

    @property
    def _game_built(self) -> bool:
        return "game" in vars(self)

    def _configure(self, windows: "GameWindows") -> None:
        explainer, flags = windows.explainer, _PEEK if self._alone else _Flag.Window
        if explainer.windowType() != (_Flag.Tool if self._alone else _Flag.Window):
            # Only a child is sure to stay above a full screen; beside a TV a child would open on the TV.
            explainer.setParent(windows.stage if self._alone else None, flags)
            explainer.setWindowState(Qt.WindowState.WindowNoState)
        explainer.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, self._alone)
        explainer.setMinimumSize(*(0, 0) if self._alone else (px(1200), px(680)))
        windows.configure(alone=self._alone)

    def _hand_controls_to(self, window: QWidget, full: bool) -> None:
        if window is self.controls:
            return
        previous, self.controls = self.controls, window
        self._desk.overlay.attach(window)
        self._banner.attach(window)
        if not window.isVisible():
            # Wayland lets a program choose the screen of a full-screen window only.
            _put(window, self._screens.laptop, full or (not self._alone and _on_wayland()))
        window.activateWindow()
        self._desk.overlay.focus()
        for other in (previous, self.setup):
            if other and other is not window:
                other.hide()

    def _clear_the_screens(self) -> None:
        self.hide()
        self._evening.session.pause("screen")

    def _return_to_the_screens(self) -> None:
        self._evening.session.pause("screen")
        self._alone = self._screens.tv is None
        self._evening.session.set_two_screens(not self._alone)
        self.reconfigure()
        self.arrange()

    def _in_private(self) -> bool:
        """Whether the explainer is where the model believes it to be."""
        explainer, tv = self.game.explainer, self._screens.tv
        if self._screens.settling or self._alone != (tv is None):
            return False
        if tv is None or _on_wayland():
            return explainer.screen() is not tv
        return not explainer.geometry().marginsRemoved(_OVERHANG).intersects(tv.geometry())

    def _guard_the_word(self) -> None:
        secret = self._evening.session.explainer
        showing = secret is not None and secret.word is not None and not self._screens.settling
        explainer = self.game.explainer
        if self._alone:
            if showing and not explainer.isVisible():
                stage = self.game.stage.geometry()
                place = QRect(0, 0, round(0.8 * stage.width()), round(0.62 * stage.height()))
                place.moveCenter(stage.center())
                explainer.setGeometry(place)
            explainer.setVisible(showing)
        elif showing and explainer.isVisible() and not self._in_private():
            self._screens.unsettle()

    def _listen_to(self, window: Window) -> None:
        window.key_pressed.connect(self._press)
        window.key_released.connect(self._release)
        window.closing.connect(self._close)
        window.moved.connect(self._follow_move)

    def _follow_move(self) -> None:
        if self._game_built and not self._alone:
            self._guard_the_word()

    def _press(self, event: QKeyEvent) -> None:
        overlay = self._desk.overlay
        everywhere: dict[int, Callable[[], None]] = {
            Qt.Key.Key_F1: self._toggle_help,
            Qt.Key.Key_F10: self._screens.swap,
            Qt.Key.Key_F11: self._toggle_full,
        }
        if event.key() in everywhere:
            if not event.isAutoRepeat():
                everywhere[event.key()]()
        elif overlay.top:
            overlay.press(event)
        elif self._evening.broadcast.place == "setup":
            self.setup.press(event)
        else:
            self.game.press(event)

    def _release(self, event: QKeyEvent) -> None:
        if self._game_built:
            self.game.release(event)

    def _toggle_help(self) -> None:
        top = self._desk.overlay.top
        top.dismiss() if isinstance(top, HelpSheet) else HelpSheet(self._desk).open()

    def _toggle_full(self) -> None:
        if self._game_built and self.game.stage.isVisible():
            self._stage_full = not self.game.stage.isFullScreen()
            self.game.stage.showFullScreen() if self._stage_full else self.game.stage.showMaximized()
        elif self.setup.isVisible():
            self.setup.showMaximized() if self.setup.isFullScreen() else self.setup.showFullScreen()

    def _close(self, event: QCloseEvent) -> None:
        """In mid-turn the first try only pauses."""
        broadcast = self._evening.broadcast
        event.ignore()
        if broadcast.scene == "playing" and not broadcast.status.paused:
            self._evening.session.pause()
        else:
            self._desk.quit()


def _on_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


def _put(window: QWidget, screen: QScreen, full: bool) -> None:
    """`setScreen` alone does not move a window."""
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setScreen(screen)
    window.setGeometry(screen.geometry() if full else screen.availableGeometry())
    window.showFullScreen() if full else window.showMaximized()
