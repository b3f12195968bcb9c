"""What the shared engine asks of a game. Each ruleset's folder fills this in, in its own `ruleset.py`."""

from collections.abc import Callable, Collection, Mapping
from enum import Enum, auto
from functools import partial
from typing import Any, Generic, NamedTuple

from shlyapa_qt.engine.awards import Honours
from shlyapa_qt.engine.fields import Json
from shlyapa_qt.engine.moves import host, people, undo
from shlyapa_qt.engine.state import AnySlip, AnyTurn, S, State
from shlyapa_qt.engine.statistics import Played
from shlyapa_qt.engine.terms import Move, Phase
from shlyapa_qt.engine.values import TimeTable
from shlyapa_qt.engine.views import PublicView, TurnView

READY, PREPARE, PLAYING, REVIEW, OVER = Phase.READY, Phase.PREPARE, Phase.PLAYING, Phase.REVIEW, Phase.OVER


class History(Enum):
    """What undo makes of a move."""

    STEP = auto()  # It can be undone.
    JOINS = auto()  # It is undone together with the move before.
    FINAL = auto()  # It stands, and so does all before it.
    APART = auto()  # It stands, and undo and redo pass over it.
    OWN = auto()  # It is undo or redo itself.


class Rule(NamedTuple):
    make: Callable[[Any, Json], State]  # Given the state of its own ruleset.
    phases: Collection[Phase]
    history: History = History.STEP


class Ruleset(NamedTuple, Generic[S, AnyTurn, AnySlip]):
    moves: Mapping[Move, Rule]
    opening: Callable[[State, Json, TimeTable], S]  # Adds the rest of a record's set-up to what all games share.
    counted: Callable[[S, AnyTurn], Mapping[str, int]]  # The points of the turn in play that `score` already counts.
    gains: Callable[[S, AnyTurn], Mapping[str, int]]  # Those that the scoreboard shows.
    honours: Callable[[S], Honours]
    played: Callable[[S], list[Played]]
    result: Callable[[S], Json]  # Its own fields of what `score` prints.
    is_finished: Callable[[S, AnySlip], bool]  # Whether a word of the turn in play may be told.
    is_public: Callable[[S, AnyTurn, AnySlip], bool]  # Whether one of a confirmed turn may be shown now.
    next_performer: Callable[[S], str | None]
    turn_view: Callable[[S, AnyTurn, Collection[int]], TurnView]  # Given the serials that may be shown.
    view: Callable[[S, PublicView], PublicView]  # Adds its own part.
    trials: Callable[[S], Mapping[Move, Json]]  # The moves that `PublicView.legal` is about, with fields to try.


def shared_rules(return_to: undo.ReturnTo[S]) -> dict[Move, Rule]:
    return {
        Move.JOIN: Rule(people.join, {READY}),
        Move.STATUS: Rule(people.set_status, {READY}),
        Move.TRANSFER: Rule(people.transfer, {READY}),
        Move.RENAME: Rule(people.rename, {READY, OVER}),
        Move.ADJUST: Rule(host.adjust, {READY, OVER}),
        Move.SKIP: Rule(host.skip, {READY}),
        Move.LAST_ROUND: Rule(host.last_round, {READY}),
        Move.END: Rule(host.end, {READY}),
        Move.UNDO: Rule(partial(undo.undo, return_to), set(Phase), History.OWN),
        Move.REDO: Rule(partial(undo.redo, return_to), set(Phase), History.OWN),
    }
