"""The speed game's turns, summed up for the table."""

from shlyapa_qt.engine.speed import scoring
from shlyapa_qt.engine.speed.state import SpeedState
from shlyapa_qt.engine.statistics import Played, sole_guesser


def played(state: SpeedState) -> list[Played]:
    turns, number = [], 0
    for turn in state.history:
        number += not turn.continues
        violations = sum(slip.violation for slip in turn.slips)
        partner = None if state.teams or turn.contenders else turn.guessers[0]
        skips = sum(slip.skipped and not slip.guessed for slip in turn.slips)
        points = scoring.turn_points(state, turn)
        turns.append(Played(number, turn, points, sole_guesser(turn), violations, partner, skips))
    return turns
