"""Keeps every phone's page up to date and carries out their taps. It knows nothing of sockets."""

import time

from PySide6.QtCore import QObject, QTimer

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import language, tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.phone_link import Device, PhoneLink
from shlyapa_qt.model.planning.plan import PlanError
from shlyapa_qt.model.presses.gate import too_soon_to_count
from shlyapa_qt.model.terms import Hold, Place
from shlyapa_qt.phones import lease, pad
from shlyapa_qt.phones.company import CompanyFinder
from shlyapa_qt.phones.current_page import current_page
from shlyapa_qt.phones.late_lines import LateLines
from shlyapa_qt.phones.messages import (
    Clock,
    Done,
    Lifted,
    Look,
    Pen,
    Ping,
    Pong,
    Tap,
)
from shlyapa_qt.phones.own_words import OwnWords
from shlyapa_qt.phones.page import Page, own_texts
from shlyapa_qt.phones.pages.guest import Guest
from shlyapa_qt.phones.pages.lobby import farewell
from shlyapa_qt.phones.pages.writing import typist
from shlyapa_qt.phones.part import Part, too_late
from shlyapa_qt.phones.phone import DISMISSED, Channel, Phone, Visit
from shlyapa_qt.phones.poster import Poster
from shlyapa_qt.phones.seating import MOST_REMEMBERED, Seating, seat_label
from shlyapa_qt.phones.word_holder import WordHolder


