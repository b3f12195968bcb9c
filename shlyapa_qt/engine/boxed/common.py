"""What the moves of the boxed game share."""

from dataclasses import replace

from shlyapa_qt.engine import fields
from shlyapa_qt.engine.boxed.state import BoxedSlip, BoxedState, BoxedTurn
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.fields import Json, RecordError, quoted, require
from shlyapa_qt.engine.values import LEVELS
from shlyapa_qt.i18n import tr


def require_variant(state: BoxedState, variant: Variant) -> None:
    if variant not in state.variants:
        raise RecordError(tr("The variant “{variant}” is off.", variant=variant))


def credited(state: BoxedState, turn: BoxedTurn, slip: BoxedSlip, move: Json) -> tuple[str, ...]:
    """The move's `by`, if each of them may be credited with this word."""
    names = fields.as_players(move.get("by"), "by", [player.name for player in state.players])
    for name in names:
        if name == turn.performer:
            raise RecordError(tr("{name} is the performer and cannot guess.", name=quoted(name)))
        if name not in turn.guessers:
            raise RecordError(tr("{name} is not among those who guess in this turn.", name=quoted(name)))
        if name in slip.barred:
            raise RecordError(tr("{name} is the author of this word and cannot guess it.", name=quoted(name)))
    return names


def with_slip(turn: BoxedTurn, index: int, slip: BoxedSlip) -> BoxedTurn:
    turn = turn.with_slip(index, slip)
    if turn.guessed > turn.wanted:
        raise RecordError(tr("The card does not ask for that many words."))
    return turn


def amended(state: BoxedState, turn: BoxedTurn, move: Json) -> BoxedTurn:
    """With what is recorded of one word changed; fields that the move leaves out stay as they are."""
    index = fields.as_integer(move.get("word"), "word", 1, len(turn.slips)) - 1
    slip = turn.slips[index]
    by = slip.by if move.get("by") is None else credited(state, turn, slip, move)
    guessed = fields.as_flag(move.get("guessed"), "guessed", slip.guessed or bool(by))
    if move.get("level") is not None:
        require(not slip.word.text, tr("Only a word from a real hat can be given a level."))
        slip = replace(slip, word=replace(slip.word, level=fields.as_term(move["level"], "level", LEVELS)))
    violation = fields.as_flag(move.get("violation"), "violation", slip.violation)
    return with_slip(turn, index, replace(slip, guessed=guessed, by=by if guessed else (), violation=violation))
