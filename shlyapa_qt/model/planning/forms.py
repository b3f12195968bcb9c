"""The games that the set-up offers."""

from enum import auto
from typing import assert_never

from shlyapa_qt.engine.terms import GameKind, Term
from shlyapa_qt.model.planning import boxed_form, speed_forms
from shlyapa_qt.model.planning.description import FormDescription


class Form(Term):
    BOXED = auto()
    THREE_ROUNDS = auto()
    PAIRS = auto()
    SPRINT = auto()

    @property
    def kind(self) -> GameKind:
        return describe(self).kind


def describe(form: Form) -> FormDescription:
    match form:
        case Form.BOXED:
            return boxed_form.boxed()
        case Form.THREE_ROUNDS:
            return speed_forms.three_rounds()
        case Form.PAIRS:
            return speed_forms.pairs()
        case Form.SPRINT:
            return speed_forms.sprint()
        case _:
            assert_never(form)
