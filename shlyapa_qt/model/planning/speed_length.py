"""How long a game at speed is: by its words, its rounds, a score or the time."""

import math
from collections.abc import Callable
from enum import auto
from typing import Any, NamedTuple, assert_never

from shlyapa_qt.engine.terms import Mode, Term, known
from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.planning import rounds
from shlyapa_qt.model.planning.choices import MAX_OWN_WORDS, Choices, WordSource
from shlyapa_qt.model.planning.description import Dial, Length, Option, Stock
from shlyapa_qt.model.planning.speed_settings import SpeedSettings, number, setter

_SECONDS_A_WORD = {Mode.EXPLAIN: 10, Mode.SHOW: 12, Mode.DRAW: 20, Mode.ONE_WORD: 6}
_SECONDS_BETWEEN_TURNS = 25

_TARGETS, _USUAL_TARGET = range(5, 201, 5), 30
_MINUTES, _USUAL_MINUTES = range(5, 181, 5), 20
_HAT_SIZES, _USUAL_HAT = range(10, 151, 5), 40
_PLAYED_WHOLE = 60  # A list of up to so many words goes into the hat as it is.


class Measure(Term):
    ROUNDS = auto()
    TARGET = auto()
    MINUTES = auto()


def laps_in_pairs(choices: Choices) -> int:
    """Until everyone has explained to everyone, unless that is too short a game or too long."""
    players = len(choices.players)
    whole = players * (players - 1)
    return (players - 1) * max(1, 12 // whole) if 0 < whole <= 42 else max(2, 36 // max(players, 9))


class SameWords(NamedTuple):
    """The game lasts until one hatful has been guessed in every leg."""

    settings: SpeedSettings

    def hat_size(self, choices: Choices, stock: Stock) -> int:
        if choices.writes_words:
            return stock.written + min(choices.own_count * len(choices.wordless), stock.in_packs)
        whole = choices.source == WordSource.LIST and stock.in_packs <= _PLAYED_WHOLE
        wanted = number(choices, _size_key(choices), _sizes(stock), stock.in_packs if whole else _USUAL_HAT)
        return min(wanted, stock.in_packs)

    def length(self, choices: Choices, stock: Stock) -> Length:
        words, seconds = self.hat_size(choices, stock), self.settings.numbers(choices)["seconds"]
        turns = words * sum(_SECONDS_A_WORD[mode] for mode in self.settings.legs(choices)) / seconds
        time = tr("about {n} min", n=_minutes(turns, seconds))
        meaning = tr("Until every word has been guessed in every round.")
        if choices.writes_words:
            each, counts = choices.own_count, sorted({*range(1, MAX_OWN_WORDS + 1), choices.own_count})
            shown = trn("{n} word from each", "{n} words from each", each)
            dial = Dial(tr("Words from each"), shown, each, counts, lambda count: {"own_count": count})
            return Length(
                (), [dial], (), f"{trn('{n} word', '{n} words', words)} · {time}" if words else "", meaning, ""
            )
        shown = trn("{n} word in the hat", "{n} words in the hat", words)
        dial = Dial(tr("Words in the hat"), shown, words, _sizes(stock), setter(choices, _size_key(choices)))
        return Length((), [dial], (), time, meaning, "")


def _sizes(stock: Stock) -> list[int]:
    return sorted({min(size, stock.in_packs) for size in _HAT_SIZES})


def _size_key(choices: Choices) -> str:
    """Each list has a size of its own, so that a new one starts whole."""
    return choices.own_list if choices.source == WordSource.LIST else "words"


class FreshWords(NamedTuple):
    """The hat is topped up, and refilled if the words run out."""

    settings: SpeedSettings
    measures: tuple[Measure, ...]
    usual_rounds: Callable[[Choices], int]

    def measure(self, choices: Choices) -> Measure:
        stored = known(Measure, [choices.form_measures.get(choices.game, "")])
        return next((measure for measure in self.measures if measure in stored), Measure.ROUNDS)

    def rounds(self, choices: Choices) -> int:
        return number(choices, "rounds", rounds.ROUNDS, self.usual_rounds(choices))

    def rules(self, choices: Choices) -> dict[str, Any]:
        return {**self.settings.rules(choices), str(self.measure(choices)): self._dial(choices).value}

    def length(self, choices: Choices, stock: Stock) -> Length:
        measure, dial = self.measure(choices), self._dial(choices)
        seconds = self.settings.numbers(choices)["seconds"]
        words_a_turn = math.ceil(seconds / _SECONDS_A_WORD[self.settings.legs(choices)[0]])
        offers: list[Option] = []
        match measure:
            case Measure.ROUNDS:
                laps = dial.value
                estimate = rounds.estimate(laps * choices.sides, _minutes(laps * choices.sides, seconds))
                meaning = rounds.meaning(choices)
                offers = rounds.way_back(number(choices, "rounds", rounds.ROUNDS, 0) > 0, dial.turned_to)
            case Measure.TARGET:
                # Without teams a player scores twice in a round: as the performer, and as a partner.
                laps = math.ceil(dial.value / words_a_turn / (1 if choices.teams else 2))
                estimate = tr("about {n} min", n=_minutes(laps * choices.sides, seconds)) if choices.players else ""
                meaning = tr("The last round is played out, so everyone has as many turns.")
            case Measure.MINUTES:
                laps = math.ceil(60 * dial.value / (seconds + _SECONDS_BETWEEN_TURNS) / max(choices.sides, 1))
                estimate = rounds.estimate(laps * choices.sides, _minutes(laps * choices.sides, seconds))
                meaning = tr("The last round is played out, so everyone has as many turns.")
            case _:
                assert_never(measure)
        note = _note_on_refill(choices, stock, laps * choices.sides, words_a_turn)
        if measure == Measure.ROUNDS:
            note = note or rounds.note_on_left_out(choices, laps)
        return Length(self._options(choices), [dial], offers, estimate, meaning, note)

    def _options(self, choices: Choices) -> list[Option]:
        names = {Measure.ROUNDS: tr("By rounds"), Measure.TARGET: tr("To a score"), Measure.MINUTES: tr("By the clock")}

        def option(measure: Measure) -> Option:
            changes = {"form_measures": {**choices.form_measures, choices.game: str(measure)}}
            return Option(names[measure], "", measure == self.measure(choices), changes)

        return list(map(option, self.measures)) if len(self.measures) > 1 else []

    def _dial(self, choices: Choices) -> Dial:
        measure = self.measure(choices)
        turned_to = setter(choices, str(measure))
        match measure:
            case Measure.ROUNDS:
                return rounds.dial(self.rounds(choices), turned_to)
            case Measure.TARGET:
                points = number(choices, "target", _TARGETS, _USUAL_TARGET)
                return Dial(tr("Points"), trn("to {n} point", "to {n} points", points), points, _TARGETS, turned_to)
            case Measure.MINUTES:
                minutes = number(choices, "minutes", _MINUTES, _USUAL_MINUTES)
                return Dial(tr("Minutes"), trn("{n} minute", "{n} minutes", minutes), minutes, _MINUTES, turned_to)
            case _:
                assert_never(measure)


def _minutes(turns: float, seconds: int) -> int:
    return 5 * max(1, round(turns * (seconds + _SECONDS_BETWEEN_TURNS) / 60 / 5))


def _note_on_refill(choices: Choices, stock: Stock, turns: int, words_a_turn: int) -> str:
    needed, words = turns * words_a_turn, stock.in_packs + stock.written
    if choices.paper and needed:
        return trn(
            "It takes about {n} slip. If they run out, they all go back into the hat.",
            "It takes about {n} slips. If they run out, they all go back into the hat.",
            10 * math.ceil(needed / 10),
        )
    if 0 < words < needed:
        return trn(
            "The words will last for about {n} turn. Then they go back into the hat, and play goes on.",
            "The words will last for about {n} turns. Then they go back into the hat, and play goes on.",
            max(1, words // words_a_turn),
        )
    return ""
