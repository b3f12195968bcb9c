"""The boxed game's part of the views."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from shlyapa_qt.engine import order
from shlyapa_qt.engine.boxed import scoring
from shlyapa_qt.engine.boxed.allowance import card_as_played, die_times
from shlyapa_qt.engine.boxed.state import BoxedSlip, BoxedState, BoxedTurn
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.terms import Fate, Move, Outcome, Phase
from shlyapa_qt.engine.values import MODES, Card, Condition
from shlyapa_qt.engine.views import PublicView, SlipView, TurnView, slip_view, turn_fields

_OFFERED = (
    *(Move.REVEAL, Move.PERFORMER, Move.PASS, Move.SWITCH, Move.ROLL, Move.FIXED_TWO, Move.CONDITION, Move.START),
    *(Move.GUESS, Move.VIOLATION, Move.REPLACE, Move.GIVE_UP, Move.SAID, Move.HAT_EMPTY, Move.STEAL, Move.CONFIRM),
    *(Move.ALSO, Move.RULES, Move.SKIP, Move.LAST_ROUND, Move.END, Move.UNDO, Move.REDO),
)


@dataclass(frozen=True)
class BoxedTurnView(TurnView):
    card: Card
    rival: str | None
    passed_by: str | None
    wanted: int
    ahead: tuple[int, ...]  # The serials of the words that are read together with the one in play.
    die: int | None
    fixed_two: bool
    die_times: tuple[int, ...]
    conditions: tuple[Condition, ...]
    forfeited: bool
    stake: int
    stake_in_part: int
    outcome: Outcome
    steal: bool | None
    variants: frozenset[Variant]
    violations_count: bool

    def may_be_guessed(self, slip: SlipView) -> bool:
        """Whether the summary offers it: a card has room for no more guesses than it asks for."""
        return slip.fate == Fate.GUESSED or self.guessed < self.wanted


@dataclass(frozen=True)
class BoxedView(PublicView):
    turn: BoxedTurnView | None
    last_turn: BoxedTurnView | None
    variants: frozenset[Variant]
    cards_left: int
    penalty: int

    @property
    def triumphant(self) -> bool:
        return self.turn is not None and self.turn.ending is not None and self.turn.outcome == Outcome.ALL

    def scores_by_guessing(self, name: str) -> bool:
        return not self.in_teams and (not self.contenders or name in self.contenders)


def is_public(state: BoxedState, turn: BoxedTurn, slip: BoxedSlip) -> bool:
    return slip.word in state.ledger or not slip.word.text


def gains(state: BoxedState, turn: BoxedTurn) -> Counter[str]:
    return (scoring.turn_points if turn.ending else scoring.instant_points)(state, turn)


def turn_view(state: BoxedState, turn: BoxedTurn, shown: Collection[int]) -> BoxedTurnView:
    ahead = tuple(slip.serial for slip in turn.ahead)
    turn = turn.masked(shown)
    stolen = scoring.stolen(turn)

    def fate(slip: BoxedSlip) -> Fate:
        if not slip.unfinished:
            return Fate.GUESSED if slip.guessed else Fate.UNREACHED if slip.unreached else Fate.REPLACED
        if turn.ending is None:
            return Fate.OPEN
        return Fate.SAID if slip.said else Fate.STOLEN if slip is stolen else Fate.MISSED

    def view_of(slip: BoxedSlip) -> SlipView:
        may_guess = tuple(name for name in turn.guessers if name not in slip.barred)
        view = slip_view(slip, fate(slip), shown=slip.serial in shown, by=slip.by, may_guess=may_guess)
        return view._replace(taken_by=turn.rival) if view.fate == Fate.STOLEN else view

    return BoxedTurnView(
        **turn_fields(turn),
        partners=(),
        card=card_as_played(state, turn),
        rival=turn.rival,
        passed_by=turn.passed_by,
        wanted=turn.wanted,
        ahead=ahead,
        die=turn.die,
        fixed_two=turn.fixed_two,
        die_times=die_times(state, turn),
        conditions=turn.conditions,
        forfeited=bool(turn.conditions) and scoring.conditions_forfeited(state, turn),
        stake=scoring.stake(state, turn),
        stake_in_part=scoring.stake_in_part(state, turn),
        variants=turn.variants,
        violations_count=scoring.violations_count(state, turn),
        slips=tuple(map(view_of, turn.slips)),
        outcome=scoring.outcome(turn),
        steal=turn.steal and stolen is not None,
        bill=tuple(scoring.bill(state, turn)) if turn.ending else (),
    )


def completed(state: BoxedState, view: PublicView) -> BoxedView:
    penalty = scoring.penalty(state, state.turn) if state.turn else 0
    return BoxedView(**vars(view), variants=state.variants, cards_left=len(state.cards), penalty=penalty)


def next_performer(state: BoxedState) -> str | None:
    ends = state.phase == Phase.OVER or order.turns_left(state) == 1
    if state.phase == Phase.REVIEW:
        card_kept = scoring.outcome(state.current) in (Outcome.ALL, Outcome.SOME)
        ends = ends or state.current.emptied or (not state.paper and not state.hat) or (card_kept and not state.cards)
    return None if ends else order.performer_of(state, order.side_after(state, state.up))


def trials(state: BoxedState) -> dict[Move, Json]:
    performer = order.performer(state)
    sample = {
        "die": 1,
        "right": True,
        "instead": True,
        "player": performer,
        "to": next(name for name in order.present(state) if name != performer),
        "mode": next(mode for mode in MODES if not state.turn or mode != state.turn.mode),
    }
    return dict.fromkeys(_OFFERED, sample)
