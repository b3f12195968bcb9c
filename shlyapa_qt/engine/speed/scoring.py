"""A guessed word is a point for the team, or one for each of the pair. In a play-off the partner only helps."""

from shlyapa_qt.engine.speed.state import SpeedState, SpeedTurn


def turn_points(state: SpeedState, turn: SpeedTurn) -> dict[str, int]:
    return dict.fromkeys(
        [turn.side] if state.teams or turn.contenders else [turn.performer, *turn.guessers], turn.guessed
    )
