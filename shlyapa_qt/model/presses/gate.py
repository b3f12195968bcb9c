"""Every press on every device comes through here. `aim` says what it was meant for, and the gate carries that out."""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from PySide6.QtCore import QObject, Signal

from shlyapa_qt.engine.terms import Fate, Move, Phase
from shlyapa_qt.engine.views import PublicView
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.dealing.dealer import modes_of
from shlyapa_qt.model.description.controls import Controls, Moment, RefusedError, Timing
from shlyapa_qt.model.planning.house_rules import HouseRules
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.presses import aim
from shlyapa_qt.model.presses.aim import Change, Meaning, Named
from shlyapa_qt.model.public.broadcast import LAPTOP
from shlyapa_qt.model.public.changes import Changes
from shlyapa_qt.model.public.offer import HELPERS, HOST, Offer, Offers, Press
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.model.terms import Act, Duty, Intent, Pause, Spot

NEXT = "next"  # The control that Space is.
_WITHOUT_A_MOVE = {
    Intent.PAUSE: Session.pause,
    Intent.RESUME: Session.resume,
    Intent.LOOK_AWAY: Session.ask_again,
    Intent.PEEK: Session.peek,
    Intent.COVER: Session.cover,
    Intent.MISSED: Session.close_the_buzzer,
    Intent.CONFIRM: Session.ask_for_guesser,
}
# What a device does before and after a press, once the gate has let that press through.
Around = Callable[[Intent], AbstractContextManager[object]]


def too_soon_to_count() -> str:
    """It advises nothing, since the same press may now mean something else."""
    return tr("That press did not count: the screen had only just changed.")


