"""A guessed word is a point for the team, or one for each of the pair. In a play-off the partner only helps."""

from shlyapa_qt.engine.scoring import Line, Reason
from shlyapa_qt.engine.speed.state import SpeedState, SpeedTurn


def bill(state: SpeedState, turn: SpeedTurn) -> list[Line]:
    """The points of the performer's side. A skip that is put right as a guess costs nothing."""
    lines = [Line(Reason.WORDS, turn.guessed)]
    if state.skip_cost and (skips := sum(slip.skipped and not slip.guessed for slip in turn.slips)):
        lines.append(Line(Reason.SKIPS, -state.skip_cost * skips))
    if turn.contenders and (total := sum(line.points for line in lines)) < 0:
        lines.append(Line(Reason.PLAY_OFF, -total))
    return lines


def guessing_sides(state: SpeedState, turn: SpeedTurn) -> tuple[str, ...]:
    """Those that score by each of its guessed words."""
    return (turn.side,) if state.teams or turn.contenders else (turn.performer, *turn.guessers)


def turn_points(state: SpeedState, turn: SpeedTurn) -> dict[str, int]:
    points = dict.fromkeys(guessing_sides(state, turn), turn.guessed)
    points[turn.side] = sum(line.points for line in bill(state, turn))
    if rival := turn.slips[-1].taken_by:
        points[rival] = 1
    return points
