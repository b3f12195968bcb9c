"""What a press on a word of the boxed game comes to, whether that word is still in play or not."""

from shlyapa_qt.engine.boxed.views import BoxedView
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.terms import Fate, Move, Phase
from shlyapa_qt.engine.views import SlipView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.description.controls import Moment, RefusedError, Timing
from shlyapa_qt.model.public.offer import Press
from shlyapa_qt.model.terms import Intent


def move_on_word(moment: Moment[BoxedView], press: Press, timing: Timing) -> Json | None:
    view = moment.view
    assert view.turn is not None
    number, slip = next((n, s) for n, s in enumerate(view.turn.slips, 1) if s.serial == press.target.word)
    correction = {"do": Move.REVISE if view.phase == Phase.PLAYING else Move.AMEND, "word": number}
    name, guessed = press.value, slip.fate == Fate.GUESSED
    if slip.fate == Fate.REPLACED:
        raise RefusedError(tr("That press was for a word that has just been replaced."))
    if press.intent == Intent.VIOLATION:
        marking = {"do": Move.VIOLATION} if slip.fate == Fate.OPEN else {**correction, "violation": True}
        return None if slip.violation else marking
    if press.intent == Intent.GUESS and not guessed and Move.GUESS in view.legal:
        return {"do": Move.GUESS, "by": [name] if name else []}
    if not guessed:
        raise RefusedError(tr("The turn is already over."))
    by = _guessers(slip, press, timing.may_join, goes_on=view.phase == Phase.PLAYING)
    if by == slip.by:
        return None
    if press.intent == Intent.GUESS and Move.ALSO in view.legal and slip == view.turn.last_guessed:
        return {"do": Move.ALSO, "by": [name]}  # It is undone together with the guess.
    return {**correction, "by": list(by)}


def _guessers(slip: SlipView, press: Press, may_join: bool, *, goes_on: bool) -> tuple[str, ...]:
    name = press.value
    if press.intent == Intent.GIVE:
        return (name,)
    if press.intent == Intent.SHARE and not press.wanted:
        return tuple(other for other in slip.by if other != name)
    too_late = not may_join and press.intent == Intent.GUESS and (slip.by or not name)
    if press.intent not in (Intent.GUESS, Intent.SHARE) or (too_late and not goes_on):
        raise RefusedError(tr("That press was for a word that has already been guessed."))
    if too_late:
        raise RefusedError(tr("That press was for the word before, already counted."))
    return (*slip.by, name) if name and name not in slip.by else slip.by
