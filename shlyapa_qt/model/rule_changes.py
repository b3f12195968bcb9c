"""Changing the variants or the pace between turns. The next game starts from the same choices."""

from shlyapa_qt.engine.boxed import variants
from shlyapa_qt.engine.boxed.state import BoxedState
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.narrowing import narrowed
from shlyapa_qt.engine.terms import Move
from shlyapa_qt.model.evening import Evening


def boxed_state(evening: Evening) -> BoxedState:
    return narrowed(evening.session.state, BoxedState)


def obstacle(state: BoxedState, variant: Variant) -> str:
    children = any(player.child for player in state.players)
    return variants.obstacle(variant, state.variants, in_teams=bool(state.teams), children=children, paper=state.paper)


def set_variant(evening: Evening, variant: Variant, on: bool) -> None:
    chosen = boxed_state(evening).variants - {variant} | ({variant} if on else set())
    evening.session.play(Move.RULES, variants=[each for each in Variant if each in chosen])
    if (variant in evening.planner.value.wanted_variants) != on:
        evening.planner.toggle_variant(variant)


def set_relaxed(evening: Evening, relaxed: bool) -> None:
    evening.house_rules.update(relaxed=relaxed)
    evening.session.play(Move.RULES, relaxed=relaxed)
