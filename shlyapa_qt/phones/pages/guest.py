"""What every page is built from: the evening, and this phone's place in it."""

from shlyapa_qt.engine.terms import Phase
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.terms import Place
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

    @property
    def typed_name(self) -> str | None:
        return self.seating.name_typed_on(self.device)

    @property
    def is_called(self) -> bool:
        """Its own turn or the end of the game has come, and whatever it had open gives way."""
        return self._call() not in (None, self.visit.put_off)

    def put_off_the_call(self) -> None:
        """What it opens now, it opens knowing what it leaves."""
        self.visit.put_off = self._call()

    def _call(self) -> object:
        if self.broadcast.place != Place.GAME:
            return None
        view = self.broadcast.game
        if view.phase != Phase.OVER:
            performer = view.label(view.performer)
            if self.seat != (performer if performer in self.seating.holders else SHARED):
                return None
        return self.seating.company.game, view.turns_played, view.performer

    def add_refusal(self) -> None:
        if self.visit.refused:
            self.page.note("main", "refused", tr("The host said no."), "x")
