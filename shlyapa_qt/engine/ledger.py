"""Which words the room has read since the hat was last filled. Everything that shows a word asks here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from shlyapa_qt.engine.values import Word

NO_TURN = -1  # For words that are told after the game.
_PAGES = 128


@dataclass(frozen=True)
class Ledger:
    """It goes by a word's text, so it knows a word that is drawn again. A change copies one page of it."""

    _pages: tuple[Mapping[str, int], ...] = field(default=({},) * _PAGES, repr=False)

    last_turn: int = NO_TURN  # In which anything was told.

    def __contains__(self, word: Word) -> bool:
        return self.turn_of(word) is not None

    def turn_of(self, word: Word) -> int | None:
        """The turn, from 0, in which the room last read it."""
        return self._pages[hash(word.text) % _PAGES].get(word.text)

    def with_words(self, words: Iterable[Word], turn: int) -> "Ledger":
        """The app never learns a word that is on paper, so it has none of those to tell."""
        pages = list(self._pages)
        for text in (word.text for word in words if word.text):
            page = hash(text) % _PAGES
            pages[page] = {**pages[page], text: turn}
        return Ledger(tuple(pages), turn)
