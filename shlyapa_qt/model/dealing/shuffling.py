"""Shuffles that keep things of one kind apart, as a plain shuffle does not."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Sequence[T], rng: Random) -> list[T]:
    return rng.sample(items, len(items))


def interleaved(groups: Iterable[Sequence[T]], rng: Random) -> list[T]:
    """Each group keeps its order, and is spread over the whole length."""
    placed = [((index + rng.random()) / len(group), item) for group in groups for index, item in enumerate(group)]
    return [item for _, item in sorted(placed, key=lambda pair: pair[0])]
