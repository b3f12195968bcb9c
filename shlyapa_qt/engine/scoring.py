"""The points of a turn, each with its reason, and the totals."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from shlyapa_qt.engine.state import Slip, State, Turn

CARD_POINTS = 2
COLOUR_POINTS = {"hard": 1, "phrase": 2}


class Line(NamedTuple):
    """A row of the performer's bill. `text` is the word or condition that it is about."""

    reason: str  # card, die, condition, forfeited, hard, phrase, unfinished, said or violation
    points: int
    text: str = ""


def outcome(turn: Turn) -> str:
    """One of "all", "some", "none" and "said"."""
    unfinished = [slip for slip in turn.slips if slip.unfinished]
    if any(slip.said for slip in unfinished):
        return "said"
    if not turn.guessed:
        return "none"
    return "all" if turn.guessed >= turn.wanted or (turn.emptied and not unfinished) else "some"


def die_bonus(die: int | None) -> int:
    return 0 if die is None else 2 if die <= 2 else 1


def penalty(state: State) -> int:
    return -1 if not state.teams or "team_penalties" in state.variants else 0


def conditions_forfeited(state: State, turn: Turn) -> bool:
    return "strict_conditions" in state.variants and any(slip.violation for slip in turn.slips)


def stake(state: State, turn: Turn) -> int:
    """What the card, the die and the conditions bring if every word is guessed."""
    conditions = 0 if conditions_forfeited(state, turn) else sum(held.points for held in turn.conditions)
    return CARD_POINTS + die_bonus(turn.die) + conditions


def stake_in_part(state: State) -> int:
    """What a turn brings if only some of its words are guessed."""
    return CARD_POINTS + penalty(state)


def bill(state: State, turn: Turn) -> list[Line]:
    result = outcome(turn)
    lines = []
    if result in ("all", "some"):
        lines.append(Line("card", CARD_POINTS))
    if result == "all":
        if turn.die is not None:
            lines.append(Line("die", die_bonus(turn.die)))
        lost = conditions_forfeited(state, turn)
        lines += [
            Line("forfeited", 0, c.text) if lost else Line("condition", c.points, c.text) for c in turn.conditions
        ]
    if "colour_bonus" in state.variants and result != "said":
        lines += [
            Line(slip.word.level, COLOUR_POINTS[slip.word.level], slip.word.text)
            for slip in turn.slips
            if slip.guessed and slip.word.level in COLOUR_POINTS
        ]
    return lines + _penalties(turn, result) if penalty(state) else lines


def _penalties(turn: Turn, result: str) -> list[Line]:
    # A turn that falls short costs one point, and that is its last unfinished word's one −1.
    failed = None if result == "all" else next((slip for slip in reversed([*turn.slips]) if slip.unfinished), None)
    lines = [Line("violation", -1, slip.word.text) for slip in turn.slips if slip.violation and slip is not failed]
    if result != "all":
        lines.append(Line("said" if result == "said" else "unfinished", -1, failed.word.text if failed else ""))
    return lines


def stolen(turn: Turn) -> Slip | None:
    """The last word played, if the rivals named it and it has not been marked as guessed since."""
    last = next(slip for slip in reversed([*turn.slips]) if not slip.replaced) if turn.steal else None
    return last if last and last.unfinished else None


def instant_points(state: State, turn: Turn) -> Counter[str]:
    """Guesses and steals, which score before the turn is confirmed."""
    if state.teams:
        return Counter([turn.rival] if turn.rival and stolen(turn) else [])
    return Counter(name for slip in turn.slips for name in slip.by)


def turn_points(state: State, turn: Turn) -> Counter[str]:
    points = instant_points(state, turn)
    points[turn.side] += sum(line.points for line in bill(state, turn))
    return points


def added(totals: Mapping[str, int], points: Mapping[str, int], sign: int = 1) -> dict[str, int]:
    return {side: total + sign * points.get(side, 0) for side, total in totals.items()}


def scores(state: State) -> dict[str, int]:
    return added(state.totals, instant_points(state, state.turn) if state.turn else {})


def winners(state: State) -> list[str]:
    best = max(state.totals.values())
    return [side for side, total in state.totals.items() if total == best] if state.phase == "over" else []
