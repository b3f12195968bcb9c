"""The words of a game in their secret order, and which of them is drawn next."""

from bisect import insort
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from heapq import merge
from itertools import product
from typing import NamedTuple

from shlyapa_qt.engine.fields import require
from shlyapa_qt.engine.pile import Pile
from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import Word
from shlyapa_qt.i18n import tr

# Thirty single authors make 434 kinds at most; only co-authors can make more.
MAX_KINDS = 1000


class _Kind(NamedTuple):
    modes: tuple[Mode, ...]
    authors: frozenset[str]
    for_children: bool


def _by_kind(words: Iterable[Word], first_place: int) -> dict[_Kind, list[tuple[int, Word]]]:
    kinds: dict[_Kind, list[tuple[int, Word]]] = defaultdict(list)
    for place, word in enumerate(words, first_place):
        kinds[_Kind(word.modes, frozenset(word.authors), word.for_children)].append((place, word))
    return kinds


def is_guessable(word: Word, guessers: Collection[str]) -> bool:
    return any(name not in word.authors for name in guessers)


@dataclass(frozen=True)
class Hat:
    """Words that the draw cannot tell apart share a pile, so a draw looks only at the top of each."""

    _piles: Mapping[_Kind, Pile[tuple[int, Word]]] = field(default_factory=dict, repr=False)
    _tops: tuple[tuple[int, _Kind], ...] = field(default=(), repr=False)  # By the place of each pile's top word.
    _added: int = 0
    _size: int = 0

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Word]:
        """From the top down."""
        return (word for _, word in merge(*self._piles.values()))

    def with_words(self, words: Collection[Word]) -> "Hat":
        arriving = _by_kind(words, self._added)
        tops = (*self._tops, *((new[0][0], kind) for kind, new in arriving.items() if kind not in self._piles))
        piles = {kind: self._piles.get(kind, Pile()).with_under(new) for kind, new in arriving.items()}
        return self._grown(piles, tops, len(words))

    def with_words_on_top(self, words: Collection[Word]) -> "Hat":
        arriving = _by_kind(words, (self._tops[0][0] if self._tops else self._added) - len(words))
        below = (top for top in self._tops if top[1] not in arriving)
        piles = {kind: self._piles.get(kind, Pile()).with_over(new) for kind, new in arriving.items()}
        return self._grown(piles, (*((new[0][0], kind) for kind, new in arriving.items()), *below), len(words))

    def without(self, words: Collection[Word], among_top: int) -> "Hat":
        hat, others = self, []
        for _ in range(min(among_top, len(self)) if words else 0):
            word, hat = hat.draw_top()
            if word not in words:
                others.append(word)
        return hat.with_words_on_top(others)

    def _grown(
        self, piles: Mapping[_Kind, Pile[tuple[int, Word]]], tops: tuple[tuple[int, _Kind], ...], count: int
    ) -> "Hat":
        require(
            len(tops) <= MAX_KINDS,
            tr("The hat holds more than {most} combinations of authors and modes.", most=MAX_KINDS),
        )
        return Hat({**self._piles, **piles}, tops, self._added + count, self._size + count)

    def supply(self, mode: Mode, for_children: bool) -> int:
        """How many words suit this mode and this kind of performer."""
        return sum(
            len(pile) for kind, pile in self._piles.items() if mode in kind.modes and kind.for_children == for_children
        )

    def draw(self, mode: Mode, guessers: Iterable[str], child: bool) -> tuple[Word, "Hat"]:
        return self._take(self._choice(mode, frozenset(guessers), child))

    def draw_top(self) -> tuple[Word, "Hat"]:
        return self._take(0)

    def _take(self, index: int) -> tuple[Word, "Hat"]:
        tops = list(self._tops)
        _, kind = tops.pop(index)
        rest = self._piles[kind].without_top()
        piles = {**self._piles, kind: rest}
        if rest:
            insort(tops, (rest[0][0], kind))
        else:
            del piles[kind]
        return self._piles[kind][0][1], Hat(piles, tuple(tops), self._added, self._size - 1)

    def _choice(self, mode: Mode, guessers: frozenset[str], child: bool) -> int:
        """The first guessable word, preferring the mode to the performer's age; failing that, the first word."""
        for suits, for_children in product((True, False), (child, not child)):
            for index, (_, kind) in enumerate(self._tops):
                if (mode in kind.modes) == suits and kind.for_children == for_children and guessers - kind.authors:
                    return index
        return 0
