"""How many words the plan has to play with. Counting walks the packs, so it is done only when they have changed."""

from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.planning.description import UNCOUNTED, Stock


class Stocktaker:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self.started = False  # The packs can wait until the window is up.
        self._counted_for: object = None
        self._words = self._fresh = UNCOUNTED

    @property
    def stock(self) -> Stock:
        self._count()
        return self._evening.planner.value.stock(self._evening.house_rules.value, self._words)

    @property
    def fresh(self) -> int:
        self._count()
        return self._fresh

    def _count(self) -> None:
        if not self.started:
            return
        mix, word_store = self._evening.planner.value.mix, self._evening.library.word_store
        now = mix, len(word_store.seen), len(word_store.banned), list(word_store.own_packs.values())
        if now != self._counted_for:
            source = self._evening.dealer.source(mix)
            self._counted_for, self._words, self._fresh = now, len(source), source.fresh
