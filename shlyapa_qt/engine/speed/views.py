"""The speed game's part of the views."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from shlyapa_qt.engine import order
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.speed import last_try, legs, pairs, playing_time, refill, review, scoring
from shlyapa_qt.engine.speed.state import SpeedSlip, SpeedState, SpeedTurn, fate
from shlyapa_qt.engine.terms import Ending, Fate, Mode, Move, Phase
from shlyapa_qt.engine.views import PublicView, SlipView, TurnView, slip_view, turn_fields

_OFFERED = (
    *(Move.PERFORMER, Move.START, Move.GUESS, Move.PUT_BACK, Move.VIOLATION, Move.GIVE_UP, Move.HAT_EMPTY),
    *(Move.CONFIRM, Move.SKIP, Move.LAST_ROUND, Move.END, Move.UNDO, Move.REDO, Move.LATE_VIOLATION),
)


@dataclass(frozen=True)
class SpeedTurnView(TurnView):
    rivals: tuple[str, ...]  # The other teams that may take its last word.
    skipped: frozenset[int]  # Serials.


@dataclass(frozen=True)
class SpeedView(PublicView):
    """It is about the turn in play, or else the next one."""

    turn: SpeedTurnView | None
    last_turn: SpeedTurnView | None

    legs: tuple[Mode, ...]
    leg: int
    seconds: int
    guessers: tuple[str, ...]
    next_guessers: tuple[str, ...]  # Those of `next_performer`.
    words: int  # In the whole game so far.
    skips: int
    skip_cost: int
    open_last_try: bool
    target: int | None
    minutes_left: int | None
    round: int
    rounds: int | None
    splits: int
    opens_leg: bool
    refilled: bool  # The words have gone back into the hat since the last turn.
    carried: bool  # The seconds are what was left of the last leg.
    ends_leg: bool  # As its summary now stands.
    will_refill: bool  # The same words will then go back in, for the same leg.
    carries: int  # The seconds with which the performer would go on.

    @property
    def mode(self) -> Mode:
        return self.legs[self.leg - 1]

    @property
    def repeats_words(self) -> bool:
        return len(self.legs) > 1

    @property
    def turn_number(self) -> int:
        return self.turns_played - self.splits + (not self.carried)

    @property
    def triumphant(self) -> bool:
        return self.ends_leg

    @property
    def sides_up(self) -> tuple[str, ...]:
        return (self.side,) if self.in_teams else (self.side, *self.guessers)


def trials(state: SpeedState) -> dict[Move, Json]:
    return {name: {"player": order.performer(state)} for name in _OFFERED}


def is_public(state: SpeedState, turn: SpeedTurn, slip: SpeedSlip) -> bool:
    if slip.word.text:
        return slip.word in state.ledger
    # The ledger cannot follow a slip of paper, so its drawing is public only while that slip is surely out of the hat.
    return not slip.returned and (turn.filling == state.filling or state.phase == Phase.OVER)


def turn_view(state: SpeedState, turn: SpeedTurn, shown: Collection[int]) -> SpeedTurnView:
    turn = turn.masked(shown)
    in_hand = turn.slips[-1] if turn.ending is None else None
    scorers = () if state.teams else scoring.guessing_sides(state, turn)

    def view_of(slip: SpeedSlip) -> SlipView:
        told, by = slip.serial in shown, scorers if slip.guessed else ()
        view = slip_view(slip, Fate.OPEN if slip is in_hand else fate(slip), shown=told, by=by, may_guess=turn.guessers)
        return view._replace(taken_by=slip.taken_by, authors=view.authors if told else ())

    return SpeedTurnView(
        skipped=frozenset(slip.serial for slip in turn.slips if slip.skipped),
        rivals=last_try.rivals(state, turn) if turn.ending == Ending.TIME_UP else (),
        partners=() if state.teams else turn.guessers,
        **turn_fields(turn),
        slips=tuple(map(view_of, turn.slips)),
        bill=tuple(scoring.bill(state, turn)),
    )


def next_performer(state: SpeedState) -> str | None:
    return order.performer(_following(state))


def completed(state: SpeedState, view: PublicView) -> SpeedView:
    following, carried = _following(state), state.carried
    over = following.phase == Phase.OVER
    return SpeedView(
        **vars(view),
        legs=state.legs,
        leg=state.leg,
        seconds=carried.seconds if carried else state.seconds,
        guessers=pairs.guessers(state),
        next_guessers=() if over else pairs.guessers(following),
        words=len(state.words),
        skips=state.skips,
        skip_cost=state.skip_cost,
        open_last_try=state.open_last_try,
        target=state.target,
        minutes_left=playing_time.minutes_left(state),
        round=state.round,
        rounds=state.last_round,
        splits=state.splits,
        will_refill=state.phase == Phase.REVIEW and not over and refill.is_due(state),
        opens_leg=not state.history or state.history[-1].leg != state.leg,
        refilled=state.refilled_at == len(state.history),
        carried=carried is not None,
        ends_leg=state.phase == Phase.REVIEW and legs.ends_leg(state, state.current),
        carries=following.carried.seconds if following.carried and not over else 0,
    )


def _following(state: SpeedState) -> SpeedState:
    """After this turn. Until its summary, the hat is taken to last."""
    if state.phase == Phase.REVIEW and refill.is_due(state):
        return refill.refill(state, {"left": refill.seconds_owed(state.current)})
    if state.phase == Phase.REVIEW:
        return review.confirm(state, {"left": legs.seconds_left(state.current)})
    return state if state.phase == Phase.OVER else order.pass_the_hat(replace(state, turn=None, paper=True))
