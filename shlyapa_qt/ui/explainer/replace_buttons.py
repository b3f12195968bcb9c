"""A button beside each of the words that are read at one look, to ask for another in its place."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from shlyapa_qt.model.evening import Evening
from shlyapa_qt.model.public.offer import Offer
from shlyapa_qt.model.terms import Intent, Spot
from shlyapa_qt.ui.paint.geometry import Box, around
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.painted import put

_WIDTH, _HEIGHT, _GAP = 240, 56, 14


def paper_and_button(place: Box) -> tuple[Box, Box]:
    """The button lies under a tall slip, and at the end of a low one."""
    if place.h > 3 * _HEIGHT:
        paper = place._replace(h=place.h - _HEIGHT - _GAP)
        return paper, around(place.centre[0], place.y + place.h - _HEIGHT / 2, _WIDTH, _HEIGHT)
    paper = place._replace(w=place.w - _WIDTH - _GAP)
    return paper, around(place.x + place.w - _WIDTH / 2, place.centre[1], _WIDTH, min(_HEIGHT, place.h))


class ReplaceButtons:
    def __init__(self, evening: Evening, slip: QWidget) -> None:
        self._evening, self._slip = evening, slip
        self._buttons: list[Button] = []
        self._labels: list[str] = []

    def show_at(self, places: list[Box]) -> None:
        offers = self._offers[: len(places)]
        if (labels := [offer.label for offer in offers]) != self._labels:
            for button in self._buttons:
                button.hide()
                button.deleteLater()
            self._labels, self._buttons = labels, [self._button(index, offer) for index, offer in enumerate(offers)]
        for button, offer, place in zip(self._buttons, offers, places, strict=False):
            put(button, paper_and_button(place)[1])
            button.setEnabled(offer.enabled)
            button.show()

    @property
    def _offers(self) -> list[Offer]:
        return [offer for offer in self._evening.broadcast.offers.of(Intent.REPLACE) if offer.spot == Spot.SLIP]

    def _button(self, index: int, offer: Offer) -> Button:
        button = Button(offer.label, partial(self._press, index), icon=offer.icon)
        button.setParent(self._slip)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Disabled, it must not pass a click on to the slip, which would end the look.
        button.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        return button

    def _press(self, index: int) -> None:
        offer = self._offers[index]
        self._evening.gate.press(offer.press, offer.key)
