"""Decks that keep the modes apart."""

from collections import Counter
from itertools import groupby
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from shlyapa_qt.engine.values import MODES, Card
from shlyapa_qt.model.games.boxed.decks import even_cards, whole_deck
from shlyapa_qt.records.box import printed_cards

cards = st.builds(Card, st.sampled_from(MODES), st.integers(1, 3), st.just(60))
decks = st.just(list(printed_cards())) | st.lists(cards, min_size=1, max_size=30)
seeds = st.integers(0, 10**6).map(Random)


def longest_run(modes):
    return max(len(list(run)) for _, run in groupby(modes))


@given(decks, st.integers(1, 40), st.integers(0, 10), seeds)
def test_any_deck_is_dealt_evenly_and_never_three_alike_even_when_topped_up(deck, count, more, rng):
    dealt = even_cards(deck, count, rng)
    dealt += even_cards(deck, more, rng, [card.mode for card in dealt])
    modes, there = [card.mode for card in dealt], {card.mode for card in deck}
    assert len(dealt) == count + more and set(dealt) <= set(deck)
    for played in range(len(modes) + 1):
        counts = [modes[:played].count(mode) for mode in there]
        assert max(counts) - min(counts) <= 1
    assert len(there) == 1 or longest_run(modes) <= 2


@given(seeds)
def test_a_mode_that_is_far_behind_catches_up_two_at_a_time(rng):
    modes = [card.mode for card in even_cards(printed_cards(), 9, rng, ["explain", "show"] * 10)]
    assert (modes.count("draw"), longest_run(modes)) == (6, 2)


@given(decks, seeds)
def test_the_whole_deck_is_every_card_once(deck, rng):
    assert Counter(whole_deck(deck, rng)) == Counter(deck)


def test_the_printed_deck_comes_in_ever_new_orders_and_never_three_alike():
    orders = {tuple(card.mode for card in whole_deck(printed_cards(), Random(seed))) for seed in range(50)}
    assert (len(orders), max(map(longest_run, orders))) == (50, 2)
