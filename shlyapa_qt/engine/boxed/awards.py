"""The awards of the boxed game."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from shlyapa_qt.engine.awards import Award, Claim, Feat, Honours, best, most_words, without_surplus
from shlyapa_qt.engine.boxed import scoring
from shlyapa_qt.engine.boxed.state import BoxedState
from shlyapa_qt.engine.terms import Mode, Outcome
from shlyapa_qt.engine.values import MODES

# Anything quicker was a slip of the finger.
QUICKEST_SECONDS = 1.5


def honours(state: BoxedState) -> Honours:
    return Honours(without_surplus(_claims(state)), {})


def _claims(state: BoxedState) -> Iterator[Claim]:
    kinds: list[Mode | Feat] = [*MODES, Feat.GUESSER]
    words = {kind: defaultdict[str, set[int]](set) for kind in kinds}
    risks, timed = Counter[str](), []
    for turn in state.history:
        # A word with a violation wins nothing for anybody, and a turn that ends in a slip nothing for its performer.
        clean = [slip for slip in turn.slips if slip.guessed and not slip.violation]
        for slip in clean:
            for name in slip.by:
                words[Feat.GUESSER][name].add(slip.serial)
        if scoring.outcome(turn) == Outcome.SAID:
            continue
        words[turn.mode][turn.performer].update(slip.serial for slip in clean)
        if not any(slip.violation for slip in turn.slips):
            risks[turn.performer] += (turn.die is not None) + len(turn.conditions)
        for slip in clean:
            if slip.drawn_at is not None and (seconds := (slip.guessed_at or 0) - slip.drawn_at) >= QUICKEST_SECONDS:
                timed.append((seconds, turn.performer, slip.word.text, slip.serial))
    for kind, slips in words.items():
        yield from most_words(state, kind, slips)
    for award in best(state, Feat.BOLD, risks):
        yield Claim(award, {})
    if timed:
        seconds, performer, word, serial = min(timed)
        label = state.player(performer).label
        yield Claim(Award(Feat.FASTEST, (label,), seconds, word), {label: {serial}})