class Hub(QObject):
    def __init__(self, evening: Evening, link: PhoneLink) -> None:
        super().__init__()
        self.seating = Seating(evening.library)
        self.poster = Poster(evening, link)
        self._evening, self._link = evening, link
        self._session, self._broadcast = evening.session, evening.broadcast
        self._phones: dict[str, Phone] = {}
        self._visits: dict[str, Visit] = {}
        self._companies = CompanyFinder(evening)
        self._own_words = OwnWords(evening)
        self._late_lines = LateLines(evening)
        self._word_holder = WordHolder(self._session, self.seating, self._phones)
        self._open = False
        # The model signals in the middle of its own work, and often several times for one move.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.publish)
        for signal in (self._broadcast.changed, evening.settings.changed, self._session.sketch.controls_changed):
            signal.connect(self._publish_soon)
        for signal in (evening.publisher.secret_changed, evening.planner.changed, evening.house_rules.changed):
            signal.connect(self._publish_soon)
        self._broadcast.ticked.connect(self._send_clock)
        link.removal_asked.connect(self._remove)
        link.answered.connect(self._answer)

    def open(self) -> None:
        self.seating.open()
        self._open = True
        self.publish()

    def close(self) -> None:
        self._open = False
        self._soon.stop()
        title = tr("The game is closed on the laptop") if self._link.on else tr("The host has switched phones off")
        page = farewell(title, tr("Keep this page open: it comes back by itself, with your seat."), for_good=False)
        for phone in self._phones.values():
            pad.lift(self._session.sketch, phone)
            self._show(phone, page)
        self._phones.clear()
        self._word_holder.release()
        self._evening.planner.set_typing(frozenset())
        self.seating.touch()
        self._link.report_devices((), ())

    def connect_phone(self, device: str, channel: Channel, number: int = 0) -> Phone:
        self._visits[device] = self._visits.pop(device, Visit())
        if len(self._visits) > MOST_REMEMBERED:
            del self._visits[next(old for old in self._visits if old not in self._phones)]
        phone = Phone(device, channel, self._visits[device], number)
        earlier = self._phones.get(device)
        # After a stall, the hello of a socket that the phone has given up may come last.
        if not self._open or (earlier and earlier.number > number):
            return phone
        if earlier:
            self._dismiss(earlier, tr("The game is open in another tab"), tr("Go on there, or bring it back here."))
        self._phones[device] = phone
        self._word_holder.greeted(device)
        self.publish()
        return phone

    def disconnect_phone(self, phone: Phone) -> None:
        if self._phones.get(phone.device) is phone:
            self._forget(phone)
            self.publish()

    def receive(self, phone: Phone, message: Ping | Tap | Pen) -> None:
        if self._phones.get(phone.device) is not phone:
            return
        phone.heard_at = time.monotonic()
        self._word_holder.heard(phone.device)
        if isinstance(message, Ping):
            lease.renew(phone, self._session)
            phone.send(Pong())
        elif isinstance(message, Pen):
            self._draw(phone, message)
        elif message.kept and message.press:
            phone.kept_taps.append(message)
            self.publish()
        else:
            answer = self._answer_tap(phone, message)
            self.publish()
            phone.send(answer)

    def _answer_tap(self, phone: Phone, tap: Tap) -> Done:
        """A tap that is sent again for want of an answer gets the same answer."""
        answer = next((done for done in phone.visit.answers if done.id == tap.id), None)
        if answer is None:
            try:
                answer = self._tap(phone, tap)
            except PlanError as error:
                answer = Done(tap.id, str(error))
            phone.visit.answers.append(answer)
        return answer

    def _answer_kept_taps(self) -> list[tuple[Phone, Done]]:
        """The page has promised to send them, so they wait for a game that stands still."""
        answers = []
        for phone in self._phones.values():
            while phone.kept_taps and not self._must_wait(phone, phone.kept_taps[0]):
                answers.append((phone, self._answer_tap(phone, phone.kept_taps.popleft())))
                self._follow()
        return answers

    def _must_wait(self, phone: Phone, tap: Tap) -> bool:
        if tap.press is None or tap.press.target.game != self.seating.company.game:
            return False
        return self._broadcast.place != Place.GAME or self._part(phone).is_held_up(tap.press)

    def _part(self, phone: Phone) -> Part:
        return Part(self._evening, self._word_holder, phone.device, self.seating.seat_of(phone.device))

    def publish(self) -> None:
        if not self._open:
            return
        self._follow()
        answers = self._answer_kept_taps()
        self._soon.stop()
        for phone in self._phones.values():
            page = self._page(phone)
            if page.scene == "drawing":
                pad.send_sheet(self._session.sketch, phone)
            self._show(phone, page)
            if page.scene == "drawing":
                self._late_lines.lend(phone.device, pad.sheet_id(self._session))
        for phone, answer in answers:
            phone.send(answer)
        self._send_clock()
        self._report()
        self._report_typing()

    def _publish_soon(self) -> None:
        if self._open:
            self._soon.start()

    def _follow(self) -> None:
        self.seating.follow(self._companies.current())
        self._word_holder.follow()
        for visit in self._visits.values():
            if visit.wish and not visit.wish.stands():
                visit.withdraw()

    def _page(self, phone: Phone) -> Page:
        return current_page(self._guest(phone.device, phone.visit), self._word_holder, self.poster.address())

    def _guest(self, device: str, visit: Visit) -> Guest:
        return Guest(self._evening, self.seating, self._own_words, device, visit)

    def _report_typing(self) -> None:
        """A phone that has locked keeps its half-filled form, so it counts too."""
        guests = (self._guest(device, visit) for device, visit in self._visits.items() if visit.open_form)
        self._evening.planner.set_typing(frozenset(filter(None, map(typist, guests))))

    def _show(self, phone: Phone, page: Page) -> None:
        settings = self._evening.settings.value
        phone.tell(Look(language(), settings.light, settings.motion, own_texts()))
        with lease.covering(page, phone, self._session):
            phone.tell(page.content)

    def _send_clock(self) -> None:
        if self._broadcast.scene in (Phase.PLAYING, Phase.REVIEW):
            reads = self._broadcast.status.hold == Hold.READING
            clock = Clock(self._broadcast.seconds, round(self._session.seconds_to_read, 1) if reads else None)
            for device in self._phones.keys() & self.seating.holders.values():
                self._phones[device].tell(clock)

    def _report(self) -> None:
        seats: dict[str, str | None] = {device: seat for seat, device in self.seating.holders.items()}
        seats |= {device: None for device in self._phones if device not in seats}
        wishes = sorted((visit.wish for visit in self._visits.values() if visit.wish), key=lambda wish: wish.place)
        self._link.report_devices(
            tuple(Device(device, seat_label(seat), device in self._phones) for device, seat in seats.items()),
            tuple(wish.request for wish in wishes),
        )

    def _tap(self, phone: Phone, tap: Tap) -> Done:
        """Carry it out, or say why not."""
        self._session.tick()
        self._follow()
        gate, in_game = self._evening.gate, self._broadcast.place == Place.GAME
        if tap.press and in_game:
            # One that was kept cannot have been caught by a change of its control.
            return Done(tap.id, self._part(phone).press(tap.press, "" if tap.kept else tap.key))
        page = self._page(phone)
        if tap.key in page.forms:
            return Done(tap.id, thanks=page.forms[tap.key](tap.entries) or "")
        if tap.key not in page.acts:
            return Done(tap.id, too_late())
        if page.follows_the_game and not gate.scene_has_stood(phone.device):
            return Done(tap.id, too_soon_to_count())
        with gate.acting(phone.device):
            page.acts[tap.key]()
        return Done(tap.id)

    def _draw(self, phone: Phone, pen: Pen) -> None:
        if self._soon.isActive():
            self._follow()
        if phone.device != self._word_holder.holder or pen.sheet != pad.sheet_id(self._session):
            whole = self._late_lines.take(phone, pen)
        else:
            whole = pad.draw(self._session.sketch, phone, pen)
        if whole:
            # The phone drops its own copy of the line on this answer, so the finished stroke goes first.
            if phone.device == self._word_holder.holder:
                pad.send_sheet(self._session.sketch, phone)
            phone.send(Lifted(pen.line))

    def _answer(self, request_id: str, allow: bool) -> None:
        self._follow()
        for visit in self._visits.values():
            if visit.wish and visit.wish.id == request_id:
                visit.hear(allow)
        self.publish()

    def _remove(self, device: str) -> None:
        self.seating.remove(device)
        self._visits.pop(device, None)
        if phone := self._phones.get(device):
            self._dismiss(phone, tr("The host has removed this phone"), tr("You can ask for a seat again."))
        self.publish()

    def _dismiss(self, phone: Phone, reason: str, advice: str) -> None:
        self._forget(phone)
        self._show(phone, farewell(reason, advice, for_good=True))
        phone.channel.close(DISMISSED)

    def _forget(self, phone: Phone) -> None:
        del self._phones[phone.device]
        pad.lift(self._session.sketch, phone)
