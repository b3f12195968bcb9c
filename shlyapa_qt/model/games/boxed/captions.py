"""What the moments of the boxed game are called on a screen."""

from shlyapa_qt.engine.boxed.state import BoxedState
from shlyapa_qt.engine.boxed.variants import caption
from shlyapa_qt.engine.boxed.views import BoxedTurnView
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.scoring import Line, Reason
from shlyapa_qt.engine.terms import Ending, Move, Outcome, Phase
from shlyapa_qt.i18n import in_quotes, tr, trn
from shlyapa_qt.model.public.notices import notice_for


def progress(turn: BoxedTurnView) -> str:
    return tr("Word {n} of {all}", n=min(turn.guessed + 1, turn.wanted), all=turn.wanted)


def outcome(turn: BoxedTurnView) -> str:
    if turn.outcome == Outcome.ALL:
        return tr("All guessed!") if turn.wanted > 1 else tr("Guessed!")
    if turn.outcome == Outcome.SAID:
        return tr("The word slipped out!")
    if turn.outcome == Outcome.SOME:
        count = tr("Guessed {n} of {all}", n=turn.guessed, all=turn.wanted)
        return f"{tr('Time!')} {count}" if turn.ending == Ending.TIME_UP else count
    return tr("Time is up") if turn.ending == Ending.TIME_UP else tr("Not this time")


def bill_rows(turn: BoxedTurnView) -> list[tuple[Reason, str, int]]:
    """The reason, words and points of each line, and then what was at stake and has been lost."""
    rows = [(line.reason, _bill_line(line, turn), line.points) for line in _lines(turn)]
    if turn.outcome == Outcome.SAID and turn.guessed:
        rows.append((Reason.CARD, tr("The card is lost too"), 0))
    if turn.outcome != Outcome.ALL:
        rows += [(Reason.DIE, tr("The bonus for the die is lost"), 0)] * (turn.die is not None)
        one, several = tr("The bonus for the condition is lost"), tr("The bonus for the conditions is lost")
        rows += [(Reason.FORFEITED, several if turn.conditions[1:] else one, 0)] * bool(turn.conditions)
    return rows or [(Reason.CARD, tr("No points for the card"), 0)]


def _lines(turn: BoxedTurnView) -> list[Line]:
    """A card that is guessed in part is one line, with the figure that was at stake for it."""
    if turn.outcome != Outcome.SOME:
        return list(turn.bill)
    of_the_card = (Reason.CARD, Reason.UNFINISHED)
    card = Line(Reason.CARD, sum(line.points for line in turn.bill if line.reason in of_the_card))
    return [card, *(line for line in turn.bill if line.reason not in of_the_card)]


def _bill_line(line: Line, turn: BoxedTurnView) -> str:
    in_part = tr("Part of the card: {n} of {all}", n=turn.guessed, all=turn.wanted)
    whole = trn("Card: {n} word of {all}", "Card: {n} words of {all}", turn.guessed, all=turn.wanted)
    reason = {
        Reason.CARD: in_part if turn.outcome == Outcome.SOME else whole,
        Reason.DIE: tr("A two, without rolling") if turn.fixed_two else tr("Die: rolled {n}", n=turn.die),
        Reason.CONDITION: tr("Condition"),
        Reason.FORFEITED: tr("Condition lost"),
        Reason.HARD: tr("Hard word"),
        Reason.PHRASE: tr("Phrase"),
        Reason.UNFINISHED: tr("Not guessed"),
        Reason.SAID: tr("Slipped out"),
        Reason.VIOLATION: tr("Violation"),
        Reason.PLAY_OFF: tr("A play-off takes no points away"),
    }[line.reason]
    if not line.text:
        return reason
    return line.text if line.reason == Reason.CONDITION else f"{reason}: {in_quotes(line.text)}"


def notice(move: Json, before: BoxedState, after: BoxedState) -> str:
    match Move(move["do"]):
        case Move.UNDO if after.phase == Phase.PLAYING and (
            _replaced(after) > _replaced(before) or after.drawn > before.drawn
        ):
            return tr("Undone. Everyone has seen that word, so it is replaced")
        case Move.REDO if _replaced(after) > _replaced(before):
            return tr("The step is restored, and the word is replaced")
        case Move.REPLACE:
            return tr("The word is replaced")
        case Move.RULES if before.relaxed != after.relaxed:
            return tr("From now on: a relaxed pace") if after.relaxed else tr("From now on: the usual pace")
        case Move.RULES:
            changed = ", ".join(in_quotes(caption(variant).name) for variant in before.variants ^ after.variants)
            on = after.variants > before.variants
            return (
                tr("Switched on: {variant}", variant=changed) if on else tr("Switched off: {variant}", variant=changed)
            )
    return notice_for(move, before, after)


def _replaced(state: BoxedState) -> int:
    return sum(slip.replaced for slip in state.turn.slips) if state.turn else 0
