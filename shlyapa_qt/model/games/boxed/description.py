"""The boxed game, as the rest of the model knows it."""

from shlyapa_qt.engine.boxed.state import BoxedState
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.boxed.views import BoxedTurnView, BoxedView
from shlyapa_qt.engine.terms import GameKind, Move
from shlyapa_qt.model.description.game import Dealing, Description
from shlyapa_qt.model.description.tempo import TICKING_SECONDS, TIMED_IN_ANY_GAME, Tempo
from shlyapa_qt.model.games.boxed import captions, dealer, offers, top_up
from shlyapa_qt.model.games.boxed.hat_gauge import HatGauge
from shlyapa_qt.model.public.broadcast import Briefing
from shlyapa_qt.model.public.captions import fate

TEMPO = Tempo[BoxedState](
    counts_in=False,
    mime_memorises=True,
    ticking_seconds=TICKING_SECONDS,
    ringing_seconds=2.0,
    has_last_try=False,
    tells_in_play=lambda state, slip, seconds_used: True,
    one_marker=False,
    timed_moves=(*TIMED_IN_ANY_GAME, Move.REPLACE, Move.SAID),
    read_ahead=lambda state: state.current.ahead,
    reads_slowly=lambda state: Variant.GENTLE_CHILDREN in state.current.variants,
)

DESCRIPTION = Description[BoxedState, BoxedView, BoxedTurnView](
    dealing=Dealing(
        deal=dealer.deal,
        practice=dealer.practice,
        fresh_words=dealer.fresh_words,
        moves_for=top_up.moves_for,
        moves_for_more_turns=top_up.moves_for_more_turns,
        move_for_late_words=top_up.move_for_late_words,
        moves_for_a_newcomer=top_up.moves_for_a_newcomer,
        length_of_a_drill=lambda game, words: {},
        gauge=HatGauge,
    ),
    tempo=TEMPO,
    controls=offers.CONTROLS,
    can_add_round=lambda view: True,
    brief_on_a_plan=lambda plan: Briefing(GameKind.BOXED, bool(plan.teams)),
    brief_on_a_game=lambda view: Briefing(GameKind.BOXED, view.in_teams),
    notice=captions.notice,
    fate=lambda view, turn, slip: fate(slip),
    bill_rows=captions.bill_rows,
)
