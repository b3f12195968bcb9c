"""Puts each window on its screen at the right moment."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.model.terms import Pause, Place
from shlyapa_qt.ui.application import application
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.screens import placing
from shlyapa_qt.ui.screens.placing import fills_screen, forget_place, is_mostly_on, on_wayland, put, reaches
from shlyapa_qt.ui.setup.window import Setup
from shlyapa_qt.ui.widgets.scale import px
from shlyapa_qt.ui.widgets.window import Window
from shlyapa_qt.ui.windows.banner import Banner
from shlyapa_qt.ui.windows.key_router import KeyRouter
from shlyapa_qt.ui.windows.keyboard_focus import KeyboardFocus

if TYPE_CHECKING:
    from shlyapa_qt.ui.windows.game_windows import GameWindows

_Flag = Qt.WindowType
_PEEK = _Flag.Tool | _Flag.FramelessWindowHint | _Flag.WindowStaysOnTopHint | _Flag.WindowDoesNotAcceptFocus
# A window manager that puts a window straight back is not fought for ever.
_TRUCE_MS = 3000
# A window that fills the screen exactly may be taken for a full-screen one.
_PEEK_MARGINS = QMargins(1, 1, 1, 1)


class WindowManager(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._evening, self._screens = context, context.evening, context.screens
        self._banner = Banner(context)
        self._alone = not context.screens.two
        self._stage_full = True
        self._scene: Place | Phase | None = None
        self._closed = False
        self._truce = QTimer(self, singleShot=True, interval=_TRUCE_MS)
        self._keyboard = KeyboardFocus(application())
        self.setup = Setup(context)
        self._key_router = KeyRouter(context, self.setup, lambda: self.controls)
        self._listen_to(self.setup)
        self.controls: QWidget | None = None  # The window that the host works in.
        self._screens.unsettled.connect(self._clear_the_screens)
        self._screens.settled.connect(self._return_to_the_screens)
        self._screens.trust_changed.connect(self._follow_trust)
        self._evening.broadcast.changed.connect(self.arrange)
        self._evening.publisher.secret_changed.connect(self._guard_the_word)
        self._evening.session.set_two_screens(not self._alone)
        self._follow_trust()

    @cached_property
    def game(self) -> "GameWindows":
        """Loaded and built when first needed, so that the set-up opens sooner."""
        from shlyapa_qt.ui.windows.game_windows import GameWindows

        windows = GameWindows(self._context, self._in_private)
        self._key_router.pressed_in_game.connect(windows.press)
        self._key_router.released_in_game.connect(windows.release)
        self._listen_to(windows.stage)
        self._listen_to(windows.explainer)
        windows.stage.activated.connect(partial(self._key_router.take_from, windows.stage))
        windows.explainer.moved.connect(self._follow_move)
        for window in (windows.stage, windows.explainer):
            # Queued, because a window that is being placed passes through other places.
            window.moved.connect(self._recall_strays, Qt.ConnectionType.QueuedConnection)
        self._configure(windows)
        return windows

    def show_setup(self) -> None:
        self._hand_controls_to(self.setup, full=False)

    def arrange(self) -> None:
        if self._screens.settling or self._closed:
            return
        broadcast = self._evening.broadcast
        if broadcast.scene != self._scene:
            self._scene = broadcast.scene
            self._context.overlay.close_outdated()
        private_with_no_cable = self._screens.two and self._screens.tv is None
        self._context.mirror.watch(broadcast.place == Place.SETUP or private_with_no_cable)
        if (self._screens.tv or self._screens.shared) and not self.game.stage.isVisible():
            self._put_stage_apart()
            self.controls = None
        if broadcast.place == Place.SETUP:
            self.show_setup()
        else:
            self._hand_controls_to(
                self.game.stage if self._alone else self.game.explainer, self._alone and self._stage_full
            )

    def rebuild(self) -> None:
        """After a change of language, theme or scale."""
        self.setup.rebuild()
        self._context.overlay.rebuild()
        self._banner.refresh()
        self.reconfigure()

    def reconfigure(self) -> None:
        if self._game_built:
            self._configure(self.game)

    def toggle_full(self) -> None:
        tv = self._screens.tv
        if not self._screens.can_fill:
            return
        window = self.game.stage if tv else self.controls or self.setup
        full = not fills_screen(window)
        window.hide()
        if self._game_built and window is self.game.stage:
            self._stage_full = full
        if tv:
            self._put_stage_apart()
        else:
            put(window, self._screens.laptop, full)
            window.activateWindow()

    def bring_to_front(self) -> None:
        if window := self.controls:
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
            window.raise_()
            window.activateWindow()

    def hide(self) -> None:
        for window in self._windows:
            window.hide()
        # A dialog would be left on a screen of its own, or behind the window that it blocks.
        for dialog in self._context.overlay.findChildren(QFileDialog):
            dialog.reject()
        self.controls = None

    def close(self) -> None:
        self._closed = True
        self.hide()

    def dispose(self) -> None:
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
        if self._alone and windows.stage.windowFlags() & _Flag.WindowStaysOnTopHint:
            windows.stage.setWindowFlag(_Flag.WindowStaysOnTopHint, False)
        explainer, flags = windows.explainer, _PEEK if self._alone else _Flag.Window
        if explainer.windowType() != (_Flag.Tool if self._alone else _Flag.Window):
            # Only a child is sure to stay above a full screen; beside a TV a child would open on the TV.
            explainer.setParent(windows.stage if self._alone else None, flags)
            explainer.setWindowState(Qt.WindowState.WindowNoState)
        explainer.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, self._alone)
        explainer.setMinimumSize(*(0, 0) if self._alone else (px(1200), px(680)))
        windows.configure(alone=self._alone)

    @property
    def _stage_covers_the_tv(self) -> bool:
        return self._stage_full and not self._screens.over_a_call

    def _put_stage_apart(self) -> None:
        """The system may move the explainer to the TV before the app hears of it. Then it lands under the stage."""
        stage, laptop = self.game.stage, self._screens.laptop
        stage.setWindowFlag(_Flag.WindowStaysOnTopHint, self._stage_covers_the_tv)
        if tv := self._screens.tv:
            put(stage, tv, self._stage_covers_the_tv)
        else:
            placing.put_within(stage, laptop, placing.stages_part(laptop))

    def _put_on_the_laptop(self, window: QWidget, full: bool) -> None:
        screens = self._screens
        if screens.shared:
            placing.put_within(window, screens.laptop, placing.hosts_part(screens.laptop))
        else:
            put(window, screens.laptop, full or (screens.tv is not None and on_wayland()))
        screens.keep_out_of_a_call(window)

    def _hand_controls_to(self, window: QWidget, full: bool) -> None:
        if window is self.controls and window.isVisible():
            return
        previous, self.controls = self.controls, window
        self._context.overlay.attach(window)
        self._banner.attach(window)
        if not window.isVisible():
            self._put_on_the_laptop(window, full)
        window.activateWindow()
        self._context.overlay.focus()
        for other in (previous, self.setup):
            if other and other is not window:
                other.hide()
                QTimer.singleShot(0, other, partial(forget_place, other))  # This also frees its pixels.

    def _clear_the_screens(self) -> None:
        self._key_router.remember_field()
        self.hide()
        self._evening.session.pause(Pause.SCREEN)

    def _return_to_the_screens(self) -> None:
        self._evening.session.pause(Pause.SCREEN)
        for window in self._windows:
            forget_place(window)
        self._alone = not self._screens.two
        self.reconfigure()  # This may hide a window, so it comes before any news that would show one.
        self._follow_trust()
        self._evening.session.set_two_screens(not self._alone)
        self.arrange()
        if self.controls:
            self._keyboard.take_back(self.controls)
        self._key_router.return_to_field()

    def _follow_trust(self) -> None:
        self._evening.session.set_screen_in_doubt(self._screens.in_doubt)

    def _in_private(self) -> bool:
        """Whether the explainer is where the model believes it to be."""
        if self._screens.settling or self._screens.in_doubt or self._alone == self._screens.two:
            return False
        return self._alone or not self._explainer_has_strayed

    @property
    def _explainer_has_strayed(self) -> bool:
        others = [monitor.screen for monitor in self._screens.monitors if monitor.screen is not self._screens.laptop]
        return any(reaches(self.game.explainer, screen) for screen in others)

    @property
    def _word_is_up(self) -> bool:
        secret = self._evening.session.explainer
        return secret is not None and secret.word is not None and not self._screens.settling and not self._closed

    def _guard_the_word(self) -> None:
        showing, explainer = self._word_is_up, self.game.explainer
        if showing:
            self._context.overlay.close_all()  # The turn went on from elsewhere, and a dialog hides the word.
        if self._alone:
            if showing and not explainer.isVisible():
                explainer.setGeometry(self.game.stage.geometry().marginsRemoved(_PEEK_MARGINS))
            explainer.setVisible(showing)
        elif showing and explainer.isVisible() and not self._in_private():
            self._screens.unsettle()
        else:
            self._recall_strays()

    def _recall_strays(self) -> None:
        """The summary has secrets too. A stage that the host has taken out of full screen may go anywhere."""
        if self._closed:
            return
        stage, tv = self.game.stage, self._screens.tv
        if tv is None or not stage.isVisible() or self._truce.isActive() or on_wayland():
            return
        in_summary = self._evening.broadcast.scene == Phase.REVIEW and self.game.explainer.isVisible()
        off_the_tv = self._stage_covers_the_tv and not is_mostly_on(stage, tv)
        if off_the_tv or (in_summary and self._explainer_has_strayed):
            self._truce.start()
            self._screens.unsettle()

    def _listen_to(self, window: Window) -> None:
        self._key_router.listen_to(window)
        window.closing.connect(self._close)

    def _follow_move(self) -> None:
        """The app hears of a move only afterwards, so the word goes at the first news of any."""
        can_stray = not self._alone and len(self._screens.monitors) > 1
        if can_stray and self._word_is_up and self.game.explainer.isVisible():
            self._guard_the_word()
            self._evening.session.pause(Pause.SCREEN)

    def _close(self, event: QCloseEvent) -> None:
        """In mid-turn the first try only pauses."""
        broadcast = self._evening.broadcast
        event.ignore()
        if broadcast.scene == Phase.PLAYING and not broadcast.status.paused:
            self._evening.session.pause(Pause.CLOSING)
        else:
            self._context.quit()
