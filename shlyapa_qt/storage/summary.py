"""A game's line in the library, which lets it be listed without being replayed."""

from shlyapa_qt.engine import rules, scoring
from shlyapa_qt.records.files import to_json
from shlyapa_qt.records.game import Game


def summary_of(game: Game) -> str:
    state = game.state
    scores = sorted(rules.scores(state).items(), key=lambda item: -item[1])
    summary = {
        "day": game.day.isoformat(),
        "scores": [(state.side_label(side), score) for side, score in scores],
        "winners": [state.side_label(side) for side in scoring.winners(state)],
        "turns": state.turn_count,
        "form": form if isinstance(form := game.head.get("form"), str) else "",
        "game": state.kind,
    }
    return to_json(summary)
