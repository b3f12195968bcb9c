"""Which one phone holds the secret word, and what happens when it falls asleep."""

from collections.abc import Collection

from shlyapa_qt.engine.terms import Mode, Phase
from shlyapa_qt.model.play.session import Session
from shlyapa_qt.model.public.broadcast import LAPTOP, Marker
from shlyapa_qt.model.terms import Hold
from shlyapa_qt.phones.link_watch import LinkWatch
from shlyapa_qt.phones.seating import SHARED, Seating


class WordHolder:
    def __init__(self, session: Session, seating: Seating, connected: Collection[str]) -> None:
        self._session, self._seating, self._links = session, seating, LinkWatch(session, connected)
        self.holder: str | None = None  # A device, which may be asleep.
        self.awake = False
        self.turn: object = None
        self.seat: str | None = None  # Fixed at the start: the word never wanders to another phone by itself.
        self._relied_on = False  # The turn is being played from the phone.
        self._delivered: int | None = None  # The serial of the last word that reached it.
        self._was_paused = False
        self._on_the_laptop = False  # The host went on without the phone, so its return takes nothing away.

    @property
    def awaited(self) -> bool:
        """The performer's phone has dropped out of a turn, and the laptop has not taken over."""
        return self._relied_on and not self.awake

    def is_free_for(self, seat: str | None) -> bool:
        """Whether this seat may take the word without the host: never from the performer's own phone."""
        view = self._session.view
        own = view.label(view.performer)
        return seat == own or (seat == SHARED and own not in self._seating.holders)

    def hand_to(self, seat: str | None, *, allowed: bool = False) -> None:
        if allowed or self.is_free_for(seat):
            self.seat, self._on_the_laptop = seat, False
            self.follow()

    def greeted(self, device: str) -> None:
        self._links.heard(device)

    def heard(self, device: str) -> None:
        """A socket can be dead for seconds before that shows, so a word has arrived only once the phone speaks."""
        if device == self.holder and self._session.word_for_phone:
            self._delivered = self._session.state.current.slips[-1].serial
        if self._links.heard(device):
            self.follow()

    def follow(self) -> None:
        session = self._session
        self._links.look()
        self._find_holder()
        was_awake, self.awake = self.awake, self._links.is_there(self.holder)
        if session.recorder and session.state.phase == Phase.PLAYING:
            self._follow_word()
            self._links.depend_on(self._needed(was_awake))
        else:
            self._links.depend_on(())
            self._relied_on, self._delivered = False, None
        self._was_paused = bool(session.status.paused)
        # While the word is on a phone nobody guards the laptop, so a phone that locks must not uncover it there.
        # A lone screen never shows a word unasked: there the next word simply waits.
        self._tell_session(self.awake or (self.awaited and session.two_screens and not self._was_paused))
        if self._links.all_are_back:
            session.resume_unasked()
            self._was_paused = False

    def release(self) -> None:
        if self._relied_on and self._session.two_screens:
            self._session.pause()
        self.holder = self.turn = None
        self.awake = self._relied_on = False
        self._links.depend_on(())
        self._tell_session(False)

    def _tell_session(self, on_phone: bool) -> None:
        holder, seats = self.holder or "", self._seating.holders
        self._session.set_word_on_phone(on_phone, self._seating.seat_of(holder) or "", holder)
        self._session.set_phones(tuple(Marker(id_, seat) for seat, id_ in seats.items() if self._links.is_there(id_)))

    def _find_holder(self) -> None:
        holders = self._seating.holders
        if self._session.recorder is None or self._session.view.performer is None:
            self.holder = self.turn = None
            return
        view = self._session.view
        turn = (self._session.recorder, view.turns_played, view.performer)
        if turn != self.turn:
            self.turn, self.seat = turn, None
            self._relied_on = self._on_the_laptop = False
        own = view.label(view.performer)
        # The shared phone may be in anybody's hand, so it gets the word only by a tap of its own.
        seat = self.seat if self.seat is not None and self.seat in holders else own
        self.holder = None if self._on_the_laptop else holders.get(seat)
        if self.holder and view.phase == Phase.PLAYING:
            self.seat = seat

    def _follow_word(self) -> None:
        resumed_without_it = self._was_paused and not self._session.status.paused and not self.awake
        if self._relied_on and resumed_without_it:
            self._relied_on, self._on_the_laptop = False, self._session.two_screens
        if self._on_the_laptop:
            self.holder, self.awake = None, False
        self._relied_on |= self.awake and not self._session.view.paper

    def _needed(self, was_awake: bool) -> set[str]:
        """The phones without which the turn cannot go on."""
        marker = self._session.status.marker
        needed = {marker.device} - {LAPTOP} if marker else set()
        if self._relied_on:
            holder = self.holder or ""
            needed = needed | {holder} if self._needs_the_word(was_awake) else needed - {holder}
        return needed

    def _needs_the_word(self, was_awake: bool) -> bool:
        """A mime who has read the word may lock the phone and put it down."""
        session, status = self._session, self._session.status
        turn = session.state.current
        if turn.mode != Mode.SHOW:
            return True
        if turn.slips[-1].serial != self._delivered or status.hold == Hold.FETCHING:
            return was_awake or self.awake or session.two_screens
        return self.awake and status.marker is not None and status.marker.device == self.holder
