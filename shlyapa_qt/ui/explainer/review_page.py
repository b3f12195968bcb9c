"""What the laptop shows at the end of a turn in any game."""

from PySide6.QtGui import QPaintEvent

from shlyapa_qt.model.evening import Evening
from shlyapa_qt.ui.controls.actions import Actions
from shlyapa_qt.ui.paint import game_pieces
from shlyapa_qt.ui.widgets.painted import painting
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt


class ReviewPage(Rebuilt):
    def __init__(self, evening: Evening, actions: Actions) -> None:
        super().__init__()
        self._evening, self._actions = evening, actions

    def shows(self) -> object:
        broadcast, word_store = self._evening.broadcast, self._evening.library.word_store
        return broadcast.view, broadcast.status.asks_for_guesser, len(word_store.banned)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (easel, box):
            game_pieces.valance(easel, box.band(0, 14), 80)
