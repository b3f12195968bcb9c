"""The awards of the boxed game."""

from collections import Counter
from collections.abc import Iterator

from shlyapa_qt.engine.awards import Award, Feat, Honours, best
from shlyapa_qt.engine.boxed import scoring
from shlyapa_qt.engine.boxed.state import BoxedState
from shlyapa_qt.engine.terms import Mode, Outcome
from shlyapa_qt.engine.values import MODES

# Anything quicker was a slip of the finger.
QUICKEST_SECONDS = 1.5


def honours(state: BoxedState) -> Honours:
    return Honours(tuple(_awards(state)), {})


def _awards(state: BoxedState) -> Iterator[Award]:
    kinds: list[Mode | Feat] = [*MODES, Feat.GUESSER, Feat.BOLD]
    counts = {kind: Counter[str]() for kind in kinds}
    timed = []
    for turn in state.history:
        # A word with a violation wins nothing for anybody, and a turn that ends in a slip nothing for its performer.
        clean = [slip for slip in turn.slips if slip.guessed and not slip.violation]
        counts[Feat.GUESSER].update(name for slip in clean for name in slip.by)
        if scoring.outcome(turn) == Outcome.SAID:
            continue
        counts[turn.mode][turn.performer] += len(clean)
        if not any(slip.violation for slip in turn.slips):
            counts[Feat.BOLD][turn.performer] += (turn.die is not None) + len(turn.conditions)
        for slip in clean:
            if slip.drawn_at is not None and (seconds := (slip.guessed_at or 0) - slip.drawn_at) >= QUICKEST_SECONDS:
                timed.append((seconds, turn.performer, slip.word.text))
    for kind, count in counts.items():
        yield from best(state, kind, count)
    if timed:
        seconds, performer, word = min(timed)
        yield Award(Feat.FASTEST, (state.player(performer).label,), seconds, word)
