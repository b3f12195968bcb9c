"""The settings of the chosen form, the switches of the rulebook, and the way to the company's own cards."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from shlyapa_qt.engine.boxed.variants import Variant, caption
from shlyapa_qt.i18n import tr
from shlyapa_qt.model import rule_changes
from shlyapa_qt.model.planning.description import ModeOption, Modes, Option
from shlyapa_qt.model.public import captions
from shlyapa_qt.ui.context import Context
from shlyapa_qt.ui.dialogs.cards_and_times import CardsAndTimesDialog
from shlyapa_qt.ui.dialogs.conditions import ConditionsDialog
from shlyapa_qt.ui.dialogs.dialog import Dialog
from shlyapa_qt.ui.paint import theme
from shlyapa_qt.ui.widgets.basics import STRETCH, Item, Line, grid, hint, row
from shlyapa_qt.ui.widgets.button import Button
from shlyapa_qt.ui.widgets.controls import Switch, radio_icon, tick_icon
from shlyapa_qt.ui.widgets.dial import dial_stepper
from shlyapa_qt.ui.widgets.scale import px


class _Switches(Dialog):
    designed_width = 1320

    def switches(
        self,
        chosen: Collection[Variant],
        obstacle: Callable[[Variant], str],
        choose: Callable[[Variant, bool], object],
        relaxed: bool,
        relax: Callable[[bool], object],
    ) -> Sequence[Item]:
        house_rules = self.evening.house_rules

        def switch(variant: Variant, name: str, line: str) -> Switch:
            return Switch(name, line, variant in chosen, partial(choose, variant))

        pace = Switch(tr("Relaxed pace"), tr("Half as much time again for every card."), relaxed, relax)
        replacing = Switch(
            tr("Replace any number of words"),
            tr("Otherwise one a turn. A child may always ask for another."),
            house_rules.value.free_replacing,
            lambda on: house_rules.update(free_replacing=on),
        )
        usable = [switch(variant, *caption(variant)) for variant in Variant if not obstacle(variant)]
        return [grid([pace, *usable, replacing, self.hints_switch()], 3)]

    def hints_switch(self) -> Switch:
        house_rules, line = self.evening.house_rules, tr("The performer may ask what a rare word means.")
        return Switch(tr("Hints"), line, house_rules.value.hints, lambda on: house_rules.update(hints=on))


class RuleChangeDialog(_Switches):
    """Between turns."""

    scene_bound = True

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.evening.broadcast.changed, context.evening.house_rules.changed)

    def title(self) -> str:
        return tr("Pace and variants")

    def body(self) -> Sequence[Item]:
        evening, state = self.evening, rule_changes.boxed_state(self.evening)
        obstacle, choose = partial(rule_changes.obstacle, state), partial(rule_changes.set_variant, evening)
        return self.switches(
            state.variants, obstacle, choose, state.relaxed, partial(rule_changes.set_relaxed, evening)
        )

    def buttons(self) -> Sequence[Item]:
        return (hint(tr("From the next turn on. The points scored so far stay.")), 1), self.main_button(tr("Done"))


class VariantsDialog(_Switches):
    """For the next game."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.evening.planner.changed, context.evening.house_rules.changed)
        self._planner = context.evening.planner
        self._has_variants = self._planner.value.description.has_variants
        if not self._has_variants:
            self.designed_width = 940

    def title(self) -> str:
        return tr("Rule variants")

    def body(self) -> Sequence[Item]:
        plan, update = self._planner.value, self._planner.update
        settings = plan.description.settings(plan, self.evening.house_rules.value)
        return (
            *self._modes(settings.modes),
            *(row((Line(dial.name, 19, face="strong"), 3), (dial_stepper(dial, update), 2)) for dial in settings.dials),
            *(self._variants() if self._has_variants else [self._switches(settings.switches), self.hints_switch()]),
        )

    def _modes(self, modes: Modes) -> Sequence[Item]:
        def button(option: ModeOption) -> Button:
            pick = partial(self.attempt, partial(self._planner.pick_mode, option))
            icon = tick_icon(option.on) if modes.several else radio_icon(option.on)
            tint = theme.MODE_COLOURS[option.mode] if option.on else ""
            name = captions.mode_name(option.mode)
            return Button(name, pick, "choice", icon=icon, checked=option.on, height=52, tint=tint)

        buttons = list(map(button, modes.options))
        return (Line(modes.title, 19, face="strong"), grid(buttons, len(buttons))) if buttons else ()

    def _switches(self, options: Sequence[Option]) -> QWidget:
        """Its height is fixed: a dial brings switches and takes them away, and must not move from under the pointer."""

        def switch(option: Option) -> Switch:
            return Switch(option.name, option.line, option.on, lambda _: self._planner.update(**option.changes))

        strip = QWidget()
        note = hint(tr("A skipped word goes back into the hat after the turn."))
        strip.setLayout(row(*map(switch, options)) if options else row(note))
        strip.setFixedHeight(px(72))
        return strip

    def _variants(self) -> Sequence[Item]:
        planner, house_rules = self._planner, self.evening.house_rules
        switches = self.switches(
            planner.value.active_variants,
            planner.value.obstacle,
            lambda variant, _: planner.toggle_variant(variant),
            house_rules.value.relaxed,
            lambda on: house_rules.update(relaxed=on),
        )
        return Line(tr("Variants"), 19, face="strong"), *switches

    def buttons(self) -> Sequence[Item]:
        if not self._has_variants:
            return super().buttons()
        return (
            Button(tr("Our own conditions"), lambda: ConditionsDialog(self.context).open(), icon="zap", height=54),
            Button(tr("Cards and times"), lambda: CardsAndTimesDialog(self.context).open(), icon="layers", height=54),
            STRETCH,
            self.main_button(tr("Done")),
        )
