"""The settings of a form that is played at speed: what was stored, over the form's own defaults."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from shlyapa_qt.engine.terms import Mode, known
from shlyapa_qt.engine.values import ANY_SKIPS, MODES
from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.planning.choices import Choices
from shlyapa_qt.model.planning.description import Dial, Edits, ModeOption, Modes, Option, Settings
from shlyapa_qt.model.planning.house_rules import HouseRules

LEG_ORDER = (Mode.EXPLAIN, Mode.SHOW, Mode.DRAW, Mode.ONE_WORD)
_VALUES: dict[str, Sequence[int]] = {
    "seconds": range(10, 181, 5),
    "skips": (*range(6), ANY_SKIPS),
    "skip_cost": (0, 1),
    "open_last_try": (0, 1),
}


def number(choices: Choices, key: str, values: Sequence[int], default: int) -> int:
    """A stored value that the set-up could not have made is passed over."""
    stored = choices.form_numbers.get(choices.game, {}).get(key)
    return stored if stored is not None and stored in values else default


def setter(choices: Choices, key: str) -> Callable[[int], Edits]:
    def turned_to(value: int) -> Edits:
        numbers = {**choices.form_numbers.get(choices.game, {}), key: value}
        return {"form_numbers": {**choices.form_numbers, choices.game: numbers}}

    return turned_to


def word_modes(legs: tuple[Mode, ...]) -> tuple[Mode, ...]:
    """What a word must suit. One that can be explained can be given a clue of one word."""
    return tuple(mode for mode in MODES if mode in legs or (mode == Mode.EXPLAIN and Mode.ONE_WORD in legs))


class SpeedSettings(NamedTuple):
    default_legs: tuple[Mode, ...]
    modes_on_offer: tuple[Mode, ...]
    defaults: Mapping[str, int]  # The form has these settings, and no others.

    @property
    def several_legs(self) -> bool:
        return len(self.default_legs) > 1

    def legs(self, choices: Choices) -> tuple[Mode, ...]:
        stored = known(Mode, choices.form_stages.get(choices.game, []))
        legs = tuple(mode for mode in self.modes_on_offer if mode in stored) or self.default_legs
        return legs if self.several_legs else legs[:1]

    def word_modes(self, choices: Choices) -> tuple[Mode, ...]:
        return word_modes(self.legs(choices))

    def numbers(self, choices: Choices) -> dict[str, int]:
        """Without those that would mean nothing in this game."""
        numbers = {key: number(choices, key, _VALUES[key], default) for key, default in self.defaults.items()}
        if not numbers["skips"]:
            numbers.pop("skip_cost", None)
        if not choices.teams:
            numbers.pop("open_last_try", None)
        return numbers

    def rules(self, choices: Choices) -> dict[str, Any]:
        numbers = self.numbers(choices)
        return {"stages": list(self.legs(choices)), **numbers, "open_last_try": bool(numbers.get("open_last_try"))}

    def laid_out(self, choices: Choices, house_rules: HouseRules) -> Settings:
        numbers = self.numbers(choices)
        seconds, skips = numbers["seconds"], numbers["skips"]
        skips_shown = {0: tr("none"), ANY_SKIPS: tr("any number")}.get(skips, str(skips))
        dials = (
            Dial(tr("A turn lasts"), tr("{n} s", n=seconds), seconds, _VALUES["seconds"], setter(choices, "seconds")),
            Dial(tr("Skips in a turn"), skips_shown, skips, _VALUES["skips"], setter(choices, "skips")),
        )
        captioned = {
            "skip_cost": (tr("A skip costs a point"), tr("The score may fall below zero.")),
            "open_last_try": (tr("The last try is open to all"), tr("After the buzzer any team may take the word.")),
        }
        switches = [
            Option(name, line, bool(numbers[key]), setter(choices, key)(1 - numbers[key]))
            for key, (name, line) in captioned.items()
            if key in numbers
        ]
        summary = [tr("{n} s a turn", n=seconds), _skips_in_brief(skips, numbers.get("skip_cost", 0))]
        return Settings(summary, self._modes(choices), dials, switches)

    def _modes(self, choices: Choices) -> Modes:
        legs = self.legs(choices)

        def option(mode: Mode) -> ModeOption:
            after = sorted(map(str, {*legs} ^ {mode} if self.several_legs else {mode}))
            changes = {"form_stages": {**choices.form_stages, choices.game: after}} if after else {}
            return ModeOption(mode, mode in legs, changes)

        title = tr("The rounds, in this order") if self.several_legs else tr("What the performer does")
        return Modes(title, self.several_legs, legs, list(map(option, self.modes_on_offer)))


def _skips_in_brief(skips: int, cost: int) -> str:
    if not skips:
        return tr("no skips")
    if skips == ANY_SKIPS:
        return tr("a skip is −1") if cost else tr("skips are free")
    return trn("{n} skip, at −1", "{n} skips, at −1", skips) if cost else trn("{n} skip", "{n} skips", skips)
