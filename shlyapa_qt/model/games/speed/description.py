"""The speed game, as the rest of the model knows it."""

from dataclasses import dataclass

from shlyapa_qt.engine.speed.state import SpeedState
from shlyapa_qt.engine.speed.views import SpeedTurnView, SpeedView
from shlyapa_qt.engine.state import Slip
from shlyapa_qt.engine.terms import GameKind, Mode, Move, Phase
from shlyapa_qt.model.description.game import Dealing, Description
from shlyapa_qt.model.description.tempo import TIMED_IN_ANY_GAME, Tempo
from shlyapa_qt.model.games.speed import captions, dealer, offers, upkeep
from shlyapa_qt.model.planning.plan import Plan
from shlyapa_qt.model.public.broadcast import Briefing


def _tells_in_play(state: SpeedState, slip: Slip, seconds_used: float) -> bool:
    """Words that come back are to be remembered. Any other waits until no violation can be meant for it."""
    return len(state.legs) == 1 and seconds_used - (slip.guessed_at or 0) >= offers.DOUBT_SECONDS


TEMPO = Tempo[SpeedState](
    counts_in=True,
    mime_memorises=False,
    ticking_seconds=5,
    ringing_seconds=3.0,
    has_last_try=True,
    tells_in_play=_tells_in_play,
    one_marker=True,
    timed_moves=(*TIMED_IN_ANY_GAME, Move.PUT_BACK, Move.VIOLATION, Move.LATE_VIOLATION, Move.HAT_EMPTY),
    read_ahead=lambda state: (),
    reads_slowly=lambda state: False,
)


@dataclass(frozen=True)
class SpeedBriefing(Briefing):
    legs: tuple[Mode, ...]
    skips: int
    skip_cost: int
    open_last_try: bool
    target: int | None


def _brief_on_a_plan(plan: Plan) -> SpeedBriefing:
    rules = plan.rules
    sprint = rules.get("skip_cost", 0), rules.get("open_last_try", False), rules.get("target")
    return SpeedBriefing(GameKind.SPEED, bool(plan.teams), tuple(rules["stages"]), rules.get("skips", 0), *sprint)


def _brief_on_a_game(view: SpeedView) -> SpeedBriefing:
    sprint = view.skip_cost, view.open_last_try, view.target
    return SpeedBriefing(GameKind.SPEED, view.in_teams, view.legs, view.skips, *sprint)


def _can_add_round(view: SpeedView) -> bool:
    """Not to a game that lasts until its words have been guessed in every leg."""
    open_ended = (view.turns_left is None or view.target is not None) and view.phase != Phase.OVER
    return not (view.repeats_words or open_ended)


DESCRIPTION = Description[SpeedState, SpeedView, SpeedTurnView](
    dealing=Dealing(
        deal=dealer.deal,
        practice=dealer.practice,
        fresh_words=dealer.fresh_words,
        moves_for=upkeep.moves_for,
        moves_for_more_turns=lambda dealer, game, mix, turns: iter(()),
        move_for_late_words=lambda game, words: {"do": Move.ADD_WORDS, "words": words},  # Each turn shuffles the hat.
        moves_for_a_newcomer=lambda game, plan, player: iter(()),
        length_of_a_drill=dealer.length_of_a_drill,
        gauge=dealer.SpeedGauge,
    ),
    tempo=TEMPO,
    controls=offers.CONTROLS,
    can_add_round=_can_add_round,
    brief_on_a_plan=_brief_on_a_plan,
    brief_on_a_game=_brief_on_a_game,
    notice=captions.notice,
    fate=captions.fate,
    bill_rows=captions.bill_rows,
)
