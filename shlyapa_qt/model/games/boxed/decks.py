"""Shuffling the cards, so that the modes stay apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import MODES, Card
from shlyapa_qt.model.dealing.shuffling import interleaved, shuffled


def whole_deck(deck: Sequence[Card], rng: Random) -> list[Card]:
    return interleaved((shuffled(cards, rng) for cards in _by_mode(deck).values()), rng)


def even_cards(deck: Sequence[Card], count: int, rng: Random, after: Sequence[Mode] = ()) -> list[Card]:
    """Each is of the mode that has had the fewest, counting those that they come `after`, but no third in a row."""
    piles = {mode: _endless(cards, rng) for mode, cards in _by_mode(deck).items()}
    dealt, last_two, cards = Counter(after), list(after[-2:]), []
    for _ in range(count):
        allowed = [mode for mode in piles if last_two != [mode, mode]] or list(piles)
        mode = min(shuffled(allowed, rng), key=dealt.__getitem__)
        dealt[mode] += 1
        last_two = [*last_two[-1:], mode]
        cards.append(next(piles[mode]))
    return cards


def _by_mode(deck: Sequence[Card]) -> dict[Mode, list[Card]]:
    return {mode: cards for mode in MODES if (cards := [card for card in deck if card.mode == mode])}


def _endless(cards: Sequence[Card], rng: Random) -> Iterator[Card]:
    while True:
        yield from shuffled(cards, rng)
