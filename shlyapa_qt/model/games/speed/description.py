"""The speed game, as the rest of the model knows it."""

from dataclasses import dataclass

from shlyapa_qt.engine.speed.state import SpeedState
from shlyapa_qt.engine.speed.views import SpeedView
from shlyapa_qt.engine.terms import GameKind, Mode, Move, Phase
from shlyapa_qt.engine.views import TurnView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.description.game import Dealing, Description
from shlyapa_qt.model.description.tempo import TIMED_IN_ANY_GAME, Tempo
from shlyapa_qt.model.games.speed import captions, dealer, offers
from shlyapa_qt.model.planning.plan import Plan
from shlyapa_qt.model.public.broadcast import Briefing

TEMPO = Tempo[SpeedState](
    counts_in=True,
    mime_memorises=False,
    ticking_seconds=5,
    ringing_seconds=3.0,
    has_last_try=True,
    tells_in_play=False,
    one_marker=True,
    timed_moves=(*TIMED_IN_ANY_GAME, Move.PUT_BACK, Move.VIOLATION, Move.LATE_VIOLATION, Move.HAT_EMPTY),
    read_ahead=lambda state: (),
    reads_slowly=lambda state: False,
)


@dataclass(frozen=True)
class SpeedBriefing(Briefing):
    legs: tuple[Mode, ...]
    skips: int


def _brief_on_a_plan(plan: Plan) -> SpeedBriefing:
    rules = plan.rules
    return SpeedBriefing(GameKind.SPEED, bool(plan.teams), tuple(rules["stages"]), rules["skips"])


def _can_add_round(view: SpeedView) -> bool:
    """Not to a game that lasts until its words have been guessed in every leg."""
    open_ended = view.turns_left is None and view.phase != Phase.OVER
    return not (view.repeats_words or open_ended)


DESCRIPTION = Description[SpeedState, SpeedView, TurnView](
    dealing=Dealing(
        deal=dealer.deal,
        practice=dealer.practice,
        fresh_words=dealer.fresh_words,
        moves_for=dealer.moves_for,
        moves_for_more_turns=lambda dealer, game, mix, turns: iter(()),
        move_for_late_words=lambda game, words: {"do": Move.ADD_WORDS, "words": words},  # Each turn shuffles the hat.
        moves_for_a_newcomer=lambda game, plan, player: iter(()),
        gauge=dealer.SpeedGauge,
    ),
    tempo=TEMPO,
    controls=offers.CONTROLS,
    can_add_round=_can_add_round,
    brief_on_a_plan=_brief_on_a_plan,
    brief_on_a_game=lambda view: SpeedBriefing(GameKind.SPEED, view.in_teams, view.legs, view.skips),
    notice=captions.notice,
    bill_rows=captions.bill_rows,
    tag=lambda: tr("Against the clock"),
)
