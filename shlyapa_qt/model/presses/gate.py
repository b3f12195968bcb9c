"""Every press on every device comes through here. All that depends on the timing of a press is in this file."""

import math
from collections import deque
from collections.abc import Collection, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from shlyapa_qt.engine.terms import Fate, GameKind, Move
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.dealing.dealer import modes_of
from shlyapa_qt.model.planning.house_rules import HouseRules
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.presses import boxed, speed
from shlyapa_qt.model.presses.controls import Controls, Moment, RefusedError, Timing
from shlyapa_qt.model.public.broadcast import LAPTOP
from shlyapa_qt.model.public.offer import HELPERS, HOST, Offer, Offers, Press
from shlyapa_qt.model.saving.stored import Stored
from shlyapa_qt.model.terms import Intent, Pause, Role, Spot

NEXT = "next"  # The control that Space is.

_CONTROLS = {GameKind.BOXED: boxed.CONTROLS, GameKind.SPEED: speed.CONTROLS}
_CLOCK = "clock"
_UNDOING = (Intent.UNDO, Intent.REDO)
# These mean something even after their word has left play: they reach it, or are told what became of it.
_ON_A_WORD = (
    Intent.GUESS,
    Intent.VIOLATION,
    Intent.GIVE,
    Intent.SHARE,
    Intent.SAID,
    Intent.REPLACE,
    Intent.PUT_BACK,
    Intent.GIVE_UP,
    Intent.HAT_EMPTY,
)
_WITHOUT_A_MOVE = {
    Intent.PAUSE: Session.pause,
    Intent.RESUME: Session.resume,
    Intent.LOOK_AWAY: Session.ask_again,
    Intent.PEEK: Session.peek,
    Intent.COVER: Session.cover,
    Intent.MISSED: Session.close_the_buzzer,
    Intent.CONFIRM: Session.ask_for_guesser,
}


def too_soon_to_count() -> str:
    """It advises nothing, since the same press may now mean something else."""
    return tr("That press did not count: the screen had only just changed.")


class _Change(NamedTuple):
    at: float = -math.inf
    device: str | None = None  # None for a change that takes nobody by surprise.
    intent: Intent | None = None


class _Control(NamedTuple):
    press: Press | None = None  # None while it is dimmed or gone.
    before: Press | None = None
    change: _Change = _Change()
    guarded: bool = True

    @property
    def word_left(self) -> int | None:
        """The word that it stood on until its last change, if it has moved to another or gone."""
        word = self.before.target.word if self.before and self.before.intent in _ON_A_WORD else None
        return word if self.press is None or self.press.target.word not in (None, word) else None

    def still_means(self, before: Press, device: str) -> bool:
        """Only a word outlasts its control. Whoever made the change themselves means it only if it has left play."""
        return before.intent in _ON_A_WORD and (self.change.device != device or self.word_left is not None)


