"""The main window. On a single screen it carries the controls too."""

from PySide6.QtWidgets import QMainWindow, QWidget

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.play.sketch import Sketch
from shlyapa_qt.model.public.broadcast import Broadcast
from shlyapa_qt.model.saving.settings import Settings
from shlyapa_qt.ui.canvas.toolbar import PenBar
from shlyapa_qt.ui.canvas.view import CanvasView
from shlyapa_qt.ui.controls import last_guess
from shlyapa_qt.ui.controls.action_bar import ActionBar
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.controls.hotspots import Hotspots
from shlyapa_qt.ui.controls.last_guess import LastGuess
from shlyapa_qt.ui.dialogs.screens import title_for_sharing
from shlyapa_qt.ui.games.kinds import scenes_of
from shlyapa_qt.ui.screens.tracker import Screens
from shlyapa_qt.ui.stage.parts.turn import CANVAS, PEN_BAR, SHEET_CORNER
from shlyapa_qt.ui.stage.view import StageView
from shlyapa_qt.ui.widgets.basics import column
from shlyapa_qt.ui.widgets.painted import box_of, put
from shlyapa_qt.ui.widgets.scale import px
from shlyapa_qt.ui.widgets.window import Window


class Stage(Window, QMainWindow):
    def __init__(self, broadcast: Broadcast, sketch: Sketch, actions: Actions) -> None:
        super().__init__()
        self._broadcast, self._actions = broadcast, actions
        self.view = StageView(broadcast, scenes_of, "tv")
        self.canvas = CanvasView(sketch, self.view)
        self._pen_bar = PenBar(sketch, self.view)
        self._action_bar: ActionBar | None = None
        self._last_guess: LastGuess | None = None
        self._layout = column((self.view, 1), gap=0)
        centre = QWidget()
        centre.setLayout(self._layout)
        self.setCentralWidget(centre)
        Hotspots(self.view, actions)
        self.view.arranged.connect(self._place_canvas)
        self._place_canvas()

    def configure(self, settings: Settings, screens: Screens) -> None:
        alone = not screens.two
        self.setWindowTitle(title_for_sharing() if screens.over_a_call else tr("Shlyapa"))
        for old in filter(None, (self._action_bar, self._last_guess)):
            old.hide()
            old.deleteLater()
        self._last_guess = LastGuess(self._broadcast, self._actions, self.view) if alone else None
        self._action_bar = ActionBar(self._broadcast, self._actions, alone=True) if alone else None
        if self._action_bar:
            self._layout.addWidget(self._action_bar)
        self.setMinimumSize(*(px(1300), px(640)) if alone else (0, 0))
        self.view.venue = "alone" if alone else "tv" if screens.tv else "far"
        self.view.configure(motion=settings.motion, margin=settings.margin)

    def top_of_scores(self) -> int:
        tiles = (prop for key, prop in self.view.troupe.props.items() if key.startswith("tile:"))
        return min((self.view.place_of(tile).top() for tile in tiles), default=self.view.height())

    def _place_canvas(self) -> None:
        props = self.view.troupe.props
        for widget, key, wanted in (
            (self.canvas, CANVAS, True),
            (self._pen_bar, PEN_BAR, self._action_bar is not None),
        ):
            if key in props:
                widget.setGeometry(self.view.place_of(props[key]))
            widget.setVisible(wanted and key in props)
        self.canvas.set_corner(SHEET_CORNER * self.canvas.width())
        if self._last_guess:
            put(self._last_guess, box_of(self.view).band(1, last_guess.HEIGHT, 120))
            playing = self._broadcast.shown_scene == Phase.PLAYING
            self._last_guess.setVisible(playing and scenes_of(self._broadcast.game.kind).corrects_last_guess)
