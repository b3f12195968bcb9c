"""A number of the plan, between a minus and a plus."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout

from shlyapa_qt.model.planning.description import Dial
from shlyapa_qt.ui.widgets.controls import stepper


def dial_stepper(dial: Dial, update: Callable[..., object]) -> QBoxLayout:
    def turn(place: int) -> None:
        update(**dial.turned_to(dial.values[place]))

    return stepper(dial.name, dial.shown, dial.values.index(dial.value), range(len(dial.values)), turn)
