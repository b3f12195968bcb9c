"""The points of a turn, each with its reason."""

from collections import Counter

from shlyapa_qt.engine.boxed.state import BoxedSlip, BoxedState, BoxedTurn
from shlyapa_qt.engine.boxed.variants import Variant
from shlyapa_qt.engine.scoring import Line, Reason
from shlyapa_qt.engine.terms import Level, Outcome

CARD_POINTS = 2
COLOUR_POINTS = {Level.HARD: 1, Level.PHRASE: 2}


def outcome(turn: BoxedTurn) -> Outcome:
    unfinished = [slip for slip in turn.slips if slip.unfinished]
    if any(slip.said for slip in unfinished):
        return Outcome.SAID
    if not turn.guessed:
        return Outcome.NONE
    return Outcome.ALL if turn.guessed >= turn.wanted or (turn.emptied and not unfinished) else Outcome.SOME


def die_bonus(die: int | None) -> int:
    return 0 if die is None else 2 if die <= 2 else 1


def penalty(state: BoxedState, turn: BoxedTurn) -> int:
    spared = Variant.GENTLE_CHILDREN in turn.variants or (state.teams and Variant.TEAM_PENALTIES not in turn.variants)
    return 0 if spared else -1


def violations_count(state: BoxedState, turn: BoxedTurn) -> bool:
    """Whether one could change a score."""
    return bool(penalty(state, turn) or (turn.conditions and Variant.STRICT_CONDITIONS in turn.variants))


def conditions_forfeited(state: BoxedState, turn: BoxedTurn) -> bool:
    return Variant.STRICT_CONDITIONS in turn.variants and any(slip.violation for slip in turn.slips)


def stake(state: BoxedState, turn: BoxedTurn) -> int:
    """What the card, the die and the conditions bring if every word is guessed."""
    conditions = 0 if conditions_forfeited(state, turn) else sum(held.points for held in turn.conditions)
    return CARD_POINTS + die_bonus(turn.die) + conditions


def stake_in_part(state: BoxedState, turn: BoxedTurn) -> int:
    """What a turn brings if only some of its words are guessed."""
    return CARD_POINTS + penalty(state, turn)


def bill(state: BoxedState, turn: BoxedTurn) -> list[Line]:
    result = outcome(turn)
    lines = []
    if result in (Outcome.ALL, Outcome.SOME):
        lines.append(Line(Reason.CARD, CARD_POINTS))
    if result == Outcome.ALL:
        if turn.die is not None:
            lines.append(Line(Reason.DIE, die_bonus(turn.die)))
        lost = conditions_forfeited(state, turn)
        lines += [
            Line(Reason.FORFEITED, 0, c.text) if lost else Line(Reason.CONDITION, c.points, c.text)
            for c in turn.conditions
        ]
    if Variant.COLOUR_BONUS in turn.variants and result != Outcome.SAID:
        lines += [
            Line(Reason(slip.word.level), COLOUR_POINTS[slip.word.level], slip.word.text)
            for slip in turn.slips
            if slip.guessed and slip.word.level in COLOUR_POINTS
        ]
    if penalty(state, turn):
        lines += _penalties(turn, result)
    if turn.contenders and (total := sum(line.points for line in lines)) < 0:
        lines.append(Line(Reason.PLAY_OFF, -total))
    return lines


def _penalties(turn: BoxedTurn, result: Outcome) -> list[Line]:
    # A turn that falls short costs one point, and that is its last unfinished word's one −1.
    failed = (
        None if result == Outcome.ALL else next((slip for slip in reversed([*turn.slips]) if slip.unfinished), None)
    )
    lines = [Line(Reason.VIOLATION, -1, slip.word.text) for slip in turn.slips if slip.violation and slip is not failed]
    if result != Outcome.ALL:
        lines.append(
            Line(Reason.SAID if result == Outcome.SAID else Reason.UNFINISHED, -1, failed.word.text if failed else "")
        )
    return lines


def stolen(turn: BoxedTurn) -> BoxedSlip | None:
    """The last word played, if the rivals named it and it has not been marked as guessed since."""
    last = next(slip for slip in reversed([*turn.slips]) if not slip.replaced) if turn.steal else None
    return last if last and last.unfinished else None


def instant_points(state: BoxedState, turn: BoxedTurn) -> Counter[str]:
    """Guesses and steals, which score before the turn is confirmed."""
    if state.teams:
        return Counter([turn.rival] if turn.rival and stolen(turn) else [])
    return Counter(name for slip in turn.slips for name in slip.by if not turn.contenders or name in turn.contenders)


def turn_points(state: BoxedState, turn: BoxedTurn) -> Counter[str]:
    points = instant_points(state, turn)
    points[turn.side] += sum(line.points for line in bill(state, turn))
    return points
