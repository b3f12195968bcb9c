"""The words of a game in their secret order, and which of them is drawn next."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from shlyapa_qt.engine.pile import Pile
from shlyapa_qt.engine.values import Word

_Kind = tuple[tuple[str, ...], tuple[str, ...], bool]


def is_guessable(word: Word, guessers: Collection[str]) -> bool:
    return any(name not in word.authors for name in guessers)


@dataclass(frozen=True)
class Hat:
    """Words that the draw cannot tell apart share a pile, so a draw looks only at the top of each."""

    _piles: Mapping[_Kind, Pile[tuple[int, Word]]] = field(default_factory=dict, repr=False)
    _added: int = 0
    _size: int = 0

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Word]:
        return (word for pile in self._piles.values() for _, word in pile)

    def with_words(self, words: Collection[Word]) -> "Hat":
        arriving: dict[_Kind, list[tuple[int, Word]]] = defaultdict(list)
        for place, word in enumerate(words, self._added):
            arriving[word.modes, word.authors, word.for_children].append((place, word))
        piles = {kind: self._piles.get(kind, Pile()).with_under(new) for kind, new in arriving.items()}
        return Hat({**self._piles, **piles}, self._added + len(words), self._size + len(words))

    def supply(self, mode: str, for_children: bool) -> int:
        """How many words suit this mode and this kind of performer."""
        return sum(len(pile) for kind, pile in self._piles.items() if mode in kind[0] and kind[2] == for_children)

    def draw(self, mode: str, guessers: Iterable[str], child: bool) -> tuple[Word, "Hat"]:
        names = tuple(guessers)

        def preference(kind: _Kind) -> tuple[bool, bool, bool, int]:
            place, word = self._piles[kind][0]
            if not is_guessable(word, names):
                return True, False, False, place
            return False, mode not in word.modes, word.for_children != child, place

        kind = min(self._piles, key=preference)
        piles = {**self._piles, kind: self._piles[kind].without_top()}
        if not piles[kind]:
            del piles[kind]
        return self._piles[kind][0][1], Hat(piles, self._added, self._size - 1)
