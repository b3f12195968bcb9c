"""The boxed game, as the set-up offers it."""

import math
from typing import Any

from shlyapa_qt.engine.terms import GameKind, Mode, known
from shlyapa_qt.engine.values import MODES
from shlyapa_qt.i18n import tr, trn
from shlyapa_qt.model.planning import rounds
from shlyapa_qt.model.planning.choices import Choices
from shlyapa_qt.model.planning.description import (
    Edits,
    FormDescription,
    Length,
    ModeOption,
    Modes,
    Option,
    Settings,
    Sides,
    Stock,
)
from shlyapa_qt.model.planning.house_rules import HouseRules

_REPLAYED = 1.2  # About one card in six fails and is played again.
_WORDS_A_TURN = 2


def boxed() -> FormDescription:
    return FormDescription(
        kind=GameKind.BOXED,
        name=tr("With cards"),
        line=tr("Explain, draw or mime, as in the box"),
        sides=Sides(
            tr("Each for themselves"),
            teams_on_offer=True,
            starts_in_teams=False,
            fixed_pairs=False,
            suggests_teams=True,
        ),
        has_variants=True,
        cards_set_the_mode=True,
        own_words_note=tr(
            "The author is announced, and does not guess. Words that are not played wait for the next game."
        ),
        room_can_look_away=True,
        word_modes=_modes,
        rounds=_rounds,
        hat_size=lambda choices, stock: 0,
        length=_length,
        settings=_settings,
        rules=_rules,
    )


def _modes(choices: Choices) -> tuple[Mode, ...]:
    off = known(Mode, choices.modes_off)
    return tuple(mode for mode in MODES if mode not in off) or MODES


def _rounds(choices: Choices) -> int:
    return choices.rounds if choices.rounds in rounds.ROUNDS else rounds.twice_each(choices)


def _rules(choices: Choices) -> dict[str, Any]:
    return {} if choices.whole_deck else {"rounds": _rounds(choices)}


def _length(choices: Choices, stock: Stock) -> Length:
    measures = (
        Option(tr("The whole deck"), "", choices.whole_deck, {"whole_deck": True}),
        Option(tr("By rounds"), "", not choices.whole_deck, {"whole_deck": False}),
    )
    if choices.whole_deck:
        modes = _modes(choices)
        cards = sum(card.mode in modes for card in stock.house_rules.cards)
        time = tr("about {n} min", n=_minutes(cards * _REPLAYED, stock))
        estimate = f"{trn('{n} card', '{n} cards', cards)} · {time}"
        return Length(measures, (), (), estimate, tr("Until the cards run out."), _shortage(cards, stock))

    def turned_to(count: int) -> Edits:
        return {"rounds": count}

    count = _rounds(choices)
    turns = count * choices.sides
    return Length(
        measures,
        [rounds.dial(count, turned_to)],
        rounds.way_back(choices.rounds > 0 and choices.teams > 0, turned_to),
        rounds.estimate(turns, _minutes(turns, stock)),
        rounds.meaning(choices),
        _shortage(turns, stock) or rounds.note_on_left_out(choices, count),
    )


def _minutes(turns: float, stock: Stock) -> int:
    """A turn with its talk and laughter takes about two minutes."""
    return 5 * math.ceil(turns * (2.5 if stock.house_rules.relaxed else 2) / 5)


def _shortage(turns: int, stock: Stock) -> str:
    words = stock.in_packs + stock.written
    if not 0 < words < turns * _WORDS_A_TURN:
        return ""
    enough = max(1, words // _WORDS_A_TURN)
    return trn("The words will last for about {n} turn.", "The words will last for about {n} turns.", enough)


def _settings(choices: Choices, house_rules: HouseRules) -> Settings:
    in_deck = [mode for mode in MODES if any(card.mode == mode for card in house_rules.cards)]
    on = [mode for mode in _modes(choices) if mode in in_deck]

    def option(mode: Mode) -> ModeOption:
        off = sorted({*choices.modes_off} ^ {str(mode)})
        return ModeOption(mode, mode in on, {} if on == [mode] else {"modes_off": off})

    return Settings((), Modes(tr("Cards"), True, on, list(map(option, in_deck))), (), ())
