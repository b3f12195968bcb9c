"""The meaning of the word in play, for a performer who asks. That a word has one is secret, so this is no offer."""

from collections.abc import Sequence

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.engine.values import Word
from shlyapa_qt.model.planning.house_rules import HouseRules
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.saving.stored import Stored


class Hints:
    """Each device asks about the words that it shows, so one that shows none can learn nothing and take nothing."""

    def __init__(self, session: Session, house_rules: Stored[HouseRules]) -> None:
        self._session, self._house_rules = session, house_rules

    def can_be_taken(self, shown: Sequence[Word]) -> bool:
        if not self._house_rules.value.hints or not any(word.meaning for word in shown):
            return False
        return self._session.state.phase == Phase.PLAYING and not self._session.status.hint_taken

    def meaning(self, shown: Word) -> str:
        return shown.meaning if self._session.status.hint_taken else ""

    def take(self, shown: Sequence[Word]) -> None:
        if self.can_be_taken(shown):
            self._session.give_hint()

    @property
    def on_the_laptop(self) -> tuple[Word, ...]:
        explainer = self._session.explainer
        return (explainer.word, *explainer.ahead) if explainer and explainer.word else ()

    def take_on_the_laptop(self) -> None:
        self.take(self.on_the_laptop)
