"""The places and the awards, worked out from the turns that were played."""

from typing import NamedTuple

from shlyapa_qt.engine import order, rules
from shlyapa_qt.engine.awards import Award, Feat
from shlyapa_qt.engine.moves.host import tied_sides
from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Mode


class Standing(NamedTuple):
    place: int
    label: str
    score: int
    members: tuple[str, ...]
    parts: tuple[tuple[Mode | Feat, int], ...] = ()  # The points by stage, or the words explained and guessed.


class Picture(NamedTuple):
    serial: int
    word: str
    artist: str
    guessed: bool


class Finale(NamedTuple):
    standings: tuple[Standing, ...]
    awards: tuple[Award, ...]
    turns: int
    guessed: int
    players: int
    can_play_off: bool
    played_off: bool

    @property
    def winners(self) -> list[str]:
        return [standing.label for standing in self.standings if standing.place == 1]


def pictures(state: State) -> list[Picture]:
    """A drawing is as secret as its word."""
    is_public = rules.ruleset_of(state.kind).is_public
    return [
        Picture(slip.serial, slip.word.text, state.player(turn.performer).label, slip.guessed)
        for turn in state.history
        if turn.mode == Mode.DRAW
        for slip in turn.slips
        if is_public(state, turn, slip)
    ]


def finale(state: State) -> Finale:
    scores, honours = rules.scores(state), rules.ruleset_of(state.kind).honours(state)
    standings = tuple(
        Standing(
            place=1 + sum(other > scores[side] for other in scores.values()),
            label=state.side_label(side),
            score=scores[side],
            members=tuple(state.player(name).label for name in state.team(side).members) if state.teams else (),
            parts=honours.columns.get(side, ()),
        )
        for side in sorted(order.sides(state), key=lambda side: -scores[side])
    )
    guessed = sum(slip.solved for turn in state.history for slip in turn.slips)
    return Finale(
        standings,
        honours.awards,
        state.turn_count,
        guessed,
        len(state.players),
        bool(tied_sides(state)),
        bool(state.contenders),
    )
