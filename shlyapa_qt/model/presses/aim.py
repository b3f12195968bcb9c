"""What a press was aimed at. A person's aim lags behind the screen, so for a moment a control means what it meant."""

import math
from typing import NamedTuple

from shlyapa_qt.model.description.controls import Guard
from shlyapa_qt.model.public.offer import Press
from shlyapa_qt.model.terms import Intent

BY_THE_CLOCK = "clock"  # In the place of a device.
_UNDOING = (Intent.UNDO, Intent.REDO)
# These mean something even after their word has left play: they reach it, or are told what became of it.
ON_A_WORD = (
    Intent.GUESS,
    Intent.VIOLATION,
    Intent.GIVE,
    Intent.SHARE,
    Intent.SAID,
    Intent.REPLACE,
    Intent.PUT_BACK,
    Intent.GIVE_UP,
    Intent.HAT_EMPTY,
)


class Change(NamedTuple):
    at: float = -math.inf
    device: str | None = None  # None for a change that takes nobody by surprise.
    intent: Intent | None = None


class Named(NamedTuple):
    """The word that was last guessed or shared, and when."""

    word: int | None = None
    at: float = -math.inf


class Meaning(NamedTuple):
    """What a control means now, and what it meant until its last change."""

    press: Press | None = None  # None while it is dimmed or gone.
    before: Press | None = None
    change: Change = Change()
    guarded: bool = True

    @property
    def word_left(self) -> int | None:
        """The word that it stood on until its last change, if it has moved to another or gone."""
        if self.before is None or self.before.intent not in ON_A_WORD:
            return None
        word = self.before.target.word
        has_left = self.press is None or self.press.target.word not in (None, word)
        return word if has_left else None


def aimed_at(meaning: Meaning, device: str, now: float, guard: Guard, named: Named) -> Press | None:
    """None if the press was meant for something that can no longer be done, or for nothing."""
    if not is_unnoticed(meaning, device, now, guard, named):
        return meaning.press
    if meaning.before is None or meaning.before.intent not in ON_A_WORD:
        return None  # Only a word outlasts its control.
    if meaning.change.device == device and meaning.word_left is None:
        return None  # Whoever made the change themselves means the word only if it has left play.
    return meaning.before


def is_unnoticed(meaning: Meaning, device: str, now: float, guard: Guard, named: Named) -> bool:
    """Whether the person at this device has yet to see the last change."""
    own = meaning.change.device in (device, None)
    if not meaning.guarded or _is_expected(meaning, own):
        return False
    word, since = meaning.word_left, meaning.change.at
    if word is not None and word == named.word:
        since = max(since, named.at)  # Names that follow each other share one word.
    if meaning.change.device == BY_THE_CLOCK:
        return now - since < guard.clock
    if not own:
        return now - since < guard.lag
    return now - since < (guard.step if word is None else guard.word)


def _is_expected(meaning: Meaning, own: bool) -> bool:
    after_an_undo = meaning.change.intent in _UNDOING
    if meaning.press is not None and meaning.press.intent in _UNDOING:
        return not after_an_undo  # Undo is the answer to a surprise. Only undo upon undo is a repeat.
    return after_an_undo and own  # Whoever undoes knows what comes back.
