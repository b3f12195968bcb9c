"""What a state discloses: its views, in which only told words have their text."""

from collections.abc import Mapping

from shlyapa_qt.engine import order, scoring
from shlyapa_qt.engine.moves.telling import is_told
from shlyapa_qt.engine.rules import allows, ruleset_of
from shlyapa_qt.engine.state import Slip, State
from shlyapa_qt.engine.terms import Level, Phase
from shlyapa_qt.engine.views import PlayerView, PublicView, SideView, TurnView


def public_view(state: State) -> PublicView:
    ruleset, turn = ruleset_of(state.kind), state.turn
    shown = {slip.serial for slip in _finished(state) if is_told(state, slip) or not slip.word.text}
    team_of = {name: team.name for team in state.teams for name in team.members}
    players = tuple(
        PlayerView(p.name, p.label, p.number, p.child, p.status, team_of.get(p.name)) for p in state.players
    )
    view = PublicView(
        kind=state.kind,
        phase=state.phase,
        players=players,
        sides=_sides(state, ruleset.gains(state, turn.masked(shown)) if turn else {}),
        in_teams=bool(state.teams),
        paper=state.paper,
        performer=order.performer(state),
        side=turn.side if turn else state.up,
        timekeeper=order.timekeeper(state),
        words_left=state.words_left,
        turns_left=order.turns_left(state),
        last_round=state.goes_on_to(state.round) and not state.goes_on_to(state.round + 1),
        turns_played=len(state.history),
        turn=ruleset.turn_view(state, turn, shown) if turn else None,
        last_turn=past_turn(state, len(state.history) - 1) if state.history and not turn else None,
        phrase=state.phase == Phase.PLAYING and state.current.slips[-1].word.level == Level.PHRASE,
        contenders=state.playing_off,
        next_performer=ruleset.next_performer(state),
        legal=frozenset(
            name for name, sample in ruleset.trials(state).items() if allows(state, {"do": name, **sample})
        ),
    )
    return ruleset.view(state, view)


def past_turn(state: State, index: int) -> TurnView:
    ruleset = ruleset_of(state.kind)
    turn = state.history[index]
    return ruleset.turn_view(state, turn, {slip.serial for slip in turn.slips if ruleset.is_public(state, turn, slip)})


def turn_numbers(state: State) -> list[int]:
    """What each confirmed turn is called. The rest of one that was carried over has the number of its beginning."""
    return [played.number for played in ruleset_of(state.kind).played(state)]


def untold(state: State) -> list[Slip]:
    """The words of the turn in play that may be told, and have not been yet."""
    return [slip for slip in _finished(state) if slip.word.text and not is_told(state, slip)]


def _finished(state: State) -> list[Slip]:
    is_finished = ruleset_of(state.kind).is_finished
    return [slip for slip in state.turn.slips if is_finished(state, slip)] if state.turn else []


def _sides(state: State, gains: Mapping[str, int]) -> tuple[SideView, ...]:
    scores = scoring.added(state.totals, gains)
    best, worst = max(scores.values()), min(scores.values())
    able = order.able_sides(state)
    return tuple(
        SideView(
            name=side,
            label=state.side_label(side),
            number=place if state.teams else state.player(side).number,
            score=scores[side],
            gain=gains.get(side, 0),
            leads=scores[side] == best and best > max(worst, 0),
            able=side in able,
            members=state.team(side).members if state.teams else (),
        )
        for place, side in enumerate(order.sides(state), 1)
    )
