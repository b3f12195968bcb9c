"""What an undo or a redo does with the words of a turn."""

from dataclasses import replace

from shlyapa_qt.engine.fields import Json, require
from shlyapa_qt.engine.moves.common import time_used
from shlyapa_qt.engine.moves.telling import is_told
from shlyapa_qt.engine.moves.undo import shown_serials
from shlyapa_qt.engine.pile import pile_of
from shlyapa_qt.engine.speed import play
from shlyapa_qt.engine.speed.state import SpeedSlip, SpeedState, SpeedTurn, fate
from shlyapa_qt.engine.terms import Fate, Phase
from shlyapa_qt.i18n import tr


def return_to(target: SpeedState, state: SpeedState, move: Json) -> SpeedState:
    """The words go back as they lay, under new serials. Those that the room has read only lose their points."""
    shown, target = shown_serials(state, move), replace(target, drawn=state.drawn)
    if target.turn and state.turn and state.ledger.last_turn == len(state.history):
        target = _keeping_told_words_out(target, state.turn)
    if target.phase != Phase.PLAYING:
        return target
    turn, in_hand = target.current, target.current.slips[-1]
    if in_hand.serial in shown:
        turn = turn.with_slip(-1, replace(in_hand, violation=True))
    elif not in_hand.missed:
        return target
    require(target.has_words, tr("Everyone has seen that word, so it can only be put right in the summary."))
    return play.next_word(target, turn, time_used(move))


def _keeping_told_words_out(target: SpeedState, left: SpeedTurn) -> SpeedState:
    """`left` is the turn as it stood before the undo."""

    def kept_out(slip: SpeedSlip) -> SpeedSlip:
        return replace(slip, missed=True) if fate(slip) == Fate.RETURNED and is_told(target, slip) else slip

    *earlier, last = map(kept_out, target.current.slips)
    held = {slip.word for slip in target.current.slips}
    undrawn = [
        SpeedSlip(slip.serial, slip.word, missed=True)
        for slip in left.slips
        if slip.word not in held and is_told(target, slip)
    ]
    slips = [*earlier, last, *undrawn] if last.missed and target.phase == Phase.PLAYING else [*earlier, *undrawn, last]
    hat = target.hat.without({slip.word for slip in undrawn}, among_top=len(left.slips))
    return replace(target, hat=hat, turn=replace(target.current, slips=pile_of(slips)))
