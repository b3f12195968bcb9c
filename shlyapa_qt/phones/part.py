"""The part that a phone plays in a turn: which offers are its own, and what its presses do to the word."""

from collections.abc import Iterator
from contextlib import contextmanager

from shlyapa_qt.engine.terms import Phase, Presence
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.public.offer import Offers, Press
from shlyapa_qt.model.terms import Duty, Hold, Intent
from shlyapa_qt.phones.seating import SHARED
from shlyapa_qt.phones.word_holder import WordHolder


def too_late() -> str:
    return tr("That press did not count: the game had moved on.")


class Part:
    def __init__(self, evening: Evening, word_holder: WordHolder, device: str, seat: str | None) -> None:
        self._evening, self._word_holder, self._device, self._seat = evening, word_holder, device, seat
        view = evening.broadcast.game
        self.me = me = next((player for player in view.players if player.label == seat), None)
        self.side = me and (me.team or me.name)
        self.performs = me is not None and me.name == view.performer
        self.leads = self.performs or seat == SHARED
        present = me is not None and me.status == Presence.PLAYING
        grown_up = me is not None and not me.child
        self.keeps_time = present and grown_up and self.side == view.timekeeper and not self.performs
        marker = evening.broadcast.status.marker
        self.marks = marker is not None and marker.device == device
        parts = {
            Duty.PERFORMER: self.leads,
            Duty.TIMEKEEPER: self.keeps_time,
            Duty.TEAMMATE: present and self.side == view.side,
            Duty.MARKER: self.marks,
        }
        self.duties = {duty for duty, plays in parts.items() if plays}

    @property
    def holds_word(self) -> bool:
        return self._device == self._word_holder.holder

    @property
    def offers(self) -> Offers:
        offers = self._evening.gate.offers.to(self.duties)
        return offers._replace(every=tuple(offer for offer in offers.every if not self._withheld(offer.intent)))

    def is_held_up(self, press: Press) -> bool:
        """Its word is still in play, but the turn stands still."""
        view, status = self._evening.broadcast.game, self._evening.broadcast.status
        in_play = view.phase == Phase.PLAYING and view.turn and view.turn.slips[-1].serial == press.target.word
        live = any(offer.press == press and offer.enabled for offer in self.offers.every)
        return bool(in_play and not live and (status.paused or status.hold or status.counts_in))

    def press(self, press: Press, key: str) -> str:
        """Why it did not count, if that needs saying."""
        if self._withheld(press.intent):
            return too_late()
        return self._evening.gate.press(press, key, self._device, self.duties, self._with_the_word)

    @contextmanager
    def _with_the_word(self, intent: Intent) -> Iterator[None]:
        """Around a press that counts."""
        holder, session = self._word_holder, self._evening.session
        # The word must be on its way here before it is drawn. After a restart nobody holds it, and it must not fall
        # to an unguarded laptop.
        if intent == Intent.START or (intent == Intent.RESUME and holder.holder is None):
            holder.hand_to(self._seat)
        yield
        if self.holds_word and session.status.hold == Hold.FETCHING:
            session.begin_reading()  # It has just been touched, so it is in the mime's hand.

    def _withheld(self, intent: Intent) -> bool:
        """Going on without the performer's phone would uncover the word on the laptop, which is for the host to do."""
        return {Intent.RESUME: self._word_holder.awaited, Intent.COVER: not self.holds_word}.get(intent, False)