class Gate(QObject):
    refused = Signal(str)  # Why a press on the laptop did not count.

    def __init__(self, session: Session, house_rules: Stored[HouseRules]) -> None:
        super().__init__()
        self._session, self._broadcast, self._house_rules = session, session.broadcast, house_rules
        self.offers = Offers()  # Those of every device. The broadcast has the laptop's.
        self._controls: dict[str, _Control] = {}
        self._scene: tuple[Hashable, _Change] = None, _Change()
        self._acting = _Change()
        self._named: tuple[int | None, float] = None, -math.inf  # The word that was last guessed or shared, and when.
        self._made: deque[tuple[Press, str]] = deque(maxlen=16)
        session.publisher.moved_on.connect(self.follow)
        house_rules.changed.connect(self.follow)

    @property
    def rules(self) -> Controls:
        return _CONTROLS[self._broadcast.game.kind if self._broadcast.view else GameKind.BOXED]

    @property
    def moment(self) -> Moment:
        recorder, broadcast = self._session.recorder, self._broadcast
        assert recorder is not None, "no game is open"
        game = recorder.id or "practice"
        moves, modes = recorder.game.steps, modes_of(recorder.game)
        return Moment(broadcast.game, broadcast.status, self._house_rules.value, game, moves, modes)

    def follow(self) -> None:
        """Say what is offered now, and note which controls have changed their meaning."""
        if self._session.recorder is None:
            return
        moment, now = self.moment, self._session.now()
        offers = self.offers = Offers() if moment.status.asks_about_screen else self.rules.offers(moment)
        on_laptop = self._broadcast.offers = offers.to(HOST)
        change = _Change(now, _CLOCK) if self._session.by_the_clock else self._acting._replace(at=now)
        live = {offer.key: offer for offer in offers.every if offer.enabled}
        if on_laptop.next and on_laptop.next.enabled:
            live[NEXT] = on_laptop.next._replace(guarded=True)
        for key in live.keys() | self._controls.keys():
            offer, old = live.get(key), self._controls.get(key, _Control())
            if (offer and offer.press) != old.press:
                # The press that wakes the laptop is aimed at nothing.
                before = None if offer and offer.intent == Intent.RESUME else old.press
                self._controls[key] = _Control(offer and offer.press, before, change, not offer or offer.guarded)
            elif offer is None and now > old.change.at + self.rules.guard.lag:
                del self._controls[key]
        in_bar = [offer.key for offer in offers.at(Spot.BAR)]  # One more or less moves a device's own controls.
        if (scene := (moment.game, self._broadcast.shown_scene, self._broadcast.show.act, *in_bar)) != self._scene[0]:
            self._scene = scene, change

    def press(self, press: Press, key: str, device: str = LAPTOP, roles: Collection[Role] = HOST) -> str:
        """`press` is what the control `key` showed. Returns why it did not count, unless that goes without saying."""
        self._session.tick()
        control = self._controls.get(key, _Control())
        return self._pass(control if press == control.press else _Control(press), device, roles)

    def key(self, key: str) -> str:
        """A key has no picture, so it stands for whatever its control means now, or meant a moment ago."""
        self._session.tick()
        control = self._controls.get(key, _Control())
        elsewhere = self._offer_for(control.press, set(Role)) and not self._offer_for(control.press, HOST)
        still_aimed = self._unnoticed(control, LAPTOP) and control.word_left is not None
        if elsewhere or (control.press is None and not still_aimed):
            return ""
        return self._pass(control, LAPTOP, HOST)

    def scene_has_stood(self, device: str = LAPTOP) -> bool:
        """For a device's own controls: whether a press can have been aimed at the scene that is up now."""
        return not self._unnoticed(_Control(change=self._scene[1]), device)

    def note_stroke_undone(self) -> None:
        """One press too many must not run on from the strokes to the moves."""
        if control := self._controls.get(str(Intent.UNDO)):
            change = _Change(self._session.now(), LAPTOP, Intent.UNDO)
            self._controls[str(Intent.UNDO)] = control._replace(before=None, change=change)

    @contextmanager
    def acting(self, device: str, intent: Intent | None = None) -> Iterator[None]:
        """What changes meanwhile is no surprise to this device, but is to all others."""
        self._acting = _Change(device=device, intent=intent)
        try:
            yield
        finally:
            self._acting = _Change()

    def _unnoticed(self, control: _Control, device: str) -> bool:
        guard, (at, changer, cause), press = self.rules.guard, control.change, control.press
        own, undoes = changer in (device, None), press is not None and press.intent in _UNDOING
        # Undo is the answer to a surprise, and whoever undoes knows what comes back. Only undo upon undo is a repeat.
        if not control.guarded or (undoes != (cause in _UNDOING) and (undoes or own)):
            return False
        word = control.word_left
        if word is not None and word == self._named[0]:
            at = max(at, self._named[1])
        return self._session.now() - at < (guard.lag if not own else guard.step if word is None else guard.word)

    def _pass(self, control: _Control, device: str, roles: Collection[Role]) -> str:
        if self._session.recorder is None:
            return ""
        too_soon = self._unnoticed(control, device)
        press = control.before if too_soon else control.press
        try:
            if press is None or (too_soon and not control.still_means(press, device)):
                caught = self._offer_for(control.press, roles)
                raise RefusedError((caught and caught.refusal) or too_soon_to_count())
            with self.acting(device, press.intent):
                self._carry_out(press, device, roles)
        except RefusedError as refusal:
            makers = [maker for made, maker in self._made if made == press]
            reason = "" if device in makers else tr("Somebody has just done that.") if makers else str(refusal)
            if reason and device == LAPTOP:
                self.refused.emit(reason)
            return reason
        self._made.append((press, device))
        return ""

    def _offer_for(self, press: Press | None, roles: Collection[Role]) -> Offer | None:
        return next((offer for offer in self.offers.to(roles).every if offer.press == press and offer.enabled), None)

    def _carry_out(self, press: Press, device: str, roles: Collection[Role]) -> None:
        offered, offer = self.offers.to(roles).every, self._offer_for(press, roles)
        if offer and offer.refusal:
            raise RefusedError(offer.refusal)
        if offer and offer.intent in (Intent.START, Intent.RESUME):
            self._session.note_start(device)
        if offer and offer.move and offer.on and press.wanted:
            return  # It is marked already.
        if offer and offer.move:
            self._make(offer.move, **offer.fields)
        elif offer and offer.intent == Intent.HAND_OVER:
            self._session.hand_buttons_to(press.value)
        elif offer and offer.intent in _WITHOUT_A_MOVE:
            _WITHOUT_A_MOVE[offer.intent](self._session)
        elif offer or (offered and HELPERS.intersection(roles) and self._reaches_a_word(press)):
            self._press_on_word(press, offer)
        else:
            raise RefusedError(tr("That press did not count: the game had moved on."))

    def _reaches_a_word(self, press: Press) -> bool:
        """One that is in play can be reached only through what is offered for it."""
        moment = self.moment
        slips = moment.view.turn.slips if moment.view.turn else ()
        targets = (moment.press(press.intent, slip.serial).target for slip in slips if slip.fate != Fate.OPEN)
        return press.intent in _ON_A_WORD and press.target in targets

    def _press_on_word(self, press: Press, offer: Offer | None) -> None:
        word, (named, named_at) = press.target.word, self._named
        together = word == named and self._session.now() - named_at < self.rules.guard.word
        timing = Timing(together or offer is not None, self._session.seconds_since_guess)
        move = self.rules.move_on_word(self.moment, press, timing)
        if isinstance(move, Pause):
            self._session.pause_instead(move)
        elif move:
            self._make(**move)
            if press.intent == Intent.GUESS:
                self._named = word, self._session.now()

    def _make(self, do: Move, **fields: object) -> None:
        if not self._session.attempt(do, **fields):
            raise RefusedError(tr("That press did not count: the game had moved on."))
