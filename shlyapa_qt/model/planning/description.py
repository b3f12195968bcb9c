"""All that sets one form of the game apart before it starts, as data that the set-up lays out."""

import sys
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from shlyapa_qt.engine.terms import GameKind, Mode
from shlyapa_qt.model.planning.choices import Choices
from shlyapa_qt.model.planning.house_rules import HouseRules

UNCOUNTED = sys.maxsize

Edits = dict[str, Any]  # Fields of the plan, with their new values.


class Stock(NamedTuple):
    """What there is to play with."""

    house_rules: HouseRules
    in_packs: int  # Words. `UNCOUNTED` in a real hat, and until the packs have been read.
    written: int


class Option(NamedTuple):
    name: str
    line: str
    on: bool
    changes: Edits  # What a press does.


class Dial(NamedTuple):
    name: str
    shown: str
    value: int
    values: Sequence[int]  # Ascending, with `value` among them.
    turned_to: Callable[[int], Edits]


class ModeOption(NamedTuple):
    mode: Mode
    on: bool
    changes: Edits  # Empty for the last one that is on: it has to stay.


class Modes(NamedTuple):
    title: str
    several: bool
    played: Sequence[Mode]
    options: Sequence[ModeOption]


class Length(NamedTuple):
    measures: Sequence[Option]  # A choice of one.
    dials: Sequence[Dial]
    offers: Sequence[Option]  # The way back to a length that follows the company.
    estimate: str
    meaning: str  # When such a game ends.
    warning: str  # What the host would want to know beforehand.


class Settings(NamedTuple):
    """What is one press away."""

    summary: Sequence[str]  # Of the dials.
    modes: Modes
    dials: Sequence[Dial]
    switches: Sequence[Option]


class Sides(NamedTuple):
    without_teams: str  # What that is called.
    teams_on_offer: bool
    starts_in_teams: bool
    fixed_pairs: bool
    suggests_teams: bool  # To a large company.


class FormDescription(NamedTuple):
    kind: GameKind
    name: str
    line: str
    sides: Sides
    has_variants: bool
    cards_set_the_mode: bool  # So a word may be kept for explaining, and own words can be placed among the others.
    own_words_note: str  # Whether authors may guess.
    room_can_look_away: bool
    word_modes: Callable[[Choices], tuple[Mode, ...]]
    rounds: Callable[[Choices], int]
    hat_size: Callable[[Choices, Stock], int]  # 0 if the hat is topped up as play goes on.
    length: Callable[[Choices, Stock], Length]
    settings: Callable[[Choices, HouseRules], Settings]
    rules: Callable[[Choices], dict[str, Any]]
