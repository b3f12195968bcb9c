"""What may be seen of a game. Windows and phones are handed these, never the state."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from shlyapa_qt.engine.scoring import Line
from shlyapa_qt.engine.state import Slip, Turn
from shlyapa_qt.engine.terms import Ending, Fate, GameKind, Level, Mode, Move, Phase, Presence
from shlyapa_qt.engine.values import Word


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
    meaning: str = ""  # Only of a word that was not guessed, and is no longer secret.
    taken_by: str | None = None  # Another side, if the word's point went there.


def slip_view(slip: Slip, fate: Fate, *, shown: bool, by: tuple[str, ...], may_guess: tuple[str, ...]) -> SlipView:
    text = slip.word.text if shown else None
    meaning = slip.word.meaning if shown and not slip.guessed else ""
    return SlipView(slip.serial, text, slip.word.level, fate, by, may_guess, slip.word.authors, slip.violation, meaning)


@dataclass(frozen=True)
class TurnView:
    performer: str
    side: str
    mode: Mode
    guessers: tuple[str, ...]
    guessed: int
    replacements: int
    seconds: int | None
    ending: Ending | None
    slips: tuple[SlipView, ...]
    bill: tuple[Line, ...]
    partners: tuple[str, ...]  # Those who play the turn on a par with the performer.

    @property
    def last_guessed(self) -> SlipView | None:
        return next((slip for slip in reversed(self.slips) if slip.fate == Fate.GUESSED), None)

    @property
    def total(self) -> int:
        return sum(line.points for line in self.bill)


def turn_fields(turn: Turn) -> dict[str, Any]:
    """Those that the view of any turn takes over as they are."""
    names = ("performer", "side", "mode", "guessers", "guessed", "replacements", "seconds", "ending")
    return {name: getattr(turn, name) for name in names}


@dataclass(frozen=True)
class PublicView:
    """What every game shows. Each adds its own in a subclass, as it does to its turns."""

    kind: GameKind
    phase: Phase
    players: tuple[PlayerView, ...]
    sides: tuple[SideView, ...]
    in_teams: bool
    paper: bool
    performer: str | None
    side: str
    timekeeper: str | None  # A side, unless only children are left to do it.
    words_left: int
    turns_left: int | None
    last_round: bool
    turns_played: int
    turn: TurnView | None
    last_turn: TurnView | None
    legal: frozenset[Move]
    phrase: bool  # The word in play is one, as a pink slip would tell the room. Nothing else of it is public.
    contenders: tuple[str, ...]  # The sides of a play-off that is going on.
    next_performer: str | None  # None if the game ends with this turn.

    def player(self, name: str) -> PlayerView:
        return next(player for player in self.players if player.name == name)

    def label(self, name: str | None) -> str:
        return "" if name is None else self.player(name).label

    def side_named(self, name: str) -> SideView:
        return next(side for side in self.sides if side.name == name)

    def scores_by_guessing(self, name: str) -> bool:
        return not self.in_teams and not self.contenders

    @property
    def turn_number(self) -> int:
        return self.turns_played + 1

    @property
    def triumphant(self) -> bool:
        """The turn has ended as well as it could."""
        return False

    @property
    def sides_up(self) -> tuple[str, ...]:
        """Those that play this turn."""
        return (self.side,)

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
