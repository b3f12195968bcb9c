"""The offers that change what is recorded of a word, in the summary or in an earlier turn."""

from collections.abc import Iterator
from typing import Any

from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.boxed.views import BoxedTurnView, BoxedView
from shlyapa_qt.engine.terms import Fate, Move
from shlyapa_qt.engine.values import LEVELS
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.description.controls import Moment
from shlyapa_qt.model.public import captions
from shlyapa_qt.model.public.offer import HELPERS, LEADERS, Offer
from shlyapa_qt.model.terms import Intent, Spot


def corrections(moment: Moment[BoxedView], turn: BoxedTurnView, index: int) -> Iterator[Offer]:
    view, slip = moment.view, turn.slips[index]
    guessed, guessable = slip.fate == Fate.GUESSED, turn.may_be_guessed(slip)
    # The team that keeps time is the one that steals, so it has no hand in the word that it has yet to name.
    duties = LEADERS if Move.STEAL in view.legal and slip == turn.slips[-1] else HELPERS

    def mark(intent: Intent, label: str, on: bool, value: str = "", enabled: bool = True, **fields: Any) -> Offer:
        press = moment.press(intent, slip.serial, value, wanted=not on or intent == Intent.MARK_LEVEL)
        fields["word"] = index + 1
        return Offer(press, label, "", Spot.SUMMARY, enabled, on, duties=duties, move=Move.AMEND, fields=fields)

    yield mark(Intent.MARK_GUESSED, tr("Guessed"), guessed, enabled=guessable, guessed=not guessed)
    if slip.violation or turn.violations_count:
        yield mark(Intent.MARK_VIOLATION, tr("Violation"), slip.violation, violation=not slip.violation)
    on_paper = view.paper if slip.text is None else not slip.text
    if on_paper and guessed and Variant.COLOUR_BONUS in turn.variants:
        for level in LEVELS:
            yield mark(Intent.MARK_LEVEL, captions.level_name(level), level == slip.level, str(level), level=level)
    if guessable and not view.in_teams:
        for name in slip.may_guess:
            by = [other for other in slip.by if other != name] if name in slip.by else [*slip.by, name]
            yield mark(Intent.MARK_GUESSER, view.label(name), name in slip.by, name, by=by)
