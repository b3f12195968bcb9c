"""The boxed game's part of the views."""

from collections import Counter
from collections.abc import Collection

from shlyapa_qt.engine import order
from shlyapa_qt.engine.boxed import scoring
from shlyapa_qt.engine.boxed.allowance import card_as_played, die_times
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.masking import masked, slip_view
from shlyapa_qt.engine.state import Slip, State, Turn
from shlyapa_qt.engine.terms import Fate, Move, Outcome, Phase
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.engine.views import PublicView, TurnView

_OFFERED = (
    *(Move.REVEAL, Move.PERFORMER, Move.PASS, Move.SWITCH, Move.ROLL, Move.FIXED_TWO, Move.CONDITION, Move.START),
    *(Move.GUESS, Move.VIOLATION, Move.REPLACE, Move.GIVE_UP, Move.SAID, Move.HAT_EMPTY, Move.STEAL, Move.CONFIRM),
    *(Move.ALSO, Move.RULES, Move.SKIP, Move.LAST_ROUND, Move.END, Move.UNDO, Move.REDO),
)


def is_public(state: State, turn: Turn, slip: Slip) -> bool:
    return slip.word in state.ledger or not slip.word.text


def gains(state: State, turn: Turn) -> Counter[str]:
    return (scoring.turn_points if turn.ending else scoring.instant_points)(state, turn)


def turn_view(state: State, turn: Turn, shown: Collection[int]) -> TurnView:
    turn = masked(turn, shown)
    stolen = scoring.stolen(turn)

    def fate(slip: Slip) -> Fate:
        if not slip.unfinished:
            return Fate.GUESSED if slip.guessed else Fate.UNREACHED if slip.unreached else Fate.REPLACED
        if turn.ending is None:
            return Fate.OPEN
        return Fate.SAID if slip.said else Fate.STOLEN if slip is stolen else Fate.MISSED

    return TurnView(
        card=card_as_played(state, turn),
        performer=turn.performer,
        side=turn.side,
        rival=turn.rival,
        passed_by=turn.passed_by,
        mode=turn.mode,
        wanted=turn.wanted,
        guessers=turn.guessers,
        guessed=turn.guessed,
        replacements=turn.replacements,
        seconds=turn.seconds,
        die=turn.die,
        fixed_two=turn.fixed_two,
        die_times=die_times(state, turn),
        conditions=turn.conditions,
        forfeited=bool(turn.conditions) and scoring.conditions_forfeited(state, turn),
        stake=scoring.stake(state, turn),
        stake_in_part=scoring.stake_in_part(state, turn),
        variants=turn.variants,
        violations_count=scoring.violations_count(state, turn),
        slips=tuple(slip_view(turn, slip, fate(slip), shown) for slip in turn.slips),
        ending=turn.ending,
        outcome=scoring.outcome(turn),
        steal=turn.steal and stolen is not None,
        bill=tuple(scoring.bill(state, turn)) if turn.ending else (),
    )


def completed(state: State, view: PublicView) -> PublicView:
    penalty = scoring.penalty(state, state.turn) if state.turn else 0
    return view._replace(penalty=penalty, next_performer=_next_performer(state, view.turns_left))


def _next_performer(state: State, turns_left: int | None) -> str | None:
    ends = state.phase == Phase.OVER or turns_left == 1
    if state.phase == Phase.REVIEW:
        card_kept = scoring.outcome(state.current) in (Outcome.ALL, Outcome.SOME)
        ends = ends or state.current.emptied or (not state.paper and not state.hat) or (card_kept and not state.cards)
    return None if ends else order.performer_of(state, order.side_after(state, state.up))


def trials(state: State) -> dict[Move, Json]:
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
