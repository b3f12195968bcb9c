"""What may be seen of a game. Windows and phones are handed these, never the state."""

from typing import NamedTuple

from shlyapa_qt.engine.scoring import Line
from shlyapa_qt.engine.terms import Ending, Fate, GameKind, Level, Mode, Move, Outcome, Phase, Presence
from shlyapa_qt.engine.values import NO_CARD, Card, Condition, Word
from shlyapa_qt.engine.variants import Variant


class PlayerView(NamedTuple):
    name: str
    label: str
    number: int
    child: bool
    status: Presence
    team: str | None


class SideView(NamedTuple):
    name: str
    label: str
    number: int
    score: int
    gain: int  # This turn's share of `score`; in the summary that includes the performer's bill.
    leads: bool
    able: bool
    members: tuple[str, ...]


class SlipView(NamedTuple):
    serial: int
    text: str | None  # None while secret; empty for a word on paper.
    level: Level
    fate: Fate
    by: tuple[str, ...]
    may_guess: tuple[str, ...]
    authors: tuple[str, ...]
    violation: bool


class TurnView(NamedTuple):
    performer: str
    side: str
    mode: Mode
    guessers: tuple[str, ...]
    guessed: int
    replacements: int
    seconds: int | None
    slips: tuple[SlipView, ...]
    ending: Ending | None
    bill: tuple[Line, ...]
    stage: int = 1
    # The rest belongs to the boxed game.
    card: Card = NO_CARD
    rival: str | None = None
    passed_by: str | None = None
    wanted: int = 0
    die: int | None = None
    fixed_two: bool = False
    die_times: tuple[int, ...] = ()
    conditions: tuple[Condition, ...] = ()
    forfeited: bool = False
    stake: int = 0
    stake_in_part: int = 0
    outcome: Outcome = Outcome.NONE
    steal: bool | None = None
    variants: frozenset[Variant] = frozenset()
    violations_count: bool = False

    def may_be_guessed(self, slip: SlipView) -> bool:
        """Whether the summary offers it: a card has room for no more guesses than it asks for."""
        return slip.fate == Fate.GUESSED or self.guessed < self.wanted

    @property
    def last_guessed(self) -> SlipView | None:
        return next((slip for slip in reversed(self.slips) if slip.fate == Fate.GUESSED), None)

    @property
    def total(self) -> int:
        return sum(line.points for line in self.bill)


class Pace(NamedTuple):
    """Where a speed game stands. It is about the turn in play, or else the next one."""

    stages: tuple[Mode, ...] = ()
    stage: int = 1
    seconds: int = 0
    guessers: tuple[str, ...] = ()
    next_guessers: tuple[str, ...] = ()  # Those of `next_performer`.
    words: int = 0  # In the whole game so far.
    skips: int = 0
    lap: int = 1
    opens_stage: bool = False
    refilled: bool = False  # The words have gone back into the hat since the last turn.
    carried: bool = False  # The seconds are what was left of the last stage.
    ends_stage: bool = False  # As its summary now stands.
    carries: int = 0  # The seconds that it would then take into the next stage.

    @property
    def mode(self) -> Mode:
        return self.stages[self.stage - 1]

    @property
    def repeats_words(self) -> bool:
        return len(self.stages) > 1


class PublicView(NamedTuple):
    kind: GameKind
    phase: Phase
    players: tuple[PlayerView, ...]
    sides: tuple[SideView, ...]
    in_teams: bool
    variants: frozenset[Variant]
    paper: bool
    performer: str | None
    side: str
    timekeeper: str | None  # A side, unless only children are left to do it.
    cards_left: int
    words_left: int
    turns_left: int | None
    last_round: bool
    turns_played: int
    turn: TurnView | None
    last_turn: TurnView | None
    legal: frozenset[Move]
    phrase: bool  # The word in play is one, as a pink slip would tell the room. Nothing else of it is public.
    contenders: tuple[str, ...]  # The sides of a play-off that is going on.
    # A ruleset adds the rest.
    next_performer: str | None = None  # None if the game ends with this turn.
    penalty: int = 0
    pace: Pace = Pace()

    def player(self, name: str) -> PlayerView:
        return next(player for player in self.players if player.name == name)

    def label(self, name: str | None) -> str:
        return "" if name is None else self.player(name).label

    def side_named(self, name: str) -> SideView:
        return next(side for side in self.sides if side.name == name)

    def scores_by_guessing(self, name: str) -> bool:
        if self.in_teams or not self.contenders:
            return not self.in_teams
        return self.kind == GameKind.BOXED and name in self.contenders

    @property
    def closing_round(self) -> bool:
        """The last round, unless it is also the first."""
        return self.last_round and not self.contenders and self.turns_played >= len(self.sides)

    @property
    def uncredited(self) -> int | None:
        """The index of the first guessed word of the summary whose point has no owner yet."""
        if self.phase != Phase.REVIEW or self.in_teams or not self.turn:
            return None
        return next((i for i, slip in enumerate(self.turn.slips) if slip.fate == Fate.GUESSED and not slip.by), None)


class ExplainerView(NamedTuple):
    """The secret word, unless it is veiled."""

    word: Word | None
    ahead: tuple[Word, ...] = ()  # Those that are read at the same look.
