"""Which one device marks the words of a speed turn. With two, no guard could tell an echo from the next word."""

from shlyapa_qt.engine import order
from shlyapa_qt.engine.state import State
from shlyapa_qt.model.public.broadcast import ON_THE_LAPTOP, Marker


class Marking:
    def __init__(self) -> None:
        self.phones: tuple[Marker, ...] = ()  # Those that have a seat and a link.
        self.reset()

    def reset(self) -> None:
        self.marker: Marker | None = None  # None if any device may mark, or if the start has yet to decide.
        self.choices: tuple[Marker, ...] = ()
        self._turn: object = None
        self._handed_to: Marker | None = None
        self._on_paper = False

    def hand_to(self, device: str) -> None:
        """For the rest of this turn."""
        self._handed_to = next((choice for choice in self.choices if choice.device == device), None)

    def note_start(self, device: str) -> None:
        """No device holds a word of a real hat, so the one that sets the clock going takes the buttons."""
        if self._on_paper and self._handed_to not in self.choices:
            self.hand_to(device)

    def follow(self, state: State, word_holder: Marker, *, paused: bool) -> None:
        turn = len(state.history), order.performer(state)
        self.choices, self._on_paper = (ON_THE_LAPTOP, *self.phones), state.paper
        # A phone that is away is waited for only on pause. Once play has gone on, its return snatches nothing.
        if turn != self._turn or (self._handed_to not in self.choices and not paused):
            self._turn, self._handed_to = turn, None
        if self._handed_to:
            self.marker = self._handed_to
        elif state.turn:
            self.marker = ON_THE_LAPTOP if state.paper else word_holder
        else:
            # The shared phone takes the word only by starting the turn.
            starter_decides = state.paper or (
                word_holder == ON_THE_LAPTOP and any(not one.owner for one in self.phones)
            )
            self.marker = None if starter_decides else word_holder
