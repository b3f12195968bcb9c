"""How long the game is, and its other rules in brief."""

from functools import partial

from PySide6.QtWidgets import QLayout

from shlyapa_qt.engine.boxed.variants import caption
from shlyapa_qt.i18n import tr
from shlyapa_qt.model.planning.description import Length
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.paint.easel import RIGHT
from shlyapa_qt.ui.setup import doors
from shlyapa_qt.ui.setup.stocktaker import Stocktaker
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, Panel, column, heading, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import choices
from shlyapa_qt.ui.widgets.dial import dial_stepper
from shlyapa_qt.ui.widgets.rebuilt import Rebuilt
from shlyapa_qt.ui.widgets.scale import px


class LengthPanel(Rebuilt):
    def __init__(self, context: Context, stocktaker: Stocktaker) -> None:
        super().__init__()
        self._planner, self._stocktaker = context.evening.planner, stocktaker

    def shows(self) -> object:
        """The whole plan, since each control carries the changes that it would make to it."""
        return self._planner.value, self._stocktaker.stock

    def build(self) -> QLayout:
        plan, update, colours = self._planner.value, self._planner.update, theme.colours
        length = plan.description.length(plan, self._stocktaker.stock)
        estimate = Line(length.estimate, 18, colours.accent, "strong", RIGHT)
        offers = [
            Button(offer.name, partial(update, **offer.changes), "flat", icon="rotate-ccw", height=28, size=15)
            for offer in length.offers
        ]
        dials = [(dial_stepper(dial, update), 2) for dial in length.dials]
        note = Line(length.warning or length.meaning, 15, colours.accent if length.warning else colours.muted)
        body = column(
            row(heading(tr("How long"), 21), *offers, (estimate, 1), gap=6),
            STRETCH,
            row(self._measures(length), *dials, None if length.measures else (column(), 2), gap=16),
            STRETCH,
            note,
            gap=2,
        )
        body.setContentsMargins(px(20), px(12), px(20), px(10))
        return column(Panel(body))

    def _measures(self, length: Length) -> Item:
        measures = length.measures
        if not measures:
            return None
        names = {place: measure.name for place, measure in enumerate(measures)}
        chosen = next(place for place, measure in enumerate(measures) if measure.on)
        return choices(names, chosen, lambda place: self._planner.update(**measures[place].changes), 42), 4


class RulesStrip(Rebuilt):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context

    def shows(self) -> str:
        plan, house_rules = self._context.evening.planner.value, self._context.evening.house_rules.value
        variants = [caption(variant).name for variant in plan.active_variants]
        if plan.description.has_variants and house_rules.relaxed:
            variants.append(tr("Relaxed pace"))
        if len(variants) > 1:
            variants = [tr("variants: {n}", n=len(variants))]
        settings = plan.description.settings(plan, house_rules)
        modes = ", ".join(map(captions.mode_name, settings.modes.played)).capitalize()
        return " · ".join([modes, *settings.summary, *variants])

    def build(self) -> QLayout:
        change = partial(doors.variants, self._context)
        button = Button(tr("Rule variants"), change, icon="sliders-horizontal", height=42, size=16)
        body = row((Line(self.shows(), 16), 1), button, gap=8)
        body.setContentsMargins(px(20), px(8), px(20), px(8))
        return column(Panel(body))
