"""What a ruleset can say of a game beyond its totals."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from enum import auto
from typing import NamedTuple

from shlyapa_qt.engine.state import State
from shlyapa_qt.engine.terms import Mode, Term

# An award that more people share than this says nothing about any of them.
MOST_SHARING = 2
MOST_FOR_ONE_PLAYER = 2


class Feat(Term):
    """What an award can be won for, besides a mode."""

    GUESSER = auto()
    BOLD = auto()
    FASTEST = auto()
    HARDEST = auto()
    PAIR = auto()
    TURN = auto()
    PERFORMER = auto()


class Award(NamedTuple):
    kind: Mode | Feat
    winners: tuple[str, ...]
    amount: float  # Words, words a turn, complications or seconds.
    word: str = ""


class Honours(NamedTuple):
    awards: tuple[Award, ...]
    columns: Mapping[str, tuple[tuple[Mode | Feat, int], ...]]  # For each side, what its total is made of.


class Claim(NamedTuple):
    """An award that has been earned, before the surplus is dropped."""

    award: Award
    slips: Mapping[str, Set[int]]  # For each winner, the serials of the words that earned it, if words did.


def best(state: State, kind: Mode | Feat, count: Mapping[str, int]) -> Iterator[Award]:
    most = max(count.values(), default=0)
    winners = tuple(player.label for player in state.players if count.get(player.name) == most)
    if most > 0 and len(winners) <= MOST_SHARING:
        yield Award(kind, winners, most)


def most_words(state: State, kind: Mode | Feat, slips: Mapping[str, Set[int]]) -> Iterator[Claim]:
    for award in best(state, kind, {name: len(serials) for name, serials in slips.items()}):
        yield Claim(award, {state.player(name).label: serials for name, serials in slips.items()})


def without_surplus(claims: Iterable[Claim]) -> tuple[Award, ...]:
    """A player keeps their first few awards, no two for the very same words. The rest go to no runner-up."""
    held, awards = defaultdict[str, list[Set[int] | None]](list), []
    for award, slips in claims:
        winners = []
        for winner in award.winners:
            words = slips.get(winner)
            is_repeat = words is not None and words in held[winner]
            if len(held[winner]) < MOST_FOR_ONE_PLAYER and not is_repeat:
                held[winner].append(words)
                winners.append(winner)
        if winners:
            awards.append(award._replace(winners=tuple(winners)))
    return tuple(awards)
