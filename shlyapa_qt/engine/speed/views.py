"""The speed game's part of the views."""

from collections.abc import Collection
from dataclasses import replace

from shlyapa_qt.engine import order
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.masking import masked, slip_view
from shlyapa_qt.engine.scoring import Line, Reason
from shlyapa_qt.engine.speed import pairs, review, scoring, stages
from shlyapa_qt.engine.speed.state import SpeedState, fate
from shlyapa_qt.engine.state import Slip, Turn
from shlyapa_qt.engine.terms import Fate, Move, Phase
from shlyapa_qt.engine.views import Pace, PublicView, TurnView

_OFFERED = (
    *(Move.PERFORMER, Move.START, Move.GUESS, Move.PUT_BACK, Move.VIOLATION, Move.GIVE_UP, Move.HAT_EMPTY),
    *(Move.CONFIRM, Move.SKIP, Move.LAST_ROUND, Move.END, Move.UNDO, Move.REDO, Move.LATE_VIOLATION),
)


def trials(state: SpeedState) -> dict[Move, Json]:
    return {name: {"player": order.performer(state)} for name in _OFFERED}


def is_public(state: SpeedState, turn: Turn, slip: Slip) -> bool:
    if slip.word.text:
        return slip.word in state.ledger
    # The ledger cannot follow a slip of paper, so its drawing is public only while that slip is surely out of the hat.
    return not slip.returned and (turn.stage == state.stage or state.phase == Phase.OVER)


def turn_view(state: SpeedState, turn: Turn, shown: Collection[int]) -> TurnView:
    turn = masked(turn, shown)
    in_hand = turn.slips[-1] if turn.ending is None else None
    slips = (
        slip_view(turn, slip, Fate.OPEN if slip is in_hand else fate(slip), shown)._replace(
            by=tuple(scoring.turn_points(state, turn)) if slip.guessed and not state.teams else (),
            authors=slip.word.authors if slip.serial in shown else (),
        )
        for slip in turn.slips
    )
    return TurnView(
        performer=turn.performer,
        side=turn.side,
        mode=turn.mode,
        guessers=turn.guessers,
        guessed=turn.guessed,
        replacements=turn.replacements,
        seconds=turn.seconds,
        slips=tuple(slips),
        ending=turn.ending,
        bill=(Line(Reason.WORDS, turn.guessed),),
        stage=turn.stage,
    )


def completed(state: SpeedState, view: PublicView) -> PublicView:
    following, carried = _following(state), state.carried
    over = following.phase == Phase.OVER
    pace = Pace(
        stages=state.stages,
        stage=state.stage,
        seconds=carried.seconds if carried else state.seconds,
        guessers=pairs.guessers(state),
        next_guessers=() if over else pairs.guessers(following),
        words=len(state.words),
        skips=state.skips,
        lap=state.round,
        opens_stage=not state.history or state.history[-1].stage != state.stage,
        refilled=state.refilled_at == len(state.history),
        carried=carried is not None,
        ends_stage=state.phase == Phase.REVIEW and stages.ends_stage(state, state.current),
        carries=following.carried.seconds if following.carried and not over else 0,
    )
    return view._replace(pace=pace, next_performer=order.performer(following))


def _following(state: SpeedState) -> SpeedState:
    """After this turn. Until its summary, the hat is taken to last."""
    if state.phase == Phase.REVIEW:
        return review.confirm(state, {"left": stages.seconds_left(state.current)})
    return state if state.phase == Phase.OVER else order.pass_the_hat(replace(state, turn=None, paper=True))
