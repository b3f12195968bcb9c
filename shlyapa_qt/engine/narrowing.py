"""Shared code holds any game's state or view. A game's own code says here which it has been handed."""

from typing import TypeVar

T = TypeVar("T")


def narrowed(value: object, kind: type[T]) -> T:
    assert isinstance(value, kind), f"{type(value).__name__} belongs to another game"
    return value
