"""An immutable sequence that is cheap to change, which keeps the replay of a long record linear."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Generic, TypeVar

T = TypeVar("T", covariant=True)
Item = TypeVar("Item")
_CHUNK = 256


@dataclass(frozen=True)
class Pile(Generic[T]):
    """Items from the top down. A change copies one chunk and shares the others."""

    _chunks: tuple[tuple[T, ...], ...] = ()
    _taken: int = 0

    def __len__(self) -> int:
        return (len(self._chunks) - 1) * _CHUNK + len(self._chunks[-1]) - self._taken if self._chunks else 0

    def __iter__(self) -> Iterator[T]:
        return islice(chain.from_iterable(self._chunks), self._taken, None)

    def __getitem__(self, index: int) -> T:
        chunk, offset = self._locate(index)
        return self._chunks[chunk][offset]

    def without_top(self, count: int = 1) -> "Pile[T]":
        spent, taken = divmod(self._taken + count, _CHUNK)
        return Pile(self._chunks[spent:], taken)

    def with_under(self, items: Iterable[T]) -> "Pile[T]":
        tail = (*self._chunks[-1], *items) if self._chunks else tuple(items)
        return Pile(self._chunks[:-1] + _chunked(tail), self._taken)

    def with_over(self, items: Sequence[T]) -> "Pile[T]":
        spent = (self._taken - len(items)) % _CHUNK  # Places that only fill up the first chunk.
        head = (*[*items[:1]] * spent, *items, *(self._chunks[0][self._taken :] if self._chunks else ()))
        return Pile(_chunked(head) + self._chunks[1:], spent) if items else self

    def with_item(self: "Pile[Item]", index: int, item: Item) -> "Pile[Item]":
        chunk, offset = self._locate(index)
        old = self._chunks[chunk]
        new = (*old[:offset], item, *old[offset + 1 :])
        return Pile((*self._chunks[:chunk], new, *self._chunks[chunk + 1 :]), self._taken)

    def _locate(self, index: int) -> tuple[int, int]:
        return divmod(range(len(self))[index] + self._taken, _CHUNK)


def _chunked(items: tuple[T, ...]) -> tuple[tuple[T, ...], ...]:
    return tuple(items[start : start + _CHUNK] for start in range(0, len(items), _CHUNK))


def pile_of(items: Iterable[T]) -> Pile[T]:
    return Pile[T]().with_under(items)
