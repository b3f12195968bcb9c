"""What an undo or a redo does with the words of a turn."""

from dataclasses import replace

from shlyapa_qt.engine.boxed.play import replace_word
from shlyapa_qt.engine.boxed.state import BoxedSlip, BoxedState
from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.moves.telling import is_told
from shlyapa_qt.engine.moves.undo import shown_serials
from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import tr

# Undo walks the words of the turn. A card asks for half as many at most.
MAX_TURN_WORDS = 200


def return_to(target: BoxedState, state: BoxedState, move: Json) -> BoxedState:
    """`target`, except that no word goes back into the hat and none that the room has seen is played again."""
    shown = shown_serials(state, move)
    if target.phase not in (Phase.PLAYING, Phase.REVIEW) or state.turn is None:
        return target
    turn = state.current
    require(
        len(turn.slips) + len(turn.waiting) <= MAX_TURN_WORDS,
        tr("Nothing can be undone or redone in a turn of more than {most} words.", most=MAX_TURN_WORDS),
    )
    drawn = sorted([*turn.slips, *turn.waiting], key=lambda slip: slip.serial)
    shown = {slip.serial for slip in drawn if slip.serial in shown or is_told(state, slip)} | turn.shown
    kept = {slip.serial for slip in target.current.slips}
    # What was waiting then keeps its order, and a word that had been replaced unplayed stays so.
    waited = {slip.serial: slip for slip in target.current.waiting}
    out = shown | {slip.serial for slip in waited.values() if slip.replaced}
    later = [slip for slip in drawn if slip.serial not in kept and slip.serial not in waited]
    waiting = tuple(
        BoxedSlip(slip.serial, slip.word, barred=slip.barred, replaced=slip.serial in out)
        for slip in (*waited.values(), *later)
    )
    turn = replace(target.current, waiting=waiting, shown=frozenset(shown), steal_answered=turn.steal_answered)
    target = replace(target, hat=state.hat, drawn=state.drawn, turn=turn)
    if target.phase == Phase.REVIEW:
        return target
    if target.current.slips[-1].serial in shown:
        return replace_word(target, move)
    return replace(target, turn=replace(target.current, emptied=not target.has_words))