class Gate(QObject):
    refused = Signal(str)  # Why a press on the laptop did not count.

    def __init__(self, changes: Changes, session: Session, house_rules: Stored[HouseRules]) -> None:
        super().__init__()
        self._changes, self._session, self._house_rules = changes, session, house_rules
        self.offers = Offers()  # Those of every device. The broadcast has the laptop's.
        self._meanings: dict[str, Meaning] = {}  # By the key of the control.
        self._scene: tuple[Hashable, Change] = None, Change()
        self._acting = Change()
        self._named = Named()
        self._made: deque[tuple[Press, str]] = deque(maxlen=16)

    @property
    def controls(self) -> Controls[Any, Any]:
        return self._session.description.controls

    @property
    def moment(self) -> Moment[PublicView]:
        session, recorder = self._session, self._session.recorder
        assert recorder is not None, "no game is open"
        game, moves, modes = recorder.id or "practice", recorder.game.steps, modes_of(recorder.game)
        return Moment(session.view, session.status, self._house_rules.value, game, moves, modes)

    def follow(self, act: Act, *, unasked: bool) -> None:
        """Work out what is offered now, and note which controls have changed their meaning."""
        if self._session.recorder is None:
            self.offers = Offers()
            return
        moment, now = self.moment, self._session.now()
        dimmed = {offer.key for offer in self.offers.at(Spot.MAIN, Spot.BAR) if not offer.enabled}
        self.offers = Offers() if moment.status.asks_about_screen else self.controls.offers(moment)
        change = Change(now, aim.BY_THE_CLOCK) if unasked else self._acting._replace(at=now)
        self._note_meanings(change, dimmed)
        in_bar = [offer.key for offer in self.offers.at(Spot.BAR)]  # One more or less moves a device's own controls.
        phase = Phase.PLAYING if moment.status.looks_in_play else moment.view.phase
        if (scene := (moment.game, phase, act, *in_bar)) != self._scene[0]:
            self._scene = scene, change

    def press(
        self,
        press: Press,
        key: str,
        device: str = LAPTOP,
        duties: Collection[Duty] = HOST,
        around: Around = nullcontext,
    ) -> str:
        """`press` is what the control `key` showed. Returns why it did not count, unless that goes without saying."""
        self._session.tick()
        meaning = self._meanings.get(key, Meaning())
        return self._pass(meaning if press == meaning.press else Meaning(press), device, duties, around)

    def key(self, key: str) -> str:
        """A key has no picture, so it stands for whatever its control means now, or meant a moment ago."""
        self._session.tick()
        meaning = self._meanings.get(key, Meaning())
        elsewhere = self._offer_for(meaning.press, set(Duty)) and not self._offer_for(meaning.press, HOST)
        still_aimed = meaning.word_left is not None and self._is_unnoticed(meaning, LAPTOP)
        if elsewhere or (meaning.press is None and not still_aimed):
            return ""
        return self._pass(meaning, LAPTOP, HOST, nullcontext)

    def scene_has_stood(self, device: str = LAPTOP) -> bool:
        """For a device's own controls: whether a press can have been aimed at the scene that is up now."""
        return not self._is_unnoticed(Meaning(change=self._scene[1]), device)

    def note_stroke_undone(self) -> None:
        """One press too many must not run on from the strokes to the moves."""
        if meaning := self._meanings.get(str(Intent.UNDO)):
            change = Change(self._session.now(), LAPTOP, Intent.UNDO)
            self._meanings[str(Intent.UNDO)] = meaning._replace(before=None, change=change)

    @contextmanager
    def acting(self, device: str, intent: Intent | None = None) -> Iterator[None]:
        """What changes meanwhile is published once. It is no surprise to this device, but is to all others."""
        self._acting = Change(device=device, intent=intent)
        try:
            with self._changes.together():
                yield
        finally:
            self._acting = Change()

    def _note_meanings(self, change: Change, dimmed: Collection[str]) -> None:
        live = {offer.key: offer for offer in self.offers.every if offer.enabled}
        if (on_space := self.offers.to(HOST).next) and on_space.enabled:
            live[NEXT] = on_space._replace(guarded=True)
        for key in live.keys() | self._meanings.keys():
            offer, old = live.get(key), self._meanings.get(key, Meaning())
            if offer and offer.press != old.press:
                # The press that wakes the laptop is aimed at nothing.
                before = None if offer.intent == Intent.RESUME else old.press
                # A word's control that only lights up again, whoever went on, has taken the place of nothing.
                lit_again = key in dimmed and offer.intent in aim.ON_A_WORD and change.intent == Intent.RESUME
                cause = change._replace(device=None) if lit_again else change
                self._meanings[key] = Meaning(offer.press, before, cause, offer.guarded)
            elif offer is None and old.press is not None:
                self._meanings[key] = Meaning(None, old.press, change)
            elif offer is None and change.at > old.change.at + self.controls.guard.lag:
                del self._meanings[key]

    def _is_unnoticed(self, meaning: Meaning, device: str) -> bool:
        if self._session.recorder is None:
            return False
        return aim.is_unnoticed(meaning, device, self._session.now(), self.controls.guard, self._named)

    def _pass(self, meaning: Meaning, device: str, duties: Collection[Duty], around: Around) -> str:
        if self._session.recorder is None:
            return ""
        press = aim.aimed_at(meaning, device, self._session.now(), self.controls.guard, self._named)
        if press is None:
            caught = self._offer_for(meaning.press, duties)
            repeated = meaning.before if self._is_unnoticed(meaning, device) else None
            return self._refuse(repeated, device, (caught and caught.refusal) or too_soon_to_count())
        try:
            offer = self._admit(press, duties)
            with self.acting(device, press.intent), around(press.intent):
                self._carry_out(press, offer, device)
        except RefusedError as refusal:
            return self._refuse(press, device, str(refusal))
        self._made.append((press, device))
        return ""

    def _refuse(self, press: Press | None, device: str, reason: str) -> str:
        makers = [maker for made, maker in self._made if made == press]
        if makers:
            reason = "" if device in makers else tr("Somebody has just done that.")
        if reason and device == LAPTOP:
            self.refused.emit(reason)
        return reason

    def _offer_for(self, press: Press | None, duties: Collection[Duty]) -> Offer | None:
        return next((offer for offer in self.offers.to(duties).every if offer.press == press and offer.enabled), None)

    def _admit(self, press: Press, duties: Collection[Duty]) -> Offer | None:
        """Its offer, or None for a press on a word that has left play."""
        offer = self._offer_for(press, duties)
        if offer and offer.refusal:
            raise RefusedError(offer.refusal)
        helps = self.offers.to(duties).every and HELPERS.intersection(duties)
        if offer is None and not (helps and self._reaches_a_word(press)):
            raise RefusedError(tr("That press did not count: the game had moved on."))
        return offer

    def _reaches_a_word(self, press: Press) -> bool:
        """One that is in play can be reached only through what is offered for it."""
        moment = self.moment
        slips = moment.view.turn.slips if moment.view.turn else ()
        targets = (moment.press(press.intent, slip.serial).target for slip in slips if slip.fate != Fate.OPEN)
        return press.intent in aim.ON_A_WORD and press.target in targets

    def _carry_out(self, press: Press, offer: Offer | None, device: str) -> None:
        if press.intent in (Intent.START, Intent.RESUME):
            self._session.note_start(device)
        if offer and offer.move:
            marked_already = offer.on and press.wanted
            if not marked_already:
                self._make(offer.move, **offer.fields)
        elif press.intent == Intent.HAND_OVER:
            self._session.hand_buttons_to(press.value)
        elif press.intent in _WITHOUT_A_MOVE:
            _WITHOUT_A_MOVE[press.intent](self._session)
        else:
            self._press_on_word(press, offered=offer is not None)

    def _press_on_word(self, press: Press, *, offered: bool) -> None:
        word, session = press.target.word, self._session
        together = word == self._named.word and session.now() - self._named.at < self.controls.guard.word
        move = self.controls.move_on_word(self.moment, press, Timing(together or offered, session.seconds_since_guess))
        if isinstance(move, Pause):
            session.pause_instead(move)
        elif move:
            self._make(**move)
            if press.intent == Intent.GUESS:
                self._named = Named(word, session.now())

    def _make(self, do: Move, **fields: object) -> None:
        if not self._session.attempt(do, **fields):
            raise RefusedError(tr("That press did not count: the game had moved on."))
