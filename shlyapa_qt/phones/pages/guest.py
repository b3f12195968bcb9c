"""What every page is built from: the evening, and this phone's place in it."""

from shlyapa_qt.i18n import tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.phones.own_words import OwnWords
from shlyapa_qt.phones.page import Page
from shlyapa_qt.phones.phone import Visit
from shlyapa_qt.phones.seating import SHARED, Seating


class Guest:
    def __init__(self, evening: Evening, seating: Seating, own_words: OwnWords, device: str, visit: Visit) -> None:
        self.evening, self.seating, self.own_words = evening, seating, own_words
        self.broadcast, self.planner = evening.broadcast, evening.planner
        self.device, self.visit = device, visit
        self.seat = seating.seat_of(device)
        self.shared = self.seat == SHARED
        self.before_a_game = seating.company.game is None
        self.page = Page()

    def add_refusal(self) -> None:
        if self.visit.refused:
            self.page.note("main", "refused", tr("The host said no."), "x")
