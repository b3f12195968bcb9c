"""Deals each mode's conditions, and remembers which have come up, so that evenings differ."""

from shlyapa_qt.engine.terms import Mode
from shlyapa_qt.engine.values import MODES, Condition
from shlyapa_qt.i18n import language
from shlyapa_qt.model.dealing.dealer import Dealer
from shlyapa_qt.records import box

DEALT = 8  # As many as the box holds for a mode.
_SEEN = "conditions_seen"  # Ids, the latest last.


class ConditionDealer:
    def __init__(self, dealer: Dealer) -> None:
        self._library, self._house_rules, self._rng = dealer.library, dealer.house_rules, dealer.rng

    def decks(self, word_language: str) -> dict[Mode, list[Condition]]:
        return {mode: self.deck(mode, word_language) for mode in MODES}

    def deck(self, mode: Mode, word_language: str) -> list[Condition]:
        """Top first. A game draws only a few, so the unseen are not just dealt but lie on top."""
        house_rules = self._house_rules
        offered = house_rules.built_in_conditions(mode, language(), word_language)
        seen = [id_ for id_ in self._seen if id_ in offered]
        unseen = [id_ for id_ in offered if id_ not in seen]
        fresh = self._rng.sample(unseen, min(DEALT, len(unseen)))
        stalest = seen[: DEALT - len(fresh)]
        self._rng.shuffle(stalest)
        deck = [offered[id_] for id_ in (*fresh, *stalest)]
        for own in house_rules.written_conditions(mode):
            deck.insert(self._rng.randint(0, len(deck)), own)
        return deck

    def mark_seen(self, mode: Mode, condition: Condition) -> None:
        if id_ := box.condition_id(mode, condition.text):
            self._library.preferences.put(_SEEN, [*(other for other in self._seen if other != id_), id_])
            self._library.commit_unless_failing()

    @property
    def _seen(self) -> list[str]:
        stored = self._library.preferences.get(_SEEN)
        return [id_ for id_ in stored if isinstance(id_, str)] if isinstance(stored, list) else []
