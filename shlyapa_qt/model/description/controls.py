"""What the gate needs to know of a kind of game."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.terms import Mode, Move
from shlyapa_qt.engine.views import PublicView, TurnView
from shlyapa_qt.model.planning.house_rules import HouseRules
from shlyapa_qt.model.public.broadcast import Status
from shlyapa_qt.model.public.offer import Offer, Offers, Press, Target
from shlyapa_qt.model.terms import Intent, Pause

View = TypeVar("View", bound=PublicView, covariant=True)
ViewOfTurn = TypeVar("ViewOfTurn", bound=TurnView)


class Guard(NamedTuple):
    """For how many seconds after a change a press is still aimed at what was there before."""

    step: float
    word: float  # After a new word. Names this close together share one guess.
    lag: float  # After a change that another device made, which a person has yet to notice.
    clock: float  # After one that came about by itself.


class Moment(NamedTuple, Generic[View]):
    """All that the offers depend on. None of it is secret."""

    view: View
    status: Status
    house_rules: HouseRules
    game: str
    moves: int
    modes: tuple[Mode, ...]  # Those that the host left on.

    def press(
        self, intent: Intent, word: int | None = None, value: str = "", step: int = 0, wanted: bool = True
    ) -> Press:
        return Press(intent, Target(self.game, self.view.turns_played, word, step), value, wanted)

    def move(
        self, move: Move, label: str, icon: str = "", *, word: int | None = None, step: int = 0, **look: Any
    ) -> Offer:
        """The control for a move without fields, dimmed while the rules forbid it."""
        enabled = move in self.view.legal and look.pop("enabled", True)
        look |= {"enabled": enabled, "move": move}
        return Offer(self.press(Intent(move), word, step=step), label, icon, **look)


class Timing(NamedTuple):
    """How a press on a word stands to the last guess."""

    may_join: bool  # A name may still join those who guessed that word.
    since_guess: float  # Seconds on the turn's clock.


class RefusedError(Exception):
    """Its text is the true reason why a press did not count."""


class Controls(NamedTuple, Generic[View, ViewOfTurn]):
    guard: Guard
    offers: Callable[[Moment[View]], Offers]
    corrections: Callable[[Moment[View], ViewOfTurn, int], Iterable[Offer]]  # For a word of this or an earlier turn.
    # What a press on a word of this turn comes to, though the word may have left play since: a move, a pause to ask,
    # or None if all is as wanted already. It may raise `RefusedError`.
    move_on_word: Callable[[Moment[View], Press, Timing], Json | Pause | None]
